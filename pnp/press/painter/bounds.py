"""Boxes by their edges, which are quicker to join than boxes by their size."""

import math
from collections.abc import Sequence

from fontTools.misc.transform import Transform

from pnp.content import Box

Bounds = tuple[float, float, float, float]  # left, top, right, bottom


def edges(box: Box) -> Bounds:
    return box.x, box.y, box.x + box.width, box.y + box.height


def box_of(bounds: Bounds) -> Box:
    left, top, right, bottom = bounds
    return Box(left, top, right - left, bottom - top)


def union(several: Sequence[Bounds]) -> Bounds | None:
    if len(several) < 2:
        return several[0] if several else None
    lefts, tops, rights, bottoms = zip(*several, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def overlap(a: Bounds, b: Bounds) -> Bounds | None:
    left, top, right, bottom = max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])
    return (left, top, right, bottom) if left < right and top < bottom else None


def grown(bounds: Bounds, margin: float) -> Bounds:
    left, top, right, bottom = bounds
    return left - margin, top - margin, right + margin, bottom + margin


def moved(bounds: Bounds, matrix: Transform) -> Bounds:
    left, top, right, bottom = bounds
    a, b, c, d, e, f = matrix
    xs = (a * left + c * top, a * right + c * top, a * left + c * bottom, a * right + c * bottom)
    ys = (b * left + d * top, b * right + d * top, b * left + d * bottom, b * right + d * bottom)
    return min(xs) + e, min(ys) + f, max(xs) + e, max(ys) + f


def stretch(matrix: Sequence[float]) -> float:
    """How much longer the more stretched of the two axes becomes."""
    return max(math.hypot(matrix[0], matrix[1]), math.hypot(matrix[2], matrix[3]))


def is_flat(matrix: Transform) -> bool:
    """Whether everything is squeezed to a line or a point, and so has no ink."""
    return not abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]) > 1e-24
