"""Reading a component's rows: from game.yaml itself, a file, or a folder of files."""

import re
from itertools import islice
from pathlib import Path
from typing import Any

from pnp.content import limits
from pnp.content.diagnostic import Diagnostic, Diagnostics, Fault, Source, split_part, suggest
from pnp.content.files import project_file, read_bytes, read_text, relative
from pnp.content.readers.cells import Row
from pnp.content.readers.delimited import read_delimited
from pnp.content.readers.json_reader import parse_json
from pnp.content.readers.records import as_rows, rename_fields, under
from pnp.content.readers.table import read_table
from pnp.content.readers.workbook import choose_tab, read_workbook
from pnp.content.readers.yaml_reader import parse_yaml
from pnp.content.scalars import as_typed, field_name
from pnp.content.spec import ReadingSpec
from pnp.content.unread import Unread
from pnp.content.validation import describe, validate
from pnp.content.values import Fields, Values

RECORDS = ".yaml", ".yml", ".json"
DELIMITED = ".csv", ".tsv", ".txt"
WORKBOOKS = ".xlsx", ".xlsm", ".ods"
FOLDER = "/"
SAVE_AS = "Save them as a .xlsx, .ods, .csv, .tsv, .yaml or .json file."

_TABLE_KEYS = ReadingSpec.model_fields.keys() - {"encoding", "separator", "pictures"}
_KEYS = {  # those of a component that bear on each kind of file
    **dict.fromkeys([*RECORDS, FOLDER], ("columns", "encoding", "skip_where")),
    **dict.fromkeys(DELIMITED, (*_TABLE_KEYS, "encoding", "separator")),
    **dict.fromkeys(WORKBOOKS, (*_TABLE_KEYS, "pictures")),
}
_MOST_FILES = 10_000  # in a folder of items


def suffix_of(component: Fields) -> str:
    """Of the file that has its items, if one does. A folder's is FOLDER."""
    name = component.get("items")
    if not name or not isinstance(name, str):
        return ""
    return FOLDER if name.endswith(FOLDER) else Path(split_part(name)[0]).suffix.lower() or FOLDER


def is_a_table(component: Fields) -> bool:
    return suffix_of(component) in (*DELIMITED, *WORKBOOKS)


def read_rows(
    root: Path,
    folder: Path,
    component: Fields,
    defaults: Fields,
    notes: Diagnostics,
    unread: Unread,
) -> Values:
    if question := component.get("question"):
        hint = "Nothing is printed until you have settled that, and deleted 'question'."
        raise Fault(Diagnostic("undecided", component.source_of("question"), str(question), hint))
    items, source = component.get("items", ""), component.source_of("items")
    suffix = suffix_of(component)
    stated = {key: component[key] for key in ReadingSpec.model_fields if key in component}
    for key in stated:
        if key not in _KEYS.get(suffix, ()):
            message = f"'{key}' has no effect on items that are given in this way."
            notes.note("unused-key", component.source_of(key), message, "Remove it.")
    if items == "":
        return Values([Fields({}, component.source)], source)
    if not isinstance(items, str):
        return as_rows(items, source, notes)

    reading = validate(ReadingSpec, Fields(stated, component.source, component.sources()))
    renamed = {field_name(heading): field for heading, field in reading.columns.items()}
    name, part = split_part(items)
    path = project_file(root, folder, name, source, or_folder=suffix == FOLDER)
    file = relative(root, path)
    if suffix not in _KEYS or path.is_dir() != (suffix == FOLDER):
        raise Fault(
            Diagnostic("bad-value", source, f"Items cannot be read from '{name}'.", SAVE_AS)
        )
    if is_a_table(component):
        cells, file = _cells(root, path, part, reading, source, notes, unread)
        spelling, problems = {field_name(key): key for key in defaults}, Diagnostics()
        rows, headings, rest = read_table(cells, file, reading, spelling | renamed, problems)
        problems.raise_errors()
        notes += problems
        unread.cells(file, rest, source)
        rows = _without_blanks(rows, defaults)
    else:
        if suffix == FOLDER:
            rows = _one_from_each(root, path, reading.encoding, notes)
        else:
            written = read_document(root, path, reading.encoding, notes)
            written = written if part is None else under(written, part, file, source)
            rows = as_rows(written or Values(()), Source(file, 1), notes)
        headings = list(dict.fromkeys(key for row in rows for key in row))
        rows = rename_fields(rows, renamed)
    for heading in reading.columns if headings else ():
        if field_name(heading) not in map(field_name, headings):
            at, message = component.source_of("columns", heading), f"{file} has no '{heading}'."
            raise Fault(Diagnostic("unknown-field", at, message, suggest(heading, headings)))
    for field, marks in reading.skip_where.items() if rows else ():
        rows = _unmarked(rows, field, marks, component.source_of("skip_where", field), notes)
    if not rows:
        hint = "Add an item, or remove the component from game.yaml."
        raise Fault(Diagnostic("no-items", Source(file, 1), "This file has no items.", hint))
    return rows


def _unmarked(
    rows: Values, field: str, marks: tuple[str, ...], stated_at: Source, notes: Diagnostics
) -> Values:
    """The rows that do not have one of these values in a field, in any capitals."""
    keys = dict.fromkeys(key for row in rows for key in row)
    if not (own := [key for key in keys if field_name(key) == field_name(field)]):
        message = f"No item has the field '{field}'."
        raise Fault(Diagnostic("unknown-field", stated_at, message, suggest(field, keys)))
    kept, unwanted = [], {mark.casefold() for mark in marks}
    for row in rows:
        values = (as_typed(row[key]) for key in own if key in row)
        if mark := next((value for value in values if value.casefold() in unwanted), None):
            message = f"This item is left out, as its {field} is '{mark}'."
            hint = "To print it, change that, or 'skip_where' on the component."
            notes.note("skipped-row", row.source, message, hint)
        else:
            kept.append(row)
    return Values(kept, rows.source, [row.source for row in kept])


def _cells(
    root: Path,
    path: Path,
    title: str | None,
    reading: ReadingSpec,
    at: Source,
    notes: Diagnostics,
    unread: Unread,
) -> tuple[list[Row], str]:
    """A table's rows, and what messages call its file: with the tab, if one is named."""
    file = relative(root, path)
    if path.suffix.lower() in WORKBOOKS:
        tabs = read_workbook(read_bytes(root, path, limits.WORKBOOK_BYTES), file, title)
        tab = choose_tab(tabs, title, at, notes)
        if title is not None:  # or else `choose_tab` has named the others
            unread.tabs(file, [each.title for each in tabs if each is not tab], at)
        return tab.rows, file if title is None else f"{file}#{tab.title}"
    text = unfenced(read_text(root, path, notes, reading.encoding))
    header = reading.header[-1] if reading.header else None
    return read_delimited(text, file, reading.separator, header, notes), file


def read_document(root: Path, path: Path, encoding: str | None, notes: Diagnostics) -> Any:
    text, file = unfenced(read_text(root, path, notes, encoding)), relative(root, path)
    is_json = path.suffix.lower() == ".json"
    return parse_json(text, file) if is_json else parse_yaml(text, file, notes)


def unfenced(text: str) -> str:
    """Text copied from a chat or a web page may come in a Markdown code block."""
    fenced = re.fullmatch(r"```\w*(\n.*\n)```\s*", text, re.DOTALL)
    return fenced[1] if fenced else text


def files_in(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    """Those in a folder and below it that are not hidden, with card-2 before card-10."""
    paths = list(islice(folder.rglob("*"), _MOST_FILES + 1))
    if len(paths) > _MOST_FILES:
        message = f"This folder has more than {_MOST_FILES:,} files."
        raise Fault(Diagnostic("limit", Source(folder.name), message, "Give the cards their own."))
    names = {
        path: f"/{relative(folder, path).casefold()}"
        for path in paths
        if path.suffix.lower() in suffixes and path.is_file()
    }
    shown = (path for path, name in names.items() if "/." not in name)
    return sorted(shown, key=lambda path: re.sub(r"\d+", lambda n: n[0].zfill(20), names[path]))


def _one_from_each(root: Path, folder: Path, encoding: str | None, notes: Diagnostics) -> Values:
    """An item from each file, whose name is its id unless it states one."""
    rows, size, problems = [], 0, Diagnostics()
    for path in files_in(folder, RECORDS):
        source = Source(relative(root, path), 1)
        with problems.gather():
            project_file(root, folder, relative(folder, path), source)  # it may be a link
            size += path.stat().st_size
            if size > limits.FILE_BYTES:
                message = f"With this file, its folder has over {limits.FILE_BYTES // 10**6} MB."
                problems.append(Diagnostic("limit", source, message, "Use several components."))
                break
            row = read_document(root, path, encoding, notes)
            if not isinstance(row, Fields):
                message = f"A file in this folder is one item, but this is {describe(row)}."
                hint = "Write its fields as 'name: …', or move the file out of the folder."
                raise Fault(Diagnostic("bad-value", source, message, hint))
            id = relative(folder, path.with_suffix(""))
            rows.append(Fields({"id": id, **row}, source, row.sources()))
    problems.raise_errors()
    return Values(rows, Source(relative(root, folder)), [row.source for row in rows])


def _without_blanks(rows: Values, defaults: Fields) -> Values:
    """An empty cell takes the default, if there is one."""
    kept = (
        Fields({key: row[key] for key in row if row[key] != "" or key not in defaults}, row.source)
        for row in rows
    )
    return Values(kept, rows.source, [row.source for row in rows]) if defaults else rows
