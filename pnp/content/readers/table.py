"""A grid of cells, from a CSV file or a workbook, read as a header and rows of fields."""

import re
from collections import Counter
from collections.abc import Sequence
from math import isclose
from typing import NamedTuple

from pnp.content import limits
from pnp.content.diagnostic import Diagnostic, Diagnostics, Fault, Source
from pnp.content.scalars import Scalar, as_typed, number
from pnp.content.values import Fields, Values

TITLE_ROWS = 20  # how far down a header is looked for
_USUAL = {"id", "name", "copies"}
_TOTAL = re.compile(
    r"(grand )?(totals?|sum|summe|gesamt|totale|totaal|suma|razem):?", re.IGNORECASE
)
_ERRORS = {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#ERROR!"}


class Row(NamedTuple):
    """`number` is the row as a spreadsheet counts it. `cells` has those that are not empty."""

    number: int
    cells: dict[int, Scalar]


def tidy(cell: str) -> str:
    """Without the spaces and invisible marks that pasting leaves at either end."""
    return cell.strip().strip("\u200b\ufeff\u200e\u200f \t\n\xa0")


def field_name(heading: object) -> str:
    """`Flavour Text` heads the field `flavour_text`."""
    return re.sub(r"\s+", "_", as_typed(heading).lower())


def has_usual_heading(row: Row) -> bool:
    return not _USUAL.isdisjoint(map(field_name, row.cells.values()))


def find_header(rows: Sequence[Row]) -> int:
    """The index of the header. A title or notes above it fill fewer cells than it does."""
    top = rows[:TITLE_ROWS]
    widest = 1
    for index, row in enumerate(top):
        if has_usual_heading(row) and (len(row.cells) > widest or widest == 1):
            return index
        widest = max(widest, len(row.cells))
    return next(index for index, row in enumerate(top) if 2 * len(row.cells) > widest)


def too_many_cells(source: Source) -> Fault:
    message = f"This file has more than {limits.VALUES:,} values."
    return Fault(Diagnostic("limit", source, message, "Use fewer rows or columns."))


def table_rows(rows: Sequence[Row], file: str, defaults: Fields) -> Values:
    """One `Fields` for each row under the header. An empty cell takes the default, if any."""
    if not rows:
        return Values(())
    start = find_header(rows)
    header, body = rows[start], rows[start + 1 :]
    names = _names(header, file, defaults)
    if _ends_in_totals(body, file):
        body = body[:-1]
    if len(names) * len(body) > 4 * limits.VALUES:
        raise too_many_cells(Source(file, header.number))
    blank = {name: "" for name in names.values() if name not in defaults}
    problems, items = Diagnostics(), []
    for row in body:
        source = Source(file, row.number)
        if row.cells == header.cells and len(names) > 1:  # repeated for each printed page
            continue
        if stray := row.cells.keys() - names.keys():
            column = min(stray)
            message = f"'{row.cells[column]}' is in column {column + 1}, which has no heading."
            hint = (
                f"Name that column in row {header.number}, or clear the cell. "
                'In a CSV file, put "quotes" round text that has a comma or semicolon.'
            )
            problems.append(Diagnostic("bad-table", source, message, hint))
        elif errors := _ERRORS.intersection(row.cells.values()):
            message = f"A cell in this row shows the spreadsheet error {min(errors)}."
            problems.append(Diagnostic("bad-cell", source, message, "Correct its formula."))
        else:
            values = blank | {names[column]: cell for column, cell in row.cells.items()}
            items.append(Fields(values, source))
        if len(problems) == 10:
            break
    problems.raise_errors()
    return Values(items, Source(file, header.number), [item.source for item in items])


def _ends_in_totals(body: Sequence[Row], file: str) -> bool:
    """Designers count their deck under the last card. That row is no card."""
    if len(body) < 2:
        return False
    *rows, last = body
    words = [cell for cell in last.cells.values() if isinstance(cell, str) and number(cell) is None]
    labelled = len(words) == 1 and _TOTAL.fullmatch(words[0])
    sums = [
        isclose(total, sum(number(row.cells.get(column)) or 0 for row in rows))
        for column, cell in last.cells.items()
        if (total := number(cell)) is not None
    ]
    if labelled and sums and not any(sums):
        message = f"This '{words[0]}' row may be a sum or an item: its numbers do not add up."
        hint = "Delete the row; or, if it is an item, move it up from the last row."
        raise Fault(Diagnostic("bad-table", Source(file, last.number), message, hint))
    nameless = not words and min(rows[0].cells) < min(last.cells) and len(rows) > 1
    return any(sums) if labelled else nameless and bool(sums) and all(sums)


def _names(header: Row, file: str, defaults: Fields) -> dict[int, str]:
    source = Source(file, header.number)
    if not has_usual_heading(header):
        for cell in header.cells.values():
            if number(cell) is not None:
                message = f"This row should name the columns, but it has the number {cell}."
                hint = "Put a row of field names, such as name and copies, above the items."
                raise Fault(Diagnostic("bad-table", source, message, hint))
    spelling = {field_name(key): key for key in defaults}
    names = {column: field_name(cell) for column, cell in header.cells.items()}
    for name, count in Counter(names.values()).items():
        if count > 1:
            message = f"{count} columns are headed '{name}'."
            raise Fault(Diagnostic("duplicate-key", source, message, "Rename or remove one."))
    return {column: spelling.get(name, name) for column, name in names.items()}
