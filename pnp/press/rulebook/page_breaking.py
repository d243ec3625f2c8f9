"""Where a page or a column is broken."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import groupby

from pnp.press.rulebook.flowables import Flowable, abreast, extent, stack

Group = list[Flowable]  # they keep together
_FOLLOWING = 25  # mm that a heading across the columns wants under it


def paginate(
    flowables: Sequence[Flowable], height: float, columns: Sequence[float]
) -> Iterator[Flowable]:
    """Fill pages of `columns` (their left edges), levelled above anything wide and at the end."""
    page: list[Flowable] = []
    for wide, run in groupby(_groups(flowables, height), lambda group: group[-1].wide):
        waiting, starts = list(run), [0.0] if wide else columns
        while waiting:
            gap = waiting[0][0].gap
            room = height - (extent(page) + gap if page else 0)
            if page and extent(waiting[0]) + _FOLLOWING * (wide and waiting[0][-1].keep) > room:
                yield stack(page)
                page = []
                continue
            filled, rest = _fill(waiting, room, len(starts))
            if not rest and len(starts) > 1:
                filled = _balanced(waiting, room, len(starts))
            page.append(
                abreast(list(zip(starts, map(stack, filled), strict=True)))._replace(gap=gap)
            )
            if waiting := _headed(rest, height):
                yield stack(page)
                page = []
    if page:
        yield stack(page)


def _fill(groups: list[Group], room: float, count: int) -> tuple[list[Group], list[Group]]:
    """Fill some columns, and return them with what is left. The first group always goes in."""
    columns: list[Group] = []
    for _ in range(count):
        groups = _headed(groups, room) if columns else groups
        column: Group = []
        taken = 0
        for group in groups:
            if extent(column + group) > room and (column or columns):
                break
            column, taken = column + group, taken + 1
        columns.append(column)
        groups = groups[taken:]
    return columns, groups


def _balanced(groups: list[Group], room: float, count: int) -> list[Group]:
    least = bisect_left(range(int(room) + 1), True, key=lambda mm: not _fill(groups, mm, count)[1])
    return _fill(groups, min(least, room), count)[0]


def _headed(groups: list[Group], room: float) -> list[Group]:
    """A table that goes on in a new column has its header again."""
    if groups and (header := groups[0][0].header) and extent([header, *groups[0]]) <= room:
        return [[header, *groups[0]], *groups[1:]]
    return groups


def _groups(flowables: Sequence[Flowable], height: float) -> Iterator[Group]:
    """Runs that keep together, as far as a page allows."""
    group: Group = []
    for each in flowables:
        joins = group and group[-1].keep and each.wide >= group[-1].wide
        if group and not (joins and extent([*group, each]) <= height):
            yield group
            group = []
        group.append(each)
    if group:
        yield group
