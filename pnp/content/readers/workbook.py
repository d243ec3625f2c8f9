"""Workbooks, XLSX and ODS: opening one within the limits, and choosing a tab."""

import io
import re
import warnings
from collections.abc import Sequence
from zipfile import ZipFile

from pnp.content import limits
from pnp.content.diagnostic import Diagnostic, Diagnostics, Fault, Source, suggest
from pnp.content.readers.cells import Tab
from pnp.content.readers.headings import TITLE_ROWS, has_usual_heading

_TAGS = 10 * limits.VALUES  # a cell and its text take up to eight
_STYLE_TAGS = limits.VALUES  # these are all held in memory at once
_NO_ITEMS = re.compile(r"export summary|change ?log|read ?me", re.IGNORECASE)  # tabs, by title


def read_workbook(data: bytes, file: str, only: str | None = None) -> list[Tab]:
    """Every tab. If `only` names one, the others are left empty."""

    def is_wanted(title: str) -> bool:
        return only is None or _same(title, only)

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which we do not read
            archive = ZipFile(io.BytesIO(data))
            _refuse_bombs(archive, file)
            # Both readers are slow to import.
            if "content.xml" in archive.namelist():
                from pnp.content.readers.ods import read_ods

                return read_ods(archive, file, is_wanted)
            from pnp.content.readers.xlsx import read_xlsx

            return read_xlsx(data, archive, file, is_wanted)
    except Fault:
        raise
    except Exception as error:  # the parsers pass on whatever a damaged file makes them trip over
        message = f"This is not a workbook that can be read ({str(error)[:100]})."
        hint = "Open it in a spreadsheet program and save it as 'Excel Workbook', with no password."
        raise Fault(Diagnostic("bad-table", Source(file), message, hint)) from None


def _refuse_bombs(archive: ZipFile, file: str) -> None:
    """Measure the archive before any of it is parsed."""
    if sum(part.file_size for part in archive.infolist()) > limits.WORKBOOK_BYTES:
        message = f"Unzipped, this workbook is over {limits.WORKBOOK_BYTES // 1_000_000} MB."
        raise Fault(Diagnostic("limit", Source(file), message, "Remove tabs or pictures."))
    values = tags = other_tags = 0
    for part in archive.infolist():
        if re.search(r"/media/|^Pictures/|^Thumbnails/", part.filename):
            continue
        xml = archive.read(part)
        if b"<!ENTITY" in xml:
            raise ValueError("it defines XML entities")
        if b'"http://purl.oclc.org/ooxml/spreadsheetml/main"' in xml:
            raise ValueError("it is saved as Strict Open XML")
        if re.search(r"worksheets/|sharedStrings|calcChain|^content\.xml", part.filename):
            values += xml.count(b"</v>") + xml.count(b"</is>") + xml.count(b"office:value-type")
            tags += xml.count(b"<")
        else:
            other_tags += xml.count(b"<")
        if values > limits.VALUES or tags > _TAGS or other_tags > _STYLE_TAGS:
            raise limits.too_many_cells(Source(file))


def choose_tab(tabs: Sequence[Tab], title: str | None, source: Source, notes: Diagnostics) -> Tab:
    """The tab that is named at `source`; else the first that is not hidden, empty or just notes."""
    file = tabs[0].file
    if title is not None:
        for tab in tabs:
            if _same(tab.title, title):
                return tab
        message, titles = f"{file} has no tab called '{title}'.", [tab.title for tab in tabs]
        raise Fault(Diagnostic("bad-table", source, message, suggest(title, titles)))

    def promise(tab: Tab) -> tuple[bool, ...]:
        rows = [row for row in tab.rows if row.number <= TITLE_ROWS and row.cells]
        is_a_table = any(len(row.cells) > 1 or has_usual_heading(row) for row in rows)
        return bool(rows), not tab.is_hidden, not _NO_ITEMS.fullmatch(tab.title), is_a_table

    chosen = max(tabs, key=promise)
    if others := [tab.title for tab in tabs if tab.rows and tab is not chosen]:
        message = f"Of {file}, the tab '{chosen.title}' is read, and not {', '.join(others)}."
        hint = f"Name the tab that you mean, as in 'items: {file.split('/')[-1]}#{chosen.title}'."
        notes.note("guessed-tab", source, message, hint)
    return chosen


def _same(title: str, other: str) -> bool:
    return title.strip().casefold() == other.strip().casefold()
