"""Making workbooks from workbooks/workbenches.txt.

`===` begins a workbook, and `---` a tab. A row may begin with `!` for bold, `-` for hidden or
`#rrggbb` for a fill. A cell that is `<` or `^` is merged with that neighbour, and a formula is
followed by its saved result. Lines with `>` say what should be printed.
"""

import io
import re
from pathlib import Path
from zipfile import ZipFile

from openpyxl import Workbook
from openpyxl.styles import Font, PatternFill

from pnp.content.scalars import scalar


def workbenches(path=Path(__file__).with_name("workbooks") / "workbenches.txt"):  # noqa: B008
    """Each one's title, to its tabs and what is expected of it."""
    parts = re.split(r"(?m)^=== (.*)\n", path.read_text("utf-8"))
    return {
        title: (re.sub(r"(?m)^> .*\n", "", text), dict(re.findall(r"(?m)^> (\w+): (.*)", text)))
        for title, text in zip(parts[1::2], parts[2::2], strict=True)
    }


def as_xlsx(tabs):
    book, parts = Workbook(), re.split(r"(?m)^--- (.*)\n", tabs)
    book.remove(book.active)
    for title, text in zip(parts[1::2], parts[2::2], strict=True):
        _fill(book.create_sheet(title), text.splitlines())
    book.save(unsaved := io.BytesIO())
    with ZipFile(unsaved) as before, ZipFile(data := io.BytesIO(), "w") as after:
        for name in before.namelist():
            xml = before.read(name).decode().replace("&#8594;", "→")
            after.writestr(name, re.sub(r"><f>([^<]*) → ([^<]*)</f><v ?(/>|></v>)", _saved, xml))
    return data.getvalue()


def _saved(match):
    kind = ' t="str"' * isinstance(scalar(match[2]), str)
    return f"{kind}><f>{match[1]}</f><v>{match[2]}</v>"


def _fill(sheet, lines):
    starts, ends = {}, {}
    for row, line in enumerate(lines, 1):
        mark, line = re.fullmatch(r"(!|-(?=\w)|#\w{6} |)(.*)", line).groups()
        sheet.row_dimensions[row].hidden = mark == "-"
        for column, text in enumerate(map(str.strip, line.split("|")), 1):
            if text in ("<", "^"):
                neighbour = (row, column - 1) if text == "<" else (row - 1, column)
                starts[row, column] = starts.get(neighbour, neighbour)
                ends[starts[row, column]] = row, column
            elif text:
                value = scalar(text)
                cell = sheet.cell(row, column, value if type(value) in (int, float) else text)
                cell.font = Font(bold=mark == "!")
                if mark.startswith("#"):
                    cell.fill = PatternFill("solid", fgColor=mark[1:7])
    for start, end in ends.items():
        sheet.merge_cells(None, *start, *end)
