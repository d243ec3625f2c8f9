"""The checks that need no rendering and no play."""

from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches

from pnp.check.allow import without_waived
from pnp.check.expect import unmet_expectations
from pnp.content import Component, Diagnostic, Diagnostics, Game, Item, project_file
from pnp.engine import Engine

_SPECIAL = ("id", "copies", "allow")
_MOST_FIELDS = 200  # comparing each pair of names is for hand-written items


def check_content(game: Game, engine: Engine | None) -> list[Diagnostic]:
    """What is wrong with the content, less the warnings that it allows."""
    return without_waived(game, content_findings(game, engine))


def content_findings(game: Game, engine: Engine | None) -> list[Diagnostic]:
    found = _missing_files(game)
    for component in game.components.values():
        found += unmet_expectations(component)
        found += _misspelt_fields(component)
        found += _booleans_as_text(component)
        found += _stray_places(component)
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


def _misspelt_fields(component: Component) -> Iterator[Diagnostic]:
    """Items may have any fields, so a slip in a name would otherwise print a blank."""
    if not component.items or len(component.items[0].fields) > _MOST_FIELDS:
        return
    names = list(component.items[0].fields)
    defaults = component.spec.get("defaults") or {}
    for name in names:
        if name in _SPECIAL or name in defaults:
            continue
        others = {other.casefold(): other for other in (*names, "allow") if other != name}
        for match in get_close_matches(name.casefold(), others, cutoff=0.75):
            meant = others[match]
            if _is_a_slip(name, meant) and (users := _instead_of(component, name, meant)):
                yield Diagnostic(
                    "misspelt-field",
                    users[0].fields.source_of(name),
                    f"'{users[0].id}' has a field '{name}', but no '{meant}'.",
                    f"Did you mean '{meant}'? If not, list '{name}' under 'defaults'.",
                    "warning",
                )
                break


def _is_a_slip(name: str, meant: str) -> bool:
    """At most one letter lost and one gained; but `text1` and `text2` are meant to differ."""
    ours, theirs = Counter(name.casefold()), Counter(meant.casefold())
    gained, lost = ours - theirs, theirs - ours
    numbered = any(map(str.isdigit, gained + lost))
    return gained.total() <= 1 and lost.total() <= 1 and not numbered


def _instead_of(component: Component, name: str, meant: str) -> list[Item]:
    """The items that give `name`, if none gives `meant` too and `meant` is the likelier name."""
    defaults = {"copies": 1, "allow": "", **(component.spec.get("defaults") or {})}
    default = defaults.get(meant, "")
    users = [item for item in component.items if item.fields[name] != ""]
    rivals = [item for item in component.items if item.fields.get(meant, "") != default]
    likelier = meant in defaults or len(rivals) >= len(users)
    return users if likelier and set(users).isdisjoint(rivals) else []


def _booleans_as_text(component: Component) -> Iterator[Diagnostic]:
    """A spreadsheet saves `false` as FALSE, which is text, and so true in a template's `if`."""
    seen = set()
    for item in component.items:
        for name, value in item.fields.as_dict().items():
            if value in ("FALSE", "False") and name not in seen:
                seen.add(name)
                yield Diagnostic(
                    "text-not-false",
                    item.fields.source_of(name),
                    f"The {name} of '{item.id}' is the text {value}; to a template, that is true.",
                    "Write false in small letters, or leave it empty.",
                    "warning",
                )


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
