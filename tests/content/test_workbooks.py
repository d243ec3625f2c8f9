"""Workbooks as designers keep them: styled, illustrated and full of workings."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image as Floating
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, OneCellAnchor
from openpyxl.drawing.xdr import XDRPositiveSize2D
from openpyxl.styles import Font
from PIL import Image

from pnp.content import Fault, Project, Source
from pnp.content.embedded import read_embedded
from tests.content.test_tables import with_xml, workbook
from tests.support import write

CELL = "<table:table-cell><text:p>A</text:p></table:table-cell>"
SPACES = "office", "table", "text", "style"


def ods(**tabs):
    names = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in SPACES)
    tables = "".join(
        f'<table:table table:name="{n}">{xml}</table:table>' for n, xml in tabs.items()
    )
    with ZipFile(data := io.BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("content.xml", f"<office:document {names}>{tables}</office:document>")
    return data.getvalue()


def png(colour, size=(700, 500)):
    Image.new("RGB", size, colour).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def rich(*runs):
    """Each run is text, or text after the letters of its style: b, i or s."""
    fonts = {"b": InlineFont(b=True), "i": InlineFont(i=True), "s": InlineFont(strike=True)}
    return CellRichText(*(r if isinstance(r, str) else TextBlock(fonts[r[0]], r[1]) for r in runs))


def fields(game):
    return [item.fields for item in game.components["cards"].items]


def test_bold_and_italics_are_kept_beside_the_plain_value(load):
    text = rich(("b", "Hunt: "), "deal ", ("s", "3"), " 2 to a ", ("i", "fo"), "e")
    rows = [["name", "cost", "text"], ["Fox", rich(("s", "3 "), "2"), text]]
    (fox,) = fields(load("a.xlsx", workbook(Cards=rows)))
    assert (fox["cost"], fox["text"]) == (2, "Hunt: deal 2 to a foe")
    assert fox["text"].markup == "<b>Hunt:</b> deal 2 to a <i>fo</i>e"


def test_a_whole_cell_has_its_style_but_a_whole_column_does_not(load):
    def dress(sheet):
        sheet["A2"].font = sheet["A3"].font = Font(bold=True)
        sheet["B2"].font = Font(italic=True)

    fox, _ = fields(
        load("a.xlsx", workbook(dress, A=[["name", "text"], ["Fox", "Run"], ["Owl", "Fly"]]))
    )
    assert (type(fox["name"]), fox["text"].markup) == (str, "<i>Run</i>")


def test_a_struck_cell_is_empty_and_a_struck_name_is_no_card(read):
    def strike(sheet):
        sheet["B2"].font = sheet["A3"].font = Font(strike=True)

    items, (note,) = read("a.xlsx", workbook(strike, A=[["name", "cost"], ["Fox", 1], ["Owl", 2]]))
    assert [(each["name"], each["cost"]) for each in items] == [("Fox", "")]
    assert note.message == "Row 3 is struck out, and so left out."


@pytest.mark.parametrize("heading", ["name", "prompt"])
@pytest.mark.parametrize("more", ["", "    header: 1\n"])
def test_a_formula_filled_down_makes_no_cards(read, heading, more):
    rows = [[heading, "length"], ["Fox", "=LEN(A2)"], [None, "=LEN(A3)"], [None, "=LEN(A4)"]]
    items, (note,) = read("a.xlsx", with_xml(workbook(A=rows), b"<v></v>", b"<v>0</v>"), more)
    assert (len(items), note.code, "2 rows (3, 4)" in note.message) == (1, "skipped-row", True)


def test_a_series_made_by_a_formula_is_cards(items):
    data = with_xml(workbook(A=[["rank"], [1], ["=A2+1"], ["=A3+1"]]), b"<v></v>", b"<v>2</v>")
    assert len(items("a.xlsx", data)) == 3


def test_an_error_stops_only_what_prints_or_plays_it(load, read, tmp_path):
    data = workbook(Deck=[["name", "ratio"], ["Fox", "#REF!"]])
    (error,) = read("a.xlsx", data, tab="#deck")[1]
    assert (str(error.source), error.message) == (
        "content/trial/a.xlsx#Deck:2",
        "Cell B2 shows the error #REF!.",
    )
    write(tmp_path, {"templates/card.svg.j2": "{{ item.name }}"})
    assert [each.code for each in read("a.xlsx", data)[1]] == ["unread-field"]

    write(tmp_path, {"content/trial/play.py": "x = card.cost"})
    load("a.xlsx", data, "engine: play.py\n")
    write(tmp_path, {"content/trial/play.py": "x = card.ratio"})
    with pytest.raises(Fault, match="B2"):
        Project(tmp_path).load("trial")


def test_a_picture_belongs_to_the_row_that_it_mostly_lies_in(read, tmp_path):
    def illustrate(sheet):
        for row, offset, colour in (1, 0, "red"), (2, 170_000, "blue"):  # in rows of 190,500
            picture = Floating(io.BytesIO(png(colour)))
            corner = AnchorMarker(col=3, row=row, rowOff=offset)
            picture.anchor = OneCellAnchor(corner, XDRPositiveSize2D(300_000, 180_000))
            sheet.add_image(picture)

    data = workbook(illustrate, A=[["name"], ["Fox"], ["Owl"], ["Elk"]])
    assert "'pictures: [picture]'" in read("a.xlsx", data)[1][0].hint
    fox, owl, elk = (each["art"] for each in read("a.xlsx", data, "    pictures: art\n")[0])
    shown = [read_embedded(tmp_path, name, Source("")) for name in (fox, elk)]
    assert (shown, owl) == ([png("red"), png("blue")], "")


def test_an_ods_file_has_tabs_repeats_and_displayed_values(items):
    def row(*cells):
        return f"<table:table-row>{''.join(cells)}</table:table-row>"

    def cell(text, more=""):
        return f"<table:table-cell {more}><text:p>{text}</text:p></table:table-cell>"

    table = row(*map(cell, "abcde")) + row(
        cell("1,5", 'office:value-type="float" office:value="1.5"'),
        cell("1,500", 'office:value-type="float" office:value="1500"'),
        cell("FALSCH", 'office:value-type="boolean" office:boolean-value="false"'),
        cell("x<text:s/>y</text:p><text:p>z", 'table:number-columns-repeated="2"'),
    )
    empty = row("<table:table-cell/>").replace(">", ' table:number-rows-repeated="1048574">', 1)
    (item,) = items("a.ods", ods(Other=row(CELL), Cards=table + empty), tab="#Cards")
    assert [item[name] for name in "abcde"] == [1.5, "1,500", False, "x y\nz", "x y\nz"]


@pytest.mark.parametrize("data", [ods(), ods(A="<broken"), ods(A=CELL)[:-30]])
def test_a_damaged_ods_file_gets_one_message(faults, data):
    assert [each.code for each in faults("a.ods", data)] == ["bad-table"]
