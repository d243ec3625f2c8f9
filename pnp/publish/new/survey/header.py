"""Which rows name the columns. Their look and their contrast with the cells below count first."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from pnp.content import as_typed, number
from pnp.content.readers.cells import Row, transposed
from pnp.content.readers.headings import TITLE_ROWS, Heading, headings_in
from pnp.publish.new.columns import shape
from pnp.publish.new.words import HEADINGS, means, mentions, rank, split_language, words_in

_NEAR = 12  # rows that a row is compared with
_NUMBERED = re.compile(r"[^\W\d]+ ?\d$|\d[^\W\d]|\d\+")  # a heading such as Q1, 2p or 3+


def texts(row: Row) -> list[str]:
    return [as_typed(row.cells[at]) for at in sorted(row.cells)]


def look(row: Row, at: int) -> tuple[bool, str]:
    """Whether a cell is all bold, and its fill."""
    style = getattr(row.cells.get(at), "throughout", None)
    return bool(style and style.bold), row.fills.get(at, "")


def stands_out(row: Row, others: Sequence[Row]) -> bool:
    """Whether most of its words are bold or filled, and unlike most others in their columns."""

    def differs(at: int) -> bool:
        looks = [look(each, at) for each in others if at in each.cells and each is not row]
        return any(look(row, at)) and 2 * looks.count(look(row, at)) < len(looks or [0])

    words = [at for at, cell in row.cells.items() if isinstance(cell, str)]
    return 2 * sum(map(differs, words)) > len(words)


def is_set_off(rows: Sequence[Row], index: int) -> bool:
    """Whether an empty row is above it, or nothing is."""
    return not index or rows[index - 1].number < rows[index].number - 1


def is_known(cell: object) -> bool:
    """Whether it is a heading that designers use."""
    text = cell if isinstance(cell, str) and not cell.endswith(("!", "_")) else ""
    stem = (split_language(text) or [text])[0]
    return bool(re.search(r"[^\W\d]|^#$", text)) and means(stem, *HEADINGS, "list")


def _evidence(rows: Sequence[Row], index: int) -> tuple[int, int, int]:
    """How many of a row's cells are known headings, contrast with those below, or are a card's."""
    row, is_wide = rows[index], len(rows[index].cells) > 1
    below, above = (
        [each for each in near if len(each.cells) > is_wide and each.cells != row.cells]
        for near in (rows[index + 1 : index + 1 + _NEAR], rows[max(index - _NEAR, 0) : index])
    )
    above = [each for each in above if sum(map(is_known, texts(each))) < 2]
    tall = rows[index + 1].merged_down if rows[index + 1 :] else ()
    known = contrast = data = 0
    for at, cell in row.cells.items():
        under = [each.cells[at] for each in below if at in each.cells]
        recurs = cell in under or any(each.cells.get(at) == cell for each in above)
        if at in (*row.merged_down, *tall) or means(str(cell), "name", "copies"):
            recurs = False
        if is_known(cell) and not recurs:
            known += 1
        elif shape(cell) == "figure" and (_NUMBERED.match(str(cell)) or _has_ranks(row)):
            continue
        elif shape(cell) != "label" or recurs:
            data += 1
            continue
        contrast += 2 * sum(shape(each) != "label" for each in under) > len(under)
    return known, contrast, data


def _has_ranks(row: Row) -> bool:
    """Such as Suit, 1, 2, 3."""
    numbers = [n for at in sorted(row.cells) if (n := number(row.cells[at])) is not None]
    return 2 < len(numbers) < len(row.cells) and {b - a for a, b in pairwise(numbers)} == {1}


def weight(rows: Sequence[Row], index: int) -> int:
    """Above 0 for a header, and below 0 for a card."""
    known, contrast, data = _evidence(rows, index)
    return known + contrast - 2 * data + 3 * stands_out(rows[index], rows[index : index + _NEAR])


def starts_a_table(rows: Sequence[Row], index: int) -> bool:
    """Whether a row is plainly a header, even in the middle of a tab."""
    row = rows[index]
    figures = sum(number(cell) is not None for cell in row.cells.values())
    if len(row.cells) < 2 or (figures and not _has_ranks(row) and 4 * figures > len(row.cells)):
        return False
    if not is_set_off(rows, index) and 2 * len(rows[index - 1].cells) > len(row.cells):
        return sum(map(is_known, row.cells.values())) > 2 and not _evidence(rows, index)[2]
    known, contrast, data = _evidence(rows, index)
    if not data and any(rank(text, "name") in (1, 2) for text in texts(row)):
        return True
    return known + contrast > 2 * data and weight(rows, index) >= 3 and 4 * data <= len(row.cells)


def find_header(rows: Sequence[Row]) -> list[Row]:
    """Its one or two rows, or none if the first row is a card."""
    top = rows[:TITLE_ROWS]
    widths = sorted(len(row.cells) for row in top)
    if widths[-1] <= 1:
        return _heading_of_a_list(rows)
    wide = [at for at, row in enumerate(top) if 2 * len(row.cells) > widths[-1]]
    plain = [at for at in range(min(wide[0] + 3, len(top))) if starts_a_table(rows, at)]
    plain = [at for at in plain if at < 2 + plain[0]]  # a later one heads another table
    # A title may have a few cells, but a header has about as many as the cards.
    is_plain = weight(rows, wide[0]) > 2 and len(top[wide[0]].cells) == widths[-1]
    index = wide[0] if is_plain else max([*plain, wide[0]], key=lambda at: (weight(rows, at), -at))
    for at in index - 1, index:
        if 0 <= at < len(rows) - 1 and _are_groups(rows, at):
            return [rows[at], rows[at + 1]]
    return [rows[index]] if weight(rows, index) >= 0 else []


def _heading_of_a_list(rows: Sequence[Row]) -> list[Row]:
    """Printing a heading as a card does less harm than losing a card."""
    openers = [at for at, row in enumerate(rows) if row.cells and is_set_off(rows, at)]
    for index, row in enumerate(rows[:4]):
        is_last = not rows[index + 1 :] or index + 1 in openers
        if not row.cells or index not in (1, *openers) or (is_last and rows[1:]):
            continue
        text = texts(row)[0]
        if is_known(text) or (len(words_in(text)) < 3 and mentions(text, "list", "deck")):
            return [row]
        if any(stands_out(rows[at], rows) for at in openers[:5] if at > index + 1):
            return []  # it heads the first of several sections
        if stands_out(row, rows[:_NEAR]) or (len(text.split()) < 3 and weight(rows, index) > 0):
            is_a_title = not is_last and any(map(is_known, texts(rows[index + 1])))
            return [rows[index + is_a_title]]
    return []


def _are_groups(rows: Sequence[Row], index: int) -> bool:
    """Whether a row has headings over several of the next row's."""
    upper, lower = rows[index : index + 2]
    names = [text.casefold() for text in texts(lower)]
    spans = [at for at in upper.cells if at + 1 in lower.cells and at + 1 not in upper.cells]
    are_labels = all(shape(each) == "label" or is_known(each) for each in upper.cells.values())
    if not spans or not are_labels or is_set_off(rows, index + 1):
        return False
    if weight(rows, index + 1) <= 0 or 4 * _evidence(rows, index + 1)[2] > len(names):
        return False
    if min(upper.cells) <= min(lower.cells) and len(upper.cells) == 1:
        return False  # a title
    first, last = min(lower.cells), max(lower.cells)
    return (
        any(left > first or (right < last and upper.spans[1:]) for left, right in upper.spans)
        or any(lower.cells.get(at, cell) == cell for at, cell in upper.cells.items() if at < last)
        or len(set(names)) < len(names)
        or any(means(text, "cost", "group") for text in texts(upper))
        or (min(upper.cells) > first and len(spans) == len(upper.cells))
    )


def headings_of(header: Sequence[Row], body: Sequence[Row]) -> dict[int, Heading]:
    """With the columns that lack one, if they adjoin the table and many cards fill them."""
    headings = headings_in(header)
    filled = Counter(at for row in body for at in row.cells)
    lengths = {row.length for row in header[-1:]} - {0}
    for at in sorted(filled.keys() - headings.keys()):
        is_inside = at < max(headings, default=0) and {at - 1, at + 1} & headings.keys()
        adjoins = at - 1 in headings and at not in lengths and 2 * filled[at] > len(body)
        if not header or adjoins or (is_inside and (filled[at] > 1 or len(body) < 4)):
            headings[at] = Heading("")
    return dict(sorted(headings.items()))


def is_transposed(rows: Sequence[Row]) -> bool:
    """Whether the headings run down the first column, and each card is a column."""
    wide = [row for row in rows if len(row.cells) > 2 and min(row.cells) not in row.formulas]
    if not 1 < len(wide) <= 2 * TITLE_ROWS:
        return False
    columns = transposed(wide)
    across, down = (sum(map(is_known, each.cells.values())) for each in (wide[0], columns[0]))
    if across < 2 < down and 2 * down > len(wide):
        return True
    return across <= max(down, 1) and _mixture(wide[1:]) < 0.1 < _mixture(columns[1:]) - 0.15


def _mixture(lines: Sequence[Row]) -> float:
    """The share of cells that are figures among words, or words among figures, after the first."""
    kinds = [[shape(row.cells[at]) == "figure" for at in sorted(row.cells)[1:]] for row in lines]
    odd = sum(min(sum(each), len(each) - sum(each)) for each in kinds)
    return odd / max(sum(map(len, kinds)), 1)
