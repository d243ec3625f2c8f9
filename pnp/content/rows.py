"""A component's rows as they were written, in game.yaml or in a file of their own."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pnp.content.diagnostic import Diagnostic, Diagnostics, Fault, Source, suggest
from pnp.content.files import project_file, read_bytes, read_text, relative
from pnp.content.readers.delimited import read_delimited
from pnp.content.readers.json_reader import parse_json
from pnp.content.readers.table import table_rows
from pnp.content.readers.yaml_reader import parse_yaml
from pnp.content.scalars import as_typed, field_name
from pnp.content.spec import ReadingSpec
from pnp.content.validation import describe, validate
from pnp.content.values import Fields, Values

_KEYS = {  # those of a component that bear on each kind of file
    **dict.fromkeys([".yaml", ".yml", ".json"], ("columns", "encoding")),
    **dict.fromkeys([".csv", ".tsv"], ("columns", "encoding", "header", "separator")),
    ".xlsx": ("columns", "header"),
}


def split_tab(name: str) -> tuple[str, str | None]:
    """`cards.xlsx#Tactical` is a file and one of its tabs."""
    workbook = re.fullmatch(r"(.*?\.xlsx)#(.*)", name, re.IGNORECASE)
    return (workbook[1], workbook[2]) if workbook else (name, None)


def suffix_of(component: Fields) -> str:
    """Of the file that has its items, if one does."""
    name = component.get("items")
    return Path(split_tab(name)[0]).suffix.lower() if isinstance(name, str) else ""


def is_a_table(component: Fields) -> bool:
    return "header" in _KEYS.get(suffix_of(component), ())


def read_rows(
    root: Path, folder: Path, component: Fields, defaults: Fields, notes: Diagnostics
) -> Values:
    items, source = component.get("items", ""), component.source_of("items")
    stated = {key: component[key] for key in ReadingSpec.model_fields if key in component}
    for key in stated:
        if key not in _KEYS.get(suffix_of(component), ()):
            message = f"'{key}' has no effect on items that are given in this way."
            notes.note("unused-key", component.source_of(key), message, "Remove it.")
    if items == "":
        return Values([Fields({}, component.source)], source)
    if not isinstance(items, str):
        return _as_rows(items, source, notes)

    reading = validate(ReadingSpec, Fields(stated, component.source, component.sources()))
    renamed = {field_name(heading): field for heading, field in reading.columns.items()}
    name, tab = split_tab(items)
    path = project_file(root, folder, name, source)
    file, suffix = relative(root, path), suffix_of(component)
    if suffix not in _KEYS:
        hint = "Save them as a .yaml, .json, .csv, .tsv or .xlsx file."
        raise Fault(Diagnostic("bad-value", source, f"Items cannot be read from '{name}'.", hint))
    if suffix == ".xlsx":
        from pnp.content.readers.workbook import read_workbook  # slow to import

        cells = read_workbook(read_bytes(root, path), file, tab, source, notes)
    else:
        text = _unfenced(read_text(root, path, notes, reading.encoding))
        if is_a_table(component):
            cells = read_delimited(text, file, reading.separator, reading.header, notes)
    if is_a_table(component):
        spelling = {field_name(key): key for key in defaults}
        rows = table_rows(cells, file, reading.header, spelling | renamed, notes)
        header = (row for row in cells if row.number == rows.source.line)
        headings = [heading for row in header for heading in row.cells.values()]
        rows = _without_blanks(rows, defaults)
    else:
        written = parse_json(text, file) if suffix == ".json" else parse_yaml(text, file, notes)
        rows = _as_rows(written or Values(()), Source(file, 1), notes)
        headings = list(dict.fromkeys(key for row in rows for key in row))
        rows = _renamed(rows, renamed)
    if not rows:
        hint = "Add an item, or remove the component from game.yaml."
        raise Fault(Diagnostic("no-items", Source(file, 1), "This file has no items.", hint))
    for heading in reading.columns:
        if field_name(heading) not in map(field_name, headings):
            at, message = component.source_of("columns", heading), f"{file} has no '{heading}'."
            raise Fault(Diagnostic("unknown-field", at, message, suggest(heading, headings)))
    return rows


def _unfenced(text: str) -> str:
    """Text copied from a chat or a web page may come in a Markdown code block."""
    fenced = re.fullmatch(r"```\w*(\n.*\n)```\s*", text, re.DOTALL)
    return fenced[1] if fenced else text


def _as_rows(items: Any, source: Source, notes: Diagnostics) -> Values:
    """From a list of items, a mapping from ids to them, or a list under a key."""
    if isinstance(items, Fields) and "name" not in items:
        lists = [key for key, each in items.items() if isinstance(each, Values) and each]
        if len(lists) == 1 and isinstance(items[lists[0]][0], Fields):
            if others := ", ".join(key for key in items if key != lists[0]):
                message = f"The items are read from '{lists[0]}', and not from {others}."
                notes.note("guessed-format", source, message, "Keep only the list in this file.")
            items = items[lists[0]]
    if isinstance(items, Fields) and any(isinstance(each, Fields) for each in items.values()):
        sources = [items.source_of(id) for id in items]
        items = Values(map(_with_id, items, items.values(), sources), items.source, sources)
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


def _with_id(id: str, row: Any, source: Source) -> Any:
    if not isinstance(row, Fields):
        return Fields({"id": id}, source) if row == "" else row
    if as_typed(row.get("id", id)) != id:
        message = f"This item is listed as '{id}', but its id is {describe(row['id'])}."
        raise Fault(Diagnostic("duplicate-key", row.source_of("id"), message, "Remove its id."))
    return Fields({"id": id, **row}, source, row.sources())


def _without_blanks(rows: Values, defaults: Fields) -> Values:
    """An empty cell takes the default, if there is one."""
    kept = (
        Fields({key: row[key] for key in row if row[key] != "" or key not in defaults}, row.source)
        for row in rows
    )
    return Values(kept, rows.source, [row.source for row in rows]) if defaults else rows


def _renamed(rows: Values, renamed: Mapping[str, str]) -> Values:
    def rename(row: Fields) -> Fields:
        keys: dict[str, str] = {}
        for key in row:
            if keys.setdefault(name := renamed.get(field_name(key), key), key) != key:
                message = f"Both '{keys[name]}' and '{key}' are read as '{name}'."
                raise Fault(Diagnostic("duplicate-key", row.source_of(key), message, "Remove one."))
        sources = {name: row.source_of(key) for name, key in keys.items()}
        return Fields({name: row[key] for name, key in keys.items()}, row.source, sources)

    return Values(map(rename, rows), rows.source, [row.source for row in rows]) if renamed else rows
