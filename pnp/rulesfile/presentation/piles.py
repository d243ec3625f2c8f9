"""Sets out the cards of a pile in its box or on its place."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from pnp.content import Size
from pnp.content.scene import Area, Label
from pnp.rulesfile.presentation import packing
from pnp.rulesfile.presentation.layout import (
    Site,
    Style,
)
from pnp.rulesfile.presentation.packing import PAD
from pnp.rulesfile.presentation.viewer import Laid, Viewer, moved
from pnp.rulesfile.runtime.pieces import Card, Pile

_EDGE = 1 / 4  # of a card's height, that shows in a column
_SMALLEST = 0.6  # the cards of a long column shrink this far to keep their edges in sight


def lay_pile(viewer: Viewer, pile: Pile, site: Site) -> Laid:
    cards, (spot, room) = viewer.state.piles[pile.index][::-1], site
    if not cards:
        return
    style, _, most, _ = viewer.layout.look(pile)
    sizes = [viewer.components[each].size for each in {c.design.component for c in cards}]
    size = Size(*map(max, zip(*sizes, strict=True)))
    if spot.place:  # a printed place has its own margin, and no title to give the count
        most, room = 1, Size(room.width + 2 * PAD, room.height + 2 * PAD)
    if style is Style.FAN:
        scale, _ = packing.side_by_side(1, size, room, most)
        width = size.width * scale
        across = packing.fanned(len(cards), width, room.width - 2 * PAD, width + PAD)
        for card, x in zip(cards, across, strict=True):
            laid = viewer.card(card, moved(spot, x, 0), scale)
            covered = card is not cards[-1]
            yield laid._replace(text="") if isinstance(laid, Area) and covered else laid
        return
    if style is Style.GROUPS:
        yield from _groups(viewer, pile, Site(spot, room), size, most)
        return
    heaps = _heaps(viewer, cards, style)
    if style is not Style.STACK and any(viewer.state.cards.turned.get(c, 0) % 180 for c in cards):
        size = Size(max(size), max(size))
    scale, centres = packing.side_by_side(len(heaps), size, room, most)
    if size.width == size.height and style is not Style.STACK and len(heaps) > 1:
        scale *= 0.92  # or loose tiles would seem to be laid edge to edge
    for heap, (x, y) in zip(heaps, centres, strict=True):
        yield viewer.card(heap[-1], moved(spot, x, y), scale)
        if len(heap) > 1 and (style is Style.HEAPS or spot.place):
            yield Label(moved(spot, x, y + size.height * scale / 2 - 2 * PAD), f"×{len(heap)}")


def _heaps(viewer: Viewer, cards: Sequence[Card], style: Style) -> list[list[Card]]:
    """The cards, from the bottom, in the heaps in which they lie from left to right."""
    heaps = defaultdict[Any, list[Card]](list)
    for card in cards:
        alike = viewer.shows(card) and (id(card.design), viewer.state.cards.turned.get(card))
        heaps[{Style.STACK: None, Style.HEAPS: alike}.get(style, card)].append(card)
    return list(heaps.values())


def _groups(viewer: Viewer, pile: Pile, site: Site, size: Size, most: float) -> Laid:
    """A column for each sort of card, which keeps its place while it is empty."""
    (spot, room), field = site, viewer.layout.look(pile).field
    groups: dict[str | None, list[Card]] = {sort: [] for sort in viewer.layout.sorts(pile)}
    for card in reversed(viewer.state.piles[pile.index]):
        sort = str(card.design.fields.get(field)) if viewer.shows(card) else None
        groups.setdefault(sort, []).append(card)
    pitch, tall = (room.width - PAD) / len(groups), room.height - 2 * PAD
    most = min(most, max(pitch - PAD, 1) / size.width, tall / 1.3 / size.height)
    for column, cards in enumerate(groups.values()):
        length = size.height * (1 + _EDGE * (len(cards) - 1))
        scale = min(most, max(tall / length, _SMALLEST * most))
        height = size.height * scale
        x = (column - (len(groups) - 1) / 2) * pitch
        down = packing.fanned(len(cards), height, tall, height * _EDGE)
        for card, y in zip(cards, down, strict=True):
            yield viewer.card(card, moved(spot, x, y), scale)
        if len(cards) > 1:
            yield Label(moved(spot, x, down[-1] + height / 2 - PAD), f"×{len(cards)}")
