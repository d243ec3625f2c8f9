"""The decks in a YAML or JSON file, or in a folder of them."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pnp.content import Diagnostics, Fault, Fields, Source, Values, limits
from pnp.content.readers.records import as_rows, under
from pnp.content.rows import read_document, read_rows
from pnp.content.scalars import field_name
from pnp.content.unread import Unread
from pnp.publish.new.columns import Column, Deck, Survey
from pnp.publish.new.survey.decks import is_no_deck
from pnp.publish.new.words import HEADINGS, means


def survey_folder(folder: Path, files: Sequence[Path]) -> Survey:
    """A folder with a YAML or JSON file for each card."""
    source = Source(folder.name)
    component = Fields({"items": f"{folder.name}/"}, source)
    rows = read_rows(
        folder.parent, folder.parent, component, Fields({}, source), Diagnostics(), Unread()
    )
    copies = {f"cards/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in files}
    return Survey(copies, [Deck("", "cards/", _columns_of(rows))])


def survey_document(
    survey: Survey, name: str, path: Path, page: str | None, key: str | None
) -> None:
    document = read_document(path.parent, path, page, Diagnostics())
    keys = [key] if key else list(_lists_in(document))
    cards = [each for each in keys if not is_no_deck(each.rpartition("/")[2])] or keys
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
        columns = _columns_of(rows) or [Column("name", "Name", [])]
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
        not any(means(key, *HEADINGS) for key in value)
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
        Column(keys[name], _spaced(keys[name]), [row.get(name, "") for row in named])
        for name in order
    ]


def _spaced(key: str) -> str:
    """`victoryPoints` and `victory_points` are Victory points."""
    words = re.sub(r"(?<=[a-z])[A-Z](?=[a-z])", lambda m: f" {m[0].lower()}", key).replace("_", " ")
    return words[:1].upper() + words[1:]
