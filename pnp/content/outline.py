"""The outline of a piece, and the size of a box for a deck, in millimetres."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, cos, hypot, sin, sqrt, tau
from typing import Literal, NamedTuple

Shape = Literal["rect", "circle", "hex"]
Point = tuple[float, float]

CARD, SLEEVED_CARD = 0.3, 0.6  # thick
SLEEVE = 3.0  # wider and taller than its card
PLAY = 2.0  # between a deck and its box, each way
LEAST_DEPTH = 8.0  # or a box's sides could not be folded
MOST_DEPTH = 100.0  # or its net would not go on the paper, even in halves

Decks = Sequence[tuple[tuple[float, float], int]]  # so many cards of each size


class Outline(NamedTuple):
    """A shape that fills `width` and `height`, from their top left corner."""

    shape: Shape
    width: float
    height: float

    def points(self, bleed: float = 0) -> tuple[Point, ...]:
        """A convex polygon, clockwise, `bleed` outside the cut (or inside, if that is negative)."""
        corners = self._corners()
        normals = list(_normals(corners))
        moved = []
        for index, (x, y) in enumerate(corners):
            (ax, ay), (bx, by) = normals[index - 1], normals[index]
            mitre = bleed / (1 + ax * bx + ay * by)
            moved.append((x + (ax + bx) * mitre, y + (ay + by) * mitre))
        return tuple(moved)

    def clearance(self, x: float, y: float, width: float = 0, height: float = 0) -> float:
        """How far inside the cut a point is, or all of a box. Negative if it is outside."""
        corners = self._corners()
        edges = zip(corners, _normals(corners), strict=True)
        return min(
            (cx - x - width * (nx > 0)) * nx + (cy - y - height * (ny > 0)) * ny
            for (cx, cy), (nx, ny) in edges
        )

    def _corners(self) -> list[Point]:
        w, h = self.width, self.height
        if self.shape == "rect":
            return [(0, 0), (w, 0), (w, h), (0, h)]
        if self.shape == "circle":
            sides = 4 * ceil(3 * sqrt(max(w, h)))  # true to 0.02 mm
            angles = (tau * index / sides for index in range(sides))
            return [(w / 2 * (1 + cos(angle)), h / 2 * (1 + sin(angle))) for angle in angles]
        if w > h:
            return [(w / 4, 0), (0.75 * w, 0), (w, h / 2), (0.75 * w, h), (w / 4, h), (0, h / 2)]
        return [(w / 2, 0), (w, h / 4), (w, 0.75 * h), (w / 2, h), (0, 0.75 * h), (0, h / 4)]


def boxes_needed(decks: Decks, sleeved: bool = False) -> int:
    """How many boxes the cards need. If several, they are shared out evenly."""
    most = int((MOST_DEPTH - PLAY) / (SLEEVED_CARD if sleeved else CARD))
    return ceil(sum(cards for _, cards in decks) / most)


def box_for(decks: Decks, sleeved: bool = False) -> tuple[float, float, float]:
    """The width, height and depth of each of the `boxes_needed`.

    The cards stand on their short edges, whichever way they are printed.
    """
    sizes = [size for size, cards in decks if cards]
    spare = PLAY + SLEEVE * sleeved
    each = ceil(sum(cards for _, cards in decks) / boxes_needed(decks, sleeved))
    depth = each * (SLEEVED_CARD if sleeved else CARD) + PLAY
    width, height = max(map(min, sizes)) + spare, max(map(max, sizes)) + spare
    return round(width, 2), round(height, 2), round(max(depth, LEAST_DEPTH), 2)


def _normals(corners: Sequence[Point]) -> Iterator[Point]:
    """The outward normal of the edge that starts at each corner."""
    for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]]):
        length = hypot(x1 - x0, y1 - y0)
        yield (y1 - y0) / length, (x0 - x1) / length
