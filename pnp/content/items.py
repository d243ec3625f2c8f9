"""Building items from a component's rows: ids, defaults and copies."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from pnp.content import limits
from pnp.content.diagnostic import Diagnostic, Diagnostics, Fault, Source
from pnp.content.model import Item
from pnp.content.scalars import as_typed, listed, number
from pnp.content.typed import BadCell
from pnp.content.validation import describe
from pnp.content.values import Fields, Values

DIE_FACES = 6
MOST_FIELDS = 4 * limits.VALUES  # in one game, once defaults and blanks are filled in
_UNIT = r"[x×枚张張]|cop(y|ies)|cards?|(pcs?|st|stk|szt|ex|шт)\.?"
_TIMES = re.compile(rf"(?i)^[x×] ?(?=\d)|(?<=\d) ?({_UNIT})$")  # as in x3 and 3 cards


def complete(rows: Values, defaults: Fields, room: int) -> Values:
    """Give every row an id and every field, so long as that makes at most `room` values."""
    blank = dict.fromkeys((key for row in (*rows, defaults) for key in row), "")
    base = {"id": "", "copies": 1, **blank, **defaults}
    if len(rows) * len(base) > room:
        message = f"{len(rows):,} items of {len(base):,} fields are too many values for one game."
        raise Fault(Diagnostic("limit", rows.source, message, "Use fewer items or fields."))
    base_sources = {key: defaults.source_of(key) for key in defaults}
    completed = []
    for row, id in zip(rows, _ids(rows), strict=True):
        values = {**base, **row.as_dict(), "id": id}
        if values["copies"] == "":
            values["copies"] = base["copies"] if base["copies"] != "" else 1
        sources = row.sources()
        if base_sources:
            sources = {key: at for key, at in base_sources.items() if key not in row} | sources
        completed.append(Fields(values, row.source, sources))
    return Values(completed, rows.source, [row.source for row in rows])


def _ids(rows: Sequence[Fields]) -> Iterable[str]:
    stated = [as_typed(row.get("id", "")) for row in rows]
    taken = set(stated)
    uses: Counter[str] = Counter()
    for position, (row, id) in enumerate(zip(rows, stated, strict=True), 1):
        if not id:
            id = stem = slug(as_typed(row.get("name", ""))) or str(position)
            while id in taken:
                uses[stem] += 1
                id = f"{stem}-{uses[stem] + 1}"
            taken.add(id)
        yield id


def slug(name: str) -> str:
    """`Crêpes & Tea` is `crepes-tea`. Other scripts keep their letters."""
    if not name.isascii():
        bare = re.sub(r"(?<=[A-Za-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", name))
        name = unicodedata.normalize("NFC", bare)
    return "-".join(re.findall(r"[^\W_]+", name.lower()))


def make_items(rows: Values, is_die: bool) -> tuple[Item, ...]:
    """The items that have copies, from completed rows."""
    problems, items = Diagnostics(), []
    first: dict[str, Source] = {}
    for row in rows:
        try:
            item = _item(row, is_die)
        except Fault as fault:
            problems += fault.diagnostics
        else:
            if item.id in first:
                message = f"The id '{item.id}' is taken by the item at {first[item.id]}."
                hint = (
                    "Give each item an id of its own, or use 'copies'. If the column means "
                    "something else, rename it on the component: 'columns: {id: code}'."
                )
                problems.append(Diagnostic("duplicate-id", row.source_of("id"), message, hint))
            first.setdefault(item.id, row.source)
            items.append(item)
        if len(problems) >= 100:
            break
    problems.raise_errors()
    return tuple(item for item in items if item.copies)


def count(value: object) -> int | None:
    """`value` where a number of copies is required, or `None`."""
    copies = number(_TIMES.sub("", value) if isinstance(value, str) else value)
    is_count = isinstance(copies, int) and copies >= 0 and not isinstance(value, BadCell)
    return int(copies or 0) if is_count else None


def _item(row: Fields, is_die: bool) -> Item:
    copies = count(row["copies"])
    if copies is None:
        if isinstance(cell := row["copies"], BadCell):
            raise Fault(Diagnostic("bad-cell", row.source, cell.cause, cell.remedy))
        whose = f" of '{as_typed(row['name'])[:60]}'" if row.get("name") else ""
        message = f"The number of copies{whose} cannot be {describe(cell)}."
        hint = "It must be a whole number, such as 3; 0 leaves the item out."
        raise Fault(Diagnostic("bad-value", row.source_of("copies"), message, hint))
    read: dict[str, Any] = {"id": as_typed(row["id"]), "copies": copies}
    if is_die:
        read["faces"] = listed(row.get("faces", ""), row.source_of("faces"))
        if len(read["faces"]) != DIE_FACES:
            message = f"A die has {DIE_FACES} faces, but this item gives {len(read['faces'])}."
            hint = "List them, as in 'faces: [1, 2, 3, 4, 5, 6]'."
            raise Fault(Diagnostic("bad-value", row.source_of("faces"), message, hint))
    allow = listed(row["allow"], row.source) if "allow" in row else ()
    fields = Fields(row.as_dict() | read, row.source, row.sources())
    return Item(read["id"], copies, fields, frozenset(map(as_typed, allow)))
