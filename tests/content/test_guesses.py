"""Ordinary item files that invite a wrong guess. In a table here, `/` ends a row."""

import json
from datetime import datetime, time

import pytest

from pnp.content import restore, snapshot
from pnp.content.readers.number_format import display_moment, display_number
from tests.content.test_tables import CLEAN, ROWS, SHAPES, delimited, with_xml, workbook


def lines(table):
    return table.replace(" / ", "\n") + "\n"


def remarks(found):
    return [(each.code, each.source.line) for each in found]


def stated(**keys):
    return "".join(f"    {key}: {value}\n" for key, value in keys.items())


@pytest.mark.parametrize(
    ("name", "table"),
    [
        ("a.csv", "text / Rest. / Draw; then discard. / Hide. / Run."),
        ("a.csv", "text / Rest. / Hide. / Draw; then discard."),
        ("a.csv", "text / Run; then hide / Wait / Jump; then duck; then run"),
        ("a.csv", "text / Run; then hide / Sit; stay / Jump; duck"),
        ("a.csv", "text / Heads | tails / Rest. / Name; rank / Run."),
        ("a.csv", "text / A; b / C; d / Rest. / Run. / Hide."),
        ("a.tsv", "text / Rest. / If you hide, draw. / Run."),
        ("a.tsv", "text / Rest. / Run. / One, two, three."),
        ("a.tsv", "name / Orc, the Bold / Elf, the Wise"),
        ("a.tsv", "text / Draw; discard, pass. / Rest. / Run."),
        ("a.csv", "word / House / Tree / Name / Fox"),
        ("a.csv", "word / House / ID / Fox"),
        ("a.csv", "word / House / Tree / Copies"),
        ("a.csv", "name / Name / Total / name"),
    ],
)
def test_one_column_is_read_whole(read, name, table):
    heading, *cells = table.split(" / ")
    items, found = read(name, lines(table))
    assert ([item[heading] for item in items], found) == (cells, [])


@pytest.mark.parametrize(
    ("table", "cell", "row"),
    [
        ("word, / Orc, / Elf,check this / Troll,", "check this", 3),
        ("word, / Orc,too strong / Elf, / Troll,", "too strong", 2),
        ("word,, / Orc,, / Elf,, / Troll,see,me", "see", 4),
        ("word; / Orc; / Elf;check this / Troll;", "check this", 3),
        ("suit,rank,,, / cups,A,,, / rods,K,a,b,c / coins,Q,,, / swords,J,,,", "a", 3),
    ],
)
def test_a_remark_beside_a_row_is_left_out_with_a_note(read, table, cell, row):
    items, (*_, note) = read("a.csv", lines(table))
    assert (len(items), note.code, note.source.line) == (table.count("/"), "skipped-cell", row)
    assert f"({cell})" in note.message


@pytest.mark.parametrize(
    "table",
    [
        "name,cost,copies / Plus,0,1 / Minus,0,1 / Sum,0,1",
        "name,cost,copies / Plus,1,1 / Minus,1,1 / Sum,2,1",
        "name,cost / Plus,0 / Minus,0 / Total,0",
        "name,copies / Plus,2 / Minus,3 / Sum,2",
        "name,text,copies / A,x,1 / B,y,1 / Total,Add up,2",
    ],
)
def test_a_card_may_be_called_sum(read, table):
    items, found = read("a.csv", lines(table))
    assert (len(items), found) == (3, [])


@pytest.mark.parametrize(
    ("table", "rows"),
    [
        ("letter,copies / X,1 / Z,1 / ,2", [4]),
        ("letter,points,copies / X,8,1 / Z,10,2 / ,,3", [4]),
        ("name,copies / Orc,2 / Elf,1 / TOTAL:,3", [4]),
        ("name,cost,copies / Orc,1,2 / Elf,4,1 / Total,2.5,3", [4]),
        ("front,back / left,right / front,back", [3]),
        ("front,back / front,back / left,right / front,back", [2, 4]),
        ("name,text / A,b / name,text / C,d", [3]),
        ("en;de / no;nein / en;de", [3]),
        ("Deck, / name,copies / Orc,2", [1]),
        ("word / Name / Fox", [1]),
    ],
)
def test_a_skipped_row_is_named_and_can_be_kept(read, table, rows):
    items, found = read("a.csv", lines(table))
    skipped = [each for each in found if each.code == "skipped-row"]
    assert [(d.source.line, "'header: 1'" in d.hint) for d in skipped] == [(n, True) for n in rows]
    assert len(items) == table.count("/") - len(rows)
    if not table.startswith("Deck"):
        assert len(read("a.csv", lines(table), stated(header=1))[0]) == table.count("/")
    assert "skipped-row" not in dict(
        remarks(read("a.csv", lines(table), stated(allow="skipped-row"))[1])
    )


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("name,copies / Orc,2 / Elf,1 / Total cards,3", [("error", 4)]),
        ("name,copies / Orc,2 / Elf,1 / Deck total,3", [("error", 4)]),
        ("name,copies / Orc,2 / Elf,1 / Total,3 / Imp,1", [("error", 4)]),
        (
            "name,copies / A,1 / B,1 / Subtotal,2 / C,2 / D,1 / Subtotal,3",
            [("error", 4), ("error", 7)],
        ),
        ("name,copies / Orc,2 / Elf,1 / Total cards,9", [("note", 4)]),
        ("name,copies / # Forest cards, / Orc,2 / ,1", [("note", 2), ("note", 4)]),
        ("name,cost,text / Orc,1,Hit / ,1, / Elf,2,Run", [("note", 3)]),
        ("name,cost / // spells, / Orc,1 / --- Foes ---,", [("note", 2), ("note", 4)]),
        ("name,cost,text / FOREST,, / Orc,1,Hit / Elf,2,Run", [("note", 2)]),
        ("id,cost / # Forest cards, / orc,1", [("note", 2)]),
        ("name,cost,text / #4,1,Hit / Total Recall,1,Run / Wall,2,", []),
    ],
)
def test_a_row_that_looks_like_no_card_is_named(read, table, expected):
    items, found = read("a.csv", lines(table))
    assert len(items) == table.count(" / ")
    assert [(each.severity, each.source.line) for each in found] == expected


@pytest.mark.parametrize(
    ("table", "header", "field"),
    [
        ("title,2,3,4 / Orc,1,1,2", 1, "4"),
        ("title;1,5;2 / Orc;1;2", 1, "2"),
        ("Prices, / good,2024 / Tea,2", 2, "2024"),
        ("1,2 / 1,2", 1, "2"),
    ],
)
def test_numbers_may_head_columns_once_the_header_is_stated(read, faults, table, header, field):
    assert f"'header: {header}'" in faults("a.csv", lines(table))[0].hint
    assert read("a.csv", lines(table), stated(header=header))[0][0][field] == 2


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.csv", "Nation,ID\nRed,31\nBlue,31\n"),
        ("a.xlsx", workbook(Cards=[["Nation", " Id "], ["Red", 31], ["Blue", 31]])),
        ("a.yaml", "- {nation: Red, id: 31}\n- {nation: Blue, id: 31}\n"),
        ("a.json", '[{"Nation": "Red", "id": 31}, {"Nation": "Blue", "id": 31}]'),
    ],
    ids=lambda value: value[-4:] if str(value).startswith("a.") else "",
)
def test_columns_rename_fields(load, items, faults, name, data):
    assert "'columns: {id: " in faults(name, data)[0].hint
    more = stated(columns="{ID: unit, Nation: name}")
    assert [(each["id"], each["unit"]) for each in items(name, data, more)] == [
        ("red", 31),
        ("blue", 31),
    ]
    game = load(name, data, more)
    assert restore(snapshot(game), game.root).components["cards"].items[1].fields["unit"] == 31


@pytest.mark.parametrize(
    ("key", "value", "line", "words"),
    [
        ("columns", "{Qyt: copies}", 9, "Did you mean 'Qty'?"),
        ("columns", "{Qty: name}", 1, "2 columns"),
        ("header", "7", 7, "it is empty"),
        ("header", "[1, 2, 3]", 9, "two of them"),
        ("separator", "comma", 9, "cannot separate"),
        ("encoding", "klingon", 9, "No encoding"),
        ("encoding", "hex", 9, "No encoding"),
        ("range", "A-F", 9, "not a range"),
    ],
)
def test_what_is_stated_wrongly(faults, key, value, line, words):
    (fault,) = faults("a.csv", "Name,Qty\nCrêpe,2\n", stated(**{key: value}))
    assert (fault.source.line, words in fault.message + fault.hint) == (line, True)


def test_a_key_with_no_effect_is_named(read):
    assert remarks(read("a.yaml", "- name: A\n", stated(header=2))[1]) == [("unused-key", 9)]


def test_a_doubtful_separator_is_named_until_it_is_stated(read):
    assert read("a.csv", "name;text\nOrc;Hit, run\n")[1] == []
    table = "Heads; or tails\nWin; or lose\n"
    items, found = read("a.csv", table)
    assert (items[0]["heads"], remarks(found)) == ("Win", [("guessed-format", 1)])
    items, found = read("a.csv", table, stated(separator='","'))
    assert (items[0]["heads;_or_tails"], found) == ("Win; or lose", [])
    assert read("a.csv", "name:cost\nOrc:1\n", stated(separator='":"'))[0][0]["cost"] == 1
    assert read("a.csv", "a,b\tc\n1,2\t3\n", stated(separator="tab"))[0][0]["c"] == 3


@pytest.mark.parametrize("cell", ['"Halt," she said', '"Halt', '"A" or "B"', '"'])
def test_quotes_in_tsv_are_as_typed(read, cell):
    items, found = read("a.tsv", f"name\ttext\nOrc\t{cell}\nElf\tRun\n")
    assert ([each["text"] for each in items], remarks(found)) == (
        [cell, "Run"],
        [("guessed-format", 2)],
    )


def test_quotes_in_tsv_that_join_rows_are_named(read):
    assert remarks(read("a.tsv", 'name\ttext\nOrc\t"Halt\nElf\t6"\n')[1]) == [("guessed-format", 2)]


@pytest.mark.parametrize("name", ["Café", "é", "Crème brûlé"])
def test_a_last_letter_is_not_taken_for_half_of_one_in_unicode(read, name):
    (item,), _ = read("a.csv", f"name\n{name}".encode("cp1252"))
    assert item["name"] == name


@pytest.mark.parametrize("cell", ["3\n°", "<>,2€", "♥", "Ã©", "BM"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_short_files_in_unicode_are_never_taken_for_another_encoding(read, cell, encoding):
    items, found = read("a.tsv", f"name\n{cell}\n".encode(encoding))
    assert ("\n".join(str(each["name"]) for each in items), found) == (cell, [])


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        ("hh\\:mm", "13:05"),
        ('h"h"mm', "13h05"),
        ("hh.mm", "13.05"),
        ('m"m "ss"s"', "5m 09s"),
        ('h" h "m" min"', "13 h 5 min"),
        ("yyyy:mm:dd hh:mm", "2024:02:03 13:05"),
    ],
)
def test_minutes_are_told_from_months_by_their_neighbours(code, shown):
    assert display_moment(datetime(2024, 2, 3, 13, 5, 9), code) == shown


def test_general_numbers_have_the_digits_that_a_cell_shows(items):
    values = [1 / 3, -200 / 3, 0.1 * 3, 123456789012, 1e-5]
    shown = ["0.3333333333", "-66.66666667", "0.3", "123456789012", "0.00001"]
    assert [display_number(value, "General") for value in values] == shown

    def dress(sheet):
        sheet["B2"].number_format = "hh\\:mm"

    (item,) = items("a.xlsx", workbook(dress, Cards=[["a", "b"], [1 / 3, time(13, 5)]]))
    assert (item["a"], item["b"]) == (0.3333333333, "13:05")


WORDS, LOG = [["word"], ["Fox"]], [["date", "change"], ["May", "New cards"]]


@pytest.mark.parametrize(
    ("tabs", "chosen"),
    [
        ({"Words": WORDS, "Changelog": LOG}, "Words"),
        ({"Export Summary": [["This document"], ["Sheet", "Table"]], "Cards": ROWS}, "Cards"),
        ({"Words": WORDS, "Ideas": LOG}, "Ideas"),
        ({"Cards": ROWS, "More": ROWS}, "Cards"),
        ({"Empty": [], "Words": WORDS}, None),
    ],
)
def test_the_tab_that_is_read_is_named_if_there_was_a_choice(read, tabs, chosen):
    data = workbook(**tabs)
    items, found = read("a.xlsx", data)
    assert remarks(found) == [("guessed-tab", 8)] * bool(chosen)
    assert all(f"a.xlsx#{chosen}" in each.hint for each in found)
    named, found = read("a.xlsx", data, tab=f"#{chosen or 'Words'}")
    assert (named, remarks(found)) == (items, [("skipped-cell", 8)])


def test_strict_open_xml_is_refused_with_how_to_save_it(faults):
    usual = b"http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    data = with_xml(workbook(Cards=ROWS), usual, b"http://purl.oclc.org/ooxml/spreadsheetml/main")
    (fault,) = faults("a.xlsx", data)
    assert ("Strict Open XML" in fault.message, "'Excel Workbook'" in fault.hint) == (True, True)


@pytest.mark.parametrize("shape", SHAPES)
def test_only_rows_with_something_in_them_get_a_note(read, shape):
    skipped = {"title": [1, 2], "header again": [3], "total": [5], "bare total": [6]}.get(shape, [])
    found = read("a.csv", delimited(SHAPES[shape], delimiter=";"))[1]
    assert remarks(found) == [("skipped-row", row) for row in skipped]


RECORDS = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]
BY_ID = {item["id"]: record for item, record in zip(CLEAN, RECORDS, strict=True)}


@pytest.mark.parametrize("value", [RECORDS, BY_ID, {"cards": RECORDS}])
@pytest.mark.parametrize(
    "style", [{}, {"indent": "\t"}, {"separators": ",:", "ensure_ascii": False}]
)
def test_json(read, value, style):
    assert read("a.json", json.dumps(value, **style)) == (CLEAN, [])


def test_json_numbers_may_have_exponents(items):
    assert items("a.json", '[{"a": [2.5E+00, -1e2, 5e-2]}]')[0]["a"] == [2.5, -100, 0.05]


def test_json_keeps_its_text_and_its_lines(load):
    text = "😀 \u2028 null \\ / # a: 'b'"
    first, second = (
        load("a.json", json.dumps([{"a": text}, {"a": "3"}], indent=1)).components["cards"].items
    )
    assert (first.fields["a"], second.fields["a"], second.fields.source_of("a").line) == (
        text,
        "3",
        6,
    )


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ('[\n{"name": "A" "cost": 1}]', "json-syntax", 2),
        ('{"name": "A"}\n{"name": "B"}', "json-syntax", 2),
        ('[{"name": "A",\n"name": "B"}]', "duplicate-key", 2),
        ('{"a": {"name": "A",\n"id": "b"}}', "duplicate-key", 2),
        ('{"a": {"cost": 1},\n"version": 2}', "bad-value", 2),
        ('[{"a": "\\ud83d"}]', "yaml-syntax", 1),
        ("[" * 100_000, "limit", 1),
        (" ", "no-items", 1),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_json(faults, text, code, line):
    assert remarks(faults("a.json", text)) == [(code, line)]


def test_items_by_id_in_yaml(items):
    read = items("a.yaml", "orc: {name: Big Orc, copies: 2}\n7:\n  name: Seven\nblank:\n")
    assert [(each["id"], each["name"]) for each in read] == [
        ("orc", "Big Orc"),
        ("7", "Seven"),
        ("blank", ""),
    ]
