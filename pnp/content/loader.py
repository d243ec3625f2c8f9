"""Building a `Game` from a parsed game.yaml."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from pnp.content import limits
from pnp.content.components import kind_errors, make_components
from pnp.content.diagnostic import Diagnostic, Diagnostics, Fault, Source
from pnp.content.items import MOST_FIELDS, complete, make_items
from pnp.content.model import Game, Item, Players
from pnp.content.overrides import Override, Steps
from pnp.content.rows import read_rows
from pnp.content.scalars import listed
from pnp.content.spec import ComponentSpec, GameSpec, ItemSpec, PlaceSpec, StyleSpec
from pnp.content.styles import resolve_styles
from pnp.content.validation import validate
from pnp.content.values import Fields


def make_game(
    root: Path,
    id: str,
    spec: Any,
    source: Source,
    overrides: Sequence[Override],
    notes: Sequence[Diagnostic] = (),
) -> Game:
    if not isinstance(spec, Fields):
        hint = "Start it with 'format: 1', 'title:' and 'components:', each on a line of its own."
        raise Fault(Diagnostic("bad-value", source, "This file does not describe a game.", hint))
    uses = [override.uses for override in overrides]
    for override in overrides:
        if not _is_for_an_item(override, _group(spec, "components")):
            spec = override.apply(spec, _optional_keys)

    problems = Diagnostics(notes)
    with problems.gather():
        game = validate(GameSpec, spec)
    items = _read_items(root, id, _group(spec, "components"), overrides, problems)
    for name, written in _group(spec, "components").items():
        problems += kind_errors(name, written, spec.source_of("components", name))
    problems.raise_errors()

    with problems.gather():
        components = make_components(game.components, spec["components"], items)
    with problems.gather():
        styles = resolve_styles(game, spec)
    problems.raise_errors()
    fonts = _group(spec, "fonts")
    return Game(
        id=id,
        root=root,
        title=game.title,
        components=_located(spec["components"], components),
        players=Players(game.players.min, game.players.max) if game.players else None,
        credits=game.credits,
        language=game.language,
        icons=_located(_group(spec, "icons"), game.icons),
        fonts=_located(
            fonts,
            {
                family: _located(fonts[family], files.model_dump(exclude_none=True))
                for family, files in game.fonts.items()
            },
        ),
        rulebook=game.rulebook,
        engine=game.engine,
        rules=_group(spec, "rules"),
        data=_group(spec, "data"),
        spec=spec,
        allow=frozenset(game.allow),
        overrides=tuple(o.text for o, was in zip(overrides, uses, strict=True) if o.uses > was),
        notes=tuple(dict.fromkeys(problems)),
        version=" ".join(game.version.split()),
        styles=_located(_group(spec, "styles"), styles),
        keywords=_located(_group(spec, "keywords"), game.keywords),
        targets=_located(_group(spec, "targets"), game.targets),
    )


def _group(fields: Fields, key: str) -> Fields:
    """The mapping under `key`, or an empty one. Validation reports anything else."""
    value = fields.get(key)
    return value if isinstance(value, Fields) else Fields({}, fields.source_of(key))


def _located(written: Fields, values: dict[str, Any]) -> Fields:
    return Fields(values, written.source, written.sources())


def _is_for_an_item(override: Override, components: Collection[str]) -> bool:
    """Whether an override changes an item. It is applied once the items have their ids."""
    match override.steps:
        case ("components", name, "items", _, _, *_):
            return name in components
    return False


def _optional_keys(steps: Steps) -> Collection[str]:
    match steps:
        case ():
            return GameSpec.model_fields
        case ("components", _):
            return ComponentSpec.model_fields
        case ("components", _, "items", _):
            return ItemSpec.model_fields
        case ("components", _, "places", _):
            return PlaceSpec.model_fields
        case ("styles", _):
            return StyleSpec.model_fields
    return ()


def _read_items(
    root: Path, id: str, components: Fields, overrides: Sequence[Override], problems: Diagnostics
) -> dict[str, tuple[Item, ...]]:
    """Read every component's items even if game.yaml has faults, to report all at once."""
    items = {}
    room, pieces = MOST_FIELDS, 0
    for name, written in components.items():
        if not isinstance(written, Fields):
            continue
        notes = Diagnostics()
        with notes.gather():
            defaults = _group(written, "defaults")
            rows = read_rows(root, root / "content" / id, written, defaults, notes)
            rows = complete(rows, defaults, room)
            room -= sum(map(len, rows))
            for override in overrides:
                if _is_for_an_item(override, [name]):
                    rows = override.apply(rows, _optional_keys, depth=3)
            items[name] = make_items(rows, is_die=written.get("kind") == "die")
            for item in items[name]:
                pieces += item.copies
                if pieces > limits.PIECES:
                    message = f"With this item the game has more than {limits.PIECES:,} pieces."
                    source = item.fields.source_of("copies")
                    raise Fault(Diagnostic("limit", source, message, "Use fewer copies."))
        # A skipped row is no item's, so only its component can waive the note.
        allowed = listed(written.get("allow", ""), written.source)
        problems += (each for each in notes if each.severity == "error" or each.code not in allowed)
        errors = [each.code for each in problems if each.severity == "error"]
        if len(errors) >= 100 or "limit" in errors:
            break
    return items
