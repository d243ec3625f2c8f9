"""A grid of cells, from a CSV file or a workbook, read as a header and rows of fields."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from math import isclose
from typing import Any, NamedTuple

from pnp.content import limits
from pnp.content.diagnostic import Diagnostic, Diagnostics, Fault, Source, suggest
from pnp.content.ranges import letters
from pnp.content.readers.cells import Row, transposed, within
from pnp.content.readers.headings import Heading, find_header, has_usual_heading, headings_in
from pnp.content.scalars import Scalar, as_typed, field_name, number, scalar
from pnp.content.spec import ReadingSpec
from pnp.content.typed import BadCell, Styled
from pnp.content.values import Fields, Values

TOTAL = re.compile(r"(grand )?(totals?|sum|summe|gesamt|totale|totaal|suma|razem):?", re.IGNORECASE)
_MOST_ERRORS = 10
_TALLY = re.compile(r"=(SUM|COUNTA?)\([A-Z]+\d+:[A-Z]+\d+\)$")
_MARKS = " -–—=*#:~_/<>[]►▶▼■●•"


class Table(NamedTuple):
    rows: Values
    headings: list[str]  # as `columns` calls them
    unread: dict[tuple[int, int], str]  # by row and column, the cells that no note has named


def read_table(
    rows: Sequence[Row],
    file: str,
    reading: ReadingSpec,
    renamed: Mapping[str, str],
    problems: Diagnostics,
) -> Table:
    """One `Fields` for each item. Errors in single rows are added to `problems`, and not raised.

    `renamed` leads from the name that a heading would give its field to the one that it should.
    """
    rows = transposed(rows) if reading.transpose else rows
    inside = within(rows, reading.range) if reading.range else rows
    if not inside:
        return Table(Values(()), [], {})
    reader = _Reader(inside, file, reading, renamed, problems)
    items = reader.items()
    seen = {row.number: row.cells for row in inside if row.number not in reader.passed_over}
    unread = {
        (row.number, at): as_typed(cell)
        for row in rows
        for at, cell in row.cells.items()
        if at not in seen.get(row.number, ())
    }
    return Table(items, list(reader.headings.values()), unread)


def words_of(row: Row) -> str:
    """What `skip` and the like know a row by: its cells, less the numbers, which change."""
    cells = (row.cells[at] for at in sorted(row.cells))
    words = (cell for cell in cells if isinstance(cell, str) and not isinstance(cell, BadCell))
    return ", ".join(
        " ".join(word.split()) for word in words if not re.fullmatch(r"[\d.,% ]+", word)
    )


class _Reader:
    def __init__(
        self,
        rows: Sequence[Row],
        file: str,
        reading: ReadingSpec,
        renamed: Mapping[str, str],
        problems: Diagnostics,
    ) -> None:
        self.rows, self.file, self.reading, self.problems = rows, file, reading, problems
        self.is_guessed = reading.header is None
        stated = (None,) if reading.header is None else reading.header
        self.header = [find_header(rows, each) for each in stated]
        self.top = self.header[-1] if self.header else Row(0, {})
        self.source = Source(file, self.top.number or 1)
        below, end = [row for row in rows if row.number > self.top.number], reading.until.casefold()
        self.body = list(takewhile(lambda row: not end or words_of(row).casefold() != end, below))
        self.passed_over = {row.number for row in below[len(self.body) :]}
        if reading.header:  # a title has a cell or two, just above the header
            first = reading.header[0]
            above = (row for row in rows if row.number < first)
            self.passed_over |= {
                r.number for r in above if len(r.cells) > 2 or r.number < first - 5
            }

        headings = headings_in(self.header)
        self._require_headings(renamed)
        for at in {at for row in self.body for at in row.cells} - headings.keys():
            if not self.header or field_name(Heading("").text(at)) in renamed:
                headings[at] = Heading("")
        self.headings = {at: headings[at].text(at) for at in sorted(headings)}
        names = {at: field_name(heading) for at, heading in self.headings.items()}
        self.names = {at: renamed.get(name, name) for at, name in names.items()}
        self.variants = {self.names[at]: each.own for at, each in headings.items()}
        for name, count in Counter(self.names.values()).most_common(1):
            if count > 1:
                message = f"{count} columns are read as '{name}'."
                raise Fault(Diagnostic("duplicate-key", self.source, message, "Rename one."))
        for name in *reading.fill_down, *reading.copies_by, *filter(None, [reading.run_on]):
            if name not in self.variants:
                message, hint = f"No column is read as '{name}'.", suggest(name, self.variants)
                raise Fault(Diagnostic("unknown-field", self.source, message, hint))
        if len(self.names) * len(self.body) > 4 * limits.VALUES:
            raise limits.too_many_cells(self.source)

    def _require_headings(self, renamed: Mapping[str, str]) -> None:
        cells = self.top.cells.values()
        numbers = [cell for cell in cells if number(cell) is not None]
        named = has_usual_heading(self.top) or not renamed.keys().isdisjoint(map(field_name, cells))
        if self.header and (not cells or (numbers and self.is_guessed and not named)):
            flaw = f"it has the number {numbers[0]}" if cells else "it is empty"
            hint = (
                f"Give the header's row on the component, as in 'header: "
                f"{self.top.number if cells else 1}', or put 'header: none' if there is none."
            )
            message = f"This row should name the columns, but {flaw}."
            raise Fault(Diagnostic("bad-table", self.source, message, hint))

    def items(self) -> Values:
        for row in self.rows if self.is_guessed else ():
            if row.number < self.top.number and row.cells:
                self._skip(row, f"a title above the header in row {self.top.number}", self.rows[0])
        self._check_cells_with_no_heading()
        self._drop_column_styles()
        items = list(self._items())
        if self.is_guessed and items[1:] and _is_total(items[-1][1], items[:-1], self.top):
            self._skip(items.pop()[0], "a total", self.top)
        pictured = [row for row, _ in items if len(row.pictures) > len(self.reading.pictures)]
        if pictured:
            fields = (
                ", ".join([*self.reading.pictures, "picture_2"]) if self.reading.pictures else ""
            )
            hint = f"Give it a field, with 'pictures: [{fields or 'picture'}]' on the component."
            self._note("skipped-cell", pictured[0], "A picture in this row is not read.", hint)
        made = [each for _, item in items for each in self._variants(item)]
        return Values(made, self.source, [item.source for item in made])

    def _items(self) -> Iterator[tuple[Row, Fields]]:
        reading, section = self.reading, ""
        skipped, sections = (
            {*map(str.casefold, each)} for each in (reading.skip, reading.sections)
        )
        typed = {at for row in self.body for at in row.cells if at not in row.formulas}
        blank, struck, hidden = [], [], []
        items: list[tuple[Row, dict[str, Any]]] = []
        above: dict[str, Any] = {}
        for row in self.rows[: self.rows.index(self.top)] if sections and self.header else ():
            section = _section(row.cells) if words_of(row).casefold() in sections else section
        for row in self.body:
            cells = {at: cell for at, cell in row.cells.items() if at in self.names}
            words = words_of(Row(0, cells)) if skipped or sections else ""
            values: dict[str, Any] = {name: cells.get(at, "") for at, name in self.names.items()}
            values |= self._pictures(row)
            if items and reading.ditto:
                values |= {
                    name: items[-1][1][name] for name in values if values[name] in reading.ditto
                }
            above |= {
                name: values[name] for name in reading.fill_down if values.get(name, "") != ""
            }
            if "name" in map(self.names.get, row.struck) or (row.struck and not cells):
                struck.append(row)
            elif words.casefold() in sections:
                section, above = _section(cells), {}
            elif words.casefold() in skipped or _is_a_tally(row, cells):
                self.passed_over.add(row.number)
            elif all(value == "" for value in values.values()):
                continue
            elif row.is_hidden and reading.skip_hidden:
                hidden.append(row)
            elif items and self._runs_on(row, values):
                self._add_to(items[-1][1], row)
            elif self._is_filler(row, values, typed):
                blank.append(row)
            elif self.is_guessed and len(self.names) > 1 and cells == self.top.cells:
                self._skip(row, "the header again", self.top)
            else:
                items.append((row, values | above | ({"section": section} if sections else {})))
        wanted = ", ".join(reading.skip_without)
        how = f"empty under {wanted}" if wanted else "empty but for formulas"
        self._leave_out(blank, how, "To make an item of a row, fill it in.")
        self._leave_out(struck, "struck out", "To print it, take off the strikethrough.")
        self._leave_out(hidden, "hidden", "To print it, show it, or remove 'skip_hidden'.")
        return ((row, Fields(values, Source(self.file, row.number))) for row, values in items)

    def _runs_on(self, row: Row, values: Mapping[str, object]) -> bool:
        field = self.reading.run_on
        is_typed = any(at not in row.formulas for at in row.cells)
        return is_typed and (
            values.get(field) == "" or field in map(self.names.get, row.merged_down)
        )

    def _add_to(self, item: dict[str, Any], row: Row) -> None:
        """A field that has a cell in several rows is a list of them."""
        for at in row.cells.keys() & self.names.keys() - {*row.merged_down}:
            had = item[name := self.names[at]]
            cells = [*(had if isinstance(had, Values) else [had] * (had != "")), row.cells[at]]
            item[name] = Values(cells, Source(self.file, row.number)) if cells[1:] else cells[0]

    def _variants(self, item: Fields) -> Iterator[Fields]:
        """An item for each of the counts in a row."""
        counts = self.reading.copies_by
        if not counts:
            yield item
        shared = {name: item[name] for name in item if name not in counts}
        for name in counts:
            if item.get(name, "") not in ("", "-", "–"):
                own = {"variant": scalar(self.variants[name]), "copies": item[name]}
                yield Fields(shared | own, item.source)

    def _is_filler(self, row: Row, values: Mapping[str, object], typed: set[int]) -> bool:
        """Whether a row holds only what was filled down past the last item."""
        needed = self.reading.skip_without
        if needed and all(values.get(name, "") == "" for name in needed):
            return True
        if not row.formulas or row.pictures or any(at not in row.formulas for at in row.cells):
            return False
        if "name" in values:  # a formula that refers to an empty cell gives 0
            name = values["name"]
            return name in ("", 0) or (isinstance(name, BadCell) and name == "#N/A")
        return bool(typed) and typed.isdisjoint(row.cells)

    def _pictures(self, row: Row) -> dict[str, str]:
        """Each goes to its column's field if `pictures` lists that, and else to the first free."""
        found = dict.fromkeys(self.reading.pictures, "")
        for at, picture in sorted(
            row.pictures, key=lambda p: (self.names.get(p[0]) not in found, p)
        ):
            free = [name for name in found if not found[name]]
            if free:
                found[self.names[at] if self.names.get(at) in free else free[0]] = picture
        columns = self.names.values()
        return {name: each for name, each in found.items() if each or name not in columns}

    def _check_cells_with_no_heading(self) -> None:
        """In a line that is longer than the header, a separator has cut a text short."""
        length = self.top.length
        overlong = [row for row in self.body if length in row.cells.keys() - self.names and length]
        for row in overlong[:_MOST_ERRORS]:
            message = f"'{row.cells[length]}' is in column {length + 1}, which has no heading."
            hint = (
                'Put "quotes" round text that has a separator in it, or name that column in row '
                f"{self.top.number}. If the header is another row, give its number as 'header:'."
            )
            source = Source(self.file, row.number)
            self.problems.append(Diagnostic("bad-table", source, message, hint))
        stray = [(row, at) for row in self.body for at in row.cells if at not in self.names]
        if stray and not overlong:
            (row, at), more = stray[0], f", nor are {len(stray) - 1} more" * (len(stray) > 1)
            quoted = as_typed(row.cells[at])[:40]
            message = (
                f"Cell {letters(at)}{row.number} ({quoted}) has no heading, so is not read{more}."
            )
            hint = "To read it, give its column a heading; or leave it out with 'range: A:…'."
            self._note("skipped-cell", row, message, hint.replace("…", letters(max(self.names))))

    def _drop_column_styles(self) -> None:
        """A column that is all bold or all italic is the sheet's look, and not the card's."""
        for at in {at for row in self.body for at in row.cells if type(row.cells[at]) is Styled}:
            rows = [row for row in self.body if isinstance(row.cells.get(at), str)]
            looks = {getattr(row.cells[at], "throughout", None) for row in rows}
            if len(rows) > 1 and len(looks) == 1 and None not in looks:
                for row in rows:
                    row.cells[at] = str(row.cells[at])

    def _skip(self, row: Row, reason: str, header: Row) -> None:
        cells = ", ".join(map(as_typed, row.cells.values()))[:60]
        message = f"Row {row.number} ({cells}) is taken for {reason}, and is not an item."
        hint = f"With 'header: {header.number}' on the component, every row below is an item."
        self._note("skipped-row", row, message, hint)

    def _leave_out(self, rows: Sequence[Row], how: str, hint: str) -> None:
        if rows:
            numbers = ", ".join(str(row.number) for row in rows[:8]) + ", …" * (len(rows) > 8)
            what = f"{len(rows)} rows ({numbers}) are" if rows[1:] else f"Row {numbers} is"
            self._note("skipped-row", rows[0], f"{what} {how}, and so left out.", hint)

    def _note(self, code: str, row: Row, message: str, hint: str) -> None:
        self.problems.note(code, Source(self.file, row.number), message, hint)


def _is_a_tally(row: Row, cells: Mapping[int, Scalar]) -> bool:
    """Whether it holds nothing but sums of ranges."""
    return bool(cells) and all(_TALLY.search(row.formulas.get(at, "")) for at in cells)


def _section(cells: Mapping[int, Scalar]) -> str:
    """Its row's first text, without the marks and the tally of `--- Age I (12 cards) ---`."""
    text = next(str(cells[at]) for at in sorted(cells) if isinstance(cells[at], str))
    return re.sub(r" \(\d+( \w+)?\)$", "", text.strip(_MARKS))


def _is_total(last: Fields, above: Sequence[tuple[Row, Fields]], header: Row) -> bool:
    """Designers count their deck under the last card. If it has copies, those decide."""
    numbers = {name: n for name in last if (n := number(last[name])) is not None}
    words = [str(last[name]) for name in last if name not in numbers and last[name] != ""]
    columns = [
        (numbers[name], [number(item[name]) or 0 for _, item in above])
        for name in (numbers.keys() & {"copies"} or numbers)
    ]
    sums = [isclose(total, sum(column)) for total, column in columns if total]
    if not words:
        return len(above) > 1 and next(iter(last.values())) == "" and any(sums) and all(sums)
    if len(words) > 1 or not TOTAL.fullmatch(words[0]):
        return False
    if not any(sums) and any(total > max(column) for total, column in columns):
        message = f"This '{words[0]}' row may be a sum or an item: its numbers do not add up."
        hint = f"Delete it; or, if it is an item, put 'header: {header.number}' on the component."
        raise Fault(Diagnostic("bad-table", last.source, message, hint))
    return any(sums)
