"""CSV and TSV as spreadsheets save them and people type them."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from pnp.content import limits
from pnp.content.diagnostic import Diagnostic, Diagnostics, Fault, Source
from pnp.content.readers.cells import SPREADSHEET_ERROR, Row, error_cell
from pnp.content.readers.headings import TITLE_ROWS, find_header, has_usual_heading
from pnp.content.scalars import Scalar, scalar, tidy

_DECLARED = re.compile(r'"?sep=([^\n"])"?[,;\t]*(?=\n)', re.IGNORECASE)  # Excel's own first line
_SAMPLE = 100_000  # characters


def read_delimited(
    text: str, file: str, separator: str | None, header: int | None, notes: Diagnostics
) -> list[Row]:
    """The rows that are not empty."""
    if declared := _DECLARED.match(text):
        separator, text = separator or declared[1], text[declared.end() :]
    separator = separator or choose_separator(text, file, header, notes)
    try:
        rows = list(_rows(text, separator, file))
    except Fault as fault:
        if separator != "\t" or fault.diagnostics[0].code == "limit":
            raise
        hint = "If quotes should hold a cell's lines together, save the file as CSV."
        message = "A quote in this row is not round a whole cell, so every quote is read as typed."
        notes.note("guessed-format", fault.diagnostics[0].source, message, hint)
        return list(_rows(text, separator, file, quoted=False))
    for row in rows if separator == "\t" else ():
        if any("\n" in str(cell) and "\t" in str(cell) for cell in row.cells.values()):
            message = "A quote that opens in this row joins it to the lines below."
            hint = "If those are other items, save the file as CSV; if not, remove the cell's tabs."
            notes.append(
                Diagnostic("guessed-format", Source(file, row.number), message, hint, "warning")
            )
    return rows


def choose_separator(text: str, file: str, header: int | None, notes: Diagnostics) -> str:
    """The one that splits the header, and most rows like it. Else the one that the suffix names."""
    usual = "\t" if file.lower().endswith((".tsv", ".txt")) else ","
    fits = {each: _fit(text[:_SAMPLE], each, header) for each in (usual, *",;\t|")}
    best, second = sorted(fits, key=fits.__getitem__, reverse=True)[:2]
    named, even, is_whole, row = fits[best]
    if even and (fits[second][1] >= even or not (best == usual or (named and is_whole))):
        shown = best.replace("\t", "\\t")
        message = f'"{shown}" is taken to separate the columns.'
        hint = f"Settle it on the component, as in 'separator: \"{shown}\"'."
        notes.note("guessed-format", Source(file, row), message, hint)
    return best


def _fit(text: str, separator: str, stated: int | None) -> tuple[bool, int, bool, int]:
    """Whether the header has a usual name; how many rows are as long, and if all are; its row."""
    rows: list[Row] = []
    with suppress(Fault):
        rows.extend(islice(_rows(text, separator, ""), (stated or 0) + 2 * TITLE_ROWS))
    header = find_header(rows, stated) if rows else Row(0, {})
    table = [row.length for row in rows if row.number >= header.number]
    named = has_usual_heading(header)
    # Under a first row that is not split, a separator with a space after it is punctuation.
    punctuation = not named and f"{separator} " in text
    if header.length < 2 or (
        header is not rows[0] and (punctuation or 2 * table.count(1) >= len(table))
    ):
        return False, 0, False, 0
    return named, table.count(table[0]), len(set(table)) == 1, header.number


def _rows(text: str, separator: str, file: str, quoted: bool = True) -> Iterator[Row]:
    dialect = {"delimiter": separator, "quotechar": '"' if quoted else None}
    records = csv.reader(io.StringIO(text), skipinitialspace=True, strict=True, **dialect)  # type: ignore[arg-type]
    number = count = 0
    try:
        for number, record in enumerate(records, 1):
            if (count := count + len(record) - record.count("")) > limits.VALUES:
                raise limits.too_many_cells(Source(file, number))
            words = ((column, tidy(cell)) for column, cell in enumerate(record) if cell)
            if cells := {at: _value(cell, separator, number, at) for at, cell in words if cell}:
                yield Row(number, cells, len(record))
    except csv.Error as error:
        cause = "is never closed" if "expected after" not in str(error) else "ends in mid-cell"
        message = f"A quote that opens in this row {cause}."
        if "limit" in str(error):
            message = "A cell in this row is very long, or its quote is never closed."
        hint = 'Put quotes round the whole cell, and write each " inside it twice.'
        raise Fault(Diagnostic("bad-table", Source(file, number + 1), message, hint)) from None


def _value(cell: str, separator: str, row: int, column: int) -> Scalar:
    if cell[0] in "#E" and SPREADSHEET_ERROR.fullmatch(cell):
        return error_cell(cell, row, column)
    # Spreadsheets turn to semicolons where the comma is the decimal mark.
    return scalar(cell, decimal_comma=separator == ";")
