"""Each table of a grid as a deck: the keys that say how to read it, and the columns that gives."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pnp.content import Diagnostics, number
from pnp.content.items import count
from pnp.content.readers.cells import Row, Tab, transposed
from pnp.content.readers.headings import Heading
from pnp.content.readers.table import read_table, words_of
from pnp.content.scalars import field_name
from pnp.content.spec import ReadingSpec
from pnp.publish.new.columns import Column, Deck
from pnp.publish.new.copies import variant_counts
from pnp.publish.new.formulas import summed
from pnp.publish.new.survey.gaps import gaps
from pnp.publish.new.survey.header import headings_of, is_transposed, texts
from pnp.publish.new.survey.legend import cut_fills
from pnp.publish.new.survey.questions import questions
from pnp.publish.new.survey.rows import Sorted, sort_rows
from pnp.publish.new.survey.tables import EVERYWHERE, Table, find_tables
from pnp.publish.new.words import HEADINGS, is_ditto, means, mentions

_SIDE = re.compile(r"(.+) \((\w+)\)")  # Year (back)


class Found(NamedTuple):
    """A table, which may or may not hold cards."""

    deck: Deck
    tab: Tab
    table: Table


def tables_in(rows: list[Row], items: str, tab: Tab, book: Sequence[Tab]) -> Iterator[Found]:
    transpose = is_transposed(rows)
    tables = list(find_tables(transposed(rows) if transpose else rows))
    totals, fills = {} if transpose else _totals(tab, book), cut_fills(rows)
    for table in tables:
        headings = headings_of(table.header, table.body)
        body = [row for row in (_under(headings, row) for row in table.body) if row]
        kinds = sort_rows(body, table.header, fills)
        reading = {"transpose": transpose} | _reading(table, kinds, headings)
        if not table.range.left or any(means(each.own, "picture") for each in headings.values()):
            reading["pictures"] = _picture_fields(kinds.cards, headings)
        deck = Deck(tab.title, items, [], {key: value for key, value in reading.items() if value})
        deck.above = [words for row in table.above if (words := words_of(row))]
        sums = _typed_totals(kinds) | totals
        deck.columns = list(_columns(deck, rows, table, kinds, headings, sums, tab))
        if counts := variant_counts(deck):
            deck.reading["copies_by"] = [column.key for column in counts]
            deck.columns = list(_columns(deck, rows, table, kinds, headings, sums, tab))
        deck.question = next(questions(deck, table, rows), "")
        yield Found(deck, tab, table)


def _under(headings: dict[int, Heading], row: Row) -> Row | None:
    """With only its cells that have a heading, unless nothing is left."""
    cells = {at: row.cells[at] for at in sorted(row.cells) if at in headings}
    formulas = {at: each for at, each in row.formulas.items() if at in cells}
    is_empty = not (cells or row.struck or row.pictures)
    return None if is_empty else replace(row, cells=cells, formulas=formulas)


def _reading(table: Table, kinds: Sorted, headings: dict[int, Heading]) -> dict[str, Any]:
    """Rows are known by their words, and not their numbers, so that more can be put in."""
    cards = {words_of(row).casefold() for row in kinds.cards}

    def words(rows: Sequence[Row]) -> list[str]:
        found = dict.fromkeys(map(words_of, sorted(rows, key=lambda row: row.number)))
        return [each for each in found if each and each.casefold() not in cards]

    last = kinds.cards[-1].number if kinds.cards else 0
    inner = [row for row in kinds.sums + kinds.others if row.number < last]
    whole = {row.number: row for row in table.body}  # `until` looks at cells with no heading too
    ends = words([whole[row.number] for row in kinds.footer]) if kinds.footer[2:] else []
    numbers = [row.number for row in table.header]
    # Where each section has the header again, the first one's heading is above it.
    is_repeated = any(row.cells == each.cells for row in kinds.others for each in table.header)
    first = [row for row in table.above[-1:] if is_repeated and kinds.sections]
    cells = table.range._replace(top=1) if numbers else table.range
    if cells.right == EVERYWHERE.right and (cells != EVERYWHERE or table.range.top > 1):
        cells = cells._replace(right=max(headings, default=0) + 1)
    cells_below = (text for row in kinds.cards[1:] if len(row.cells) > 2 for text in texts(row))
    reading: dict[str, Any] = {
        "header": numbers if numbers[1:] else (*numbers, "none")[0],
        "range": str(cells) if cells != EVERYWHERE else "",
        "until": (*ends, table.until)[0],
        "sections": words(first + kinds.sections),
        "skip": words(inner if ends else kinds.sums + kinds.others),
        "ditto": sorted({*filter(is_ditto, cells_below)}),
        "skip_hidden": 0 < 2 * sum(row.is_hidden for row in kinds.cards) < len(kinds.cards),
    }
    for key, at in gaps(kinds.cards, {at: each.own for at, each in headings.items()}):
        reading[key] = str(at) if key == "run_on" else [*reading.get(key, ()), str(at)]
    return reading


def _columns(
    deck: Deck,
    rows: list[Row],
    table: Table,
    kinds: Sorted,
    headings: dict[int, Heading],
    totals: dict[int, str],
    tab: Tab,
) -> Iterator[Column]:
    """As the reader gives them. Each is read under its number, as it has no field yet."""
    reading = ReadingSpec(**deck.reading)
    keys, made = {at: str(at) for at in headings}, list(reading.pictures)
    filled = {at for row in kinds.cards for at in row.cells}
    for at, each in headings.items():  # an empty column may say that it is for pictures
        if at not in filled and mentions(each.own, "picture", "back"):
            is_back = mentions(each.own, "back")
            if free := [name for name in made if (name == "back_picture") == is_back]:
                keys[at] = made.pop(made.index(free[0]))
    renamed = {field_name(each.text(at)): keys[at] for at, each in headings.items()}
    items = read_table(rows, "", reading, renamed, Diagnostics()).rows
    struck = {(row.number, at) for row in kinds.cards for at in row.struck}
    hints = (row.cells for row in kinds.others if row.number == table.body[0].number)
    units = {at: c for at, c in next(hints, {}).items() if re.fullmatch(r"\(\D{1,5}\)", str(c))}
    group, before = "", None
    for at, each in headings.items():
        formulas = [
            row.formulas[at]
            for row in kinds.cards
            if re.search(r"[A-Z]\$?\d|:", row.formulas.get(at, "").partition("=")[2])
        ]
        column = Column(
            each.text(at),
            f"{each.own} {units.get(at, '')}".strip(),
            [item.get(keys[at], "") for item in items],
            key=keys[at],
            formula=formulas[0] if 2 * len(formulas) > len(kinds.cards) else "",
            total=totals.get(at),
            is_hidden=at in tab.hidden_columns and not reading.transpose,
            is_embedded=keys[at] in reading.pictures,
            struck=[index for index, item in enumerate(items) if (item.source.line, at) in struck],
        )
        if each.group:
            upper = table.header[0]
            is_covered = at in upper.cells or any(
                left <= at <= right for left, right in upper.spans
            )
            column.group = group = (
                each.group if is_covered or (group and _goes_on(column, before)) else ""
            )
        if (side := _SIDE.fullmatch(column.own)) and means(side[2], "front", "back"):
            column.own, column.group = side[1], side[2]
        before = column
        yield column
    for name in made:
        yield Column("", name, [item[name] for item in items], key=name, is_embedded=True)
    added = ["section"] * bool(reading.sections) + ["variant", "copies"] * bool(reading.copies_by)
    for name in added:
        yield Column("", "", [item[name] for item in items], key=name, field=name)


def _goes_on(column: Column, before: Column | None) -> bool:
    """Whether an upper heading that is not merged covers a column, as it does the one before."""
    if before is None or column.is_empty or before.is_empty:
        return True
    is_its_own = means(column.own, *HEADINGS) and not means(column.own, "figure")
    ends_a_cost = (
        mentions(before.group, "cost")
        and means(column.own, "figure", "derived")
        and not means(column.own, "money")
    )
    return column.is_figures == before.is_figures and not is_its_own and not ends_a_cost


def _totals(tab: Tab, book: Sequence[Tab]) -> dict[int, str]:
    """The columns of a tab that a formula anywhere adds up, and the words beside such formulas."""
    totals: dict[int, str] = {}
    for other in book:
        for row in other.rows:
            for place, formula in row.formulas.items():
                for title, at in summed(formula):
                    if (title or other.title) == tab.title and len(totals.get(at, "")) < 200:
                        beside = row.cells.get(place - 1)
                        label = beside if isinstance(beside, str) else words_of(row)
                        totals[at] = f"{totals.get(at, '')} {label}"
    return totals


def _typed_totals(kinds: Sorted) -> dict[int, str]:
    found = {}
    for row in kinds.sums[-3:]:
        figures = {at: n for at, cell in row.cells.items() if (n := number(cell))}
        for at, total in figures.items():
            if total == sum(count(each.cells.get(at)) or 0 for each in kinds.cards):
                found[at] = words_of(row) if len(figures) == 1 else ""
    return found


def _picture_fields(cards: list[Row], headings: dict[int, Heading]) -> list[str]:
    """One for each picture that a card's row may have."""
    pictured = [row.pictures for row in cards if row.pictures]
    fronts = [
        [at for at, _ in each if not (at in headings and mentions(headings[at].own, "back"))]
        for each in pictured
    ]
    most = max(map(len, fronts), default=0)
    has_backs = sum(map(len, pictured)) > sum(map(len, fronts))
    return [
        *["picture", *(f"picture_{n + 1}" for n in range(1, most))][:most],
        *["back_picture"] * has_backs,
    ]
