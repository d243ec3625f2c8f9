"""What `pnp new --cards` makes of files as designers keep them.

In a table here, ` / ` ends a row. A card is given as its copies, and the words on its front and on
a back of its own.
"""

import io
import json
import re
from html import unescape
from pathlib import Path

import pytest
from openpyxl.drawing.image import Image as Floating

from pnp.content import Project
from pnp.drawing.parts import Bitmap
from pnp.publish.new.deck import game_from_cards
from pnp.render import Renderer
from tests.content.test_tables import workbook
from tests.content.test_workbooks import png, rich
from tests.support import write


@pytest.fixture
def new(tmp_path):
    def new(files, cards=None):
        write(tmp_path / "mine", files)
        made = game_from_cards(
            "deck", "Deck", str(tmp_path / "mine" / (cards or next(iter(files))))
        )
        write(tmp_path / "game", {path.as_posix(): data for path, data in made.files.items()})
        return Project(tmp_path / "game").load("deck"), dict(made.choices)

    return new


def words(drawing):
    return " ".join(unescape(" ".join(re.findall(r">([^<]+)</text>", drawing.svg))).split())


def cards(game):
    """Decks are set apart by ||."""
    renderer, decks = Renderer(game), []
    for deck in game.components.values():
        sides = ["front", *["back"] * deck.back.endswith("-back.svg.j2")]
        faces = {
            item: " > ".join(words(renderer.face(deck, item, side)) for side in sides)
            for item in deck.items
        }
        decks.append(" | ".join(f"{item.copies}× {faces[item]}" for item in deck.items))
    return " || ".join(decks)


TABLES = {
    "one column": ("Text / Run; then hide / Wait, then go", "1× Run; then hide | 1× Wait, then go"),
    "a bare list": ("Lighthouse / Piano", "1× Lighthouse | 1× Piano"),
    "a bare list with commas": ("Run, then hide. / Wait.", "1× Run, then hide. | 1× Wait."),
    "no header": (
        "Fox,1,Draw a card. / Owl,2,Fly off.",
        "1× Fox Draw a card. 1 | 1× Owl Fly off. 2",
    ),
    "no header or number": (
        "Fox,Draw a card. / Owl,Fly off.",
        "1× Fox Draw a card. | 1× Owl Fly off.",
    ),
    "unknown headings": ("Beast,Deed / Fox,Draw a card.", "1× Fox Deed: Draw a card."),
    "a title": ("My game,, / ,, / Card,Qty,Effect / Fox,x2,Run.", "2× Fox Run."),
    "a tally above": (
        "Cards,1,, / Place,Land,Danger,On arrival / Mill,Moor,2,Draw a card.",
        "1× Mill Land: Moor On arrival: Draw a card. 2 DANGER",
    ),
    "hints under the header": ("Name,Text / (short),(one line) / Fox,Run.", "1× Fox Run."),
    "a card with a heading's words": (
        "Spell,Sort,Pays / Zap,Action,Energy",
        "1× Zap Sort: Action Pays: Energy",
    ),
    "cards in columns": (
        "Name,Seer,Wolf / Count,1,2 / Text,Look.,Eat.",
        "1× Seer Look. | 2× Wolf Eat.",
    ),
    "counts by players": ("Card #,Name,Qty (2p),Qty (4p) / T-1,Fox,1,2", "2× Fox T-1"),
    "two effects": (
        "Name,Effect (day),Effect (night) / Fox,Run.,Nap.",
        "1× Fox Effect (day): Run. Effect (night): Nap.",
    ),
    "a heading twice": ("Name,Text,Text / Fox,Run.,Hide.", "1× Fox Run. Hide."),
    "a column with no heading": ("Name,,Text / Fox,Sly.,Run.", "1× Fox Sly. Run."),
    "two rows of headings": (
        ",Gives,,Needs, / Name,Wood,Ore,Wood,Ore / Hut,1,0,,2",
        "1× Hut GIVES WOOD 1 GIVES ORE 0 NEEDS ORE 2",
    ),
    "groups and text": (
        "Name,Cost,,Text / ,Wood,Ore, / Hut,1,2,Rest.",
        "1× Hut Cost: 1 Wood, 2 Ore Rest.",
    ),
    "an upper heading that is not merged": (
        ",Cost,,, / Name,Wood,Ore,Points,Text / Hut,1,2,3,Rest.",
        "1× Hut Cost: 1 Wood, 2 Ore Rest. 3 POINTS",
    ),
    "a remark beside": ("Name,Text,, / Fox,Run.,,Animals: 1", "1× Fox Run."),
    "a tally beside": (
        "Name,Type,,Type,Count / Fox,Beast,,Beast,2 / Elk,Beast,,Bird,0 / ,,,Total,2",
        "1× Fox BEAST | 1× Elk BEAST",
    ),
    "lists side by side": (
        "Black cards,White cards / Why ____?,Socks / ,Soup",
        "1× Why ____? || 1× Socks | 1× Soup",
    ),
    "lists with a title and a tally": (
        "Ideas,,,,, / Prompts,,Answers,,Prompts:,1 / Why ____?,,Socks,,Answers:,2 / ,,Soup,,,",
        "1× Why ____? || 1× Socks | 1× Soup",
    ),
    "questions beside their answers": (
        "Questions,,Answers / Who is it?,,Me / Why is it?,,Because",
        "1× Who is it? > ANSWERS Me | 1× Why is it? > ANSWERS Because",
    ),
    "figures that count cards": (
        "Name,Draw cards,Keep cards / Fox,2,1",
        "1× Fox 2 DRAW CARDS 1 KEEP CARDS",
    ),
    "a broken tally beside": (
        "Name,Type,,Type,Total / Fox,Beast,,Bird,#REF! / Owl,Bird,,Beast,#REF!",
        "1× Fox BEAST | 1× Owl BIRD",
    ),
    "how many": ("Name,How many?,How many players / Fox,2,4", "2× Fox 4 HOW MANY PLAYERS"),
    "a proofreader's ticks": ("Name,Text,Checked?,Verified / Fox,Run.,y,x", "1× Fox Run."),
    "a spacer column": ("Name,,Qty,Text / Fox,,2,Run. / Owl,,1,Fly.", "2× Fox Run. | 1× Owl Fly."),
    "sections and a tally below": (
        "Name,Qty,Text / BEASTS,, / Fox,2,Run. / Elk,1,Go. / Owl,1,Fly. / ,, / "
        "Total,4, / Beasts left,3,",
        "2× Fox BEASTS Run. | 1× Elk BEASTS Go. | 1× Owl BEASTS Fly.",
    ),
    "a card called Total": (
        "Name,Qty,Text / Fox,2,Run. / Total,2,Add.",
        "2× Fox Run. | 2× Total Add.",
    ),
    "filled down": (
        "No,Name,Foil / 1,Fox,TRUE / 2,Owl,FALSE / 3,,FALSE",
        "1× Fox Foil 1 | 1× Owl 2",
    ),
    "cards that only begin like other things": (
        "Name,Cost,Text / Sample Tray,2,Nap. / Bat,2,Fly. / Count Orlok,4,Bite. / Total War,8,Hit.",
        "1× Sample Tray 2 Nap. | 1× Bat 2 Fly. | 1× Count Orlok 4 Bite. | 1× Total War 8 Hit.",
    ),
    "names on some ranks": (
        "Rank,Name,Pips / 1,Fool,0 / 2,,1 / 3,Thief,0 / 4,,2",
        "1× Fool 1 RANK 0 PIPS | 1× 2 RANK 1 PIPS | 1× Thief 3 RANK 0 PIPS | 1× 4 RANK 2 PIPS",
    ),
    "a bare total": ("Name,Qty / Fox,2 / Owl,1 / ,3", "2× Fox | 1× Owl"),
    "two tables": (
        "Name,Text / Fox,Run. / , / Name,Goal / Miser,Hold 10 gold.",
        "1× Fox Run. || 1× Miser Goal: Hold 10 gold.",
    ),
    "the whole card": (
        "Name,Subtitle,Effect,Only if,Range,Wood,HP,Notes / Keep,Old,Hit.,It is day,Touch,0,8,nerf",
        "1× Keep Old Hit. Only if: It is day Range: Touch 0 WOOD 8 HP",
    ),
    "two costs": (
        "Name,Gold cost,Wood cost,Text / Hut,1,2,Rest.",
        "1× Hut Rest. 1 GOLD COST 2 WOOD COST",
    ),
    "a named ability": (
        "Name,Ability name,Ability text / Fox,Sly,Draw a card.",
        "1× Fox Sly: Draw a card.",
    ),
    "a broken working": ("Name,Text,Score / Fox,Run.,#REF!", "1× Fox Run."),
    "the designer's own columns": (
        "Name,Text,To do,Power budget,Suggested by / Fox,Run.,needs art,3.5,Jo",
        "1× Fox Run.",
    ),
    "a cut card": (
        "Name,Qty,Status / Fox,2,final / Owl,?,Cut / Elk,1,cut (too strong) / Bee,1,cute",
        "2× Fox | 1× Bee",
    ),
    "cards to keep": ("Name,Keep? / Fox,TRUE / Owl,FALSE / Elk,", "1× Fox | 1× Elk"),
    "cards that are kept": ("Name,Keep / Fox,yes / Owl,no", "1× Fox Keep | 1× Owl"),
    "party answers": (
        "Answer,Pack / Socks,A / Soup,A",
        "1× Socks Pack: A | 1× Soup Pack: A",
    ),
    "the answer first": ("Answer,Anagram / Cat,Act", "1× Act > ANSWER Cat"),
    "credits to spend, and a short rule": (
        "Ship,Hull,Credits,Special rule / Wasp,2,4,Evade on 5+",
        "1× Wasp Special rule: Evade on 5+ 2 HULL 4 CREDITS",
    ),
    "ranks": ("Colour,Number / Red,7 / Blue,7", "1× 7 RED 7 | 1× 7 BLUE 7"),
    "banknotes": ("Name,Amount / Note,500", "1× Note 500 AMOUNT"),
    "answers with no heading": (
        "Who is it?,Me / Why is it so?,Because",
        "1× Who is it? > Me | 1× Why is it so? > Because",
    ),
    "a side after each heading": (
        "Invention (front),Hint (front),Year (back),Fact (back) / Paper,China,105,Made of rags.",
        "1× Paper Hint: China > YEAR 105 Fact: Made of rags.",
    ),
    "a long upper heading": (
        ",Ingredients needed,, / Dish,Rice,Fish,Text / Bowl,1,2,Eat it.",
        "1× Bowl Ingredients needed: 1 Rice, 2 Fish Eat it.",
    ),
    "front and back": ("Front,Back / Why?,Because", "1× Why? > Because"),
    "q and a": ("Q,A / How many?,8", "1× How many? > 8"),
    "a choice": (
        "Question,Answer A,Answer B,Correct / Which?,Mars,Venus,B",
        "1× Which? A: Mars B: Venus > CORRECT B Venus",
    ),
    "tags": ("Name,Text / Fox,<b>Hunt:</b> run<s> far</s>.<br>Rest.", "1× Fox Hunt: run. Rest."),
    "in Russian": (
        "Название;Количество;Текст;Сила / Волк;2;Бегите.;1,5",
        "2× Волк Бегите. 1,5 СИЛА",
    ),
}


@pytest.mark.parametrize(("table", "expected"), TABLES.values(), ids=TABLES)
def test_a_table(new, table, expected):
    assert cards(new({"a.csv": table.replace(" / ", "\n")})[0]) == expected


RECORDS = {
    "names as keys": ("Frost Ray: {level: 1, text: Freeze.}", "1× Frost Ray Freeze. 1 LEVEL"),
    "names and texts": ("Fox: Run.\nOwl: Fly.", "1× Fox Run. | 1× Owl Fly."),
    "lists under keys": (
        "version: 2\nask: [Who is it]\nsay: [Me, You]",
        "1× Who is it || 1× Me | 1× You",
    ),
    "decks of names": ("pets: {Fox: {hp: 1}}\nfoes: {Orc: {hp: 2}}", "1× Fox 1 HP || 1× Orc 2 HP"),
    "a list of decks": (
        "- {name: A, cards: [{name: Fox}]}\n- {name: B, cards: [Run]}",
        "1× Fox || 1× Run",
    ),
    "a cut card": ("- {name: Fox, status: ok}\n- {name: Owl, Status: cut}", "1× Fox"),
    "a list of tags": ("- {name: Elk, tags: [big, shy]}", "1× Elk BIG, SHY"),
    "nested": (
        "- {name: Wolf, stats: {hp: 2}, abilities: {Pack: Gain 1., Howl: Draw.}}",
        "1× Wolf Pack: Gain 1. Howl: Draw. 2 HP",
    ),
}


@pytest.mark.parametrize(("text", "expected"), RECORDS.values(), ids=RECORDS)
def test_records(new, text, expected):
    assert cards(new({"a.yaml": text})[0]) == expected


def test_a_folder_with_a_file_for_each_card(new):
    files = {"c/Fox.json": json.dumps({"text": "Run.", "qty": 2}), "c/Owl.yaml": "text: Fly."}
    assert cards(new(files, "c")[0]) == "2× Fox Run. | 1× Owl Fly."


def test_each_tab_of_cards_is_a_deck_and_the_others_are_named(new):
    def hide(sheet):
        sheet.sheet_state = "hidden"

    heroes = [["Name", "Qty", "Text"], ["Knight", 2, rich(("b", "Guard"), ("s", " twice"), " it.")]]
    tabs = {
        "Notes": [["Things to try"], ["More dragons"]],
        "Heroes": heroes,
        "Mix": [["Type", "Count"], ["Hero", 2]],
        "Events": [["Event", "Effect"], ["Flood", "Discard."]],
        "Spare": heroes,
    }
    game, said = new({"a.xlsx": workbook(hide, **tabs)})
    assert cards(game) == "2× Knight Guard it. || 1× Flood Discard."
    assert re.findall("'(.*?)'", said["left out"]) == ["Notes", "Mix", "Spare"]
    deck = game.components["heroes"]
    front, back = (Renderer(game).face(deck, deck.items[0], side) for side in ("front", "back"))
    assert re.search(r'font-weight="bold"[^>]*>Guard<', front.svg) and words(back) == "Heroes DECK"


def test_a_merged_heading_covers_only_its_own_columns(new):
    rows = [[None, "Cost"], ["Name", "Wood", "Ore", "Points", "Text"], ["Hut", 1, 2, 3, "Rest."]]
    game, _ = new({"a.xlsx": workbook(lambda sheet: sheet.merge_cells("B1:C1"), Huts=rows)})
    assert cards(game) == "1× Hut Cost: 1 Wood, 2 Ore Rest. 3 POINTS"


def test_a_helper_formula_makes_no_tally_and_a_lookup_is_no_deck(new):
    tabs = {
        "Huts": [["Building", "Wood", "Ore", "Sum"], *([n, 1, 2, "=B2+C2"] for n in "ABC")],
        "Rates": [["Resource", "Worth"], ["Wood", 1], ["Ore", 2]],
        "Goods": [["Resource", "Qty"], ["Wood", 5], ["Ore", 4]],
    }
    game, said = new({"a.xlsx": workbook(**tabs)})
    assert (list(game.components), said["left out"][:15]) == (["huts", "goods"], "the tab 'Rates'")


@pytest.mark.parametrize("name", ["emberfall.xlsx", "emberfall.ods"])
def test_a_workbench_that_libreoffice_saved(new, name):
    """It has a title, sections, tallies, a broken formula, a struck-out word and three pictures."""
    game, said = new({name: Path(__file__).with_name("workbooks").joinpath(name).read_bytes()})
    creatures, spells = (deck.split(" | ") for deck in cards(game).split(" || "))
    assert creatures[0] == (
        "3× Cinder Imp FIRE · COMMON 1 Haste. Deal 1 damage when played. It giggles. 2 ATK 1 HP "
        "Creatures · 1"
    )
    assert creatures[3:] == ["2× Sapling NATURE · COMMON 1 ATK 1 HP 1 Creatures"]
    assert spells[0] == "4× Spark ATTACK 1 Deal 2 damage. Upgraded effect: Deal 4 damage. Spells"
    pictured = [bool(item.fields["picture"]) for item in game.components["creatures"].items]
    assert (pictured, said["left out"].count("the tab")) == ([True, True, True, False], 3)


def test_an_emoji_with_a_joiner_can_be_written_into_game_yaml(new):
    game, _ = new({"a.csv": "Name,Type,Text\nAda,👩‍🔬,Run.\nBo,🦊,Hide."})
    assert list(game.data["colours"]) == ["👩‍🔬", "🦊"]


def test_languages(new):
    game, _ = new({"a.csv": "Name EN,Name (German),Text EN,Text DE\nFox,Fuchs,Run.,Lauf."})
    german = game.translations["de"].items["cards"]["fox"]
    assert (game.language, cards(game)) == ("en", "1× Fox Run.")
    assert dict(german) == {"name": "Fuchs", "text": "Lauf."}


RED, BLUE = png("red"), png("blue")


def pictures(game, side="front"):
    """The data of the largest bitmap on each card."""
    renderer = Renderer(game, bleed=0)
    return [
        next(part.read() for part in drawing.parts.values() if isinstance(part, Bitmap))
        for deck in game.components.values()
        for drawing in (renderer.face(deck, item, side) for item in deck.items)
    ]


def illustrate(sheet):
    for cell, data in ("C2", RED), ("C3", BLUE):
        sheet.add_image(Floating(io.BytesIO(data)), cell)


@pytest.mark.parametrize(
    "files",
    [
        {
            "a.csv": "Name,Filename,Text\nFox,f_01,Run.\nOwl,o_02,Fly.",
            "f_01.png": RED,
            "o_02.png": BLUE,
        },
        {"a.csv": "Name,Text\nRed Fox,Run.\nOwl,Fly.", "art/red_fox.png": RED, "art/OWL.png": BLUE},
        {
            "a.xlsx": workbook(
                illustrate, A=[["Name", "Text", "Art"], ["Fox", "Run."], ["Owl", "Fly."]]
            )
        },
        {"a.xlsx": workbook(illustrate, A=[["Name", "Text"], ["Fox", "Run."], ["Owl", "Fly."]])},
    ],
    ids=["by stem", "by name", "in a column", "beside the table"],
)
def test_each_card_has_its_own_picture(new, files):
    assert pictures(new(files)[0]) == [RED, BLUE]


FOX, OWL, BACK, OWN = (png(colour, (300, 420)) for colour in ("red", "blue", "grey", "black"))


@pytest.mark.parametrize(
    "files",
    [
        {"c/fox x2.png": FOX, "c/owl.png": OWL, "c/back.png": BACK, "c/owl-back.png": OWN},
        {
            "c/fronts/2x fox.png": FOX,
            "c/fronts/owl.png": OWL,
            "c/backs/fox.png": BACK,
            "c/backs/owl.png": OWN,
        },
        {
            "c.csv": "Image,Back,Qty\nf.png,b.png,2\no.png,x.png,1",
            "f.png": FOX,
            "o.png": OWL,
            "b.png": BACK,
            "x.png": OWN,
        },
    ],
    ids=["a folder", "two folders", "a list"],
)
def test_finished_pictures_with_their_backs(new, files):
    game, _ = new(files, "c.csv" if "c.csv" in files else "c")
    assert (pictures(game), pictures(game, "back")) == ([FOX, OWL], [BACK, OWN])
    assert cards(game) == "2×  >  | 1×  > "


def test_shared_backs_are_told_from_fronts_by_their_names(new):
    names = "1", "2", "back", "fall-back", "back-alley", "spell-1", "spell-back"
    game, _ = new({f"c/{name}.png": FOX for name in names}, "c")
    pairs = {
        str(i.fields["name"]): i.fields["back_picture"] for i in game.components["cards"].items
    }
    assert pairs == dict.fromkeys(["1", "2", "fall-back", "back-alley"], "back.png") | {
        "spell-1": "spell-back.png"
    }


@pytest.mark.parametrize(
    ("pixels", "size"),
    [
        ((750, 1050), (63.5, 88.9)),
        ((825, 1125), (63.5, 88.9)),
        ((1050, 750), (63.5, 88.9)),
        ((744, 1039), (63, 88)),
        ((900, 1500), (69.85, 120.65)),
        ((525, 750), (44.45, 63.5)),
        ((400, 400), (70, 70)),
        ((200, 600), (29.6, 88.9)),
    ],
)
def test_a_finished_pictures_shape_gives_the_size(new, pixels, size):
    assert new({"c/a.png": png("red", pixels)}, "c")[0].components["cards"].size == size
