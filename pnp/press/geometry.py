"""Plane geometry in millimetres, with y down as in SVG."""

from collections.abc import Iterable

from fontTools.misc.transform import Offset, Transform

from pnp.content import Box, Size

EPSILON = 1e-6  # a piece that fits exactly must not fail on a rounding error

Point = tuple[float, float]
Line = tuple[Point, ...]


def mapped(box: Box, matrix: Transform) -> Box:
    """Where a box lands, for turns in quarters."""
    x0, y0 = matrix.transformPoint((box.x, box.y))
    x1, y1 = matrix.transformPoint((box.x + box.width, box.y + box.height))
    return Box(min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0))


def mirror_x(x: float) -> Transform:
    """Reflect in the upright line at `x`."""
    return Transform(xx=-1, dx=2 * x)


def mirror_y(y: float) -> Transform:
    return Transform(yy=-1, dy=2 * y)


def into(box: Box, turned: bool) -> Transform:
    """Lay a piece in `box`, upright or a quarter turn anticlockwise."""
    return Transform(0, -1, 1, 0, box.x, box.y + box.height) if turned else Offset(box.x, box.y)


def turn(size: Size, turned: bool = True) -> Size:
    return Size(size.height, size.width) if turned else size


def fitting(length: float, room: float, gutter: float) -> int:
    """How many lengths go into `room` with gutters between them."""
    return max(0, int((room + gutter + EPSILON) // (length + gutter)))


def grow(box: Box, by: float) -> Box:
    return Box(box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by)


def bounds(boxes: Iterable[Box]) -> Box:
    edges = [(box.x, box.y, box.x + box.width, box.y + box.height) for box in boxes]
    lefts, tops, rights, bottoms = zip(*edges, strict=True)
    left, top = min(lefts), min(tops)
    return Box(left, top, max(rights) - left, max(bottoms) - top)
