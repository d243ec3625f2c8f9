"""Geometry for the table: blocks set side by side, and pieces set out in a box."""

from collections.abc import Hashable, Iterable, Sequence
from math import ceil
from typing import NamedTuple

from pnp.content import Box, Size

GAP, PAD, TITLE = 8, 2, 13  # mm between blocks, round a piece, and above a box for its title


class Block(NamedTuple):
    """Boxes that stay together, each by what it holds, from the block's top left."""

    width: float
    height: float
    boxes: dict[Hashable, Box]

    def moved(self, x: float, y: float) -> dict[Hashable, Box]:
        return {key: box._replace(x=box.x + x, y=box.y + y) for key, box in self.boxes.items()}


def single(key: Hashable, size: Size, title: float = TITLE) -> Block:
    return Block(size.width, size.height + title, {key: Box(0, title, *size)})


def framed(key: Hashable, inner: Block) -> Block:
    """`inner` within a titled box of its own."""
    outer = single(key, Size(inner.width + 4 * PAD, inner.height + 3 * PAD))
    return outer._replace(boxes=outer.boxes | inner.moved(2 * PAD, TITLE + PAD))


def row(blocks: Iterable[Block]) -> Block:
    x, height, boxes = 0.0, 0.0, dict[Hashable, Box]()
    for block in blocks:
        if block.boxes:
            boxes |= block.moved(x, 0)
            x, height = x + block.width + GAP, max(height, block.height)
    return Block(max(x - GAP, 0), height, boxes)


def column(blocks: Iterable[Block]) -> Block:
    width, y, boxes = 0.0, 0.0, dict[Hashable, Box]()
    for block in blocks:
        if block.boxes:
            boxes |= block.moved(0, y)
            width, y = max(width, block.width), y + block.height + PAD
    return Block(width, max(y - PAD, 0), boxes)


def rows(blocks: Sequence[Block], across: int) -> Block:
    return column(row(blocks[start : start + across]) for start in range(0, len(blocks), across))


def flow(blocks: Iterable[Block], width: float) -> Block:
    """Each block goes as high as it can within `width`, and then as far left."""
    boxes: dict[Hashable, Box] = {}
    skyline = [(0.0, 0.0)]  # from each x onwards, the depth that is filled
    right = bottom = 0.0
    for block in blocks:
        wide = block.width + GAP
        y, x = min(
            (max(depth for at, depth in skyline[index:] if at < x + wide), x)
            for index, (x, _) in enumerate(skyline)
            if not x or x + block.width <= width
        )
        beyond = [depth for at, depth in skyline if at <= x + wide][-1]
        skyline = [step for step in skyline if not x <= step[0] <= x + wide]
        skyline = sorted([*skyline, (x, y + block.height + PAD), (x + wide, beyond)])
        boxes |= block.moved(x, y)
        right, bottom = max(right, x + block.width), max(bottom, y + block.height)
    return Block(right, bottom, boxes)


def flows(blocks: Sequence[Block]) -> list[Block]:
    """The blocks flowed to several widths, from one column to one row."""
    least = max((block.width for block in blocks), default=0)
    most = sum(block.width + GAP for block in blocks)
    ratio = (most / least) ** (1 / 15) if least else 1
    return [flow(blocks, least * ratio**step) for step in range(16)]


def room_for(count: float, size: Size, across: int) -> Size:
    """A box for so many pieces, in rows of at most `across`."""
    down = max(ceil(count / across), 1)
    across = max(ceil(count / down), 1)
    return Size(across * (size.width + PAD) + PAD, down * (size.height + PAD) + PAD)


def side_by_side(
    count: int, size: Size, room: Size, most: float
) -> tuple[float, list[tuple[float, float]]]:
    """The largest scale, up to `most`, at which none covers another; and each centre.

    They fill rows from the top left. Centres are measured from the middle of the room.
    """

    def scale_with(down: int) -> float:
        across = ceil(count / down)
        width = (room.width - PAD * (across + 1)) / across / size.width
        return min(most, width, (room.height - PAD * (down + 1)) / down / size.height)

    down = max(range(1, count + 1), key=scale_with, default=1)
    scale = max(scale_with(down), 0.02) if count else most
    width, height = size.width * scale + PAD, size.height * scale + PAD
    across = max(int((room.width - PAD + 0.01) / width), ceil(count / down), 1)
    left, top = -(across - 1) * width / 2, -(ceil(count / across) - 1) * height / 2
    return scale, [(left + n % across * width, top + n // across * height) for n in range(count)]


def fanned(count: int, length: float, room: float, pitch: float) -> list[float]:
    """The centres of pieces along a line, `pitch` apart or closer, from one end of the room."""
    free = max(room - length, 0)
    pitch = min(pitch, free / max(count - 1, 1))
    return [number * pitch - free / 2 for number in range(count)]
