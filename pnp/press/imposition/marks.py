"""How to cut a sheet, as pure geometry. No mark lies on a piece.

The first cuts part the blocks. After them each offcut holds one block, whose marks can be cut
right across it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product
from math import atan2, dist, pi
from typing import NamedTuple

from fontTools.misc.transform import Identity

from pnp.content import Box
from pnp.content.outline import Point
from pnp.press.geometry import EPSILON, Line, clip_segments, edges, grow
from pnp.press.imposition.blocks import Block
from pnp.press.imposition.packing import AISLE

TICK = 5.0
ARM = 1.5
LEAST_BLEED = 0.5  # for a cross to stay off the next piece
STAND_OFF = 0.3  # between the end of a mark and whatever it points at


class Parting(NamedTuple):
    cuts: list[Line]  # in order, each from edge to edge of the paper in hand
    offcuts: dict[Block, Box]  # the paper that each block is left on


def parting(blocks: Sequence[Block], paper: Box, bleed: float) -> Parting:
    """The first cuts, which part a sheet's blocks. The packing leaves an aisle for each."""
    if len(blocks) == 1:
        return Parting([], {blocks[0]: paper})
    boxes = {block: grow(block.box, bleed) for block in blocks}
    for axis in (1, 0):
        ordered = sorted(blocks, key=lambda block: boxes[block][axis])
        reach = 0.0
        for index, (block, following) in enumerate(pairwise(ordered), 1):
            reach = max(reach, boxes[block][axis] + boxes[block][axis + 2])
            if boxes[following][axis] - reach > AISLE - EPSILON:
                cut, near, far = _divide(paper, axis, (reach + boxes[following][axis]) / 2)
                a, b = parting(ordered[:index], near, bleed), parting(ordered[index:], far, bleed)
                return Parting([cut, *a.cuts, *b.cuts], a.offcuts | b.offcuts)
    raise ValueError("no straight cut parts these blocks")


def ticks(block: Block, offcut: Box, bleed: float) -> list[Line]:
    """A mark beyond each end of every straight cut through a block's fronts."""
    if block.footprint.shape not in ("rect", "hex"):
        return []
    # A hex's edges leave its bleed sideways, so their marks can start at its corners.
    start = max(bleed, STAND_OFF) if block.footprint.shape == "rect" else STAND_OFF
    marks = []
    for rule in _rules(block):
        first, last = rule.spans[0][0] - start, rule.spans[-1][1] + start
        marks += [rule.line(first - TICK, first), rule.line(last, last + TICK)]
    if block.crease:
        axis = 0 if block.crease.upright else 1
        _, offcut, _ = _divide(offcut, axis, block.crease.at)
    return within(marks, grow(offcut, -STAND_OFF))


def guides(block: Block, bleed: float, weight: float) -> list[Line]:
    """Marks among the pieces, for when the margins are gone. They just touch them."""
    match block.footprint.shape:
        case "rect":
            return list(_crosses(block.cells, bleed, weight))
        case "hex":
            return [
                rule.line(end + STAND_OFF, start - STAND_OFF)
                for rule in _rules(block)
                for (_, end), (start, _) in pairwise(rule.spans)
                if start - end > 4 * STAND_OFF
            ]
    return []


def rims(block: Block, weight: float) -> list[Line]:
    """A line just outside each circle or hex, whose edges its art may not show."""
    if block.footprint.shape == "circle":
        return [(*ring, ring[0]) for ring in block.outlines(weight / 2)]
    if block.footprint.shape == "hex":  # open at the corners, where hexes may touch
        return [_shortened(*edge) for each in block.outlines(weight / 2) for edge in edges(each)]
    return []


def within(marks: Iterable[Line], box: Box) -> list[Line]:
    """What is left of straight marks inside `box`, if it is enough to see."""
    return [mark for mark in clip_segments(marks, box) if dist(*mark) > 0.5]


class _Rule(NamedTuple):
    """Where a steel rule lies for one cut: the x axis, turned by `angle` and moved by `offset`."""

    angle: float
    offset: float
    spans: list[tuple[float, float]]  # of the edges along it, in order

    def line(self, start: float, end: float) -> Line:
        points = (start, self.offset), (end, self.offset)
        return tuple(Identity.rotate(self.angle).transformPoints(points))


def _rules(block: Block) -> list[_Rule]:
    rules: dict[tuple[float, float], list[_Rule]] = defaultdict(list)
    for (x0, y0), (x1, y1) in (edge for outline in block.outlines() for edge in edges(outline)):
        angle = (atan2(y1 - y0, x1 - x0) + EPSILON) % pi - EPSILON
        (a, offset), (b, _) = Identity.rotate(-angle).transformPoints([(x0, y0), (x1, y1)])
        key = round(angle + EPSILON, 4), round(offset + EPSILON, 3)
        rules[key].append(_Rule(angle, offset, [(min(a, b), max(a, b))]))
    return [
        alike[0]._replace(spans=sorted(rule.spans[0] for rule in alike)) for alike in rules.values()
    ]


def _crosses(cuts: Iterable[Box], bleed: float, weight: float) -> Iterator[Line]:
    """A cross on every corner. Arms that run along a piece stand off it by half their weight."""
    if bleed < LEAST_BLEED:
        return
    out = min(ARM, 0.7 * bleed)
    for cut, (dx, dy) in product(cuts, product((-1, 1), repeat=2)):
        x, y = cut.x + cut.width * (dx > 0), cut.y + cut.height * (dy > 0)
        beside_x, beside_y = x + dx * weight / 2, y + dy * weight / 2
        along = min(ARM, cut.width / 4, cut.height / 4)
        yield (x + dx * out, y), (x, y)
        yield (x, y + dy * out), (x, y)
        yield (x - dx * along, beside_y), (beside_x, beside_y), (beside_x, y - dy * along)


def _shortened(a: Point, b: Point) -> Line:
    part = min(2 * STAND_OFF / dist(a, b), 0.25)
    dx, dy = part * (b[0] - a[0]), part * (b[1] - a[1])
    return (a[0] + dx, a[1] + dy), (b[0] - dx, b[1] - dy)


def _divide(paper: Box, axis: int, at: float) -> tuple[Line, Box, Box]:
    """The cut where x (axis 0) or y is `at`, and the paper before and after it."""
    x, y, width, height = paper
    if axis == 0:
        far = Box(at, y, x + width - at, height)
        return ((at, y), (at, y + height)), Box(x, y, at - x, height), far
    far = Box(x, at, width, y + height - at)
    return ((x, at), (x + width, at)), Box(x, y, width, at - y), far
