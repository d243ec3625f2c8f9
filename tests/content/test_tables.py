import csv
import io
from datetime import date, time, timedelta
from zipfile import ZipFile

import pytest
from openpyxl import Workbook

from pnp.content.readers.number_format import display_moment, display_number

ROWS = [
    ["name", "flavour_text", "weight", "copies"],
    ["Crêpes", 'Hot, sweet; "thin"\nand 2 €', 1.5, 3],
    ["Tea", None, 2, 1],
    ["Lantern", "010", 0.25, 4],
]
CLEAN = [
    {"id": name.lower().replace("ê", "e"), "name": name, "flavour_text": text or ""}
    | {"weight": weight, "copies": copies}
    for name, text, weight, copies in ROWS[1:]
]
SHAPES = {
    "clean": ROWS,
    "header case": [[" Name", "Flavour  Text ", "WEIGHT", "Copies\xa0"], *ROWS[1:]],
    "title": [["My deck"], ["Edited", "2024-01-02"], [], *ROWS],
    "empty rows": [[], ROWS[0], [None] * 4, ROWS[1], [" "], *ROWS[2:], [], []],
    "empty columns": [[None, row[0], None, *row[1:], None] for row in ROWS],
    "header again": [*ROWS[:2], ROWS[0], *ROWS[2:]],
    "total": [*ROWS, ["Total", None, None, 8]],
    "bare total": [*ROWS, [], [None, None, None, 8]],
}


def delimited(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def workbook(prepare=lambda sheet: None, **tabs):
    book = Workbook()
    book.remove(book.active)
    for title, rows in tabs.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    prepare(sheet)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def with_xml(data, old, new):
    """A workbook as a spreadsheet program would save it, which openpyxl cannot."""
    source, result = ZipFile(io.BytesIO(data)), io.BytesIO()
    assert any(old in source.read(name) for name in source.namelist())
    with ZipFile(result, "w") as archive:
        for name in source.namelist():
            archive.writestr(name, source.read(name).replace(old, new))
    return result.getvalue()


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_of_table_gives_the_clean_items(items, shape):
    rows = SHAPES[shape]
    assert items("a.csv", delimited(rows)) == CLEAN
    assert items("a.csv", delimited(rows, delimiter=";")) == CLEAN
    assert items("a.tsv", delimited(rows, delimiter="\t")) == CLEAN
    assert items("a.xlsx", workbook(Cards=rows)) == CLEAN


@pytest.mark.parametrize(
    "data",
    [
        *(delimited(ROWS).encode(name) for name in ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"]),
        delimited(ROWS, lineterminator="\r"),
        delimited(ROWS, lineterminator="\r\r\n"),
        delimited(ROWS, quoting=csv.QUOTE_ALL),
        "sep=;\n" + delimited(ROWS, delimiter=";"),
        delimited(ROWS, delimiter=";").replace(".", ","),
        delimited(ROWS).replace("Crêpes,", "Crêpes, "),
    ],
)
def test_every_way_of_saving_gives_the_clean_items(items, data):
    assert items("a.csv", data) == CLEAN


def test_a_decimal_comma_counts_as_a_number_and_prints_as_typed(load):
    item = load("a.csv", "name;weight;copies\nTea;1,5;2,0\n").components["cards"].items[0].fields
    assert (item["weight"] * 2, str(item["weight"]), item["copies"]) == (3, "1,5", 2)


def test_one_column_with_a_title(items):
    assert [each["name"] for each in items("a.csv", "Words\n\nname\nA; b\nC\n")] == ["A; b", "C"]


def test_a_header_need_not_have_a_name_column(items):
    assert items("a.csv", "Deck\nsuit,rank\nspades,1\n") == [
        {"id": "1", "copies": 1, "suit": "spades", "rank": 1}
    ]


def test_an_empty_cell_takes_the_default(items):
    read = items("a.csv", "name,hp,note\nA,,\nB,2,\n", more="    defaults: {HP: 5}\n")
    assert [(each["HP"], each["note"]) for each in read] == [(5, ""), (2, "")]


@pytest.mark.parametrize(
    ("text", "row", "cause"),
    [
        ("name,text\nA,b\nB,Take 1, then draw\n", 3, "no heading"),
        ("name\nA, b\n", 2, "no heading"),
        ('name,text\nA,"b\nB,c\n', 2, "never closed"),
        ('name,text\nA,"Halt" she said\n', 2, "mid-cell"),
        ("Tea,3\nCoffee,4\n", 1, "name the columns"),
        ("name,copies\nA,#REF!\n", 2, "B2 shows the error #REF!"),
        ("name,copies\nA,1\nB,2\nTotal,7\n", 4, "do not add up"),
        ('name,copies\n"A\nB",1\n\nC,many\n', 4, "'many'"),
        ('name,copies\nA,"1,000"\n', 2, "'1,000'"),
        ("name,copies\n", 1, "no items"),
    ],
)
def test_a_problem_cites_its_row_and_cause(faults, text, row, cause):
    (fault,) = faults("a.csv", text)
    assert fault.source == ("content/trial/a.csv", row)
    assert cause in fault.message


def test_tabs_by_name_and_by_default(items, faults):
    data = workbook(Notes=[["Read me first"]], Cards=ROWS, Other=[["name"], ["X"]])
    assert items("a.xlsx", data) == CLEAN
    assert items("a.xlsx", data, tab="#other")[0]["name"] == "X"
    (fault,) = faults("a.xlsx", data, tab="#Crads")
    assert (fault.source.line, fault.hint) == (8, "Did you mean 'Cards'?")


def test_cells_read_as_they_are_displayed(items):
    def dress(sheet):
        sheet["B2"].number_format = "0%"
        sheet["C2"].number_format = "000"
        sheet.merge_cells("F2:F3")

    rows = [list("abcdef"), [0.1 + 0.2, 0.25, 7, date(2024, 1, 2), True, "tall"], [1]]
    first, second = items("a.xlsx", workbook(dress, Cards=rows))
    assert [first[key] for key in "abcdef"] == [0.3, "25%", "007", "2024-01-02", True, "tall"]
    assert second["f"] == "tall"


def test_a_formula_needs_its_saved_result(items, read):
    data = workbook(Cards=[["name", "cost"], ["Tea", "=1+2"]])
    (fault,) = read("a.xlsx", data)[1]
    assert (fault.source.line, fault.message) == (2, "Cell B2 has a formula with no saved result.")
    assert items("a.xlsx", with_xml(data, b"<v></v>", b"<v>3</v>"))[0]["cost"] == 3
    assert items("a.xlsx", with_xml(data, b'r="B2"', b'r="B2" t="str"'))[0]["cost"] == ""


def test_a_file_under_the_wrong_name(faults):
    assert faults("a.xlsx", delimited(ROWS))[0].code == "bad-table"
    assert "not plain text" in faults("a.csv", workbook(Cards=ROWS))[0].message


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (3.0, "General", "3"),
        (1200, "General", "1200"),
        (2.5, "0", "3"),
        (1.1, "0.00", "1.10"),
        (0.5, "#.##", ".5"),
        (1234567.891, "#,##0.0", "1,234,567.9"),
        (0.125, "0.0%", "12.5%"),
        (2, "+0;-0;0", "+2"),
        (-2, "+0;-0;0", "-2"),
        (0, '+0;-0;"free"', "free"),
        (-2, "#,##0_);[Red](#,##0)", "(2)"),
        (-3, '"$"0', "-$3"),
        (3, "0.00\\ [$€-407]", "3.00 €"),
        (3, 'General" gold"', "3 gold"),
        (1.5, "# ?/?", "1 1/2"),
    ],
)
def test_number_formats(value, code, shown):
    assert display_number(value, code) == shown


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (date(2024, 1, 2), "d-mmm", "2-Jan"),
        (date(2024, 1, 2), "dd\\.mm\\.yy", "02.01.24"),
        (date(2024, 1, 2), "[$-409]dddd, mmmm d, yyyy;@", "Tuesday, January 2, 2024"),
        (time(1, 30), "h:mm", "1:30"),
        (time(13, 5, 9), "h:mm:ss AM/PM", "1:05:09 PM"),
        (timedelta(hours=26, minutes=3), "[h]:mm", "26:03"),
    ],
)
def test_date_formats(value, code, shown):
    assert display_moment(value, code) == shown
