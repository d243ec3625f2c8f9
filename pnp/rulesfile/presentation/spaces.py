"""Sets out the spaces of a grid, with the tiles, tokens and pawns that lie on them."""

from collections.abc import Iterator
from math import sqrt
from typing import Any

from pnp.content import Box, Size
from pnp.content.scene import Area, Label, Piece, Spot
from pnp.rulesfile.presentation.layout import (
    Site,
    centre,
    is_listed,
)
from pnp.rulesfile.presentation.options import parts_of
from pnp.rulesfile.presentation.packing import TITLE
from pnp.rulesfile.presentation.tokens import named_like, piece_of
from pnp.rulesfile.presentation.viewer import Laid, Viewer, moved
from pnp.rulesfile.presentation.voice import is_told
from pnp.rulesfile.runtime.grids import Grid, Space
from pnp.rulesfile.runtime.pieces import Card, Design, Holder, Player

_LARGEST_TILE = 1.4  # times its printed size, while a grid with no edge is still small
_RULER = 22  # mm above and to the left of such a grid, for the numbers that name its spaces
_COMPASS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def cells(viewer: Viewer, grid: Grid, box: Box, sites: dict[Space, Site]) -> Laid:
    """Outline the spaces of a grid that no board prints, and add them to `sites`.

    With no edge, they shrink to fit its box, and its columns and rows are numbered.
    """
    spaces = viewer.state.spaces(grid)
    if grid.endless:  # the rules may offer a space further out
        parts = (part for option in viewer.options for part in parts_of(option))
        spaces = [*spaces, *(p for p in parts if isinstance(p, Space) and p.grid is grid)]
    cell = viewer.layout.cell(grid)
    offsets = {space: viewer.layout.offset(space, cell) for space in spaces}
    xs, ys = zip(*offsets.values(), strict=True)
    width, height = max(xs) - min(xs) + cell.width, max(ys) - min(ys) + cell.height
    fit = min((box.width - _RULER) / width, (box.height - _RULER) / height, _LARGEST_TILE)
    scale = fit if grid.endless else 1
    size, track = Size(cell.width * scale, cell.height * scale), is_listed(grid)
    middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys) - TITLE * track) / 2
    origin = moved(centre(box), -middle[0] * scale, -middle[1] * scale)
    if grid.endless:
        yield Area(f"grid {viewer.setup.grids.index(grid)}", centre(box), box.width, box.height)
        origin = moved(origin, _RULER / 2, _RULER / 2)
        left = min(xs) * scale - (size.width + _RULER) / 2
        top = min(ys) * scale - (size.height + _RULER) / 2
        for column in sorted({space.column for space in spaces}):
            yield Label(moved(origin, column * size.width, top), str(column))
        for row, y in sorted({(space.row, y) for space, (_, y) in offsets.items()}):
            yield Label(moved(origin, left, y * scale), str(row))
    inset = 0.7 if grid.shape == "hex" else 0.94
    for space, (x, y) in offsets.items():
        at = moved(origin, x * scale, y * scale)
        name = f"space {viewer.setup.grids.index(grid)} {space.name}"
        sites[space] = Site(Spot(name), size)
        held = (viewer.state.get(space, name) for name in space.slots)
        seat = next((each.seat for each in held if isinstance(each, Player)), None)
        title, text = space.name if track else "", _words_on(viewer, space)
        yield Area(name, at, size.width * inset, size.height * inset, title, text, seat)


def _tokens_on(viewer: Viewer, space: Space, name: str) -> Design | None:
    """The token that counts out a number on a space."""
    value = viewer.state.get(space, name)
    tokens = named_like(viewer.setup, name) if isinstance(value, int) and value > 0 else None
    return tokens[0] if tokens else None


def _words_on(viewer: Viewer, space: Space) -> str:
    """The values of a space that no piece stands for."""
    names = (n for n in space.slots if is_told(space, n) and not _tokens_on(viewer, space, n))
    values = (viewer.state.get(space, name) for name in names)
    shown = (each for each in values if each and not isinstance(each, Player | Design | Card))
    return " ".join("●" if each is True else viewer.voice.value(each)[:12] for each in shown)


def tile_on(viewer: Viewer, site: Site, card: Card) -> Piece:
    """A card or a tile as it would lie on a space."""
    fitted = viewer.fitted(card.design, site, 1, 1 if site.spot.place else _LARGEST_TILE)
    return viewer.piece(card, site.spot, fitted.scale)


def lay_space(viewer: Viewer, space: Space, site: Site) -> Laid:
    """The top of its piles, what its values name, and then whoever stands on it."""
    state, (spot, room) = viewer.state, site
    tops = [cards[0] for pile in space.piles if (cards := state.piles[pile.index])]
    for number, card in enumerate(tops):
        yield viewer.card(card, spot, tile_on(viewer, site, card).scale * 0.6**number)
    if (spot.place or tops) and (text := _words_on(viewer, space)):
        yield Label(spot, text)
    values = {name: state.get(space, name) for name in space.slots}
    for name, many in values.items():
        if design := _tokens_on(viewer, space, name):
            for number in range(min(many, 4)):
                at = moved(spot, room.width * (0.28 - number / 5), -0.28 * room.height)
                yield viewer.fitted(design, Site(at, room), 0.4)
            if many > 4:
                yield Label(at, str(many))
    sides = (_COMPASS[each] for each in values.values() if type(each) is str and each in _COMPASS)
    x, y = next(sides, (0, 0) if tops else (0.9, 0.9))
    aside, covered = moved(spot, 0.3 * x * room.width, 0.3 * y * room.height), bool(tops)
    for name, value in values.items():  # the first piece has the space, and the rest give way
        at, share = (aside, 0.4) if covered else (spot, 0.9)
        yield from (marks := list(_marker(viewer, value, name, Site(at, room), share)))
        covered = covered or bool(marks)
    holders: list[Holder] = [*viewer.setup.players, viewer.setup.table]
    here = [(h, n) for h in holders for n in h.slots if state.get(h, n) is space and is_told(h, n)]
    for number, (holder, name) in enumerate(here):
        at = moved(spot, room.width * ((number + 0.5) / len(here) - 0.5) * 0.8, room.height / 10)
        yield from _marker(viewer, holder, name, Site(at, room), 0.8 / sqrt(len(here)))


def _marker(
    viewer: Viewer, value: Any, name: str, site: Site, share: float
) -> Iterator[Piece | Label]:
    if isinstance(value, Player):
        value = piece_of(viewer.setup, viewer.state, value, name) or Label(
            site.spot, str(value.seat + 1)
        )
    elif value is viewer.setup.table:
        named = named_like(viewer.setup, name)
        value = named[0] if named else Label(site.spot, name[:1].upper())
    if isinstance(value, Label):
        yield value
    elif isinstance(value, Design):
        yield viewer.fitted(value, site, share, _LARGEST_TILE)
    elif isinstance(value, Card):
        scale = viewer.fitted(value.design, site, share).scale
        yield viewer.piece(value, site.spot, scale)._replace(name=None)
