"""Flowables: strips of finished page, which are stacked, set side by side and dealt into pages."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple


class Bookmark(NamedTuple):
    level: int
    title: str


class Flowable(NamedTuple):
    """SVG that starts at the origin and cannot be divided."""

    svg: str
    height: float
    gap: float = 0  # wanted above it, except at the top of a page
    keep: bool = False  # on the same page as the next
    bookmarks: tuple[Bookmark, ...] = ()
    header: "Flowable | None" = None  # repeated above it at the top of a page


class Break(NamedTuple):
    """Starts a new page; with a `cover`, after a page that holds only that."""

    cover: Flowable | None = None


def moved(svg: str, x: float, y: float) -> str:
    return f'<g transform="translate({x:.2f} {y:.2f})">{svg}</g>' if x or y else svg


def extent(flowables: Sequence[Flowable]) -> float:
    return sum(each.gap + each.height for each in flowables) - (
        flowables[0].gap if flowables else 0
    )


def stack(flowables: Sequence[Flowable]) -> Flowable:
    if not flowables:
        return Flowable("", 0)
    svg, y = [], -flowables[0].gap
    for each in flowables:
        svg.append(moved(each.svg, 0, y + each.gap))
        y += each.gap + each.height
    bookmarks = tuple(mark for each in flowables for mark in each.bookmarks)
    return flowables[0]._replace(
        svg="".join(svg), height=y, keep=flowables[-1].keep, bookmarks=bookmarks
    )


def abreast(columns: Sequence[tuple[float, Flowable]], valign: float = 0) -> Flowable:
    """Flowables side by side, each at its own x."""
    height = max(each.height for _, each in columns)
    svg = "".join(moved(each.svg, x, (height - each.height) * valign) for x, each in columns)
    return Flowable(svg, height, bookmarks=tuple(m for _, each in columns for m in each.bookmarks))


def spaced(flowables: list[Flowable], gap: float) -> list[Flowable]:
    return [flowables[0]._replace(gap=gap), *flowables[1:]] if flowables else []


def paginate(flowables: Sequence[Flowable], height: float) -> Iterator[list[Flowable]]:
    page: list[Flowable] = []
    for group in _groups(flowables, height):
        if page and extent(page + group) > height:
            yield page
            header = group[0].header
            page = [header] if header and extent([header, *group]) <= height else []
        page += group
    if page:
        yield page


def _groups(flowables: Sequence[Flowable], height: float) -> Iterator[list[Flowable]]:
    """Runs that keep together, as far as a page allows."""
    group: list[Flowable] = []
    for each in flowables:
        if group and not (group[-1].keep and extent([*group, each]) <= height):
            yield group
            group = []
        group.append(each)
    if group:
        yield group
