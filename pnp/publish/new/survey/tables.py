"""Cutting a grid of cells into tables: side by side, one above another, and so on within those."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from pnp.content.ranges import MOST_COLUMNS, Range
from pnp.content.readers.cells import Row, within
from pnp.content.readers.table import words_of
from pnp.publish.new.columns import shape
from pnp.publish.new.formulas import tallied
from pnp.publish.new.survey.header import find_header, is_set_off, starts_a_table, texts
from pnp.publish.new.words import PARTS, all_words, is_word, means, mentions

EVERYWHERE = Range(0, MOST_COLUMNS - 1)
_DEEPEST = 4  # cuts within cuts


@dataclass
class Table:
    range: Range
    above: list[Row]  # its titles
    header: list[Row]  # none, one or two
    body: list[Row]
    until: str = ""  # the words that begin the next table down
    is_a_list: bool = False  # one of several, whose cells only happen to share a row


def find_tables(rows: Sequence[Row], cells: Range = EVERYWHERE, depth: int = 0) -> Iterator[Table]:
    rows = [row for row in within(rows, cells) if row.cells or row.struck or not cells.left]
    if not any(row.cells for row in rows):
        return
    header = find_header(rows)
    above = [row for row in rows if header and row.number < header[0].number]
    table = Table(cells, above, header, rows[len(above) + len(header) :])
    tops = _tops(rows, table) if depth < _DEEPEST else []
    lefts, lists = _lefts(table, bool(tops)) if depth < _DEEPEST else ([], set())
    if lefts:
        last = max(max(row.cells, default=0) for row in rows) + 1  # room for one more column
        for left, right in pairwise([cells.left, *lefts, min(last, cells.right) + 1]):
            for each in find_tables(rows, cells._replace(left=left, right=right - 1), depth + 1):
                each.is_a_list |= bool({left, right} & lists)
                yield each
    elif tops:
        for start, end in pairwise([0, *tops, len(rows)]):
            band = cells._replace(top=rows[start].number) if start else cells
            for each in find_tables(rows[start:end], band, depth + 1):
                below = (words_of(row) for row in within(rows[end:], each.range))
                each.until = each.until or next(filter(None, below), "")
                yield each
    else:
        yield table


def _tops(rows: Sequence[Row], first: Table) -> list[int]:
    """The index of each row that begins another table, with its title."""
    tops, header = [], first.header
    begun = len(rows) - len(first.body)
    for index in range(begun + 1, len(rows)):
        is_again = any(
            {*texts(rows[index])} <= {*texts(each)}
            and all(each.cells.get(at) == cell for at, cell in rows[index].cells.items())
            for each in header
        )
        if index <= begun or is_again or not starts_a_table(rows, index):
            continue
        header = find_header(
            rows[index - 1 :]
            if len(rows[index - 1].cells) > 1 and not is_set_off(rows, index)
            else rows[index:]
        )
        if rows[index] not in header:
            header = [rows[index]]
        top = index - header.index(rows[index])
        has_title = len(rows[top - 1].cells) == 1 and is_set_off(rows, top - 1) and top > begun + 1
        tops.append(top - has_title)
        begun = top + len(header)
    return tops


@dataclass
class _Strip:
    """Some adjacent columns of a table."""

    columns: list[int]
    headings: list[str]
    rows: list[Row]  # those of the body that have a cell in them

    def __post_init__(self) -> None:
        self.numbers = [row.number for row in self.rows]
        self.first = [row.cells[at] for row in self.rows if (at := self.columns[0]) in row.cells]
        self.shapes = [*map(shape, self.first)]

    def mostly(self, *shapes: str) -> bool:
        return 2 * sum(map(self.shapes.count, shapes)) > len(self.shapes)

    def has(self, *kinds: str) -> bool:
        return any(means(heading, *kinds) for heading in self.headings)

    @property
    def is_a_tally(self) -> bool:
        tallies = sum(any(map(tallied, row.formulas.values())) for row in self.rows)
        return 2 * tallies > len(self.rows)

    @property
    def is_words(self) -> bool:
        return self.mostly("label", "sentence") and 10 * len({*self.first}) > 8 * len(self.first)


def _lefts(table: Table, has_more_below: bool) -> tuple[list[int], set[int]]:
    """The columns at which another table begins, and those of them that divide two lists."""
    rows = table.header + table.body
    numbers: dict[int, list[int]] = defaultdict(list)
    for row in rows:
        for at in row.cells:
            numbers[at].append(row.number)
    used = sorted(numbers)
    if len(used) < 2:
        return [], set()

    def strip(columns: list[int]) -> _Strip:
        cells = Range(columns[0], columns[-1])
        headings = [text for row in within(table.header, cells) for text in texts(row)]
        return _Strip(columns, headings, [row for row in within(table.body, cells) if row.cells])

    if (
        not has_more_below
        and table.header
        and (lists := _lists([strip([at]) for at in used], table))
    ):
        return lists, set(lists)
    gaps = [index for index in range(1, len(used)) if used[index - 1] < used[index] - 1]
    if not has_more_below:  # a tally may touch the table, with its labels in the column before
        ends = {at: numbers[at][-1] for at in used}
        gaps += [
            index
            for index in range(1, len(used) - 1)
            if abs(ends[used[index]] - ends[used[index + 1]]) < 2
            and ends[used[index]] != max(ends[at] for at in used[:index])
            and numbers[used[index]][-2:] == numbers[used[index + 1]][-2:]
            and any(used[index + 1] in row.formulas for row in table.body[:9])
            and strip([used[index + 1]]).is_a_tally
            and strip([used[index]]).is_words
            and not strip(used[:index]).is_a_tally
            and not strip(used[index:]).has("name", "text")
        ]
    lefts, start = [], 0
    for index, end in pairwise([*sorted({*gaps}), len(used)]):
        if _stands_apart(strip(used[index:end]), strip(used[start:index]), table):
            lefts.append(used[index])
            start = index
    return lefts, set()


def _stands_apart(right: _Strip, left: _Strip, table: Table) -> bool:
    """Whether the columns after an empty one are another table, or more of the same one."""
    if not right.rows:
        return any(shape(text) == "figure" or text.endswith(":") for text in right.headings)
    if right.is_a_tally or not {*right.numbers} <= {*left.numbers}:
        return True
    if table.header and not (right.headings and left.headings):
        return True
    if {*right.headings} & {*left.headings} or (right.has("name") and left.has("name")):
        return True
    known = {text for row in left.rows for text in texts(row)} | {*left.headings}
    if right.columns[1:] and right.is_words and {*right.first} <= known:
        return True  # a tally that was typed
    # A short block at the top, with no holes, is a list of something else.
    is_short = len(right.rows) < len(left.rows) and right.numbers == left.numbers[: len(right.rows)]
    is_a_part = right.has("text", "flavour", "answer", "back", "picture", "copies", "cost")
    return (
        is_short
        and right.is_words
        and (
            not is_a_part
            or right.has("name")
            or any(means(t, "total") for t in map(str, right.first))
        )
    )


def _lists(columns: list[_Strip], table: Table) -> list[int]:
    """Where each list after the first begins, if columns such as Prompts and Answers are lists.

    One that is no list, such as Pick, goes with the list before it.
    """
    order = {row.number: place for place, row in enumerate(row for row in table.body if row.cells)}

    def is_a_list(each: _Strip) -> bool:
        is_whole = bool(each.rows) and order[each.numbers[-1]] < 1.1 * len(each.rows)
        is_a_part = each.has("flavour", "subtitle", "type", "suit", "remark", "picture", "back")
        return (
            is_whole
            and each.is_words
            and bool(each.headings)
            and not is_a_part
            and not each.headings[-1].endswith(":")
        )

    def is_called_one(each: _Strip) -> bool:
        words = all_words(each.headings[-1])
        return mentions(each.headings[-1], "list") or (
            len(words) > 1 and any(is_word(word, "deck") for word in words)
        )

    lists = [each for each in columns if is_a_list(each)]
    steps = {right.columns[0] - left.columns[0] for left, right in pairwise(lists)}
    if len(lists) < 2 or (1 in steps and len(steps) > 1 and len(columns) > len(lists)):
        return []  # or they are tables of several columns
    first, lengths = lists[0], [len(each.rows) for each in lists]
    before = max(len(each.rows) for each in columns[: columns.index(lists[1])])
    are_pairs = any(each.has("answer") for each in lists[1:]) and not any(
        "__" in str(cell) for cell in first.first
    )
    if any(each.has("name") for each in lists) and any(each.has("text") for each in lists):
        is_so = False
    elif lengths[1] > before + are_pairs:  # what a card has cannot outnumber the cards
        is_so = True
    elif are_pairs:
        is_so = False
    elif all(map(is_called_one, lists)):
        is_so = True
    else:
        are_alike = len({each.mostly("sentence") for each in lists}) == 1
        stems = {all_words(each.headings[-1]) for each in lists}
        is_ragged = len({*lengths}) > 2 or 4 * min(lengths) < 3 * max(lengths)
        has_more = any(
            each.rows and each not in lists and each.columns < lists[-1].columns for each in columns
        )
        is_so = (
            are_alike
            and is_ragged
            and len(stems) == len(lists)
            and not has_more
            and not any(each.has(*PARTS) for each in lists)
            and not any(len(each.rows) == max(lengths) for each in columns if each not in lists)
        )
    if not is_so:
        return []
    after = [each.columns[0] for each in columns if each.columns > lists[-1].columns]
    beyond = [right for left, right in pairwise([lists[-1].columns[0], *after]) if right > left + 1]
    return [each.columns[0] for each in lists[1:]] + beyond[:1]
