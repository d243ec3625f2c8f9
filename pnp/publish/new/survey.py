"""One look at a designer's file or folder: which decks it holds, and how each is to be read.

Whatever is guessed here becomes a key in game.yaml, and the readers then do as they are told.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pnp.check.fields import counts_copies
from pnp.content import Diagnostic, Diagnostics, Fault, Fields, Source, Values, limits, read_text
from pnp.content.code_pages import code_page, is_code_page
from pnp.content.files import read_bytes
from pnp.content.items import slug
from pnp.content.readers.cells import Row, Tab, transposed
from pnp.content.readers.delimited import choose_separator, read_delimited
from pnp.content.readers.headings import Heading, headings_in
from pnp.content.readers.records import as_rows, under
from pnp.content.readers.table import read_table
from pnp.content.readers.workbook import choose_tab, read_workbook
from pnp.content.rows import (
    DELIMITED,
    RECORDS,
    SAVE_AS,
    WORKBOOKS,
    read_document,
    read_rows,
    unfenced,
)
from pnp.content.scalars import field_name
from pnp.content.spec import ReadingSpec
from pnp.publish.new.columns import Column
from pnp.publish.new.tables import Place, find_tables, is_transposed
from pnp.publish.new.words import NO_CARDS, means, mentions

_MOST_DECKS = 100


@dataclass
class Deck:
    title: str  # of its tab or key; empty if it is the whole file
    items: str  # its file in the game's folder, with any tab or key
    columns: list[Column]
    reading: dict[str, Any] = field(default_factory=dict)  # keys of its component


@dataclass
class Survey:
    files: dict[str, bytes]  # to go in the game's folder
    decks: list[Deck] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)


def survey_file(path: Path, part: str | None) -> Survey:
    """`part` is a tab or a key, if the designer named one."""
    suffix = path.suffix.lower()
    if suffix not in (*WORKBOOKS, *DELIMITED, *RECORDS):
        message = "Cards cannot be read from this kind of file."
        raise Fault(Diagnostic("bad-value", Source(path.name), message, SAVE_AS))
    name, most = (
        f"cards{suffix}",
        limits.WORKBOOK_BYTES if suffix in WORKBOOKS else limits.FILE_BYTES,
    )
    survey = Survey({name: (data := read_bytes(path.parent, path, most))})
    if suffix in WORKBOOKS:
        _survey_tabs(survey, name, read_workbook(data, path.name, part), part)
    else:
        page, is_sure = code_page(data)
        text = unfenced(read_text(path.parent, path, encoding=page))
        if suffix in DELIMITED:
            _survey_text(survey, name, text)
        elif text.strip():
            _survey_records(survey, name, path, page, part)
        for deck in survey.decks if is_sure and is_code_page(page) else ():
            deck.reading["encoding"] = page
    survey.decks = [deck for deck in survey.decks if deck.columns]
    if not survey.decks:
        hint = "Give each card a row, under a row of headings such as Name and Text."
        raise Fault(Diagnostic("no-items", Source(path.name), "This file has no items.", hint))
    if len(survey.decks) > _MOST_DECKS:
        message, hint = f"This file has over {_MOST_DECKS} decks.", f"Name one: {path.name}#Cards."
        raise Fault(Diagnostic("limit", Source(path.name), message, hint))
    return survey


def survey_records(folder: Path, files: Sequence[Path]) -> Survey:
    """A folder with a YAML or JSON file for each card."""
    source = Source(folder.name)
    component = Fields({"items": f"{folder.name}/"}, source)
    rows = read_rows(folder.parent, folder.parent, component, Fields({}, source), Diagnostics())
    copies = {f"cards/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in files}
    return Survey(copies, [Deck("", "cards/", _columns_of(rows))])


def _survey_tabs(survey: Survey, name: str, tabs: list[Tab], title: str | None) -> None:
    if title is not None:
        tabs = [choose_tab(tabs, title, Source(tabs[0].file), Diagnostics())]
    found = {}
    for tab in (tab for tab in tabs if any(row.cells for row in tab.rows)):
        found[tab.title] = own = Survey({})
        _survey_rows(own, f"{name}#{tab.title}", tab.rows, tab)
    decks = [deck for own in found.values() for deck in own.decks]
    worth = {tab.title: _worth(tab, found[tab.title], decks) for tab in tabs if tab.title in found}
    for each, own in found.items():
        if worth[each] == max(worth.values()):
            survey.decks += own.decks
            survey.left_out += (f"{what} of the tab '{each}'" for what in own.left_out)
        else:
            survey.left_out.append(f"the tab '{each}'")


def _worth(tab: Tab, survey: Survey, decks: list[Deck]) -> int:
    """2 for a tab that holds cards, 1 for one that may if no other does, and else 0."""
    columns = [column for deck in survey.decks for column in deck.columns if not column.is_empty]
    if not columns or tab.is_hidden:
        return 0
    rows = tab.rows
    has_prose = any(column.is_words and column.length > 20 for column in columns)
    named = any(means(column.own, "name", "text") for column in columns)
    is_computed = 2 * sum(2 * len(row.formulas) >= len(row.cells) for row in rows) > len(rows)
    headings = [column.own for column in columns]
    is_a_tally = not named and not has_prose and (is_computed or _is_a_lookup(columns, decks) or (
        len(columns) > 1 and means(headings[0], "type", "suit", "kind", "cost")
        and any(re.search("(?i)count|total|%", each) for each in headings)
    ))  # fmt: skip
    is_a_log = not named and 2 * sum(
        mentions(each, "remark", "working") or slug(each) in ("date", "change") for each in headings
    ) >= len(columns)
    return 1 if NO_CARDS.search(tab.title) or is_a_tally or is_a_log else 2


def _is_a_lookup(columns: list[Column], decks: list[Deck]) -> bool:
    """Whether a table only lists a longer one's suits or resources, with no copies or pictures."""
    keys = columns[0]
    if not keys.is_words or any(counts_copies(c.own, []) or c.is_files for c in columns):
        return False
    longer = [c for deck in decks for c in deck.columns if len(c.values) > len(keys.values)]
    used = {text for c in longer for text in (c.own, *(() if c.is_unique else c.filled))}
    return keys.mostly(used.__contains__)


def _survey_text(survey: Survey, name: str, text: str) -> None:
    notes = Diagnostics()
    separator = choose_separator(text, name, None, notes)
    try:
        rows = read_delimited(text, name, separator, None, notes)
    except Fault as fault:  # the project is made, and then its own reading names the row
        if fault.diagnostics[0].code == "limit":
            raise
        rows = read_delimited(text.replace('"', ""), name, separator, None, notes)
    if _is_a_list(rows, text, separator):
        separator = "\t"
        rows = read_delimited(text, name, separator, None, notes)
    _survey_rows(survey, name, rows)
    for deck in survey.decks if not re.match(r'(?i)"?sep=', text) else ():
        deck.reading["separator"] = "tab" if separator == "\t" else separator


def _is_a_list(rows: list[Row], text: str, separator: str) -> bool:
    """Whether each line is one text, in which the separator is only punctuation."""
    lengths = {row.length for row in rows}
    is_spaced = text.count(separator) == text.count(f"{separator} ") and "\t" not in text
    is_headed = bool(rows) and sum(means(str(cell)) for cell in rows[0].cells.values()) > 0
    is_titled = any(sum(means(str(c)) for c in row.cells.values()) > 1 for row in rows[:20])
    if not is_spaced or is_titled or max(lengths, default=1) == 1:
        return False
    return rows[0].length == 1 if is_headed else len(lengths) > 1


def _survey_rows(survey: Survey, items: str, rows: list[Row], tab: Tab | None = None) -> None:
    transpose = is_transposed(rows)
    places, survey.left_out = find_tables(transposed(rows) if transpose else rows)
    places = [place for place in places if place.body] or places[:1]
    for place in places:
        numbers, headings = [row.number for row in place.header], _headings(place)
        stated = {
            "transpose": transpose,
            "header": numbers if numbers[1:] else (*numbers, "none")[0],
            "range": place.range and str(place.range),
            "skip": place.skip,
            "pictures": _picture_fields(place, rows, headings),
        }
        reading: dict[str, Any] = {key: value for key, value in stated.items() if value}
        hidden = tab.hidden_columns if tab and not transpose else set()
        columns = list(_columns_in(rows, ReadingSpec(**reading), headings, hidden))
        title = place.title if places[1:] and place.title else tab.title if tab else ""
        survey.decks.append(Deck(title, items, columns, reading))


def _columns_in(
    rows: list[Row], reading: ReadingSpec, headings: dict[int, Heading], hidden: set[int]
) -> Iterator[Column]:
    """As the reader gives them. Each is read under its number, as it has no field yet."""
    fields, pictures = {at: str(at) for at in headings}, list(reading.pictures)
    filled = {at for row in rows if row.number > max(reading.header or [0]) for at in row.cells}
    for at, each in headings.items():  # an empty column may say that it is for pictures
        if at not in filled and mentions(each.own, "picture", "back"):
            is_back = mentions(each.own, "back")
            if free := [name for name in pictures if (name == "back_picture") == is_back]:
                fields[at] = pictures.pop(pictures.index(free[0]))
    renamed = {field_name(each.text(at)): fields[at] for at, each in headings.items()}
    table = read_table(rows, "", reading, renamed, Diagnostics()).rows
    struck = {(row.number, at) for row in rows for at in row.struck}
    formulas = Counter(at for row in rows for at in row.formulas)
    for at, each in headings.items():
        yield Column(
            each.text(at),
            each.label,
            each.own,
            [row[fields[at]] for row in table],
            is_hidden=at in hidden,
            is_computed=not reading.transpose and 2 * formulas[at] > len(table),
            is_embedded=fields[at] in reading.pictures,
            struck=[index for index, row in enumerate(table) if (row.source.line, at) in struck],
        )
    for name in pictures:
        yield Column("", name, name, [row[name] for row in table], is_embedded=True)


def _headings(place: Place) -> dict[int, Heading]:
    """With the columns that lack one, if they adjoin the table and most cards fill them."""
    headings = headings_in(place.header)
    filled = Counter(at for row in place.body for at in row.cells)
    lengths = {row.length for row in place.header[-1:]}
    for at in sorted(filled.keys() - headings.keys()):
        adjoins = {at - 1, at + 1} & headings.keys() and at not in lengths - {0}
        if not place.header or (adjoins and 2 * filled[at] > len(place.body)):
            headings[at] = Heading("")
    return dict(sorted(headings.items()))


def _picture_fields(place: Place, rows: list[Row], headings: dict[int, Heading]) -> list[str]:
    """One for each picture that a card's row may have."""
    numbers = {row.number for row in place.body}
    pictured = [row.pictures for row in rows if row.number in numbers and row.pictures]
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


def _survey_records(
    survey: Survey, name: str, path: Path, page: str | None, key: str | None
) -> None:
    document = read_document(path.parent, path, page, Diagnostics())
    keys = [key] if key else list(_lists_in(document))
    cards = [each for each in keys if not NO_CARDS.search(each.rpartition("/")[2])] or keys
    source = Source(path.name, 1)
    for each in cards:
        written = under(document, each, path.name, source) if each else document
        if isinstance(written, Values) and 2 * sum(type(e) is Fields for e in written) >= len(
            written
        ):
            # A stray entry is named once the project has been made.
            written = Values(entry for entry in written if isinstance(entry, Fields))
        try:
            rows = as_rows(written or Values(()), source, Diagnostics())
        except Fault:  # the project is made, and then its own reading names the line
            rows = Values(())
        columns = _columns_of(rows) or [Column("name", "Name", "Name", [])]
        survey.decks.append(
            Deck(_title(document, each), f"{name}#{each}" if each else name, columns)
        )
    read = {deck.items.partition("#")[2] for deck in survey.decks}
    if read and "" not in read and not key:
        tops = {each.split("/")[0] for each in read}
        others = [
            *(each for each in keys if each not in read),
            *(k for k in document if isinstance(k, str) and k not in tops),
        ]
        survey.left_out += [f"the key '{each}'" for each in dict.fromkeys(others)]


def _lists_in(value: Any, path: str = "") -> Iterator[str]:
    """The path to each list of cards, or to each mapping from their names."""
    inner: dict[str, Any] = {}
    if isinstance(value, Values) and all(
        isinstance(each, Fields) and _holds_cards(each.get("cards")) for each in value
    ):
        inner = {f"{index}/cards": each["cards"] for index, each in enumerate(value)}
    elif isinstance(value, Fields):
        groups = [each for each in value.values() if isinstance(each, Fields)]
        are_cards = len(groups) == len(value) and not all(map(_holds_decks, groups))
        if not are_cards:
            inner = {
                key: each for key, each in value.items() if _holds_cards(each) or _holds_decks(each)
            }
    if any(isinstance(each[0], Fields) for each in inner.values() if isinstance(each, Values)):
        inner = {
            key: each for key, each in inner.items() if "cards" in key or not _are_settings(each)
        }
    for key, each in inner.items():
        yield from _lists_in(each, f"{path}/{key}" if path else key)
    if not inner:
        yield path


def _holds_cards(value: Any) -> bool:
    return isinstance(value, Values) and any(isinstance(each, Fields | str) for each in value)


def _are_settings(value: Any) -> bool:
    """Such as `suits: [red, blue]`, beside a list of cards."""
    are_words = all(isinstance(each, str) and " " not in each for each in value)
    return isinstance(value, Values) and are_words and len(value) < 10


def _holds_decks(value: Any) -> bool:
    """Whether a mapping holds cards or lists of them, and is not one card itself."""
    if not isinstance(value, Fields) or not value:
        return False
    return _holds_cards(value.get("cards")) or (
        not any(means(key) for key in value)
        and all(isinstance(each, Fields | Values) for each in value.values())
    )


def _title(document: Any, keys: str) -> str:
    """A deck's own name, if it has one, or else its key."""
    above, _, last = keys.rpartition("/")
    if last != "cards" or not above:
        return last
    deck = under(document, above, "", Source(""))
    return str(deck.get("name") or deck.get("title") or above.rpartition("/")[2])


def _columns_of(rows: Values) -> list[Column]:
    """Keys that differ only in capitals are one column."""
    keys = {field_name(key): key for row in reversed(rows) for key in row}
    order = dict.fromkeys(field_name(key) for row in rows for key in row if key.strip())
    if len(order) * len(rows) > 4 * limits.VALUES:
        raise limits.too_many_cells(rows.source)
    named = [{field_name(key): row[key] for key in row} for row in rows]
    return [
        Column(
            keys[name], label := _spaced(keys[name]), label, [row.get(name, "") for row in named]
        )
        for name in order
    ]


def _spaced(key: str) -> str:
    """`victoryPoints` and `victory_points` are Victory points."""
    words = re.sub(r"(?<=[a-z])[A-Z](?=[a-z])", lambda m: f" {m[0].lower()}", key).replace("_", " ")
    return words[:1].upper() + words[1:]
