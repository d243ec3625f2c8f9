"""One tab of an XLSX workbook, each cell read as it is displayed."""

import io
import re
import unicodedata
import warnings
from collections.abc import Iterator
from datetime import date, time, timedelta
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.escape import unescape

from pnp.content import limits
from pnp.content.diagnostic import Diagnostic, Diagnostics, Fault, Source, suggest
from pnp.content.readers.number_format import UnknownFormat, display_moment, display_number
from pnp.content.readers.table import TITLE_ROWS, Row
from pnp.content.scalars import Scalar, scalar, tidy

_ROWS = 1_048_576  # in a worksheet
_TAGS = 10 * limits.VALUES  # a cell and its text take up to eight
_STYLE_TAGS = limits.VALUES  # these are all held in memory at once
_GRID = 100 * limits.VALUES  # cells stepped over, with the empty ones
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_NO_ITEMS = re.compile(r"export summary|change ?log|read ?me", re.IGNORECASE)  # tabs, by title
_MERGE = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+[0-9]+:[A-Z]+[0-9]+)"')


def read_workbook(
    data: bytes, file: str, tab: str | None, source: Source, notes: Diagnostics
) -> list[Row]:
    """The rows that are not empty. `source` is where `tab` was named."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which we do not read
            _refuse_bombs(data, file)
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            return _rows(_choose_tab(book, file, tab, source, notes), data, file)
    except Fault:
        raise
    except Exception as error:  # openpyxl passes on whatever a damaged file makes it trip over
        message = f"This is not an XLSX workbook that can be read ({str(error)[:100]})."
        hint = "Open it in a spreadsheet program and save it as 'Excel Workbook', with no password."
        raise Fault(Diagnostic("bad-table", Source(file), message, hint)) from None


def _refuse_bombs(data: bytes, file: str) -> None:
    """Measure the archive before any of it is parsed."""
    archive = ZipFile(io.BytesIO(data))
    if sum(part.file_size for part in archive.infolist()) > limits.UNZIPPED_BYTES:
        message = f"Unzipped, this workbook is over {limits.UNZIPPED_BYTES // 1_000_000} MB."
        raise Fault(Diagnostic("limit", Source(file), message, "Remove tabs or pictures."))
    values = tags = other_tags = 0
    for part in archive.infolist():
        xml = archive.read(part)
        if b"<!ENTITY" in xml:
            raise ValueError("it defines XML entities")
        if b'"http://purl.oclc.org/ooxml/spreadsheetml/main"' in xml:
            raise ValueError("it is saved as Strict Open XML")
        if re.search(r"worksheets/|sharedStrings|calcChain", part.filename):
            values += xml.count(b"</v>") + xml.count(b"</is>")
            tags += xml.count(b"<")
        elif "/media/" not in part.filename:
            other_tags += xml.count(b"<")
        if values > limits.VALUES or tags > _TAGS or other_tags > _STYLE_TAGS:
            raise limits.too_many_cells(Source(file))


def _choose_tab(book: Any, file: str, tab: str | None, source: Source, notes: Diagnostics) -> Any:
    """The tab that is named; else the first that is not hidden, empty or a page of notes."""
    if tab is not None:
        for sheet in book.worksheets:
            if sheet.title.strip().casefold() == tab.strip().casefold():
                return sheet
        message = f"{file} has no tab called '{tab}'."
        raise Fault(Diagnostic("bad-table", source, message, suggest(tab, book.sheetnames)))

    def promise(sheet: Any) -> tuple[bool, ...]:
        sheet.reset_dimensions()
        top = sheet.iter_rows(max_row=TITLE_ROWS, values_only=True)
        rows = [Row(0, {n: cell for n, cell in enumerate(row) if cell is not None}) for row in top]
        is_a_table = any(len(row.cells) > 1 or row.has_usual_heading for row in rows)
        shown, filled = sheet.sheet_state == "visible", any(row.cells for row in rows)
        return filled, shown, not _NO_ITEMS.fullmatch(sheet.title), is_a_table

    tabs = {sheet: promise(sheet) for sheet in book.worksheets}
    chosen = max(tabs, key=tabs.__getitem__)
    if others := [sheet.title for sheet in tabs if tabs[sheet][0] and sheet is not chosen]:
        message = f"Of {file}, the tab '{chosen.title}' is read, and not {', '.join(others)}."
        hint = f"Name the tab that you mean, as in 'items: {file.split('/')[-1]}#{chosen.title}'."
        notes.note("guessed-tab", source, message, hint)
    return chosen


def _rows(sheet: Any, data: bytes, file: str) -> list[Row]:
    xml = ZipFile(io.BytesIO(data)).read(sheet._worksheet_path)  # streaming hides what we need
    formulas = set()
    if _FORMULA.search(xml):
        written = load_workbook(io.BytesIO(data), read_only=True, keep_links=False)[sheet.title]
        formulas = {(c.row, c.column) for c in _cells(written, file) if c.data_type == "f"}
    grid: dict[int, dict[int, Scalar]] = {}
    problems = Diagnostics()
    for cell in _cells(sheet, file):
        try:
            if (value := _displayed(cell, (cell.row, cell.column) in formulas, file)) != "":
                grid.setdefault(cell.row, {})[cell.column - 1] = value
        except Fault as fault:
            problems += fault.diagnostics
            if len(problems) == 10:
                break
    problems.raise_errors()
    _fill_merged(grid, xml, file)
    return [Row(number, cells) for number, cells in grid.items()]


def _cells(sheet: Any, file: str) -> Iterator[Any]:
    sheet.reset_dimensions()  # the size that a file claims is often wrong
    stepped = 0
    for row in sheet.iter_rows(max_row=_ROWS):
        stepped += len(row)
        if stepped > _GRID:
            raise limits.too_many_cells(Source(file))
        yield from (cell for cell in row if hasattr(cell, "row"))


def _displayed(cell: Any, is_formula: bool, file: str) -> Scalar:
    def fault(cause: str, hint: str) -> Fault:
        message = f"Cell {cell.coordinate} {cause}."
        return Fault(Diagnostic("bad-cell", Source(file, cell.row), message, hint))

    value = cell.value
    if value is None:
        if is_formula and cell.data_type != "str":  # a formula may well give empty text
            hint = "Open the workbook in a spreadsheet program and save it again."
            raise fault("has a formula with no saved result", hint)
        return ""
    if cell.data_type == "e":
        raise fault(f"shows the error {value}", "Correct its formula.")
    if isinstance(value, bool):
        return value
    if isinstance(value, date | time | timedelta):
        return scalar(display_moment(value, cell.number_format))
    if isinstance(value, int | float):
        try:
            return scalar(display_number(value, cell.number_format))
        except UnknownFormat:
            hint = "Format the cell as a plain number, or type it as text."
            raise fault(f"has a format that cannot be read: {cell.number_format}", hint) from None
    text = re.sub(r"\r\n?", "\n", unescape(value))
    return scalar(tidy(unicodedata.normalize("NFC", text.encode(errors="replace").decode())))


def _fill_merged(grid: dict[int, dict[int, Scalar]], xml: bytes, file: str) -> None:
    """A cell that is merged down several rows shows its value in each of them."""
    spanned = 0
    for merge in _MERGE.finditer(xml):
        left, top, _, bottom = (edge or 0 for edge in range_boundaries(merge[1].decode()))
        if (value := grid.get(top, {}).get(left - 1)) is not None:
            spanned += max(bottom - top, 0)
            if spanned > _ROWS:
                raise limits.too_many_cells(Source(file, top))
            for number in range(top + 1, bottom + 1):
                if number in grid:
                    grid[number][left - 1] = value
