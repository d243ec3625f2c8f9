"""What a component can say of where its items lie. In a table here, `/` ends a row."""

import pytest

from pnp.content import Project
from tests.content.conftest import GAME
from tests.content.test_guesses import lines, stated
from tests.support import write


def own(items):
    return [{key: item[key] for key in item if key not in ("id", "copies")} for item in items]


@pytest.mark.parametrize(
    ("table", "keys", "expected"),
    [
        ("Text,Text,Text 2 / a,b,c", {}, [{"text": "a", "text_3": "b", "text_2": "c"}]),
        (
            ",Gives,,Needs,, / Name,Wood,Ore,Wood,Ore,VP / Hut,1,2,3,4,5",
            {"header": "[1, 2]"},
            [
                {
                    "name": "Hut",
                    "gives_wood": 1,
                    "gives_ore": 2,
                    "needs_wood": 3,
                    "needs_ore": 4,
                    "vp": 5,
                }
            ],
        ),
        (
            "Fox,1 / Owl,2",
            {"header": "none", "columns": "{column A: name}"},
            [{"name": "Fox", "column_b": 1}, {"name": "Owl", "column_b": 2}],
        ),
        ("Name, / Fox,Run", {"columns": "{column B: text}"}, [{"name": "Fox", "text": "Run"}]),
        ("Name,,Type,Count / Fox,,Beast,1 / ,,Bird,0", {"range": "A:B"}, [{"name": "Fox"}]),
        ("Name / Fox / Title / Owl / Elk", {"range": "A3:A4"}, [{"title": "Owl"}]),
        (
            "Name,Cost / FOREST, / Fox,1 / In all,7",
            {"skip": "[Forest, In all]"},
            [{"name": "Fox", "cost": 1}],
        ),
        ("Name,N / Fox,1 / ,0 / ,0", {"skip_without": "name"}, [{"name": "Fox", "n": 1}]),
    ],
)
def test_a_table_is_read_as_it_is_told(items, table, keys, expected):
    assert own(items("a.csv", lines(table), stated(**keys))) == expected


@pytest.mark.parametrize(
    ("text", "key", "expected"),
    [
        (
            "a: [{name: A}]\nb:\n  - Who?\n  - Why?\n  - Say this: no\n",
            "#b",
            ["Who?", "Why?", "Say this: no"],
        ),
        ("decks:\n  - cards: [{text: Run}]\n", "#decks/0/cards", ["Run"]),
        ("Fox: Run\nOwl: Fly\n", "", ["Run", "Fly"]),
    ],
)
def test_lists_under_keys_and_plain_texts(items, text, key, expected):
    assert [each["text"] for each in items("a.yaml", text, tab=key)] == expected


def test_a_marked_item_is_left_out_with_a_note(read, faults):
    table = lines("Name,Status / Fox,ok / Owl,CUT")
    items, (note,) = read("a.csv", table, stated(skip_where="{status: cut}"))
    assert ([item["name"] for item in items], note.source.line) == (["Fox"], 3)
    (fault,) = faults("a.csv", table, stated(skip_where="{statu: cut}"))
    assert fault.hint == "Did you mean 'status'?"


def test_cells_that_no_component_reads_are_named(read):
    table = lines("Name,,Name,,Kind,Sum / Fox,,Elk,,Beast,2 / End,,,,, / Owl,,,,,")
    other = "  more: {kind: card, size: poker, front: card.svg.j2, items: a.csv, range: 'C:D'}\n"
    items, (note,) = read("a.csv", table, stated(header=1, range="A:B", until="End") + other)
    assert [item["name"] for item in items] == ["Fox"]
    assert note.message.endswith("of a.csv: E1:F2 (Kind), A3:A4 (End).")


@pytest.mark.parametrize("key", ["fill_down", "run_on", "copies_by"])
def test_a_key_that_names_no_column_is_an_error(faults, key):
    (fault,) = faults("a.csv", lines("Name,Type / Fox,Beast"), stated(**{key: "typ"}))
    assert fault.hint == "Did you mean 'type'?"


def test_several_lists_need_one_to_be_named(faults):
    assert "'items: a.yaml#questions'" in faults("a.yaml", "questions: [A]\nanswers: [B]\n")[0].hint
    assert faults("a.yaml", "answers: [B]\n", tab="#answer")[0].hint == "Did you mean 'answers'?"


def test_a_folder_has_a_file_for_each_item(tmp_path):
    files = {"c/10.json": '{"name": "Elk"}', "c/2.yaml": "name: Owl\nid: owl", "c/.x.yaml": "["}
    write(tmp_path / "content/trial", {"game.yaml": GAME.format(items="c/"), **files})
    owl, elk = Project(tmp_path).load("trial").components["cards"].items
    assert (owl.id, elk.id, elk.source.file) == ("owl", "10", "content/trial/c/10.json")
