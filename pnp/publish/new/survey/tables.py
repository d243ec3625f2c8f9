"""Cutting a grid of cells into tables: side by side, one above another, and so on within those."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from pnp.content.ranges import MOST_COLUMNS, Range
from pnp.content.readers.cells import Row, within
from pnp.content.readers.table import words_of
from pnp.publish.new.survey.header import find_header, is_set_off, starts_a_table
from pnp.publish.new.survey.strips import list_edges, table_edges

EVERYWHERE = Range(0, MOST_COLUMNS - 1)
_DEEPEST = 4  # cuts within cuts


@dataclass
class Table:
    range: Range
    above: list[Row]  # its titles
    header: list[Row]  # none, one or two
    body: list[Row]
    until: str = ""  # the words that begin the next table down
    is_a_list: bool = False  # one of several, whose cells only happen to share a row


def find_tables(rows: Sequence[Row], cells: Range = EVERYWHERE, depth: int = 0) -> Iterator[Table]:
    rows = [row for row in within(rows, cells) if row.cells or row.struck or not cells.left]
    if not any(row.cells for row in rows):
        return
    header = find_header(rows)
    above = [row for row in rows if header and row.number < header[0].number]
    table = Table(cells, above, header, rows[len(above) + len(header) :])
    tops = list(_tops(rows, table)) if depth < _DEEPEST else []
    lists = list_edges(header, table.body) if header and not tops else []
    if lefts := lists or (depth < _DEEPEST and list(table_edges(header, table.body))):
        last = max(max(row.cells, default=0) for row in rows) + 1  # room for one more column
        for left, right in pairwise([cells.left, *lefts, min(last, cells.right) + 1]):
            part = cells._replace(left=left, right=right - 1)
            if lists and any(row.cells for row in within(header, part)):
                titles, headings, body = (
                    within(each, part) for each in (above, header, table.body)
                )
                yield Table(part, titles, headings, body, is_a_list=True)
            else:
                yield from find_tables(rows, part, depth + 1)
    elif tops:
        for start, end in pairwise([0, *tops, len(rows)]):
            band = cells._replace(top=rows[start].number) if start else cells
            for each in find_tables(rows[start:end], band, depth + 1):
                below = (words_of(row) for row in within(rows[end:], each.range))
                each.until = each.until or next(filter(None, below), "")
                yield each
    else:
        yield table


def _tops(rows: Sequence[Row], first: Table) -> Iterator[int]:
    """The index of each row that begins another table, with its title."""
    header, begun = first.header, len(rows) - len(first.body)
    for index, row in enumerate(rows):
        is_again = any(row.cells.items() <= each.cells.items() for each in header)
        if index <= begun or is_again or not starts_a_table(rows, index):
            continue
        may_be_second = len(rows[index - 1].cells) > 1 and not is_set_off(rows, index)
        header = find_header(rows[index - may_be_second :])
        header = header if row in header else [row]
        top = index - header.index(row)
        is_marked = rows[top - 1].spans or rows[top - 1].fills or is_set_off(rows, top - 1)
        has_title = len(rows[top - 1].cells) == 1 and bool(is_marked) and top > begun + 1
        begun = top + len(header)
        yield top - has_title
