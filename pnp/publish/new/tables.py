"""Guessing where the cards lie in a grid of cells: the header, and what is beside and below."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from pnp.check.fields import counts_copies
from pnp.content import as_typed, number
from pnp.content.ranges import MOST_COLUMNS, MOST_ROWS, Range, letters
from pnp.content.readers.cells import Row, transposed, within
from pnp.content.readers.headings import TITLE_ROWS, find_header
from pnp.content.readers.table import TOTAL, words_of
from pnp.content.typed import BadCell, Styled
from pnp.publish.new.columns import PICTURES
from pnp.publish.new.words import means, mentions, split_language

_SUM = re.compile(
    rf"(?i)((deck|cards?) )?(sub-? ?)?({TOTAL.pattern}|average|avg\.?|mean|count|deck size)"
    r"( (of |in )?(cards|deck|count|qty|copies))?:?"
)
_COMMENT = re.compile(r"#+ |//|--|==|\*\*")
_LIST = re.compile(  # the heading of a column in which each cell is a whole card
    r"(?i)((\w+ ){1,2}(cards|deck)|prompts|responses"
    r"|(?P<paired>questions|answers|truths?|dares?))( \(.*\))?"
)
_EVERYWHERE = Range(0, MOST_COLUMNS - 1)


@dataclass
class Place:
    """Where one table of cards lies."""

    title: str
    header: list[Row]  # none, one or two
    body: list[Row]
    range: Range | None = None
    skip: list[str] = field(default_factory=list)


def find_tables(rows: Sequence[Row]) -> tuple[list[Place], list[str]]:
    """Each table of cards, and the ranges of cells that are something else."""
    rows = [row for row in rows if row.cells]
    places, left_out = [], []
    for band, top, bottom in _bands(rows):
        for place, is_cards in list(_lists(band)) or _side_by_side(band):
            columns = place.range or _EVERYWHERE
            if (top, bottom) != (1, MOST_ROWS):
                right = columns.right if place.range else max(max(row.cells) for row in band) + 1
                place.range = Range(columns.left, right, top, bottom)
            if is_cards:
                place.skip = list(dict.fromkeys(_no_cards(place)))
                places.append(place)
            else:
                used = [at for row in place.header + place.body for at in row.cells]
                span = dict.fromkeys(map(letters, (min(used), max(used))))
                left_out.append(f"column{'s' * (len(span) > 1)} {' to '.join(span)}")
    return places, left_out


def _texts(row: Row) -> list[str]:
    return [as_typed(row.cells[at]) for at in sorted(row.cells)]


def _known(row: Row) -> int:
    """How many of its cells are headings that designers use."""
    stems = [(split_language(text) or [text])[0] for text in _texts(row) if len(text) <= 30]
    return sum(
        bool(means(stem) or counts_copies(stem, []))
        for stem in stems
        if re.search(r"[^\W\d]", stem)
    )


def _heads_cards(row: Row, is_set_off: bool = False) -> bool:
    """Whether it is plainly a header, even in the middle of a tab."""
    texts = _texts(row)
    return (
        len(texts) > 1
        and all(number(text) is None and len(text) <= 30 for text in texts)
        and any(means(text, "name") for text in texts)
        and (is_set_off or _known(row) > 1)
    )


def _bands(rows: list[Row]) -> Iterator[tuple[list[Row], int, int]]:
    """Tables one above another, each with the first and last row that it may take."""
    header = _header(rows) if rows else []
    first = rows.index(header[-1]) if header else 0
    heads = [first] + [
        index
        for index in range(first + 1, len(rows))
        if _heads_cards(
            rows[index],
            rows[index - 1].number < rows[index].number - 1 or len(rows[index - 1].cells) == 1,
        )
    ]
    starts = [0]
    for before, index in pairwise(heads):
        if set(_texts(rows[index])) != set(_texts(rows[before])) and index > before + 1:
            above = rows[index - 1]
            is_set_off = index - 2 > before and rows[index - 2].number < above.number - 1
            starts.append(index - (len(above.cells) == 1 and is_set_off))
    for start, end in pairwise([*starts, len(rows)]) if rows else ():
        top = rows[start].number if start else 1
        yield rows[start:end], top, rows[end].number - 1 if end < len(rows) else MOST_ROWS


def _header(rows: list[Row]) -> list[Row]:
    """Its one or two rows, or none if the first row is a card."""
    top = rows[:TITLE_ROWS]
    widest = max(len(row.cells) for row in top)
    wide = [row for row in top if 2 * len(row.cells) > widest or _heads_cards(row)]
    # A header further down, after three full rows and an empty one, is another table's.
    gaps = (at for at in range(3, len(wide)) if wide[at - 1].number < wide[at].number - 1)
    wide = wide[: next(gaps, None)]
    likely = [row for above, row in pairwise(top) if row in wide and _may_head(row, above)]
    row = max([wide[0], *likely], key=_known)
    if _known(row) < 2:
        row = find_header(rows[: rows.index(wide[-1]) + 1])
    if widest == 1 and row is not rows[0] and row.number == rows[0].number + 1 and _known(rows[0]):
        row = rows[0]  # a list of words, of which one is Name
    # What looks like a card may be a tally, above a wider row of headings.
    wider = [each for each in likely[:1] if len(each.cells) > len(row.cells) + 1]
    heads = (each for each in (row, *wider) if not _is_a_card(each, rows[rows.index(each) + 1 :]))
    if not (row := next(heads, Row(0, {}))).cells:
        return []
    index = rows.index(row)
    for upper, lower in pairwise(rows[max(index - 1, 0) : index + 2]):
        if _are_groups(upper, lower):
            return [upper, lower]
    return [row]


def _may_head(row: Row, above: Row) -> bool:
    """A card may have a heading's word or two in it, but is no wider than the row above."""
    is_set_off = above.number < row.number - 1 or len(above.cells) < len(row.cells)
    return (is_set_off and all(number(cell) is None for cell in row.cells.values())) or _known(
        row
    ) > 2


def _is_a_card(row: Row, below: list[Row]) -> bool:
    texts, known = _texts(row), _known(row)
    if any(means(text, "name") for text in texts):
        return False
    if len(texts) == 1 and all(len(each.cells) == 1 for each in below[:TITLE_ROWS]):
        # Printing a heading as a card does less harm than losing a card.
        plural = re.fullmatch(
            r"(?i)(word|question|prompt|card|name|term|answer|phrase)s:?", texts[0]
        )
        return not (known or plural or isinstance(next(iter(row.cells.values())), Styled))
    like_data = sum(
        number(cell) is not None
        or bool(re.search(r" .* .*[.!?]$|\w \w+\.$", text := as_typed(cell)))
        or text.lower().endswith(PICTURES)
        or (not means(text) and any(each.cells.get(at) == cell for each in below[:200]))
        for at, cell in row.cells.items()
    )
    return like_data > 0 and like_data >= max(2 * known, len(texts) / 4)


def _are_groups(upper: Row, lower: Row) -> bool:
    """Whether the upper row is needed to name the columns of the lower."""
    names = [text.casefold() for text in _texts(lower)]
    if (
        upper.number + 1 != lower.number
        or any(number(text) is not None or len(text) > 30 for text in _texts(upper) + names)
        or len(names) < 2
        or upper.cells == lower.cells
    ):
        return False
    if upper.cells.keys() == {min(upper.cells | lower.cells)} and min(upper.cells) in lower.cells:
        return False  # a title
    above_nothing = [
        at for at in upper.cells if lower.cells.get(at, upper.cells[at]) == upper.cells[at]
    ]
    spans = any(at + 1 in lower.cells and at + 1 not in upper.cells for at in upper.cells)
    if any(means(as_typed(upper.cells[at]), "name") for at in above_nothing):
        return spans
    if any(means(text, "name") for text in _texts(upper)):
        return False
    repeats = len(set(names)) < len(names)
    return spans and (repeats or any(mentions(text, "cost") for text in _texts(upper)))


def _lists(rows: list[Row]) -> Iterator[tuple[Place, bool]]:
    """Columns such as Black cards and White cards, whose cells only happen to share a row."""
    header = next((row for row in rows[:TITLE_ROWS] if len(row.cells) > 1), Row(0, {}))
    heads = {
        at: match for at, cell in header.cells.items() if (match := _LIST.fullmatch(as_typed(cell)))
    }
    body = [row for row in rows if row.number > header.number]
    lists = {at: [row for row in within(body, Range(at, at)) if row.cells] for at in sorted(heads)}
    others = {at for row in (header, *body) for at in row.cells} - heads.keys()
    if len(heads) < 2 or any(at < max(heads) + 2 for at in others) or _heads_cards(header, True):
        return
    for at, each in lists.items():
        if 2 * sum(_is_a_figure(row, at) for row in each) >= len(each):
            return
    if any(match["paired"] for match in heads.values()):  # these may be two halves of one card
        lengths = sorted(map(len, lists.values()))
        if 3 * lengths[0] > 2 * lengths[-1] or any(at + 1 in heads for at in heads):
            return
    for at, each in lists.items():
        yield Place(heads[at][0], within([header], Range(at, at)), each, Range(at, at)), True
    if others:
        beside = Range(min(others), max(others))
        yield Place("", [], within([header, *body], beside), beside), False


def _side_by_side(rows: list[Row]) -> Iterator[tuple[Place, bool]]:
    """The tables that empty columns set apart, each with whether it holds cards."""
    whole = _place(rows)
    table = whole.header + whole.body
    used = sorted({at for row in table for at in row.cells})
    runs = (list(run) for _, run in groupby(enumerate(used), lambda pair: pair[1] - pair[0]))
    blocks = [Range(run[0][1], run[-1][1]) for run in runs]
    if not whole.header or len(blocks) < 2:
        yield whole, True
        return
    tables = [blocks[0]]
    for block in blocks[1:]:
        if _stands_apart(block, tables[-1], whole):
            tables.append(block)
        else:
            tables[-1] = Range(tables[-1].left, block.right)
    if len(tables) == 1:
        yield whole, True
        return
    are_cards = [_names_cards(within(whole.header, each)) for each in tables]
    largest = max(tables, key=lambda each: sum(len(row.cells) for row in within(table, each)))
    for each, is_cards in zip(tables, are_cards, strict=True):
        place = _place([row for row in within(rows, each) if row.cells])
        place.range = Range(each.left, each.right + 1)  # with room for one more column
        yield place, is_cards or (each is largest and not any(are_cards))


def _place(rows: list[Row]) -> Place:
    header = _header(rows)
    if not header:
        return Place("", [], rows)
    above = [row for row in rows if row.number < header[0].number]
    title = _texts(above[-1])[0] if above and len(above[-1].cells) == 1 else ""
    return Place(title, header, [row for row in rows if row.number > header[-1].number])


def _names_cards(header: list[Row]) -> bool:
    texts = [text for row in header for text in _texts(row)]
    named = any(means(text, "name") for text in texts)
    return named and any(means(text, "text", "cost", "type") for text in texts)


def _stands_apart(block: Range, before: Range, whole: Place) -> bool:
    """Whether the columns after an empty one are another table, or more of the same one."""
    header, ours, theirs = (
        within(whole.header, block),
        within(whole.body, block),
        within(whole.body, before),
    )
    numbers, beside = ([row.number for row in rows if row.cells] for rows in (ours, theirs))
    headings = [text for row in header for text in _texts(row)]
    if not numbers or not headings:
        return False  # the reader leaves out cells with no heading, and says so
    if any(means(text, "name") for text in headings) or not set(numbers) <= set(beside):
        return True
    labels = [as_typed(row.cells[block.left]) for row in ours if block.left in row.cells]
    known = {text for row in within(whole.header + whole.body, before) for text in _texts(row)}
    words = [label for label in labels if number(label) is None]
    tallies = bool(words) and len(set(labels)) == len(labels) and set(words) <= known
    is_short = len(numbers) < len(beside) and numbers == beside[: len(numbers)]
    has_figures = any(_is_a_figure(row, at) for row in ours for at in row.cells)
    labelled = bool(words) and block.right > block.left
    sums = any(map(_SUM.fullmatch, headings + labels))
    return has_figures and (tallies or sums or (is_short and labelled))


def _is_a_figure(row: Row, at: int) -> bool:
    """A number, or a formula that is broken or has no saved result."""
    cell = row.cells.get(at)
    return number(cell) is not None or isinstance(cell, BadCell)


def _no_cards(place: Place) -> Iterator[str]:
    """The words of rows that are a total, a section's heading, a remark or the header again."""
    headed = {at for row in place.header for at in row.cells}
    body = [
        Row(row.number, cells)
        for row in place.body
        if (cells := {at: c for at, c in row.cells.items() if at in headed or not headed})
    ]
    wordy = [row for row in body if words_of(row)]
    usual = sorted([len(row.cells) for row in wordy] or [0])[len(wordy) * 3 // 4]
    last_full = max((index for index, row in enumerate(body) if len(row.cells) > 2), default=-1)
    cards, others, is_below = set(), [], False
    for index, row in enumerate(body):
        is_set_off = not index or body[index - 1].number < row.number - 1
        is_a_sum = bool(_SUM.fullmatch(words_of(row))) and _adds_up(
            row, body[:index], is_set_off or is_below
        )
        is_again = any(row.cells == each.cells for each in place.header) and len(row.cells) > 1
        # Once a blank row or a total has ended the table, thin rows are its footnotes.
        is_thin = usual >= 3 and len(row.cells) <= 2 and len(row.cells) < usual
        is_below = is_a_sum or (is_thin and bool(index) and (is_set_off or is_below))
        is_a_tally = is_below and (len(row.cells) == 1 or index > last_full)
        is_a_hint = not index and headed and _is_a_hint(row)
        if is_a_sum or is_again or is_a_hint or is_a_tally or _is_a_heading(row, usual, is_set_off):
            others.append(words_of(row))
        else:
            cards.add(words_of(row).casefold())
    return (words for words in others if words and words.casefold() not in cards)


def _is_a_hint(row: Row) -> bool:
    """Whether a row under the header says how to fill the table in."""
    hints = [text for text in _texts(row) if re.fullmatch(r"(?is)\(.*\)|<.*>|e\.g\..*", text)]
    return 2 * len(hints) > len(row.cells)


def is_transposed(rows: Sequence[Row]) -> bool:
    """Whether the headings run down the first column, and each card is a column."""
    rows = [row for row in rows if row.cells]
    if not 2 < len(rows) <= TITLE_ROWS or len(rows[0].cells) < 3:
        return False
    across, down = rows[0], transposed(rows)[0]
    return _known(across) < 2 < _known(down) and 2 * _known(down) > len(down.cells)


def _adds_up(row: Row, above: list[Row], is_set_off: bool) -> bool:
    """A card may be called Total, so its numbers or its place must agree."""
    if not above:
        return False
    for at, cell in row.cells.items():
        column = [number(each.cells.get(at)) or 0 for each in above]
        if (total := number(cell)) and (total > max(column) or total == sum(column)):
            return True
    return is_set_off or all(len(each.cells) > len(row.cells) for each in above[-3:])


def _is_a_heading(row: Row, usual: int, is_set_off: bool) -> bool:
    cell, *others = (row.cells[at] for at in sorted(row.cells))
    if not isinstance(cell, str) or others or usual < 2:
        return False
    is_marked = (
        bool(_COMMENT.match(cell)) or cell.endswith(":") or (cell.isupper() and len(cell) > 3)
    )
    return is_marked or (usual >= 3 and (is_set_off or isinstance(cell, Styled)))
