"""Building each `Component` from its validated spec: its size, seams and places."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import Any

from pnp.content import grid
from pnp.content.diagnostic import Diagnostic, Diagnostics, Fault, Source, suggest
from pnp.content.expansions import expansion_of
from pnp.content.model import KINDS, Box, Component, Item, Seams, Size
from pnp.content.outline import box_for, boxes_needed
from pnp.content.spec import ComponentSpec
from pnp.content.values import Fields

_NEEDLESS: dict[str, tuple[Collection[str], str]] = {
    # a key, the kinds that have no use for it, and why
    "back": ({"board", "die", "box"}, "A {} is printed on one side, so it cannot have a back."),
    "seams": ({*KINDS} - {"board"}, "Only a board is divided at seams, and this is a {}."),
    "shape": ({"standee", "die", "box"}, "A {} is folded, so it cannot have another shape."),
    "size": ({"box"}, "A {} takes its size from the cards that it holds."),
    "holds": ({*KINDS} - {"box"}, "Only a box holds cards, and this is a {}."),
    "sleeved": ({*KINDS} - {"box"}, "Only a box makes room for sleeves, and this is a {}."),
}


def kind_errors(name: str, written: Any, source: Source) -> Iterator[Diagnostic]:
    """Errors that validation misses: an empty component, and keys that do not suit its kind."""
    if written == "":
        message, hint = f"The component '{name}' is empty.", "Give it a kind, a size and a front."
        yield Diagnostic("missing-key", source, message, hint)
    if not isinstance(written, Fields) or (kind := written.get("kind")) not in KINDS:
        return
    for key, (kinds, why) in _NEEDLESS.items():
        if kind in kinds and written.get(key) and (key, written[key]) != ("shape", "rect"):
            at = written.source_of(key)
            yield Diagnostic("bad-value", at, why.format(kind), f"Remove '{key}'.")
    if kind == "box" and not written.get("holds"):
        message, hint = f"'holds' is missing from '{name}'.", "Name a deck, as in 'holds: cards'."
        yield Diagnostic("missing-key", written.source_of("holds"), message, hint)


def make_components(
    specs: Mapping[str, ComponentSpec], game: Fields, items: Mapping[str, tuple[Item, ...]]
) -> dict[str, Component]:
    components, problems = {}, Diagnostics()
    for name, spec in specs.items():
        with problems.gather():
            written = game["components"][name]
            expansion = expansion_of(written, game.get("expansions") or Fields({}, game.source))
            components[name] = replace(
                _component(name, spec, written, items[name]), expansion=expansion
            )
    problems.raise_errors()
    for name, spec in specs.items():
        if spec.kind == "box":
            with problems.gather():
                components[name] = _sized_box(components[name], components, spec.sleeved)
    problems.raise_errors()
    return components


def _component(
    name: str, spec: ComponentSpec, written: Fields, items: tuple[Item, ...]
) -> Component:
    size, seams = spec.size or Size(0, 0), None  # a box is measured once its cards are known
    if spec.seams:
        seams = Seams(tuple(sorted({*spec.seams.x})), tuple(sorted({*spec.seams.y})))
    for axis, cuts, side in zip("xy", seams or (), size, strict=False):
        if not all(0 < cut < side for cut in cuts):
            source, hint = written.source_of("seams", axis), f"Keep it between 0 and {side:g} mm."
            raise Fault(Diagnostic("bad-value", source, "A seam lies off the board.", hint))
    return Component(
        id=name,
        kind=spec.kind,
        size=size,
        front=spec.front,
        back=spec.back,
        items=items,
        places=_places(spec, written),
        spec=written,
        allow=frozenset(spec.allow),
        seams=seams,
        shape=spec.shape,
        holds=spec.holds,
    )


def _places(spec: ComponentSpec, written: Fields) -> Fields:
    """A place with `columns` or `rows` stands for a grid, and its name is a pattern."""
    places: dict[str, Box] = {}
    sources: dict[str, Source] = {}
    for pattern, at in spec.places.items():
        source = written.source_of("places", pattern)
        cells = [(pattern, (at.x, at.y, at.width, at.height))]
        if {"columns", "rows"} & at.model_fields_set:
            try:
                cells = grid.cells(*cells[0], at.columns, at.rows, at.gap)
            except ValueError as error:
                cause, _, remedy = str(error).partition(". ")
                raise Fault(Diagnostic("bad-value", source, f"{cause}.", remedy)) from None
        for name, box in cells:
            if name in places:
                message = f"There is already a place called '{name}', from {sources[name]}."
                raise Fault(Diagnostic("duplicate-key", source, message, "Rename one of them."))
            places[name], sources[name] = Box(*box), source
    return Fields(places, written.source_of("places"), sources)


def _sized_box(box: Component, components: Mapping[str, Component], sleeved: bool) -> Component:
    def fault(message: str, hint: str) -> Fault:
        return Fault(Diagnostic("bad-value", box.spec.source_of("holds"), message, hint))

    decks = {name: each for name, each in components.items() if each.kind == "card"}
    for name in box.holds:
        if name not in decks:
            raise fault(f"There is no component of cards called '{name}'.", suggest(name, decks))
        if box.holds.count(name) > 1:
            raise fault(f"'{name}' is listed twice.", "Remove one.")
    totals = {name: decks[name].total_in(box.expansion) for name in box.holds}
    held = [(decks[name].size, total) for name, total in totals.items() if total]
    if not held:
        raise fault(f"'{box.id}' would hold no cards.", "Give them copies, or remove the box.")
    width, height, depth = box_for(held, sleeved)
    needed = boxes_needed(held, sleeved)
    items = tuple(replace(item, copies=item.copies * needed) for item in box.items)
    return replace(box, size=Size(width, height), depth=depth, items=items)
