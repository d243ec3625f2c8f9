"""Plane geometry in millimetres, with y down as in SVG."""

from collections.abc import Iterable
from typing import NamedTuple

from pnp.content import Box, Size

EPSILON = 1e-6  # a piece that fits exactly must not fail on a rounding error

Point = tuple[float, float]
Line = tuple[Point, ...]


class Matrix(NamedTuple):
    """An SVG transform. `outer @ inner` applies `inner` first."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def __matmul__(self, inner: "Matrix") -> "Matrix":
        a, b, c, d, e, f = self
        return Matrix(
            a * inner.a + c * inner.b,
            b * inner.a + d * inner.b,
            a * inner.c + c * inner.d,
            b * inner.c + d * inner.d,
            a * inner.e + c * inner.f + e,
            b * inner.e + d * inner.f + f,
        )

    def point(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def box(self, box: Box) -> Box:
        """Where a box lands, for turns in quarters."""
        x0, y0 = self.point(box.x, box.y)
        x1, y1 = self.point(box.x + box.width, box.y + box.height)
        return Box(min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0))


def shift(x: float, y: float) -> Matrix:
    return Matrix(e=x, f=y)


def scale(factor: float) -> Matrix:
    return Matrix(a=factor, d=factor)


def mirror_x(x: float) -> Matrix:
    """Reflect in the upright line at `x`."""
    return Matrix(a=-1, e=2 * x)


def mirror_y(y: float) -> Matrix:
    return Matrix(d=-1, f=2 * y)


def into(box: Box, turned: bool) -> Matrix:
    """Lay a piece in `box`, upright or a quarter turn anticlockwise."""
    return Matrix(0, -1, 1, 0, box.x, box.y + box.height) if turned else shift(box.x, box.y)


def behind(front: Matrix, width: float, mirror: Matrix) -> Matrix:
    """Where to print a back, if the paper is flipped or folded by `mirror`.

    Turning a piece over left to right is a reflection too, so the two leave its back readable.
    """
    return mirror @ front @ mirror_x(width / 2)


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
