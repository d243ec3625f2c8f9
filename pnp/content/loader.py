"""A game.yaml that has been read, made into a `Game`."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from pnp.content import limits
from pnp.content.diagnostic import Diagnostic, Diagnostics, Fault, Source
from pnp.content.items import MOST_FIELDS, complete, make_items, read_rows
from pnp.content.model import Box, Component, Game, Item, Players, Seams
from pnp.content.overrides import Override, Steps
from pnp.content.spec import ComponentSpec, GameSpec, ItemSpec
from pnp.content.validation import validate
from pnp.content.values import Fields


def make_game(
    root: Path, id: str, spec: Any, source: Source, overrides: Sequence[Override]
) -> Game:
    if not isinstance(spec, Fields):
        hint = "Start it with 'format: 1', 'title:' and 'components:', each on a line of its own."
        raise Fault(Diagnostic("bad-value", source, "This file does not describe a game.", hint))
    uses = [override.uses for override in overrides]
    for override in overrides:
        if not _is_for_an_item(override, _group(spec, "components")):
            spec = override.apply(spec, _optional_keys)

    problems = Diagnostics()
    with problems.gather():
        game = validate(GameSpec, spec)
    items = _read_items(root, id, _group(spec, "components"), overrides, problems)
    for name, written in _group(spec, "components").items():
        problems += _misfits(name, written, spec.source_of("components", name))
    problems.raise_errors()

    components = {}
    for name, component in game.components.items():
        with problems.gather():
            components[name] = _component(name, component, spec["components"][name], items[name])
    problems.raise_errors()
    fonts = _group(spec, "fonts")
    return Game(
        id=id,
        root=root,
        title=game.title,
        components=_like(spec["components"], components),
        players=Players(game.players.min, game.players.max) if game.players else None,
        credits=game.credits,
        language=game.language,
        icons=_like(_group(spec, "icons"), game.icons),
        fonts=_like(
            fonts,
            {
                family: _like(fonts[family], files.model_dump(exclude_none=True))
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
    )


def _group(fields: Fields, key: str) -> Fields:
    """The mapping under `key`, or an empty one. Validation reports anything else."""
    value = fields.get(key)
    return value if isinstance(value, Fields) else Fields({}, fields.source_of(key))


def _like(written: Fields, values: dict[str, Any]) -> Fields:
    return Fields(values, written.source, written.sources())


def _is_for_an_item(override: Override, components: Collection[str]) -> bool:
    """Those wait until the items have been read, and have their ids."""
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
        with problems.gather():
            defaults = _group(written, "defaults")
            rows = read_rows(root, root / "content" / id, written, defaults)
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
        if len(problems) >= 100 or (problems and problems[-1].code == "limit"):
            break
    return items


def _misfits(name: str, written: Any, source: Source) -> list[Diagnostic]:
    """What the models cannot see: a component left blank, and keys that its kind has no use for."""
    if written == "":
        message, hint = f"The component '{name}' is empty.", "Give it a kind, a size and a front."
        return [Diagnostic("missing-key", source, message, hint)]
    if not isinstance(written, Fields):
        return []
    kind = written.get("kind")
    if kind in ("board", "die") and written.get("back"):
        message = f"A {kind} is printed on one side, so it cannot have a back."
        return [Diagnostic("bad-value", written.source_of("back"), message, "Remove 'back'.")]
    if kind in ("card", "token", "standee", "die") and written.get("seams"):
        message = f"Only a board is divided at seams, and this is a {kind}."
        return [Diagnostic("bad-value", written.source_of("seams"), message, "Remove 'seams'.")]
    return []


def _component(
    name: str, spec: ComponentSpec, written: Fields, items: tuple[Item, ...]
) -> Component:
    seams = None
    if spec.seams:
        seams = Seams(tuple(sorted({*spec.seams.x})), tuple(sorted({*spec.seams.y})))
    for axis, cuts, side in zip("xy", seams or (), spec.size, strict=False):
        if not all(0 < cut < side for cut in cuts):
            source, hint = written.source_of("seams", axis), f"Keep it between 0 and {side:g} mm."
            raise Fault(Diagnostic("bad-value", source, "A seam lies off the board.", hint))
    places = {key: Box(at.x, at.y, at.width, at.height) for key, at in spec.places.items()}
    return Component(
        id=name,
        kind=spec.kind,
        size=spec.size,
        front=spec.front,
        back=spec.back,
        items=items,
        places=_like(_group(written, "places"), places),
        spec=written,
        allow=frozenset(spec.allow),
        seams=seams,
    )
