"""The tabs of an OpenDocument spreadsheet, which stores each cell's text as it is displayed.

python-calamine would give the values, but not how they are displayed, nor styles or pictures.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from typing import Any
from zipfile import ZipFile

from lxml import etree

from pnp.content import limits
from pnp.content.diagnostic import Source
from pnp.content.embedded import picture_name
from pnp.content.ranges import MOST_COLUMNS
from pnp.content.readers.cells import (
    SPREADSHEET_ERROR,
    Look,
    Run,
    Tab,
    error_cell,
    row_under,
    text_cell,
    unsaved_formula,
)
from pnp.content.scalars import Scalar, scalar
from pnp.content.typed import TypedBool

_OFFICE, _STYLE, _TABLE, _TEXT, _DRAW, _SVG = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ["office", "style", "table", "text", "drawing", "svg-compatible"]
)
_HREF = "{http://www.w3.org/1999/xlink}href"
_WATCHED = f"{_STYLE}style", *(f"{_TABLE}{name}" for name in ("table", "table-column", "table-row"))
_POINTS = {"pt": 1, "pc": 12, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4, "px": 0.75}
_ROW_POINTS = 12.8
_REFERENCE = re.compile(r"\[\$?('[^']*'|[^.\[\]]*)\.([^\[\]]*)\]")


def read_ods(archive: ZipFile, file: str, is_wanted: Callable[[str], bool]) -> list[Tab]:
    """Rows are parsed one at a time, and let go of."""
    styles, tabs, room = _Styles(), [], limits.VALUES
    for part in [name for name in ("styles.xml", "content.xml") if name in archive.NameToInfo]:
        events = etree.iterparse(
            archive.open(part), ("start", "end"), tag=_WATCHED, resolve_entities=False
        )
        for event, element in events:
            kind = element.tag.rpartition("}")[2]
            if (event, kind) == ("start", "table"):
                is_hidden = styles.get(element.get(f"{_TABLE}style-name"), "display") == "false"
                tabs.append(Tab(file, element.get(f"{_TABLE}name", ""), is_hidden))
                reader = _TabReader(tabs[-1], styles, archive, room)
            elif event == "end":
                if kind == "style":
                    styles.add(element)
                elif is_wanted(tabs[-1].title):
                    steps = {"table-column": reader.column, "table-row": reader.row}
                    steps.get(kind, reader.finish)(element)
                    room = reader.room
                element.clear()
    if not tabs:
        raise ValueError("it has no tabs")
    return tabs


class _Styles:
    def __init__(self) -> None:
        self._properties: dict[str | None, dict[str, str]] = {}

    def add(self, style: Any) -> None:
        """A style follows the one that it inherits from."""
        own = {name.rpartition("}")[2]: value for each in style for name, value in each.items()}
        if line := own.get("text-line-through-type"):  # either of two properties may say so
            own.setdefault("text-line-through-style", line)
        parent = self._properties.get(style.get(f"{_STYLE}parent-style-name"), {})
        self._properties[style.get(f"{_STYLE}name")] = parent | own

    def get(self, style: str | None, name: str) -> str | None:
        return self._properties.get(style, {}).get(name)

    def look(self, style: str | None, around: Look) -> Look:
        names = "font-weight", "font-style", "text-line-through-style"
        values = (self.get(style, name) for name in names)
        return Look(
            *(
                inherited if value is None else value not in ("normal", "none", "400")
                for value, inherited in zip(values, around, strict=True)
            )
        )


class _TabReader:
    def __init__(self, tab: Tab, styles: _Styles, archive: ZipFile, room: int) -> None:
        self.tab, self.styles, self.archive = tab, styles, archive
        self.room = room  # for values, with the repeated ones
        self.number = 1  # of the next row
        self.column_styles: list[str | None] = []
        self.tops: list[int] = []  # the rows at which `heights` begin
        self.heights: list[float] = []
        self.merges: list[tuple[int, int, int]] = []
        self.frames: list[tuple[int, int, float, float, str]] = []

    def column(self, element: Any) -> None:
        first = len(self.column_styles)
        count = min(_count(element, "number-columns-repeated"), MOST_COLUMNS - first)
        self.column_styles += [element.get(f"{_TABLE}default-cell-style-name")] * count
        if element.get(f"{_TABLE}visibility") == "collapse":
            self.tab.hidden_columns.update(range(first, first + count))

    def row(self, element: Any) -> None:
        self.tops.append(self.number)
        height = self.styles.get(element.get(f"{_TABLE}style-name"), "row-height")
        self.heights.append(_points(height) or _ROW_POINTS)
        rows, at = range(self.number, self.number + _count(element, "number-rows-repeated")), 0
        for cell in element:
            columns = range(at, at := at + _count(cell, "number-columns-repeated"))
            if cell.tag == f"{_TABLE}table-cell" and (len(cell) or cell.get(f"{_TABLE}formula")):
                self._spend(len(rows) * len(columns))
                for number in rows:
                    for column in columns:
                        self._cell(cell, number, column)
            self._find_frames(cell, self.number, columns.start)
        is_folded = element.getparent().tag == f"{_TABLE}table-row-group"
        if element.get(f"{_TABLE}visibility") == "collapse" and not is_folded:
            self.tab.hide(rows[: limits.VALUES - self.room])
        self.number = rows.stop

    def finish(self, table: Any) -> None:
        def height_of(row: int) -> float:
            return self.heights[bisect_right(self.tops, row) - 1]

        for shapes in table.iterchildren(f"{_TABLE}shapes"):  # anchored to the page
            self._find_frames(shapes, 1, MOST_COLUMNS)
        for merge in self.merges:
            self.tab.merge_down(*merge)
        for row, column, offset, height, name in self.frames:
            self.tab.place(row_under(row, offset, height, height_of), column, name)

    def _spend(self, values: int) -> None:
        self.room -= values
        if self.room < 0:
            raise limits.too_many_cells(Source(self.tab.file, self.number))

    def _cell(self, cell: Any, number: int, column: int) -> None:
        usual = self.column_styles[column] if column < len(self.column_styles) else None
        style = cell.get(f"{_TABLE}style-name", usual)
        look = self.styles.look(style, Look())
        colours = (self.styles.get(style, name) or "" for name in ("background-color", "color"))
        fill = next((each[1:].lower() for each in colours if each.startswith("#")), "")
        runs: list[Run] = []
        for paragraph in cell.iterchildren(f"{_TEXT}p"):
            runs += [("\n", Look())] * bool(runs) + list(self._runs(paragraph, look))
        formula = _REFERENCE.sub(_as_in_excel, cell.get(f"{_TABLE}formula", ""))
        if {look.struck for text, look in runs if text.strip()} == {True}:
            self.tab.strike(number, column)
        elif formula and not len(cell) and not cell.get(f"{_OFFICE}value-type"):
            self.tab.put(number, column, unsaved_formula(number, column), formula, fill)
        else:
            self.tab.put(number, column, _value(cell, runs, number, column), formula, fill)
        if (down := _count(cell, "number-rows-spanned")) > 1:
            self.merges.append((number, number + down - 1, column))
        self.tab.merge_across(number, column, column + _count(cell, "number-columns-spanned") - 1)

    def _runs(self, element: Any, look: Look) -> Iterator[Run]:
        yield element.text or "", look
        for child in element:
            if child.tag in (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break"):
                yield "\n" if child.tag.endswith("break") else " ", look
            elif str(child.tag).startswith(_TEXT):
                yield from self._runs(
                    child, self.styles.look(child.get(f"{_TEXT}style-name"), look)
                )
            yield child.tail or "", look

    def _find_frames(self, holder: Any, row: int, column: int) -> None:
        for frame in holder.iter(f"{_DRAW}frame") if len(holder) else ():
            links = [image.get(_HREF, "") for image in frame.iterchildren(f"{_DRAW}image")]
            if links and links[-1].startswith("Pictures/"):  # a bitmap follows a drawing
                y, height = (_points(frame.get(f"{_SVG}{name}")) for name in ("y", "height"))
                name = picture_name(self.tab.file, self.archive.getinfo(links[-1]))
                self.frames.append((row, column, y, height, name))


def _as_in_excel(reference: re.Match[str]) -> str:
    """`[$Rates.A1:.B2]` is `Rates!A1:B2`."""
    tab, cells = reference.groups()
    return f"{tab}!" * bool(tab) + re.sub(r":.*\.", ":", cells)


def _value(cell: Any, runs: list[Run], row: int, column: int) -> Scalar:
    shown, kind = text_cell(runs), cell.get(f"{_OFFICE}value-type")
    if kind == "boolean":
        return TypedBool(cell.get(f"{_OFFICE}boolean-value") == "true", str(shown))
    if isinstance(shown, str) and SPREADSHEET_ERROR.fullmatch(shown):
        return error_cell(str(shown), row, column)
    if kind == "float" and isinstance(shown, str):  # 1,5 is a number, unless it stands for 1500
        read = scalar(str(shown), decimal_comma=True)
        if not isinstance(read, str) and abs(read - float(cell.get(f"{_OFFICE}value"))) < 0.5:
            return read
    return shown


def _count(element: Any, name: str) -> int:
    return max(int(element.get(f"{_TABLE}{name}", 1)), 1)


def _points(length: str | None) -> float:
    match = re.fullmatch(r"(-?[\d.]+)(\w\w)", length or "")
    return float(match[1]) * _POINTS.get(match[2], 1) if match else 0
