"""Dividing a board that is larger than the paper into tiles that glue together."""

from collections import Counter
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from pnp.content import Box, Size
from pnp.content.model import Seams
from pnp.press.geometry import EPSILON, turn
from pnp.press.imposition.blocks import Footprint, n_ups
from pnp.press.imposition.packing import pack

FLAP = 10.0


class Tile(NamedTuple):
    """One sheet's part of a board. Its flaps, right and below, go under its neighbours."""

    column: int
    row: int
    columns: int  # of the whole board
    box: Box  # the part of the board that it shows
    flap_right: float
    flap_below: float

    @property
    def number(self) -> int:
        """Its number, in reading order. Letters would clash with a board's own grid."""
        return self.row * self.columns + self.column + 1

    @property
    def name(self) -> str:
        return str(self.number)

    @property
    def size(self) -> Size:
        return Size(self.box.width + self.flap_right, self.box.height + self.flap_below)


def tiles(board: Size, seams: Seams | None, room: Size, gutter: float) -> list[Tile]:
    """Divide a board into tiles: at its own seams, or else so as to take the fewest sheets."""
    if seams is not None:
        return _divide(board, seams)
    if n_ups(Footprint(board), room, gutter):
        return _divide(board, Seams())

    def cost(option: list[Tile]) -> tuple[int, int]:
        footprints = Counter(Footprint(tile.size) for tile in option)
        return len(pack(footprints, room, gutter)), len(option)

    options = (
        _divide(board, Seams(_seams(board.width, width), _seams(board.height, height)))
        for width, height in (room, turn(room))
    )
    return min(options, key=cost)


def _seams(length: float, room: float) -> tuple[float, ...]:
    """Equal steps, unless shorter ones save a tile: the last has no flap, so it can be longer."""
    count = max(1, ceil((length - FLAP - EPSILON) / (room - FLAP)))
    step = min(length / count, room - FLAP)
    return tuple(step * index for index in range(1, count))


def _divide(board: Size, seams: Seams) -> list[Tile]:
    columns = list(pairwise((0, *sorted(seams.x), board.width)))
    rows = list(pairwise((0, *sorted(seams.y), board.height)))
    return [
        Tile(
            column,
            row,
            len(columns),
            # Rounded, so that equal tiles pack alike.
            Box(left, top, round(right - left, 7), round(bottom - top, 7)),
            min(FLAP, board.width - right),
            min(FLAP, board.height - bottom),
        )
        for row, (top, bottom) in enumerate(rows)
        for column, (left, right) in enumerate(columns)
    ]
