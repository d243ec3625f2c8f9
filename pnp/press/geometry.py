"""Plane geometry in millimetres, with y down as in SVG."""

from collections.abc import Iterable
from itertools import pairwise

from fontTools.misc.transform import Offset, Transform

from pnp.content import Box, Size
from pnp.content.outline import Point

EPSILON = 1e-6  # a piece that fits exactly must not fail on a rounding error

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


def edges(polygon: Line) -> list[tuple[Point, Point]]:
    return list(pairwise((*polygon, *polygon[:1])))


def clip_polygon(polygon: Line, box: Box) -> Line:
    """The part of a convex polygon that is inside `box`."""
    for axis, inwards, at in (
        (0, 1, box.x),
        (0, -1, box.x + box.width),
        (1, 1, box.y),
        (1, -1, box.y + box.height),
    ):
        kept = []
        for a, b in edges(polygon):
            inside_a, inside_b = inwards * (a[axis] - at), inwards * (b[axis] - at)
            if inside_a >= 0:
                kept.append(a)
            if inside_a * inside_b < 0:
                part = inside_a / (inside_a - inside_b)
                kept.append((a[0] + part * (b[0] - a[0]), a[1] + part * (b[1] - a[1])))
        polygon = tuple(kept)
    return polygon


def clip_segments(segments: Iterable[Line], box: Box) -> list[Line]:
    """The parts of straight lines that are inside `box`."""
    inside = (clip_polygon(segment, box) for segment in segments)
    return [(min(points), max(points)) for points in inside if len(points) > 1]
