"""Slabs: strips of finished page, which are stacked, set side by side and dealt into pages."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple


class Bookmark(NamedTuple):
    level: int
    title: str


class Slab(NamedTuple):
    """SVG that starts at the origin and cannot be divided."""

    svg: str
    height: float
    gap: float = 0  # wanted above it, except at the top of a page
    keep: bool = False  # on the same page as the next
    bookmarks: tuple[Bookmark, ...] = ()
    header: "Slab | None" = None  # repeated above it at the top of a page


class Break(NamedTuple):
    """Starts a new page; with a `cover`, after a page that holds only that."""

    cover: Slab | None = None


def moved(svg: str, x: float, y: float) -> str:
    return f'<g transform="translate({x:.2f} {y:.2f})">{svg}</g>' if x or y else svg


def extent(slabs: Sequence[Slab]) -> float:
    return sum(slab.gap + slab.height for slab in slabs) - (slabs[0].gap if slabs else 0)


def stack(slabs: Sequence[Slab]) -> Slab:
    if not slabs:
        return Slab("", 0)
    svg, y = [], -slabs[0].gap
    for slab in slabs:
        svg.append(moved(slab.svg, 0, y + slab.gap))
        y += slab.gap + slab.height
    bookmarks = tuple(mark for slab in slabs for mark in slab.bookmarks)
    return slabs[0]._replace(svg="".join(svg), height=y, keep=slabs[-1].keep, bookmarks=bookmarks)


def abreast(columns: Sequence[tuple[float, Slab]], valign: float = 0) -> Slab:
    """Slabs side by side, each at its own x."""
    height = max(slab.height for _, slab in columns)
    svg = "".join(moved(slab.svg, x, (height - slab.height) * valign) for x, slab in columns)
    return Slab(svg, height, bookmarks=tuple(m for _, slab in columns for m in slab.bookmarks))


def spaced(slabs: list[Slab], gap: float) -> list[Slab]:
    return [slabs[0]._replace(gap=gap), *slabs[1:]] if slabs else []


def paginate(slabs: Sequence[Slab], height: float) -> Iterator[list[Slab]]:
    page: list[Slab] = []
    for group in _groups(slabs, height):
        if page and extent(page + group) > height:
            yield page
            header = group[0].header
            page = [header] if header and extent([header, *group]) <= height else []
        page += group
    if page:
        yield page


def _groups(slabs: Sequence[Slab], height: float) -> Iterator[list[Slab]]:
    """Runs that keep together, as far as a page allows."""
    group: list[Slab] = []
    for slab in slabs:
        if group and not (group[-1].keep and extent([*group, slab]) <= height):
            yield group
            group = []
        group.append(slab)
    if group:
        yield group
