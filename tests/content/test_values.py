"""A value means what its author meant, and prints as it was typed."""

import json
import pickle

import pytest

from pnp.content import as_typed, plain, restore, snapshot
from pnp.content.printed import printed
from pnp.content.readers.yaml_reader import parse_yaml


def value(game):
    return game.components["cards"].items[0].fields["value"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[("FALSE", False), ("True", True), ("FALSCH", False), ("VRAI", True)],
        *[("+1", 1), ("−2", -2), ("+0", 0), ("2.50", 2.5), ("+0.5", 0.5), ("3.0", 3.0)],
        *[(text, text) for text in ["007", "1.000", "No", "1:30", "+", "2d6", "Faux"]],
    ],
)
@pytest.mark.parametrize(
    ("name", "form"), [("a.csv", "name,value\nA,{}"), ("a.yaml", "- value: {}")]
)
def test_a_value_keeps_its_meaning_and_its_spelling(load, name, form, typed, meant):
    game = load(name, form.format(typed))
    recorded = restore(json.loads(json.dumps(snapshot(game))), game.root)
    for each in value(game), value(recorded), pickle.loads(pickle.dumps(value(game))):
        assert (plain(each), type(plain(each))) == (meant, type(meant))
        assert (each * 2, bool(each), as_typed(each), f"{each}") == (
            meant * 2,
            bool(meant),
            typed,
            typed,
        )


def test_text_in_a_record_stays_text(load):
    game = load("a.yaml", '- value: "FALSE"')
    assert plain(value(restore(snapshot(game), game.root))) == "FALSE"


def test_a_comparison_with_the_typed_text_holds(load):
    flag = value(load("a.csv", "name,value\nA,TRUE"))
    assert (flag == "TRUE", flag != "TRUE", flag == "FALSE", flag in ("TRUE", "YES")) == (
        True,
        False,
        False,
        True,
    )


def test_a_number_finds_its_key():
    goal = parse_yaml("{2: 7}", "a.yaml")
    assert (goal.get(2, 4), 2 in goal, goal.get("2"), goal.get(3, 4)) == (7, True, 7, 4)


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("{Pack: Gain 1., Howl: Draw.}", "Pack: Gain 1.\nHowl: Draw."),
        (
            "[{name: Howl, cost: 1, text: Draw.}, {Pack: Gain 1.}]",
            "Howl (cost 1): Draw.\nPack: Gain 1.",
        ),
        ("[Draw a card., Then rest.]", "Draw a card.\nThen rest."),
        ("[fire, +1]", "fire, +1"),
    ],
)
def test_a_nested_value_prints_as_lines(written, text):
    assert printed(parse_yaml(written, "a.yaml")) == text
