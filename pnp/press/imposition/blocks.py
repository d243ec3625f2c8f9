"""Blocks: pieces of one size and shape, lying so that every straight cut runs right across them."""

from collections.abc import Iterable, Iterator
from itertools import cycle
from math import hypot
from typing import Literal, NamedTuple

from fontTools.misc.transform import Transform

from pnp.content import Box, Size
from pnp.content.outline import Outline, Shape
from pnp.press.geometry import (
    EPSILON,
    Line,
    bounds,
    fitting,
    into,
    mapped,
    mirror_x,
    mirror_y,
    turn,
)

RING_ROOM = 1.0  # between circles even without bleed, for the lines round them


class Footprint(NamedTuple):
    """All that the layout knows of a blank."""

    size: Size
    shape: Shape | Literal["net"] = "rect"  # a net carries its own outline
    two_sided: bool = False  # its back is for the layout to place


class Placement(NamedTuple):
    piece: int  # its index among the pieces given
    cut: Box  # round its outline
    matrix: Transform  # from the piece's own millimetres to the page's


class Crease(NamedTuple):
    """A fold between a block's fronts and its backs, which lie below it or to its right."""

    upright: bool
    at: float

    @property
    def mirror(self) -> Transform:
        return mirror_x(self.at) if self.upright else mirror_y(self.at)

    def across(self, paper: Box) -> Line:
        if self.upright:
            return (self.at, paper.y), (self.at, paper.y + paper.height)
        return (paper.x, self.at), (paper.x + paper.width, self.at)


class Block(NamedTuple):
    footprint: Footprint
    turned: bool
    cells: tuple[Box, ...]
    crease: Crease | None = None

    @property
    def box(self) -> Box:
        """The box round its fronts, and any backs that fold behind them."""
        fronts = bounds(self.cells)
        return bounds([fronts, mapped(fronts, self.crease.mirror)]) if self.crease else fronts

    def outlines(self, bleed: float = 0) -> list[Line]:
        """The outlines of its fronts on the page. For a net, the rectangle round it."""
        size, shape, _ = self.footprint
        points = Outline("rect" if shape == "net" else shape, *size).points(bleed)
        return [tuple(into(cell, self.turned).transformPoints(points)) for cell in self.cells]

    def moved(self, x: float, y: float) -> "Block":
        cells = tuple(Box(left + x, top + y, *size) for left, top, *size in self.cells)
        if crease := self.crease:
            crease = crease._replace(at=crease.at + (x if crease.upright else y))
        return self._replace(cells=cells, crease=crease)

    def place(self, pieces: Iterable[int]) -> list[Placement]:
        cells = zip(self.cells, pieces, strict=False)
        return [Placement(piece, cell, into(cell, self.turned)) for cell, piece in cells]


_Rows = list[tuple[float, list[float]]]  # the top of each row, and the left of each of its cells


class NUp(NamedTuple):
    """Every place for a piece in some room, measured from its corner."""

    turned: bool
    cell: Size
    rows: _Rows
    transposed: bool = False  # its rows run down the page

    @property
    def lengths(self) -> list[int]:
        return [len(lefts) for _, lefts in self.rows]

    def cells(self, rows: int | None = None, columns: int | None = None) -> Iterator[Box]:
        for y, lefts in self.rows[:rows]:
            for x in lefts[:columns]:
                yield Box(y, x, *self.cell) if self.transposed else Box(x, y, *self.cell)


def n_ups(footprint: Footprint, room: Size, gutter: float) -> list[NUp]:
    """The ways that pieces of one footprint can fill `room`, upright first."""
    size, shape, _ = footprint
    ways = []
    for turned, cell in (False, size), (True, turn(size)):
        if cell.width > room.width + EPSILON or cell.height > room.height + EPSILON:
            continue
        if shape != "hex":
            gap = max(gutter, RING_ROOM) if shape == "circle" else gutter
            ways.append(NUp(turned, cell, _grid(cell, room, gap)))
        elif (size.width > size.height) != turned:
            ways.append(NUp(turned, cell, _kagome(cell, room, gutter)))
        else:
            ways.append(NUp(turned, cell, _kagome(turn(cell), turn(room), gutter), transposed=True))
    return ways


def _grid(cell: Size, room: Size, gutter: float) -> _Rows:
    lefts = _steps(0, cell.width, room.width, gutter)
    return [(y, lefts) for y in _steps(0, cell.height, room.height, gutter)]


def _kagome(cell: Size, room: Size, gutter: float) -> _Rows:
    """Flat-topped hexes, corner to corner, with every other row half a step along.

    Unlike a honeycomb this wastes a quarter of the paper, but all its edges lie on straight lines.
    """
    width, height = cell
    between_slopes = 2 * width * height / hypot(width, 2 * height)
    spread = gutter / min(height, between_slopes)  # in proportion, or the lines would bend
    lefts = [_steps(x, width, room.width, width * spread) for x in (0, width * (1 + spread) / 2)]
    rows = zip(_steps(0, height, room.height, height * spread), cycle(lefts))
    return [(y, row) for y, row in rows if row]


def _steps(start: float, length: float, room: float, gutter: float) -> list[float]:
    count = fitting(length, room - start, gutter)
    return [start + index * (length + gutter) for index in range(count)]
