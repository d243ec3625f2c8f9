"""Rectangles onto few sheets, so that every cut runs straight across the paper in hand.

Pieces of one size stand together in blocks. A block goes in the corner of the free space, and
one cut along each of its far sides leaves two smaller spaces for what remains.
"""

from collections.abc import Iterator, Mapping
from math import ceil
from typing import Literal, NamedTuple

from fontTools.misc.transform import Transform

from pnp.content import Box, Size
from pnp.press.geometry import fitting, turn

CLEARANCE = 4.0  # between blocks even without bleed, for their crop marks


class Placement(NamedTuple):
    piece: int  # its index among the pieces given
    cut: Box
    matrix: Transform  # from the piece's own millimetres to the page's


class Block(NamedTuple):
    """A grid of pieces of one size, filled row by row from its top left corner."""

    x: float
    y: float
    size: Size
    turned: bool
    columns: int
    pieces: int
    gutter: float

    @property
    def box(self) -> Box:
        width, height = turn(self.size, self.turned)
        rows = ceil(self.pieces / self.columns)
        across = min(self.columns, self.pieces) * (width + self.gutter) - self.gutter
        return Box(self.x, self.y, across, rows * (height + self.gutter) - self.gutter)

    @property
    def cells(self) -> list[Box]:
        width, height = turn(self.size, self.turned)
        step_x, step_y = width + self.gutter, height + self.gutter
        places = (divmod(index, self.columns) for index in range(self.pieces))
        return [Box(self.x + c * step_x, self.y + r * step_y, width, height) for r, c in places]


class NUp(NamedTuple):
    turned: bool
    columns: int
    rows: int

    @property
    def slots(self) -> int:
        return self.columns * self.rows


def grids(size: Size, room: Size, gutter: float) -> list[NUp]:
    """The ways that pieces of one size can fill `room`, upright first."""
    found = []
    for turned in (False, True):
        width, height = turn(size, turned)
        columns, rows = fitting(width, room.width, gutter), fitting(height, room.height, gutter)
        if columns and rows:
            found.append(NUp(turned, columns, rows))
    return found


class _Strategy(NamedTuple):
    """One way of making the choices that packing leaves open."""

    lie: Literal["most", "upright", "turned"]
    in_rows: bool
    first_cut: Literal["across", "down", "shelf"]  # a shelf has nothing beside its block


_STRATEGIES = [
    _Strategy(lie, in_rows, first_cut)
    for lie in ("most", "upright", "turned")
    for in_rows in (True, False)
    for first_cut in ("shelf", "across", "down")
]


def pack(counts: Mapping[Size, int], room: Size, gutter: float) -> list[list[Block]]:
    """The blocks of each sheet, measured from the corner of `room`. Every size must fit it."""
    left = dict(sorted(counts.items(), key=lambda each: -each[0].width * each[0].height))
    sheets = []
    while left:
        # No strategy is best for every mix of sizes, so each sheet tries them all.
        tries = (
            list(_fill(Box(0, 0, *room), dict(left), gutter, strategy)) for strategy in _STRATEGIES
        )
        sheet = max(tries, key=_merit)
        if not sheet:
            raise ValueError(f"{next(iter(left))} does not fit {room}")
        sheets.append(sheet)
        for block in sheet:
            _take(left, block)
    return sheets


def _fill(free: Box, left: dict[Size, int], gutter: float, strategy: _Strategy) -> Iterator[Block]:
    spaces = [free]
    while spaces and left:
        space = spaces.pop()
        if block := _largest(space, left, gutter, strategy):
            _take(left, block)
            yield block
            spaces += _around(block.box, space, max(gutter, CLEARANCE), strategy.first_cut)


def _largest(
    space: Box, left: Mapping[Size, int], gutter: float, strategy: _Strategy
) -> Block | None:
    for size, wanted in left.items():
        if options := grids(size, Size(space.width, space.height), gutter):
            if strategy.lie == "most":
                grid = max(options, key=lambda grid: min(grid.slots, wanted))
            else:
                grid = options[0 if strategy.lie == "upright" else -1]
            pieces = min(wanted, grid.slots)
            rows = ceil(pieces / grid.columns) if strategy.in_rows else min(pieces, grid.rows)
            return Block(space.x, space.y, size, grid.turned, ceil(pieces / rows), pieces, gutter)
    return None


def _around(used: Box, space: Box, gap: float, first_cut: str) -> list[Box]:
    """The spaces left beside and below a block, the one to fill first last."""
    x, y = used.x + used.width + gap, used.y + used.height + gap
    width, height = space.x + space.width - x, space.y + space.height - y
    if first_cut == "down":
        return [Box(x, space.y, width, space.height), Box(space.x, y, used.width, height)]
    below, beside = Box(space.x, y, space.width, height), Box(x, space.y, width, used.height)
    return [below] if first_cut == "shelf" else [below, beside]


def _take(left: dict[Size, int], block: Block) -> None:
    left[block.size] -= block.pieces
    if not left[block.size]:
        del left[block.size]


def _merit(sheet: list[Block]) -> tuple[float, ...]:
    """The most paper used; then the fewest blocks, the fewest turned, and the largest offcut."""
    area = sum(block.pieces * block.size.width * block.size.height for block in sheet)
    turned = sum(block.pieces for block in sheet if block.turned)
    foot = max((block.y + block.box.height for block in sheet), default=0)
    return round(area, 3), -len(sheet), -turned, -foot
