"""Whether columns that share rows are one table, or lie side by side by chance."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from pnp.content.ranges import Range
from pnp.content.readers.cells import Row, within
from pnp.publish.new.columns import shape
from pnp.publish.new.formulas import tallied
from pnp.publish.new.survey.header import texts
from pnp.publish.new.words import PARTS, all_words, means, mentions


class _Strip:
    """Some adjacent columns."""

    def __init__(self, columns: list[int], header: Sequence[Row], body: Sequence[Row]) -> None:
        self.columns, cells = columns, Range(columns[0], columns[-1])
        self.headings = [text for row in within(header, cells) for text in texts(row)]
        self.rows = [row for row in within(body, cells) if row.cells]
        self.numbers = [row.number for row in self.rows]
        firsts = [row.cells[columns[0]] for row in self.rows if columns[0] in row.cells]
        self.first, self.shapes = [*map(str, firsts)], [*map(shape, firsts)]
        self.is_a_tally = 2 * sum(map(_has_a_tally, self.rows)) > len(self.rows)
        is_varied = 10 * len({*self.first}) > 8 * len(self.first)
        self.is_words = is_varied and self.mostly("label", "sentence")

    def mostly(self, *shapes: str) -> bool:
        return 2 * sum(map(self.shapes.count, shapes)) > len(self.first)

    def has(self, *kinds: str) -> bool:
        return any(means(heading, *kinds) for heading in self.headings)


def _has_a_tally(row: Row) -> bool:
    return any(map(tallied, row.formulas.values()))


def _used(rows: Sequence[Row]) -> list[int]:
    return sorted({at for row in rows for at in row.cells})


def table_edges(header: list[Row], body: list[Row]) -> Iterator[int]:
    """The columns at which another table begins: after an empty one, or at a tally's labels."""
    used, start = _used(header + body), 0
    counted = {at for row in body[:9] for at, each in row.formulas.items() if tallied(each)}

    def strip(columns: list[int]) -> _Strip:
        return _Strip(columns, header, body)

    def labels_a_tally(index: int) -> bool:
        labels, tally = strip([used[index]]), strip([used[index] + 1])
        is_level = (
            tally.is_a_tally and labels.is_words and labels.numbers[-2:] == tally.numbers[-2:]
        )
        return (
            is_level
            and labels.numbers[-1] != max(strip(used[:index]).numbers, default=0)
            and not strip(used[index:]).has("name", "text")
        )

    cuts = [
        index
        for index in range(1, len(used))
        if used[index - 1] < used[index] - 1
        or (used[index] + 1 in counted and labels_a_tally(index))
    ]
    for index, end in pairwise([*cuts, len(used)]):
        if _stands_apart(strip(used[index:end]), strip(used[start:index]), bool(header)):
            start = index
            yield used[index]


def _stands_apart(right: _Strip, left: _Strip, has_header: bool) -> bool:
    if not right.rows:
        return any(shape(text) == "figure" or text.endswith(":") for text in right.headings)
    if right.is_a_tally or not {*right.numbers} <= {*left.numbers}:
        return True
    if has_header and not (right.headings and left.headings):
        return True
    if {*right.headings} & {*left.headings} or (right.has("name") and left.has("name")):
        return True
    known = {text for row in left.rows for text in texts(row)} | {*left.headings}
    if right.columns[1:] and right.is_words and {*right.first} <= known:
        return True  # a tally that was typed
    # A short block at the top, with no holes, is a list of something else.
    is_short = len(right.rows) < len(left.rows) and right.numbers == left.numbers[: len(right.rows)]
    is_a_part = right.has("text", "flavour", "answer", "back", "picture", "copies", "cost")
    has_a_total = any(means(text, "total") for text in right.first)
    return is_short and right.is_words and (not is_a_part or right.has("name") or has_a_total)


def list_edges(header: list[Row], body: list[Row]) -> list[int]:
    """Where each list after the first begins, if columns such as Prompts and Answers are lists.

    One that is no list, such as Pick, goes with the list before it.
    """
    body = [row for row in body if not (_has_a_tally(row) and len(row.formulas) == len(row.cells))]
    while (
        body
        and len(body[-1].cells) < 4
        and (_has_a_tally(body[-1]) or any(means(text, "total") for text in texts(body[-1])))
    ):
        body = body[:-1]
    columns = [_Strip([at], header, body) for at in _used(header + body)]
    lists = list(filter(_is_a_list, columns))
    starts = [each.columns[0] for each in lists]
    steps = {right - left for left, right in pairwise(starts)}
    are_tables = len(columns) > len(lists) and (
        (1 in steps and len(steps) > 1) or max(steps, default=0) > 4
    )
    if not steps or are_tables or not _are_unrelated(lists, columns):
        return []
    after = [each.columns[0] for each in columns[columns.index(lists[-1]) :]]
    return starts[1:] + [right for left, right in pairwise(after) if right > left + 1][:1]


def _is_a_list(column: _Strip) -> bool:
    if not (column.rows and column.headings and column.is_words) or ":" in column.headings[-1]:
        return False
    is_a_part = column.has("flavour", "subtitle", "type", "suit", "remark", "picture", "back")
    return not is_a_part and column.numbers[-1] - column.numbers[0] < 1.1 * len(column.rows)


def _are_unrelated(lists: list[_Strip], columns: list[_Strip]) -> bool:
    lengths = [len(each.rows) for each in lists]
    has_blanks = any("__" in cell for cell in lists[0].first)
    are_pairs = any(each.has("answer") for each in lists[1:]) and not has_blanks
    if any(each.has("name") for each in lists) and any(each.has("text") for each in lists):
        return False
    before = max(each.numbers[-1] for each in columns[: columns.index(lists[1])] if each.rows)
    if lists[1].numbers[-1] > before + are_pairs:  # what a card has cannot outnumber the cards
        return True
    headings = [each.headings[-1] for each in lists]
    if are_pairs or all(
        mentions(each, "list", "deck") and not means(each, "name") for each in headings
    ):
        return not are_pairs
    others = [each for each in columns if each.rows and each not in lists]
    return (
        (len({*lengths}) > 2 or 4 * min(lengths) < 3 * max(lengths))
        and len({each.mostly("sentence") for each in lists}) == 1
        and len({*map(all_words, headings)}) == len(lists)
        and not any(each.has(*PARTS) for each in lists)
        and all(
            each.columns > lists[-1].columns and len(each.rows) < max(lengths) for each in others
        )
    )
