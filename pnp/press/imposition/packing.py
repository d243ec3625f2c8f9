"""Packs mixed pieces onto few sheets, for guillotine cuts: each runs right across the paper.

Pieces of one footprint stand together in blocks. A block goes in the corner of the free space, and
one cut along each of its far sides leaves two smaller spaces for what remains.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count, islice
from typing import Literal, NamedTuple

from pnp.content import Box, Size
from pnp.press.geometry import bounds
from pnp.press.imposition.blocks import Block, Crease, Footprint, NUp, n_ups

AISLE = 6.0  # between two blocks' bleeds: for the cut that parts them, and the marks of each


class _Strategy(NamedTuple):
    """One way of making the choices that packing leaves open."""

    lie: Literal["most", "upright", "turned"]
    in_rows: bool
    first_cut: Literal["across", "down", "shelf"]  # a shelf has nothing beside its block
    scatter: bool = True  # fill a gap with some of a footprint's pieces, if not all will go in


_STRATEGIES = [
    _Strategy(lie, in_rows, first_cut)
    for lie in ("most", "upright", "turned")
    for in_rows in (True, False)
    for first_cut in ("shelf", "across", "down")
]


def ways_to_pack(footprint: Footprint, room: Size, gutter: float) -> list[NUp]:
    """Two-sided pieces have the upper half of the room, and their backs fold up from the lower."""
    if footprint.two_sided:
        room = Size(room.width, (room.height - gutter - AISLE) / 2)
    return n_ups(footprint, room, gutter)


def pack(counts: Mapping[Footprint, int], room: Size, gutter: float) -> list[list[Block]]:
    """The blocks of each sheet, measured from the corner of `room`. Every piece must fit it."""
    sheets = _sheets(counts, room, gutter, _STRATEGIES)
    if len(sheets) == 1 or len(counts) == 1:
        return sheets
    # Pieces scattered into gaps mean more cuts, which only a sheet saved is worth.
    tidy = _sheets(counts, room, gutter, [way._replace(scatter=False) for way in _STRATEGIES])
    return min(tidy, sheets, key=len)


def _sheets(
    counts: Mapping[Footprint, int], room: Size, gutter: float, strategies: list[_Strategy]
) -> list[list[Block]]:
    left = Counter(dict(sorted(counts.items(), key=lambda each: -_area(each[0]))))
    sheets = []
    while left:
        # No strategy is best for every mix of sizes, so each sheet tries them all.
        tries = (list(_fill(Box(0, 0, *room), dict(left), gutter, way)) for way in strategies)
        sheet = max(tries, key=_merit)
        if not sheet:
            raise ValueError(f"{next(iter(left))} does not fit {room}")
        used = Counter(block.footprint for block in sheet for _ in block.cells)
        while used <= left:
            sheets.append(sheet)
            left -= used
    return sheets


def _fill(
    free: Box, left: dict[Footprint, int], gutter: float, strategy: _Strategy
) -> Iterator[Block]:
    spaces = [free]
    while spaces and left:
        space = spaces.pop()
        whole = not strategy.scatter and space is not free
        if block := _largest(space, left, gutter, strategy, whole=whole):
            left[block.footprint] -= len(block.cells)
            if not left[block.footprint]:
                del left[block.footprint]
            yield block
            spaces += _around(block.box, space, gutter + AISLE, strategy.first_cut)


def _largest(
    space: Box, left: Mapping[Footprint, int], gutter: float, strategy: _Strategy, *, whole: bool
) -> Block | None:
    for footprint, wanted in left.items():
        if ways := ways_to_pack(footprint, Size(space.width, space.height), gutter):
            if strategy.lie == "most":
                way = max(ways, key=lambda way: min(sum(way.lengths), wanted))
            else:
                way = ways[0 if strategy.lie == "upright" else -1]
            if (slots := sum(way.lengths)) < wanted and whole:
                continue
            cells = _compact(way, min(wanted, slots), strategy.in_rows)
            crease = Crease(False, bounds(cells).height + (gutter + AISLE) / 2)
            block = Block(footprint, way.turned, cells, crease if footprint.two_sided else None)
            return block.moved(space.x, space.y)
    return None


def _compact(way: NUp, pieces: int, in_rows: bool) -> tuple[Box, ...]:
    """Cells for so many pieces, in the fewest columns, and if `in_rows` the fewest rows first."""
    lengths = way.lengths
    rows = next(n for n in count(1) if sum(lengths[:n]) >= pieces) if in_rows else len(lengths)
    columns = next(n for n in count(1) if sum(min(n, each) for each in lengths[:rows]) >= pieces)
    return tuple(islice(way.cells(rows, columns), pieces))


def _around(used: Box, space: Box, gap: float, first_cut: str) -> list[Box]:
    """The spaces left beside and below a block. The last is the one to fill first."""
    x, y = used.x + used.width + gap, used.y + used.height + gap
    width, height = space.x + space.width - x, space.y + space.height - y
    if first_cut == "down":
        return [Box(x, space.y, width, space.height), Box(space.x, y, used.width, height)]
    below, beside = Box(space.x, y, space.width, height), Box(x, space.y, width, used.height)
    return [below] if first_cut == "shelf" else [below, beside]


def _area(footprint: Footprint) -> float:
    return footprint.size.width * footprint.size.height * (1 + footprint.two_sided)


def _merit(sheet: list[Block]) -> tuple[float, ...]:
    """Rank a sheet: most paper used, then fewest blocks, fewest turned and largest offcut."""
    area = sum(len(block.cells) * _area(block.footprint) for block in sheet)
    turned = sum(len(block.cells) for block in sheet if block.turned)
    foot = bounds(block.box for block in sheet).height if sheet else 0
    return round(area, 3), -len(sheet), -turned, -foot
