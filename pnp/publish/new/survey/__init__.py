"""One look at a designer's file or folder: which decks it holds, and how each is to be read.

Whatever is guessed here becomes a key in game.yaml, and the readers then do as they are told.
"""

import re
from pathlib import Path

from pnp.content import Diagnostic, Diagnostics, Fault, Source, limits, read_text
from pnp.content.code_pages import code_page, is_code_page
from pnp.content.files import read_bytes
from pnp.content.readers.cells import Row, Tab
from pnp.content.readers.delimited import choose_separator, read_delimited
from pnp.content.readers.workbook import choose_tab, read_workbook
from pnp.content.rows import DELIMITED, RECORDS, SAVE_AS, WORKBOOKS, unfenced
from pnp.publish.new.columns import Survey
from pnp.publish.new.survey.decks import choose_decks
from pnp.publish.new.survey.grids import tables_in
from pnp.publish.new.survey.header import is_known
from pnp.publish.new.survey.records import survey_document

_MOST_DECKS = 100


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
        book = read_workbook(data, path.name, part)
        tabs = [choose_tab(book, part, Source(path.name), Diagnostics())] if part else book
        found = [e for tab in tabs for e in tables_in(tab.rows, f"{name}#{tab.title}", tab, book)]
        survey.decks, survey.left_out = choose_decks(found)
    else:
        page, is_sure = code_page(data)
        text = unfenced(read_text(path.parent, path, encoding=page))
        if suffix in DELIMITED:
            _survey_text(survey, name, text)
        elif text.strip():
            survey_document(survey, name, path, page, part)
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
    found = list(tables_in(rows, name, Tab(name, ""), []))
    survey.decks, survey.left_out = choose_decks(found)
    for deck in survey.decks if not re.match(r'(?i)"?sep=', text) else ():
        deck.reading["separator"] = "tab" if separator == "\t" else separator


def _is_a_list(rows: list[Row], text: str, separator: str) -> bool:
    """Whether each line is one text, in which the separator is only punctuation."""
    lengths = {row.length for row in rows}
    is_spaced = text.count(separator) == text.count(f"{separator} ") and "\t" not in text
    is_headed = bool(rows) and any(map(is_known, rows[0].cells.values()))
    is_titled = any(sum(map(is_known, row.cells.values())) > 1 for row in rows[:20])
    if not is_spaced or is_titled or max(lengths, default=1) == 1:
        return False
    return rows[0].length == 1 if is_headed else len(lengths) > 1
