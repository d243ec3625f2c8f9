"""Flowables: strips of finished page, which are stacked and set side by side."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pnp.content import Box
from pnp.drawing.elements import around, draw


class Heading(NamedTuple):
    level: int
    title: str
    anchor: str  # as a link names it, with its #


class Hotspot(NamedTuple):
    """Where a heading or a link stands."""

    box: Box
    target: Heading | str


class Flowable(NamedTuple):
    """SVG that starts at the origin and cannot be divided."""

    svg: str
    height: float
    gap: float = 0  # wanted above it, except at the top of a column
    keep: bool = False  # in the same column as the next
    hotspots: tuple[Hotspot, ...] = ()
    header: "Flowable | None" = None  # repeated above it at the top of a column
    wide: bool = False  # it spans the columns

    def moved(self, x: float, y: float) -> "Flowable":
        if not (x or y):
            return self
        hotspots = tuple(
            Hotspot(box._replace(x=box.x + x, y=box.y + y), target) for box, target in self.hotspots
        )
        svg = around(draw.g(transform=f"translate({x:.2f} {y:.2f})"), self.svg)
        return self._replace(svg=svg, hotspots=hotspots, header=None)

    def over(self, *others: "Flowable") -> "Flowable":
        """With others drawn under it, which leave its size as it is."""
        both = overlaid([*others, self], self.height)
        return self._replace(svg=both.svg, hotspots=both.hotspots)


class Break(NamedTuple):
    """Starts a new page; with a `cover`, after a page that holds only that."""

    cover: Flowable | None = None


def extent(flowables: Sequence[Flowable]) -> float:
    return sum(each.gap + each.height for each in flowables) - sum(f.gap for f in flowables[:1])


def overlaid(flowables: Iterable[Flowable], height: float) -> Flowable:
    parts = list(flowables)
    hotspots = tuple(hotspot for part in parts for hotspot in part.hotspots)
    return Flowable("".join(part.svg for part in parts), height, hotspots=hotspots)


def stack(flowables: Sequence[Flowable]) -> Flowable:
    if not flowables:
        return Flowable("", 0)
    first, placed, y = flowables[0], [], -flowables[0].gap
    for each in flowables:
        placed.append(each.moved(0, y + each.gap))
        y += each.gap + each.height
    return overlaid(placed, y)._replace(gap=first.gap, keep=flowables[-1].keep, header=first.header)


def abreast(columns: Sequence[tuple[float, Flowable]], valign: float = 0) -> Flowable:
    """Side by side, each at its own x."""
    height = max(each.height for _, each in columns)
    return overlaid((each.moved(x, (height - each.height) * valign) for x, each in columns), height)


def spaced(flowables: list[Flowable], gap: float) -> list[Flowable]:
    return [flowables[0]._replace(gap=gap), *flowables[1:]] if flowables else []
