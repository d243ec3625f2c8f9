"""The tabs of an XLSX workbook, each cell read as it is displayed."""

import io
from collections.abc import Callable
from datetime import date, time, timedelta
from functools import cache
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from pnp.content import limits
from pnp.content.diagnostic import Source
from pnp.content.ranges import MOST_COLUMNS
from pnp.content.readers.cells import (
    Look,
    Run,
    Tab,
    error_cell,
    text_cell,
    unreadable,
    unsaved_formula,
)
from pnp.content.readers.number_format import UnknownFormat, display_moment, display_number
from pnp.content.readers.xlsx_pictures import floating_pictures, placed_pictures
from pnp.content.scalars import Scalar, scalar

_CELLS = 4 * limits.VALUES  # in one tab, with those that have only a style
_ROW_POINTS = 15


class _Parser(WorkSheetParser):
    """openpyxl's streaming parser. Its public one hides formulas, rich text and merged cells."""

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell: dict[str, Any] = super().parse_cell(element)
        cell["formula"] = ""
        shared: dict[str, Any] = self.shared_formulae
        if (formula := element.find(FORMULA_TAG)) is not None:
            # One that is filled down is stored only in its first cell, which is near enough.
            if formula.text:
                shared[formula.get("si")] = formula.text
            cell["formula"] = "=" + shared.get(formula.get("si"), "")
        cell["picture"] = element.get("vm")
        return cell


def read_xlsx(
    data: bytes, archive: ZipFile, file: str, is_wanted: Callable[[str], bool]
) -> list[Tab]:
    book: Any = load_workbook(io.BytesIO(data), read_only=True, keep_links=False, rich_text=True)
    tabs = []
    for sheet in book.worksheets:
        tabs.append(tab := Tab(file, sheet.title, sheet.sheet_state != "visible"))
        if is_wanted(tab.title):
            _fill(tab, sheet, archive)
    if not tabs:
        raise ValueError("it has no tabs")
    return tabs


def _fill(tab: Tab, sheet: Any, archive: ZipFile) -> None:
    @cache
    def style(id: int) -> tuple[Look, str, str]:
        cell: Any = ReadOnlyCell(sheet, 1, 1, None, style_id=id)
        return _look(cell.font), cell.number_format, _colour(cell)

    book, path, placed = sheet.parent, sheet._worksheet_path, placed_pictures(archive, tab.file)
    formats = book.epoch, book._date_formats, book._timedelta_formats
    parser: Any = _Parser(archive.open(path), sheet._shared_strings, True, *formats, True)
    for count, cell in enumerate(cell for _, row in parser.parse() for cell in row):
        row, column, value = cell["row"], cell["column"] - 1, cell["value"]
        if count > _CELLS:
            raise limits.too_many_cells(Source(tab.file, row))
        if cell["picture"] in placed:
            tab.place(row, column, placed[cell["picture"]])
        elif value is None:
            if cell["formula"] and cell["data_type"] != "str":  # it may well give empty text
                tab.put(row, column, unsaved_formula(row, column), cell["formula"], "")
        else:
            look, code, fill = style(cell["style_id"] or 0)
            runs = _runs(value, look) if cell["data_type"] == "s" else [("?", look)]
            if {look.struck for text, look in runs if text.strip()} == {True}:
                tab.strike(row, column)
            else:
                shown = text_cell(runs) if cell["data_type"] == "s" else _displayed(cell, code)
                tab.put(row, column, shown, cell["formula"], fill)

    for merged in parser.merged_cells.mergeCell if parser.merged_cells else ():
        tab.merge_down(merged.min_row, merged.max_row, merged.min_col - 1)
        tab.merge_across(merged.min_row, merged.min_col - 1, merged.max_col - 1)
    for each in parser.column_dimensions.values():
        if each.get("hidden") in ("1", "true"):
            last = min(int(each.get("max", each["min"])), MOST_COLUMNS)
            tab.hidden_columns.update(range(int(each["min"]) - 1, last))
    is_filtered = getattr(getattr(parser, "auto_filter", None), "filterColumn", None)
    for number, each in () if is_filtered else parser.row_dimensions.items():
        if each.get("hidden") in ("1", "true") and each.get("outlineLevel", "0") == "0":
            tab.hide(range(int(number), int(number) + 1))
    usual = getattr(getattr(parser, "sheet_format", None), "defaultRowHeight", 0) or _ROW_POINTS

    def height_of(row: int) -> float:
        return float(parser.row_dimensions.get(str(row), {}).get("ht", usual))

    for picture in floating_pictures(archive, tab.file, path, height_of):
        tab.place(*picture)


def _look(font: Any) -> Look:
    return Look(bool(font.b), bool(font.i), bool(font.strike))


def _colour(cell: Any) -> str:
    """Of its fill, or else of its letters."""
    is_filled = getattr(cell.fill, "patternType", None) == "solid"
    colour = cell.fill.fgColor if is_filled else cell.font.color
    if colour is not None and colour.type == "rgb":
        return str(colour.rgb[-6:].lower())
    is_plain = colour is None or (not colour.tint and colour.value in (0, 1, 8, 64, True))
    return "" if is_plain else f"{colour.value} {colour.tint}"


def _runs(value: Any, look: Look) -> list[Run]:
    """Text is a string, or a list of strings and of blocks with a font of their own."""
    return [
        (unescape(part), look) if isinstance(part, str) else (unescape(part.text), _look(part.font))
        for part in ([value] if isinstance(value, str) else value)
    ]


def _displayed(cell: dict[str, Any], code: str) -> Scalar:
    value, at = cell["value"], (cell["row"], cell["column"] - 1)
    if cell["data_type"] == "e":
        return error_cell(value, *at)
    if isinstance(value, bool):
        return scalar(str(value).upper())
    if isinstance(value, date | time | timedelta):
        return scalar(display_moment(value, code))
    try:
        return scalar(display_number(value, code))
    except UnknownFormat:
        remedy = "Format the cell as a plain number, or type it as text."
        return unreadable(str(value), *at, f"has a format that cannot be read: {code}", remedy)
