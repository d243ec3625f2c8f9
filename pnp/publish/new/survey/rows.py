"""Telling a table's cards from its other rows: sections, sums, remarks and what lies below."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from pnp.content import number
from pnp.content.readers.cells import Row
from pnp.content.readers.table import TOTAL, words_of
from pnp.publish.new.columns import shape
from pnp.publish.new.formulas import tallied
from pnp.publish.new.survey.header import is_set_off, stands_out, texts
from pnp.publish.new.survey.legend import has_fill
from pnp.publish.new.words import all_words, consists_of, means, mentions
from pnp.publish.new.workings import is_shelved

_DECORATED = re.compile(r"#+ |--|==|\*\*|——|— |[►▶▼■]|\[.*\]$|.*:$")
_REMARK = re.compile(
    r"(?i)//|\^|\* |\(|\?+$|\.\.\.|…|(todo|tbd|fixme)\b|(n\.?b\.?|notes?|ideas?)(:|$)"
)
_HINT = re.compile(r"(?is)\(.*\)|<.*>|e\.g\..*")
_LONGEST = 2000  # rows, past which a sum must be called one


@dataclass
class Sorted:
    """Each row of a table's body is in one of these."""

    cards: list[Row] = field(default_factory=list)
    sections: list[Row] = field(default_factory=list)
    sums: list[Row] = field(default_factory=list)
    others: list[Row] = field(default_factory=list)
    footer: list[Row] = field(default_factory=list)  # from the last card on, as a part of the above


def sort_rows(body: Sequence[Row], header: Sequence[Row], cut_fills: set[str]) -> Sorted:
    """A row is a card unless something shows that it is not."""
    usual, rows = _Usual(body), Sorted()
    opens_with_one = bool(body) and _is_lone(body[0])
    last_whole = max((row.number for row in body if usual.is_whole(row)), default=0)
    is_below = False  # whether a sum or a remark has come since the last card
    for index, row in enumerate(body):
        is_apart, words = is_set_off(body, index), words_of(row)
        is_a_heading = usual.is_a_heading(row, is_apart, opens_with_one)
        if row.struck or not row.cells:
            kind = rows.cards  # the reader knows these
        elif len(row.cells) > 1 and any(row.cells.items() <= h.cells.items() for h in header):
            kind = rows.others
        elif usual.is_a_sum(row, [] if is_a_heading else rows.cards, is_apart or is_below):
            kind = rows.sums
        elif is_a_heading:
            is_followed = any(map(usual.is_full, body[index + 1 : index + 3]))
            is_a_title = shape(words.partition(", ")[0]) != "sentence" and not _REMARK.match(words)
            kind = (
                rows.sections if is_followed and (is_a_title or is_shelved(words)) else rows.others
            )
        elif row.number > last_whole and (is_below or is_apart) and index:
            kind = rows.others if usual.is_a_footnote(row, is_below) else rows.cards
        else:
            is_a_hint = not index and header and usual.is_a_hint(row)
            kind = rows.others if is_a_hint or has_fill(row, cut_fills) else rows.cards
        kind.append(row)
        is_below = kind is rows.sums or (kind is rows.others and is_below)
    if len(rows.sections) == 1 and rows.sections[0] is body[0] and usual.sum_cells(body[0]):
        rows.sums.append(rows.sections.pop())  # a total at the top
    elif len(rows.sums) == 1 and rows.sums[0].number > last_whole > 0:  # jottings, under the total
        jottings = [row for row in body if row.number > rows.sums[0].number]
        rows.cards, rows.sections = (
            [row for row in kind if row.number < rows.sums[0].number]
            for kind in (rows.cards, rows.sections)
        )
        rows.others += jottings
    last = rows.cards[-1].number if rows.cards else 0
    rows.footer = [row for row in body if row.number > last > 0]
    return rows


class _Usual:
    """What most rows of a table are like."""

    def __init__(self, body: Sequence[Row]) -> None:
        worded = [row for row in body if (words := words_of(row)) and not means(words, "total")]
        worded = worded or list(body)
        wide = [row for row in worded if len(row.cells) > 1]
        self.rows = wide if 3 * len(wide) > len(worded) else worded
        filled = Counter(at for row in self.rows for at in row.cells)
        figures = Counter(at for row in self.rows for at in row.cells if _is_a_figure(row, at))
        tallies = Counter(
            at for row in self.rows for at in row.formulas if tallied(row.formulas[at])
        )
        self.columns = {at for at in filled if 5 * filled[at] > 3 * len(self.rows)}
        self.figures = {at for at in figures if 2 * figures[at] > filled[at]}
        # Columns such as a percentage, in which every row has a tally.
        self.shares = {at for at in tallies if 2 * tallies[at] > len(self.rows)}
        self.words = self.columns - self.figures
        values = {
            at: Counter(row.cells[at] for row in self.rows if at in row.cells) for at in self.words
        }
        self.key = max(
            sorted(values), key=lambda at: min(len(values[at]), 0.7 * len(self.rows)), default=None
        )
        self.kinds = {value for each in values.values() for value in each if each[value] > 1}
        names = [str(row.cells.get(self.key or 0, "")) for row in self.rows]
        self.is_upper = 2 * sum(map(str.isupper, names)) > len(names)
        self.is_wordy = 2 * sum(shape(name) == "sentence" for name in names) > len(names)

    def is_full(self, row: Row) -> bool:
        is_wide = len(row.cells) > 1 or len(self.columns) < 2
        return is_wide and 3 * len(row.cells.keys() & self.columns) >= 2 * len(self.columns)

    def is_whole(self, row: Row) -> bool:
        is_in_place = all(shape(row.cells.get(at, 0)) != "figure" for at in self.words)
        return row.cells.keys() >= self.columns and is_in_place and not self.sum_cells(row)

    def is_a_heading(self, row: Row, is_apart: bool, opens_with_one: bool) -> bool:
        """Whether it is a line of words across the table, and not a card that has only a name."""
        typed = _typed(row)
        if not typed or len(typed) > 2 or not isinstance(text := row.cells[typed[0]], str):
            return False
        is_merged = any(left == typed[0] and right > left for left, right in row.spans)
        is_marked = is_merged or stands_out(
            Row(0, {typed[0]: text}, fills=row.fills), self.rows[:60]
        )
        if not _is_lone(row):
            is_thin = 2 * len(row.cells) <= len(self.columns) + 1 and len(self.columns) > 2
            return is_thin and (is_marked or bool(_DECORATED.match(text))) and not row.merged_down
        is_loud = text.isupper() and len(text) > 3 and not self.is_upper
        if len(self.columns) < 2:  # in a list, a fill marks a favourite
            is_bold = stands_out(Row(0, {typed[0]: text}), self.rows[:60])
            is_a_prompt = text.endswith(":") and len(text) > 20
            if is_merged or (_DECORATED.match(text) and not is_a_prompt):
                return True
            return is_bold or is_loud if is_apart else is_bold and opens_with_one
        if any(shape(row.cells[at]) != "figure" for at in row.formulas):
            return False  # its text is computed
        if _DECORATED.match(text) or _REMARK.match(text) or is_marked:
            return True
        if typed[0] != self.key:  # this may be more of the card above, or a number filled down
            is_left = typed[0] < (self.key or 0) and shape(text) != "figure"
            return (is_left and (typed[0] in self.columns or not row.formulas)) or (
                is_apart and shape(text) != "figure"
            )
        is_wordy = len(text.split()) > 5 or text.endswith("?")
        is_odd = len(self.columns) > 2 and (
            is_apart or opens_with_one or (is_wordy and not self.is_wordy)
        )
        return is_loud or is_odd or (opens_with_one and is_apart)

    def sum_cells(self, row: Row) -> set[int]:
        return {at for at in row.formulas.keys() - self.shares if tallied(row.formulas[at])}

    def is_a_sum(self, row: Row, above: Sequence[Row], is_apart: bool) -> bool:
        """A card may be called Total, so a formula, its numbers or its place must agree."""
        words, sums = words_of(row), self.sum_cells(row)
        is_only_so = mentions(words, "total") and consists_of(
            words, "total", "deck", "copies", "by"
        )
        is_called_so = is_only_so or (
            any(map(TOTAL.fullmatch, all_words(words))) and len(words) < 40
        )
        is_thin = len(row.cells.keys() & self.words) < max(len(self.words), 1)
        if sums:
            is_own = any(
                not tab and cells.left == at
                for at in sums
                for tab, cells in tallied(row.formulas[at])
            )
            is_so = is_called_so or is_thin or is_own
            return is_so and (bool(above) or is_called_so or not _is_lone(row))
        if not above or not (is_thin or (is_called_so and (is_only_so or len(self.words) < 2))):
            return False
        if is_only_so and (is_apart or is_thin):
            return True
        may_be_so = is_called_so or ((is_apart or not words) and len(above) < _LONGEST)
        for at, cell in row.cells.items() if may_be_so else ():
            column, total = [number(each.cells.get(at)) or 0 for each in above], number(cell) or 0
            is_large = total > max(column) and column != [*range(1, len(column) + 1)]
            if is_large and (total == sum(column) or (is_called_so and (is_thin or is_only_so))):
                return True
        return False

    def is_a_footnote(self, row: Row, is_below: bool) -> bool:
        """Whether a row after a gap or a sum is a line of a tally or a legend."""
        first = texts(row)[0]
        has_prose = any(shape(cell) == "sentence" for cell in list(row.cells.values())[1:])
        is_thin = len(row.cells.keys() & self.columns) < len(self.columns) and len(row.cells) <= 3
        is_misfit = any(_is_a_figure(row, at) for at in row.cells.keys() & self.words)
        is_of_a_kind = first in self.kinds and len(words_of(row).split(", ")) == 1
        is_a_label = is_of_a_kind or first.endswith(":") or is_misfit
        return is_thin and not has_prose and (is_a_label or (is_below and len(row.cells) < 3))

    def is_a_hint(self, row: Row) -> bool:
        """Whether a row under the header says how to fill the table in."""
        if any(means(re.split(r" ?[-–:(]", text)[0], "example") for text in texts(row)[:2]):
            return True
        numbers = row.cells.keys() & self.figures
        are_words = len(numbers) > 1 and not any(_is_a_figure(row, at) for at in numbers)
        hints = sum(bool(_HINT.fullmatch(text)) for text in texts(row))
        return are_words or 2 * hints > len(row.cells)


def _typed(row: Row) -> list[int]:
    """Its columns, but those with a formula or a cell that is merged from above."""
    return sorted(row.cells.keys() - {*row.formulas, *row.merged_down})


def _is_lone(row: Row) -> bool:
    """Whether one text is all that was typed in it."""
    kinds = [isinstance(row.cells[at], str) for at in _typed(row)]
    return kinds == [True] and not row.pictures and not row.merged_down


def _is_a_figure(row: Row, at: int) -> bool:
    return shape(row.cells[at]) == "figure"
