"""The checks that need no rendering and no play."""

from collections.abc import Iterator

from pnp.check.allow import without_waived
from pnp.check.expect import unmet_expectations
from pnp.check.fields import field_findings, reading_notes
from pnp.check.odd_rows import odd_rows
from pnp.check.readership import Readership
from pnp.check.translations import translation_findings
from pnp.content import Component, Diagnostic, Diagnostics, Game, project_file
from pnp.engine import Engine


def check_content(game: Game, engine: Engine | None) -> list[Diagnostic]:
    """What is wrong with the content, less the warnings that it allows."""
    return without_waived(game, content_findings(game, engine))


def content_findings(game: Game, engine: Engine | None) -> list[Diagnostic]:
    found = _missing_files(game)
    found += translation_findings(game)
    game = game.original or game  # `expect` and the rest are about what is played
    readership = Readership(game, engine)
    found += reading_notes(game, readership)
    for component in game.components.values():
        found += unmet_expectations(component)
        found += field_findings(component, readership)
        found += odd_rows(component)
        found += _stray_places(component)
    found += readership.notes
    if engine:
        with found.gather():
            found += engine.checks()
    return found


def _missing_files(game: Game) -> Diagnostics:
    wanted = [(game.folder, game.rulebook, game.spec.source_of("rulebook"))]
    for name, file in game.icons.items():
        wanted.append((game.templates, file, game.spec.source_of("icons", name)))
    for family, styles in game.fonts.items():
        for style, file in styles.items():
            wanted.append((game.templates, file, game.spec.source_of("fonts", family, style)))
    for component in game.components.values():
        wanted.append((game.templates, component.front, component.spec.source_of("front")))
        wanted.append((game.templates, component.back, component.spec.source_of("back")))
    found = Diagnostics()
    for base, path, source in wanted:
        if path:
            with found.gather():
                project_file(game.root, base, path, source)
    return found


def _stray_places(component: Component) -> Iterator[Diagnostic]:
    width, height = component.size
    for name, box in component.places.items():
        beyond = max(-box.x, -box.y, box.x + box.width - width, box.y + box.height - height)
        if beyond > 0.01:
            yield Diagnostic(
                "place-outside",
                component.spec.source_of("places", name),
                f"The place '{name}' runs {beyond:g} mm past the edge of '{component.id}'.",
                f"Keep it within {width:g} × {height:g} mm.",
                "warning",
            )
