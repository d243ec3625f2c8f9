"""`pnp new --cards`: a designer's own sheet, to a deck that passes and prints."""

import json

import pypdfium2
import pytest

from pnp.content import Project
from tests.content.test_tables import workbook
from tests.content.test_workbooks import png
from tests.support import pnp, write

SHEET = """\
ID,Card Name,Qty,Gold cost,Card Type,Effect,Flavor Text,Art,ATK,Notes
7,Marsh Owl,2,3,Beast,Gain 2 {coin}.,It never blinks.,art\\Owl.PNG,4,nerf
7,Fox,0,1,Beast,Run.,,,,
8,Red Flare,1,,Spell,Deal 1 damage to each foe.,,flare,,
9,Lost,,10 gold,Spell,,,https://example.com/lost.png,,
"""
LONG = "Each player draws a card and then discards a card at random. "


def start(folder, files, cards=None):
    write(folder / "mine", files)
    made = pnp("new", "deck", "--cards", f"mine/{cards or next(iter(files))}", cwd=folder)
    assert made.code == 0, made.err
    return made, folder / "deck"


def test_a_sheet_with_pictures(tmp_path):
    files = {"My cards.CSV": SHEET, "art/owl.png": png("lime"), "x/flare.png": png("blue")}
    made, root = start(tmp_path, files)
    said = " ".join(made.out.split())
    for choice in ["4 poker cards from 4 rows", "copies 'Qty'", "not printed 'Notes'", "lost.png"]:
        assert choice in said
    assert (root / "content/deck/cards.csv").read_text() == SHEET
    assert len((root / "templates/deck/card.svg.j2").read_text().splitlines()) < 25
    checked = pnp("check", "--strict", cwd=root)
    assert (checked.code, "reads the field 'notes'" in checked.out) == (0, True)

    inked = {}
    for ink, variant in ("colour", ""), ("low", "-low-ink"):
        assert pnp("pdf", "--paper", "a4", "--ink", ink, cwd=root).code == 0
        page = pypdfium2.PdfDocument(root / f"output/deck/deck-cards-a4{variant}.pdf")[0]
        text = page.get_textpage().get_text_range()
        counts = [text.count(words) for words in ("Marsh Owl", "never blinks", "Fox", "10 gold")]
        assert counts == [2, 2, 0, 1]
        image = page.render(scale=0.5).to_pil().convert("RGB")
        inked[ink] = sum(255 - level for level in image.tobytes())
        colours = {colour for count, colour in image.getcolors(10**6) if count > 500}
        assert ({(0, 255, 0), (0, 0, 255)} <= colours) == (ink == "colour")
    assert inked["low"] < inked["colour"] / 3


@pytest.mark.parametrize(
    ("name", "data", "first"),
    [
        ("a.csv", "word\nLighthouse\n", {"name": "Lighthouse"}),
        ("a.csv", f"Prompt\n{LONG}\n", {"text": LONG.strip()}),
        ("a.csv", "Nom;Quantité;Vitesse;Lieu\nGuépard;2;1,5;Savane\n", {"copies": 2}),
        ("a.csv", f"name,text,description\nA,,{LONG * 14}\n", {"own_text": ""}),
        ("a.csv", 'name,copies,a }} "b,text\nA,some,1,{{ 7*7 }}\n', {"own_copies": "some"}),
        ("a.tsv", "a\tb\n1\t2\n", {"name": 1}),
        ("a.json", json.dumps([{"cardName": "A", "manaCost": 2, "lore": "Old."}]), {"cost": 2}),
        (
            "a.yaml",
            "orc: {Title: Orc, Colour: red, Effect: Hit., Effect2: Run.}\n",
            {"suit": "red"},
        ),
        ("a.xlsx#B", workbook(A=[["x"], [1]], B=[["Title", "#"], ["B", 3]]), {"copies": 3}),
    ],
    ids=lambda value: value if str(value).startswith("a.") else "",
)
def test_any_shape_of_sheet_gives_a_deck_that_passes(tmp_path, name, data, first):
    _, root = start(tmp_path, {name.partition("#")[0]: data}, name)
    item = Project(root).load("deck").components["cards"].items[0]
    assert first.items() <= item.fields.as_dict().items()
    checked = pnp("check", "--strict", cwd=root)
    assert checked.code == 0, checked.out


def test_a_picture_is_copied_inside_the_game_whatever_its_cell_says(tmp_path):
    files = {"data/a.csv": "name,image\nA,../a.png\n", "a.png": png("red")}
    _, root = start(tmp_path, files)
    assert [each.relative_to(root).as_posix() for each in root.rglob("*.png")] == [
        "templates/deck/art/found/a.png"
    ]


@pytest.mark.parametrize(
    ("files", "cards", "words"),
    [
        ({}, "a.csv", "no such file"),
        ({"a.csv": ""}, "a.csv", "no items"),
        ({"a.xlsx": "PK"}, "a.xlsx", "not a workbook"),
        ({"a.xls": "x"}, "a.xls", "Save them as"),
        ({"a/notes.doc": "x"}, "a", "has no PNG"),
        ({"a/fox.png": png("red")[:20]}, "a", "fox.png"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_opened_makes_nothing(tmp_path, files, cards, words):
    refused = pnp("new", "deck", "--cards", cards, cwd=write(tmp_path, files))
    assert (refused.code, words in refused.err, (tmp_path / "deck").exists()) == (1, True, False)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("Name,Qty\nFox,3\nElk,2?\n", "cards.csv:3: error: The number of copies of 'Elk'"),
        ("Name,Text\nFox,Run\nElk,Take 1, then draw\n", "cards.csv:3: error: 'then draw'"),
        ('Name,Text\nFox,"Run\nElk,Hide\n', "cards.csv:2: error: A quote"),
        ("Name,Text\n", "no items"),
        ("Name,Text\nŁoś,Biegnij\n".encode("cp1250"), "too short to tell"),
    ],
)
def test_a_file_with_a_fault_leaves_a_project_to_mend(tmp_path, data, words):
    made = pnp("new", "deck", "--cards", "a.csv", cwd=write(tmp_path, {"a.csv": data}))
    assert (made.code, words in made.err) == (1, True), made.err
    assert (tmp_path / "deck/content/deck/game.yaml").exists()


@pytest.mark.parametrize(
    ("data", "words"),
    [('{"cards": []}', "no items"), ("[[1, 2]]", "cards.json:1: error: An item is a group")],
)
def test_records_with_no_list_of_cards_leave_a_project_to_mend(tmp_path, data, words):
    made = pnp("new", "deck", "--cards", "a.json", cwd=write(tmp_path, {"a.json": data}))
    assert (made.code, words in made.err) == (1, True), made.err
    assert (tmp_path / "deck/content/deck/game.yaml").exists()
