"""Items in YAML or JSON: a list, a mapping from ids, or one of those under a key."""

from collections.abc import Mapping
from typing import Any

from pnp.content.diagnostic import Diagnostic, Diagnostics, Fault, Source, suggest
from pnp.content.scalars import as_typed, field_name
from pnp.content.validation import describe
from pnp.content.values import Fields, Values


def under(document: Any, keys: str, file: str, source: Source) -> Any:
    """The value at `decks/0/cards`, which was written at `source`."""
    steps = keys.split("/")
    while steps:
        if isinstance(document, Values):
            document = {str(index): each for index, each in enumerate(document)}
        known = document if isinstance(document, Mapping) else {}
        # The longest run of steps that names a key, since a key may have a / in it.
        ends = [end for end in range(len(steps), 0, -1) if "/".join(steps[:end]) in known]
        if not ends:
            message = f"{file} has no key '{steps[0]}'."
            raise Fault(Diagnostic("bad-value", source, message, suggest(steps[0], known)))
        document, steps = known["/".join(steps[: ends[0]])], steps[ends[0] :]
    return document


def as_rows(items: Any, source: Source, notes: Diagnostics) -> Values:
    """Each item as a group of fields. One that is only a text has it as `text`."""
    if isinstance(items, Fields) and "name" not in items:
        items = _only_list(items, source, notes)
    if isinstance(items, Fields) and any(isinstance(each, Fields) for each in items.values()):
        items = _by_id(items, dict(items))
    elif isinstance(items, Fields) and "name" not in items and all(map(_is_text, items.values())):
        items = _by_id(
            items, {id: Fields({"text": items[id]}, items.source_of(id)) for id in items}
        )
    elif isinstance(items, Values) and 2 * sum(map(_is_text, items)) > len(items):
        sources = [items.source_of(index) for index in range(len(items))]
        items = Values(map(_with_text, items, sources), items.source, sources)
    if not isinstance(items, Values):
        message = f"Items must be a list, or groups of fields by id, but this is {describe(items)}."
        raise Fault(Diagnostic("bad-value", source, message, "Start each item with '- '."))
    problems = Diagnostics()
    for index, row in enumerate(items):
        if not isinstance(row, Fields) and len(problems) < 100:
            message = f"An item is a group of fields, but this is {describe(row)}."
            hint = "Write it as '- name: …', with a space after the dash and after the colon."
            problems.append(Diagnostic("bad-value", items.source_of(index), message, hint))
    problems.raise_errors()
    return items


def _only_list(items: Fields, source: Source, notes: Diagnostics) -> Any:
    if len(items) == 1 and isinstance(only := next(iter(items.values())), Values):
        return only
    lists = [key for key, each in items.items() if isinstance(each, Values) and each]
    if len(lists) > 1 and not any(isinstance(each, Fields) for each in items.values()):
        message = f"There are {len(lists)} lists here: {', '.join(lists[:8])}."
        name = source.file.rpartition("/")[2]
        hint = f"Give each a component of its own, with 'items: {name}#{lists[0]}' and so on."
        raise Fault(Diagnostic("bad-value", source, message, hint))
    if len(lists) != 1 or not isinstance(items[lists[0]][0], Fields):
        return items
    if others := ", ".join(key for key in items if key != lists[0]):
        message = f"The items are read from '{lists[0]}', and not from {others}."
        notes.note("guessed-format", source, message, f"Put #{lists[0]} after the file's name.")
    return items[lists[0]]


def _is_text(value: Any) -> bool:
    return value != "" and not isinstance(value, Fields | Values)


def _with_text(value: Any, source: Source) -> Any:
    if isinstance(value, Fields) and len(value) == 1:  # to YAML, `- Finish this: ___` has a key
        ((key, rest),) = value.items()
        if "text" not in value and not isinstance(rest, Fields | Values):
            value = f"{key}: {as_typed(rest)}".strip()
    return Fields({"text": value}, source) if _is_text(value) else value


def _by_id(written: Fields, rows: Mapping[str, Any]) -> Values:
    sources = [written.source_of(id) for id in rows]
    return Values(map(_with_id, rows, rows.values(), sources), written.source, sources)


def _with_id(id: str, row: Any, source: Source) -> Any:
    if not isinstance(row, Fields):
        return Fields({"id": id}, source) if row == "" else row
    if as_typed(row.get("id", id)) != id:
        if "name" not in row:  # listed by its name, with a code of its own
            return Fields({"name": id, **row}, source, row.sources())
        message = f"This item is listed as '{id}', but its id is {describe(row['id'])}."
        raise Fault(Diagnostic("duplicate-key", row.source_of("id"), message, "Remove its id."))
    return Fields({"id": id, **row}, source, row.sources())


def rename_fields(rows: Values, renamed: Mapping[str, str]) -> Values:
    def rename(row: Fields) -> Fields:
        keys: dict[str, str] = {}
        for key in row:
            if keys.setdefault(name := renamed.get(field_name(key), key), key) != key:
                message = f"Both '{keys[name]}' and '{key}' are read as '{name}'."
                raise Fault(Diagnostic("duplicate-key", row.source_of(key), message, "Remove one."))
        sources = {name: row.source_of(key) for name, key in keys.items()}
        return Fields({name: row[key] for name, key in keys.items()}, row.source, sources)

    return Values(map(rename, rows), rows.source, [row.source for row in rows]) if renamed else rows
