"""CSV and TSV as spreadsheets save them and people type them."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress

from pnp.content import limits
from pnp.content.diagnostic import Diagnostic, Fault, Source
from pnp.content.readers.table import (
    TITLE_ROWS,
    Row,
    find_header,
    has_usual_heading,
    tidy,
    too_many_cells,
)
from pnp.content.scalars import CommaDecimal, Scalar, scalar

_DELIMITERS = ",;\t|"
_DECLARED = re.compile(r'"?sep=([^\n"])"?[,;\t]*(?=\n)', re.IGNORECASE)  # Excel's own first line
_COMMA_DECIMAL = re.compile(r"-?[0-9]+,[0-9]+")
_WIDEST_LINE = 100_000


def read_delimited(text: str, file: str) -> list[Row]:
    """The rows that are not empty."""
    if declared := _DECLARED.match(text):
        delimiter, text = declared[1], text[declared.end() :]
    else:
        delimiter = max(_DELIMITERS, key=lambda each: _fit(text[:_WIDEST_LINE], each))
    rows, count = [], 0
    for row in _rows(text, delimiter, file):
        rows.append(row)
        count += len(row.cells)
        if count > limits.VALUES:
            raise too_many_cells(Source(file, row.number))
    return rows


def _fit(text: str, delimiter: str) -> tuple[bool, int, int]:
    """How much like a table the top of `text` looks when it is split at `delimiter`."""
    rows: list[Row] = []
    with suppress(Fault):
        for row in _rows(text, delimiter, ""):
            rows.append(row)
            if len(rows) == 2 * TITLE_ROWS:
                break
    if not rows:
        return False, 0, 0
    header = rows[find_header(rows)]
    fitting = sum(row.cells.keys() <= header.cells.keys() for row in rows)
    return has_usual_heading(header), fitting * (len(header.cells) > 1), len(header.cells)


def _rows(text: str, delimiter: str, file: str) -> Iterator[Row]:
    records = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, record in enumerate(records, 1):
            if not any(record):
                continue
            if len(record) > limits.VALUES:
                raise too_many_cells(Source(file, number))
            cells = {
                column: _value(words, delimiter)
                for column, cell in enumerate(record)
                if cell and (words := tidy(cell))
            }
            if cells:
                yield Row(number, cells)
    except csv.Error as error:
        cause = "is never closed" if "expected after" not in str(error) else "ends in mid-cell"
        message = f"A quote that opens in this row {cause}."
        if "limit" in str(error):
            message = "A cell in this row is very long, or its quote is never closed."
        hint = 'Put quotes round the whole cell, and write each " inside it twice.'
        raise Fault(Diagnostic("bad-table", Source(file, number + 1), message, hint)) from None


def _value(cell: str, delimiter: str) -> Scalar:
    """Spreadsheets turn to semicolons where the comma is the decimal mark."""
    if delimiter == ";" and _COMMA_DECIMAL.fullmatch(cell):
        value = scalar(cell.replace(",", "."))
        return CommaDecimal(value) if isinstance(value, float) else cell
    return scalar(cell)
