"""The grid of cells that a CSV file and each tab of a workbook are read into."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pnp.content import limits
from pnp.content.diagnostic import Source
from pnp.content.ranges import MOST_ROWS, Range, letters
from pnp.content.scalars import Scalar, scalar, tidy
from pnp.content.typed import BadCell, Styled, bad_cell

SPREADSHEET_ERROR = re.compile(
    r"#(DIV/0!|N/A|NAME\?|(NULL|NUM|REF|VALUE|ERROR|SPILL|CALC)!"
    r"|NV|(BEZUG|WERT|VALEUR|VALORE?|¡REF|¡VALOR|¡DIV/0)!)|Err:5\d\d"
)


@dataclass(slots=True)
class Row:
    """`number` is the row as a spreadsheet counts it. `cells` has those that are not empty."""

    number: int
    cells: dict[int, Scalar]  # by column, from 0
    length: int = 0  # of a line of a CSV file, empty cells and all
    formulas: dict[int, str] = field(default_factory=dict)  # as Excel writes them
    fills: dict[int, str] = field(default_factory=dict)  # or else the letters' colours, as `rrggbb`
    struck: tuple[int, ...] = ()  # the columns whose whole cell is struck out
    pictures: tuple[tuple[int, str], ...] = ()  # each with its column
    spans: tuple[tuple[int, int], ...] = ()  # the first and last column of each merged cell
    merged_down: tuple[int, ...] = ()  # the columns whose cell begins in a row above
    is_hidden: bool = False  # by hand, and not by a filter or a folded outline


def within(rows: Sequence[Row], cells: Range) -> list[Row]:
    """The rows, with only their cells that lie in a range. Pictures may lie in any column."""
    kept, columns = [], range(cells.left, cells.right + 1)
    for row in rows:
        inside = {at: cell for at, cell in row.cells.items() if at in columns}
        struck = tuple(at for at in row.struck if at in columns)
        if cells.top <= row.number <= cells.bottom and (inside or struck or row.pictures):
            formulas = {at: each for at, each in row.formulas.items() if at in columns}
            kept.append(replace(row, cells=inside, struck=struck, formulas=formulas))
    return kept


def transposed(rows: Sequence[Row]) -> list[Row]:
    """Each column as a row."""
    columns: dict[int, dict[int, Scalar]] = {}
    for row in rows:
        for at, cell in row.cells.items():
            columns.setdefault(at + 1, {})[row.number - 1] = cell
    return [Row(number, columns[number]) for number in sorted(columns)]


def unreadable(shown: str, row: int, column: int, flaw: str, remedy: str) -> BadCell:
    return bad_cell(shown, f"Cell {letters(column)}{row} {flaw}.", remedy)


def error_cell(shown: str, row: int, column: int) -> BadCell:
    return unreadable(shown, row, column, f"shows the error {shown}", "Correct its formula.")


def unsaved_formula(row: int, column: int) -> BadCell:
    remedy = "Open the workbook in a spreadsheet program and save it again."
    return unreadable("#N/A", row, column, "has a formula with no saved result", remedy)


class Look(NamedTuple):
    bold: bool = False
    italic: bool = False
    struck: bool = False


Run = tuple[str, Look]  # some of a cell's text


def text_cell(runs: Sequence[Run]) -> Scalar:
    """A cell's text without what is struck out, and with its bold and italics."""
    kept: list[Run] = []
    after_a_cut = False
    for text, look in runs:
        if after_a_cut and kept and kept[-1][0].endswith(" "):
            text = text.lstrip(" ")
        after_a_cut = look.struck
        if text and not look.struck:
            text = re.sub(r"\r\n?", "\n", text.encode(errors="replace").decode())
            kept.append((unicodedata.normalize("NFC", text), look))
    value = scalar(tidy("".join(text for text, _ in kept)))
    looks = {look for text, look in kept if text.strip()}
    if not isinstance(value, str) or looks <= {Look()}:
        return value
    styled = Styled(value)
    styled.markup = "".join(map(_tagged, kept)).strip()
    styled.throughout = looks.pop() if len(looks) == 1 else None
    return styled


def _tagged(run: Run) -> str:
    text, look = run
    for tag in "b" * look.bold + "i" * look.italic:
        text = re.sub(r"(?s)\S(?:.*\S)?", rf"<{tag}>\g<0></{tag}>", text)
    return text


@dataclass
class Tab:
    """One tab of a workbook, which its reader fills in."""

    file: str
    title: str
    is_hidden: bool = False
    hidden_columns: set[int] = field(default_factory=set)
    _rows: dict[int, Row] = field(default_factory=dict)
    _merged: int = 0

    @property
    def rows(self) -> list[Row]:
        """Those that are not empty."""
        return [self._rows[number] for number in sorted(self._rows)]

    def put(self, number: int, column: int, value: Scalar, formula: str, fill: str) -> None:
        if value != "":
            row = self._row(number)
            row.cells[column] = value
            if formula:
                row.formulas[column] = formula
            if fill not in ("", "ffffff", "000000"):
                row.fills[column] = fill

    def hide(self, numbers: range) -> None:
        for number in filter(self._rows.__contains__, numbers):
            self._rows[number].is_hidden = True

    def strike(self, number: int, column: int) -> None:
        self._row(number).struck += (column,)

    def merge_down(self, top: int, bottom: int, column: int) -> None:
        """A cell that is merged down several rows shows its value in each of them."""
        if top in self._rows and (value := self._rows[top].cells.get(column)) is not None:
            self._merged += max(bottom - top, 0)
            if self._merged > MOST_ROWS:
                raise limits.too_many_cells(Source(self.file, top))
            for number in self._rows.keys() & range(top + 1, bottom + 1):
                self._rows[number].cells[column] = value
                self._rows[number].merged_down += (column,)

    def merge_across(self, number: int, left: int, right: int) -> None:
        if right > left and number in self._rows:
            self._rows[number].spans += ((left, right),)

    def place(self, number: int, column: int, picture: str) -> None:
        self._row(number).pictures += ((column, picture),)

    def _row(self, number: int) -> Row:
        return self._rows.get(number) or self._rows.setdefault(number, Row(number, {}))


def row_under(row: int, offset: float, height: float, height_of: Callable[[int], float]) -> int:
    """The row that a floating picture belongs to, if it starts `offset` below the top of `row`."""
    while row < MOST_ROWS and offset >= height_of(row):
        row, offset = row + 1, offset - height_of(row)
    overhangs = 2 * offset > height_of(row) and offset + height / 2 > height_of(row)
    return row + overhangs  # one that starts just above its row
