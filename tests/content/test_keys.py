"""Styles, keywords, targets, boxes and grids in game.yaml."""

import pytest

DECK = "name,copies\nOrc,50\n"
BOX = "  box:\n    kind: box\n    front: box.svg.j2\n"
SPOT = "x: 1, y: 2, width: 10, height: 20"


def test_a_style_extends_another(load):
    more = "styles:\n  hot: {extends: loud, fill: red}\n  loud: {bold: true, fill: black}\n"
    game = load("a.csv", DECK, more + "keywords: {Burn out: hot}\nversion: 1.10\n")
    assert game.styles["hot"] == {"bold": True, "fill": "red"}
    assert (dict(game.keywords), game.version) == ({"Burn out": "hot"}, "1.10")


def test_targets(load):
    more = "targets:\n  rounds: [10, 22]\n  wins: {4: [null, 0.6]}\n"
    assert dict(load("a.csv", DECK, more).targets) == {"rounds": (10, 22), "wins": {4: (None, 0.6)}}


def test_a_box_is_deeper_for_more_cards_and_for_sleeves(load):
    def box(deck, more=""):
        return load("a.csv", deck, f"{BOX}    holds: cards\n{more}").components["box"]

    thin, plain, sleeved = box("copies\n30\n"), box(DECK), box(DECK, "    sleeved: true\n")
    assert 0 < thin.depth < plain.depth < sleeved.depth
    assert 63.5 < plain.size.width < sleeved.size.width


def test_a_grid_of_places(load):
    more = f'    places:\n      "{{letter}}{{row}}": {{{SPOT}, columns: 2, rows: 2, gap: [1, 3]}}\n'
    places = load("a.csv", DECK, more).components["cards"].places
    assert (list(places), places["b2"]) == (["a1", "b1", "a2", "b2"], (12, 25, 10, 20))


@pytest.mark.parametrize(
    ("more", "line", "words"),
    [
        ("styles:\n  a: {extends: b}", 10, "no style 'b'"),
        ("styles:\n  a: {extends: a}", 10, "extend itself"),
        ("styles:\n  a: {colour: red}", 10, "not a key"),
        ("styles: {danger: {bold: true}}\nkeywords:\n  Burn: dangr", 11, "Did you mean 'danger'?"),
        ("targets:\n  rounds: 10", 10, "two numbers"),
        ("targets:\n  rounds: [null, null]", 10, "two numbers"),
        ("targets:\n  rounds: [9, 1]", 10, "Swap"),
        ("targets:\n  rounds: {two: [1, 2]}", 10, "not a number of players"),
        ("    holds: cards", 9, "Only a box"),
        ("    shape: oval", 9, "circle"),
        (f"    places:\n      spot: {{{SPOT}, rows: 2}}", 10, "{row}"),
        (f"    places:\n      a1: {{{SPOT}}}\n      a{{n}}: {{{SPOT}, rows: 2}}", 11, "already"),
        (f"    places:\n      a{{n}}: {{{SPOT}, rows: 200, columns: 200}}", 10, "10,000"),
        (BOX, 9, "'holds' is missing"),
        (BOX + "    holds: crads", 12, "Did you mean 'cards'?"),
        (BOX + "    holds: [cards, cards]", 12, "twice"),
        (BOX + "    holds: cards\n    size: poker", 13, "takes its size"),
        (BOX.replace("kind: box", "kind: sheet"), 9, "'size' is missing"),
    ],
)
def test_a_mistake_names_its_line(faults, more, line, words):
    (fault,) = faults("a.csv", DECK, more + "\n")
    assert (fault.source.line, words in f"{fault.message} {fault.hint}") == (line, True)
