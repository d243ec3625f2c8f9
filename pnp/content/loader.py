"""Building a `Game` from a parsed game.yaml."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from pnp.content import limits
from pnp.content.components import kind_errors, make_components
from pnp.content.diagnostic import Diagnostic, Diagnostics, Fault, Source
from pnp.content.expansions import assigned
from pnp.content.items import MOST_FIELDS, complete, make_items
from pnp.content.model import Game, Item, Players
from pnp.content.overlay import changed
from pnp.content.overrides import Override, Steps
from pnp.content.rows import read_rows
from pnp.content.scalars import listed
from pnp.content.spec import ComponentSpec, ExpansionSpec, GameSpec, ItemSpec, PlaceSpec, StyleSpec
from pnp.content.styles import resolve_styles
from pnp.content.translations import Translator
from pnp.content.unread import Unread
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

    translator, problems = Translator(root, root / "content" / id, spec), Diagnostics(notes)
    spec = translator.original_spec(spec)
    with problems.gather():
        game = validate(GameSpec, spec)
    spec, items = _read_items(root, id, spec, overrides, translator, problems)
    for name, written in _group(spec, "components").items():
        problems += kind_errors(name, written, spec.source_of("components", name))
    problems.raise_errors()

    translations = translator.finish(spec, problems)
    with problems.gather():
        components = make_components(game.components, spec, items)
    with problems.gather():
        stated = settings(spec, game)
    problems.raise_errors()
    return Game(
        id=id,
        root=root,
        components=_located(spec["components"], components),
        overrides=tuple(o.text for o, was in zip(overrides, uses, strict=True) if o.uses > was),
        notes=tuple(dict.fromkeys(problems)),
        translations=translations,
        **stated,
    )


def settings(spec: Fields, game: GameSpec | None = None) -> dict[str, Any]:
    """The attributes of a `Game` that game.yaml gives by itself. `game` is `spec`, validated."""
    game, fonts = game or validate(GameSpec, spec), _group(spec, "fonts")
    files = {
        family: _located(fonts[family], each.model_dump(exclude_none=True))
        for family, each in game.fonts.items()
    }
    return {
        "title": game.title,
        "players": Players(game.players.min, game.players.max) if game.players else None,
        "credits": game.credits,
        "language": game.language,
        "icons": _located(_group(spec, "icons"), game.icons),
        "fonts": _located(fonts, files),
        "rulebook": game.rulebook,
        "engine": game.engine,
        "rules": _group(spec, "rules"),
        "data": _group(spec, "data"),
        "spec": spec,
        "allow": frozenset(game.allow),
        "version": " ".join(game.version.split()),
        "styles": _located(_group(spec, "styles"), resolve_styles(game, spec)),
        "keywords": _located(_group(spec, "keywords"), game.keywords),
        "targets": _located(_group(spec, "targets"), game.targets),
        "expansions": _group(spec, "expansions"),
    }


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
        case ("expansions", _):
            return ExpansionSpec.model_fields
        case ("styles", _):
            return StyleSpec.model_fields
    return ()


def _read_items(
    root: Path,
    id: str,
    spec: Fields,
    overrides: Sequence[Override],
    translator: Translator,
    problems: Diagnostics,
) -> tuple[Fields, dict[str, tuple[Item, ...]]]:
    """Read every component's items even if game.yaml has faults, to report all at once.

    Returns them after `spec`, whose defaults have lost their translations.
    """
    components, items = _group(spec, "components"), {}
    room, pieces, unread = MOST_FIELDS, 0, Unread()
    for name, written in components.items():
        if not isinstance(written, Fields):
            continue
        notes = Diagnostics()
        with notes.gather():
            defaults = _group(written, "defaults")
            rows = read_rows(root, root / "content" / id, written, defaults, notes, unread)
            rows, original = translator.original_rows(
                name, rows, defaults, _group(written, "columns")
            )
            if defaults and original is not defaults:
                components = changed(components, {name: changed(written, {"defaults": original})})
                spec = changed(spec, {"components": components})
            rows = complete(rows, original, room)
            translator.identify(name, rows)
            room -= sum(map(len, rows))
            for override in overrides:
                if _is_for_an_item(override, [name]):
                    rows = override.apply(rows, _optional_keys, depth=3)
            made = make_items(rows, is_die=written.get("kind") == "die")
            items[name] = assigned(made, written, _group(spec, "expansions"))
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
    if not any(each.severity == "error" for each in problems):
        problems += unread.notes()
    return spec, items
