"""A grid of cells, from a CSV file or a workbook, read as a header and rows of fields."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from math import isclose
from typing import NamedTuple

from pnp.content import limits
from pnp.content.diagnostic import Diagnostic, Diagnostics, Fault, Source
from pnp.content.scalars import Scalar, as_typed, field_name, number
from pnp.content.values import Fields, Values

TITLE_ROWS = 20  # how far down a header is looked for
TOTAL = re.compile(r"(grand )?(totals?|sum|summe|gesamt|totale|totaal|suma|razem):?", re.IGNORECASE)
_ERRORS = {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#ERROR!"}


class Row(NamedTuple):
    """`number` is the row as a spreadsheet counts it. `cells` has those that are not empty."""

    number: int
    cells: dict[int, Scalar]

    @property
    def has_usual_heading(self) -> bool:
        return not {"id", "name", "copies"}.isdisjoint(map(field_name, self.cells.values()))


def find_header(rows: Sequence[Row], stated: int | None) -> Row:
    """A title fills fewer cells than the header, and than most of the items."""
    if stated:
        return next((row for row in rows if row.number == stated), Row(stated, {}))
    top = rows[:TITLE_ROWS]
    widths = [len(row.cells) for row in top]
    set_off = [row.number > top[index - 1].number + 1 for index, row in enumerate(top)]
    for index, row in enumerate(top):
        alone = max(widths) == 1 and (index == 1 or set_off[index])
        if row.has_usual_heading and (alone or widths[index] > max(widths[:index], default=0)):
            return row
    index = next(index for index, width in enumerate(widths) if 2 * width > max(widths))
    fuller = [width > max(widths[:index], default=0) for width in widths[index + 1 :]]
    return top[index if any(fuller) and (set_off[index] or 2 * sum(fuller) >= len(fuller)) else 0]


def table_rows(
    rows: Sequence[Row],
    file: str,
    stated: int | None,
    renamed: Mapping[str, str],
    notes: Diagnostics,
) -> Values:
    """One `Fields` for each row under the header, which is row `stated` if the designer says.

    `renamed` leads from the name that a heading would give its field to the one that it should.
    """
    if not rows:
        return Values(())
    header = find_header(rows, stated)
    names = _names(header, Source(file, header.number), stated, renamed)
    body = [row for row in rows if row.number > header.number]
    if len(names) * len(body) > 4 * limits.VALUES:
        raise limits.too_many_cells(Source(file, header.number))

    def skip(row: Row, reason: str, instead: Row = header) -> None:
        cells = ", ".join(map(as_typed, row.cells.values()))[:60]
        message = f"Row {row.number} ({cells}) is taken for {reason}, and is not an item."
        hint = f"With 'header: {instead.number}' on the component, every row below is an item."
        notes.note("skipped-row", Source(file, row.number), message, hint)

    for row in rows[: 0 if stated else rows.index(header)]:
        skip(row, f"a title above the header in row {header.number}", rows[0])
    problems = Diagnostics()
    items: list[Fields] = []
    for row in body:
        source = Source(file, row.number)
        if stray := row.cells.keys() - names.keys():
            message = (
                f"'{row.cells[min(stray)]}' is in column {min(stray) + 1}, which has no heading."
            )
            hint = (
                f"Name that column in row {header.number}, clear the cell, or give the header's "
                "row as 'header:'. In a CSV file, put \"quotes\" round text that has a separator."
            )
            problems.append(Diagnostic("bad-table", source, message, hint))
        elif errors := _ERRORS.intersection(row.cells.values()):
            message = f"A cell in this row shows the spreadsheet error {min(errors)}."
            problems.append(Diagnostic("bad-cell", source, message, "Correct its formula."))
        elif not stated and len(names) > 1 and row.cells == header.cells:
            skip(row, "the header again")
        else:
            item = Fields({name: row.cells.get(at, "") for at, name in names.items()}, source)
            if not stated and row is body[-1] and items and _is_total(item, items, header):
                skip(row, "a total")
            else:
                items.append(item)
        if len(problems) == 10:
            break
    problems.raise_errors()
    return Values(items, Source(file, header.number), [item.source for item in items])


def _is_total(last: Fields, rows: Sequence[Fields], header: Row) -> bool:
    """Designers count their deck under the last card. If it has copies, those decide."""
    numbers = {name: n for name in last if (n := number(last[name])) is not None}
    words = [str(last[name]) for name in last if name not in numbers and last[name] != ""]
    columns = [
        (numbers[name], [number(row[name]) or 0 for row in rows])
        for name in (numbers.keys() & {"copies"} or numbers)
    ]
    sums = [isclose(total, sum(column)) for total, column in columns if total]
    if not words:
        return len(rows) > 1 and next(iter(last.values())) == "" and any(sums) and all(sums)
    if len(words) > 1 or not TOTAL.fullmatch(words[0]):
        return False
    if not any(sums) and any(total > max(column) for total, column in columns):
        message = f"This '{words[0]}' row may be a sum or an item: its numbers do not add up."
        hint = f"Delete it; or, if it is an item, put 'header: {header.number}' on the component."
        raise Fault(Diagnostic("bad-table", last.source, message, hint))
    return any(sums)


def _names(
    header: Row, source: Source, stated: int | None, renamed: Mapping[str, str]
) -> dict[int, str]:
    names = {column: field_name(cell) for column, cell in header.cells.items()}
    sure = stated or header.has_usual_heading or not renamed.keys().isdisjoint(names.values())
    numbers = [cell for cell in header.cells.values() if number(cell) is not None]
    if not names or (numbers and not sure):
        flaw = f"it has the number {numbers[0]}" if names else "it is empty"
        hint = (
            "Put a row of field names, such as name and copies, above the items. If there is one, "
            f"give its number on the component, as in 'header: {header.number if names else 1}'."
        )
        message = f"This row should name the columns, but {flaw}."
        raise Fault(Diagnostic("bad-table", source, message, hint))
    names = {column: renamed.get(name, name) for column, name in names.items()}
    name, count = Counter(names.values()).most_common(1)[0]
    if count > 1:
        message = f"{count} columns are read as '{name}'."
        raise Fault(Diagnostic("duplicate-key", source, message, "Rename or remove one."))
    return names
