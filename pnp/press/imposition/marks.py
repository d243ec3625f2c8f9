"""Crop marks, as pure geometry: none of them lies on a piece."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from pnp.content import Box, Size
from pnp.press.geometry import EPSILON, Line, bounds, grow
from pnp.press.imposition.packing import CLEARANCE

TICK = 5.0
ARM = 1.5
LEAST_BLEED = 0.5  # for a cross to stay off the next piece


def ticks(
    blocks: Sequence[Sequence[Box]], bleed: float, page: Size, reserved: Iterable[Box] = ()
) -> Iterator[Line]:
    """A mark beyond each end of every cut, stopping short of whatever else is on the page."""
    start, reserved = max(bleed, 0.3), list(reserved)
    grounds = [grow(bounds(cuts), max(bleed, CLEARANCE / 2)) for cuts in blocks]
    for index, cuts in enumerate(blocks):
        others = [*grounds[:index], *grounds[index + 1 :], *reserved]
        yield from _upright_ticks(cuts, others, start, page.height)
        # The level ones are the upright ones of the page with x and y exchanged.
        for line in _upright_ticks(_swap(cuts), _swap(others), start, page.width):
            yield tuple((y, x) for x, y in line)


def crosses(cuts: Iterable[Box], bleed: float, weight: float) -> Iterator[Line]:
    """A cross on every corner, for when the first cuts have taken the margins away.

    The two arms that run along a piece stand off it by half their weight, and so just touch it.
    """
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


def _upright_ticks(
    cuts: Sequence[Box], obstacles: Sequence[Box], start: float, height: float
) -> Iterator[Line]:
    spans: dict[float, tuple[float, float]] = {}
    for cut in cuts:
        for x in (round(cut.x, 4), round(cut.x + cut.width, 4)):
            top, bottom = spans.get(x, (cut.y, cut.y))
            spans[x] = min(top, cut.y), max(bottom, cut.y + cut.height)
    for x, (top, bottom) in spans.items():
        ahead = [box for box in obstacles if box.x - EPSILON <= x <= box.x + box.width + EPSILON]
        ceiling = max((box.y + box.height for box in ahead if box.y < top), default=0)
        floor = min((box.y for box in ahead if box.y + box.height > bottom), default=height)
        above = max(top - start - TICK, ceiling + 0.3), top - start
        below = bottom + start, min(bottom + start + TICK, floor - 0.3)
        yield from (((x, a), (x, b)) for a, b in (above, below) if b - a > 0.5)


def _swap(boxes: Iterable[Box]) -> list[Box]:
    return [Box(box.y, box.x, box.height, box.width) for box in boxes]
