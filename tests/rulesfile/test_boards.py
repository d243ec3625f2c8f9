"""Maps, grids with no edge, turned cards and tie-breaks."""

import pytest

from pnp.engine import Seating, Seeded
from tests.rulesfile.support import engine, fault, start

BOARD = {
    "kind": "board",
    "size": [200, 100],
    "front": "board.svg.j2",
    "places": {
        name: {"x": 20 * number, "y": 10, "width": 18, "height": 18}
        for number, name in enumerate(["Ash", "Ash Road", "Elm", "Fen", "Isle", "deck"])
    },
}
MAP = 'deck = Pile()\nm = Map(components.board, [("Ash", "Ash Road", "Elm"), ("Fen", "Elm")])'
LAND = "deck = Pile(components.cards)\ng = Grid(None, None, tile=Pile(), marks=[])"


def value(top, expression, steps="pass"):
    rules = f"{top}\ntable.got = ''\ndef play():\n    {steps}\n    table.got = str({expression})\n"
    state = start(rules, more={"board": BOARD})
    return state.get(state.setup.table, "got")


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("list(m)", "Ash, Ash Road, Elm, Fen, Isle"),
        ("[m['Elm'].sides, len(m['Isle'].touching)]", "(Ash Road, Fen), 0"),
        ("m.reach(m['Ash'], 2)", "Ash, Elm"),
        ("m.within(m['Fen'], 9, [m['Ash Road']])", "Elm, Fen"),
    ],
)
def test_a_map_has_the_places_of_its_board_and_follows_its_links(expression, expected):
    assert value(MAP, expression) == expected


@pytest.mark.parametrize(
    ("steps", "expression", "expected"),
    [
        ("pass", "[s.name for s in g]", "0,0"),
        (
            "draw(deck, g.at(-900, 5).tile)",
            "' '.join([s.name for s in g])",
            "-900,4 -901,5 -900,5 -899,5 -900,6",
        ),
        (
            "g['3,3'].marks.append(1)",
            "[len(g), len(g.at(4, 3).marks), len(g.lines(3))]",
            "5, 0, 12",
        ),
        ("draw(deck, g.at(7, 7).tile); move(g.at(7, 7).tile.top, deck)", "list(g)", "0,0"),
        ("pass", "[len(g.within(g[0], 2)), len(g.reach(g[0], 2, by='sides'))]", "25, 9"),
    ],
)
def test_a_grid_with_no_edge_gives_the_spaces_in_use_and_their_neighbours(
    steps, expression, expected
):
    assert value(LAND, expression, steps) == expected


def test_hexes_and_strips_may_have_no_edge_too():
    assert value("g = HexGrid(None, None)", "' '.join([s.name for s in g['0,-1'].sides])") == (
        "0,-2 1,-2 -1,-1 1,-1 0,0 1,0"
    )
    assert value("g = Grid(None, 1)", "[len(g.at(-50, 0).sides), g.at(0, 1)]") == "2, None"


WANDER = """
    deck = Pile(components.cards, seen_by=NOBODY)
    land = Grid(None, None, tile=Pile(seen_by=NOBODY), by=None)
    def play():
        shuffle(deck)
        while deck:
            space = choose(players[0], [space for space in land if not space.tile])
            draw(deck, space.tile)
            space.by = players[0]
"""


def test_games_on_an_endless_grid_owe_nothing_to_those_played_before():
    def tiles(made):
        state = Seating(made, ["random"]).play(5).state.view(0, Seeded(1))
        spaces = state.spaces(state.setup.grids[0])
        return [(s.name, [card.key for card in state.piles[s.piles[0].index]]) for s in spaces]

    used = engine(WANDER)
    early = used.start(2, Seeded(1))
    copy = early.copy()
    for seed in range(3):
        Seating(used, ["random"]).play(seed)
    assert tiles(used) == tiles(engine(WANDER))
    early.apply("0,0")
    assert copy.actions() == ["0,0"] and list(copy.violations()) == []
    assert copy == used.start(2, Seeded(1))


def test_a_card_stays_turned_until_it_is_shuffled():
    top = "a, b = Pile(components.cards[:1], copies=2), Pile()"
    turn = "card = a.top; rotate(card, 90); rotate(card, -90); move(card, b)"
    assert value(top, "[card.rotation, a.top.rotation]", turn) == "270, 0"
    assert value(top, "card.rotation", f"{turn}; shuffle(b)") == "0"
    asks = f"{top}\ndef play():\n    rotate(a.top, 90)\n    choose(players[0], a)"
    assert len(start(asks).actions()) == 2


def test_a_turned_card_face_down_gives_nothing_away():
    rules = """
        deck = Pile(components.cards, seen_by=NOBODY)
        def play():
            shuffle(deck)
            rotate(deck.top, 90)
            choose(players[0], [1, 2])
    """
    views = [start(rules).view(0, Seeded(seed)) for seed in range(5)]
    assert all(view.cards.turned == {view.piles[0][0]: 90} for view in views)
    assert len({view.piles[0][0].key for view in views}) > 1


def test_a_field_called_rotation_still_reads_as_itself():
    rules = "a = Pile(components.cards)\ndef play():\n    end(a.top.rotation)"
    assert start(rules, cards=[{"id": "x", "rotation": "crop"}]).result.ending == "crop"


@pytest.mark.parametrize(
    ("score", "winners", "scores"),
    [
        ("8, -player.seat", (0,), (8, 8)),
        ("8, 1, player.seat", (1,), (8, 8)),
        ("player.seat, -9 * player.seat", (1,), (0, 1)),
        ("8, 2", (0, 1), (8, 8)),
    ],
)
def test_later_entries_of_a_score_only_break_ties(score, winners, scores):
    state = start(f"def play():\n    pass\ndef score(player):\n    return {score}")
    assert (state.result.winners, state.scores()) == (winners, scores)


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ('m = Map(components.board, [("Ash", "Elms")])', "Did you mean 'Elm'"),
        ('m = Map(components.board, ["Ash", "Elm"])', "pair of names"),
        ("m = Map(components.cards, [])", "board with places"),
        ("g = Grid(None, None, tile=Pile(components.cards))", "empty Pile()"),
        ("g = Track(None)", "needs a number"),
        ('p = Pile(group_by="valeu")', "Did you mean 'value'"),
        (
            "g = Grid(None, None); far = [g.at(n, 0).sides for n in range(6000)]",
            "10,000 spaces",
        ),
        ("def score(player): return 1, 'a'", "gave text"),
    ],
)
def test_a_mistake_with_them_is_named_on_its_line(rules, words):
    found = fault(f"{rules}\ndef play():\n    pass", more={"board": BOARD})
    assert (found.source.line, words in f"{found.message} {found.hint}") == (1, True)
