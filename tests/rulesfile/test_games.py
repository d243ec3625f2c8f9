"""Whole games: known ones against known values, and the words of the language at work."""

import json
from fractions import Fraction

import pytest

from pnp.content import Project
from pnp.content.scene import Piece
from pnp.engine import Result, Seating, Seeded, Storyteller, load_engine
from pnp.engine.human import Human
from pnp.engine.record import play_on_record
from pnp.engine.replay import replay
from pnp.playtest.observing import play_observed, play_unobserved
from pnp.rulesfile.presentation import options
from tests.rulesfile.support import GAMES, engine, game, start
from tests.support import ROOT, pnp

EXAMPLES = Project.at(ROOT / "examples")


class Dealt:
    def __init__(self, *outcomes):
        self.outcomes = list(outcomes)

    def roll(self, sides):
        return self.outcomes.pop(0)

    def shuffle(self, pile, name):
        order = self.outcomes.pop(0)
        pile.sort(key=lambda card: -order.index(name(card)))

    def copy(self):
        return self


def exact(states):
    """The moves and the first seat's return, if all is uniformly random."""
    known = {}

    def onward(state):
        if state.result:
            return Fraction(0), Fraction(state.scores()[0])
        key = repr((state.values, state.stack, state.piles, state.options))
        if key not in known:
            after = [state.copy() for _ in state.actions()]
            for each, action in zip(after, state.actions(), strict=True):
                each.apply(action)
            moves, worth = mean(after)
            known[key] = moves + 1, worth
        return known[key]

    def mean(states):
        return [sum(column) / len(states) for column in zip(*map(onward, states), strict=True)]

    return [float(each) for each in mean(states)]


# These values are OpenSpiel 2.0.2's, and benchmarks/openspiel.py works them out again.
def test_kuhn_poker_is_openspiels_in_under_30_lines():
    orders = [[f"c{n}" for n in order] for order in ("123", "132", "213", "231", "312", "321")]
    kuhn = game("kuhn")
    assert exact([kuhn.start(2, Dealt(order)) for order in orders]) == [2.25, 0.125]
    assert len((GAMES / "kuhn.py").read_text().splitlines()) < 30


def test_tic_tac_toe_is_openspiels():
    found = exact([game("tic_tac_toe").start(2, Dealt())])
    assert found == pytest.approx([7.62619, 0.296825], abs=1e-6)


def test_liars_dice_is_openspiels():
    dice = game("liars_dice")
    found = exact([dice.start(2, Dealt(a, b)) for a in range(1, 7) for b in range(1, 7)])
    assert found == pytest.approx([3.36181, -0.032407], abs=5e-6)


def test_hearts_offers_openspiels_legal_moves_step_by_step():
    hearts = load_engine(EXAMPLES.load("hearts"))
    for deal in json.loads((GAMES / "hearts.json").read_text()):
        state = hearts.start(4, Dealt(deal["deck"].split()))
        for seat, legal, played in deal["steps"]:
            actions = {action.removeprefix("pass "): action for action in state.actions()}
            assert (state.player, sorted(actions)) == (seat, legal.split())
            state.apply(actions[played])
        assert [-score for score in state.scores()] == deal["penalties"]


@pytest.mark.parametrize("name", EXAMPLES.game_ids)
def test_an_example_passes_a_strict_check(name):
    run = pnp("check", name, "--strict", "--games", "1", cwd=EXAMPLES.root)
    assert (run.code, "note" in run.out and name != "high-water") == (0, False)


@pytest.mark.parametrize("name", EXAMPLES.game_ids)
def test_an_example_gets_a_report(name, tmp_path):
    options = "--games", 1, "--players", 4, "--bots", "random", "--jobs", 1, "--out", tmp_path
    run = pnp("report", name, *options, cwd=EXAMPLES.root)
    assert run.code == 0 and "The median game takes" in run.out


@pytest.mark.parametrize("name", EXAMPLES.game_ids)
def test_a_record_holds_its_rules_and_every_click_is_on_the_table(name, tmp_path):
    played, steps = load_engine(EXAMPLES.load(name)), []
    _, record = play_on_record(Seating(played, ["random"]), 1, Storyteller(played, 0, steps.append))
    (tmp_path / "game.json").write_bytes(record.dump())
    assert len(replay(tmp_path / "game.json", tmp_path).steps) == len(steps)
    for state in [step.state for step in steps[:-1:7]]:
        scene = played.scene_for(state, state.player)
        names = [piece.name for piece in (*scene.pieces, *scene.hand) if piece.name]
        buried = [piece.name for pile in scene.piles for piece in pile.pieces]
        assert len(names) == len(set(names))
        clicks = [step for action in state.actions() for step in played.clicks(state, action)]
        spots = [spot for step in clicks for spot in (step if type(step) is frozenset else [step])]
        assert {spot.on for spot in spots} <= {*names, *buried}


def value(top, expression, steps="pass", **more):
    rules = f"{top}\ntable.got = ''\ndef play():\n    {steps}\n    table.got = str({expression})\n"
    state = start(rules, **more)
    return state.get(state.setup.table, "got")


@pytest.mark.parametrize(
    ("top", "expression", "expected"),
    [
        ("g = Grid(3, 3)", "g['a1'].touching", "b1, a2, b2"),
        (
            "g = Grid(3, 3)",
            "[g.at(1, 0).sides, g.at(3, 0), len(g.lines(3))]",
            "(a1, c1, b2), None, 8",
        ),
        ("g = Grid(3, 3)", "g.within(g[0], 2, [g['b1']], by='sides')", "a1, a2, b2, a3"),
        ("g = HexGrid(3, 3)", "g['b2'].sides", "b1, c1, a2, c2, b3, c3"),
        ("g = HexGrid(3, 3)", "g.lines(3)[:3]", "(a1, b1, c1), (a1, a2, b3), (b1, a2, a3)"),
        ("g = Track(40)", "[g[0].sides, g.reach(g['30'], 2), g[4].number]", "(2), (28, 30, 32), 5"),
        ("g = Grid(2, 1, heap=Pile())", "[g[0].heap, g[1].heap]", "the heap on a1, the heap on b1"),
        ("p = [Pile(components.cards[:2], copies=2)]", "[p[0], len(p[0])]", "the p 1, 4"),
        (
            "p = Pile(components.cards)",
            "[p.top == components.cards['c1'], p[1]['value']]",
            "True, 2",
        ),
    ],
)
def test_piles_and_grids(top, expression, expected):
    assert value(top, expression) == expected


@pytest.mark.parametrize("maker", ["Grid(5, 4)", "HexGrid(5, 4)", "HexGrid(4, 5)", "Grid(1, 3)"])
def test_a_walk_agrees_with_stepping_from_neighbour_to_neighbour(maker):
    agree = (
        "all(set(g.reach(s, 2, g[2:3], by)) == {c for b in near(s, by) for c in near(b, by)} "
        "for s in g for by in ('sides', 'touching'))"
    )
    near = "[n for n in (s.sides if by == 'sides' else s.touching) if n != g[2]]"
    assert value(f"g = {maker}\ndef near(s, by): return {near}", agree) == "True"


def test_cards_move_to_the_top_or_the_bottom_and_a_deck_is_refilled():
    top = "b = Pile()\na = Pile(components.cards[:3], refill=b)\nc = Pile()"
    moves = "draw(a, b); move(a[1], b, bottom=True); move_all(b, a)"
    assert value(top, "[card.value for card in a]", moves) == "1, 3, 2"
    assert value(top, "[len(draw(a, c, 9)), draw(a, c)]", "draw(a, b, 2)") == "3, None"


def test_equal_options_count_once_and_others_never_share_a_name():
    rules = """
        a, b = Pile(components.cards[:1], copies=2), Pile(components.cards[:1])
        def play():
            choose(players[0], [*a, *b, 3, 3, "3", None, (players[1], 2), b])
    """
    state = start(rules)
    assert state.actions() == ["c1", "c1#2", "3", "3#2", "none", "player-2 2", "b"]
    assert len({options.describe(state, action) for action in state.actions()}) == 7


def test_several_are_chosen_one_at_a_time():
    rules = (
        "table.got = 0\ndef play():\n    table.got = choose_some(players[0], [1, 1, 2, 3], 1, 3)"
    )
    assert start(rules).actions() == ["1", "2", "3"]
    assert start(rules, "1").actions() == ["1", "2", "3", "done"]
    for picks, got in (["1", "done"], [1]), (["1", "3", "1"], [1, 3, 1]):
        state = start(rules, *picks)
        assert state.get(state.setup.table, "got") == got


def test_turns_are_counted_as_players_are_asked_unless_the_file_counts_them():
    asks = "def play():\n    for seat in 0, 0, 1, 0:\n        choose(players[seat], [1, 2])\n"
    assert start(asks, "1", "1", "1").turn == 3
    assert start(asks + "    begin_turn(players[0])", "1", "1", "1").turn == 0


def test_a_game_with_no_choices_is_given_up_at_its_limit_of_turns():
    endless = engine("def play():\n    while True:\n        begin_turn(players[0])", turn_limit=50)
    assert Seating(endless, ["random"]).play(1)[1:3] == (50, 0)


def test_rounds_are_the_files_own_if_it_counts_them_and_no_count_hides_a_measure():
    rules = "def play():\n    for _ in range(7):\n        begin_round()\n        count('rounds')"
    assert play_unobserved(Seating(engine(rules), ["random"]), 1).amount("rounds") == 7
    (found,) = engine(rules).checks()
    assert (found.source.line, "begin_round" in found.hint) == (4, True)


AUCTION = """
    stack, offer = Pile(components.cards, seen_by=NOBODY), Pile()
    land = Grid(1, 1, tile=Pile(), owner=None)
    table.dice = players[1]
    each.piece = components.cards[each.seat]
    def play():
        shuffle(stack)
        tile = draw(stack, offer)
        choose_together({p: [0, 1, 2, "nothing"] for p in players}, verb="bid")
        move(tile, land[0].tile)
        land[0].owner = players[0]
"""


def test_a_person_bids_2_by_typing_2():
    state, shown = (made := engine(AUCTION)).start(2, Seeded(1)), []
    for typed, meant in ("2", "bid 2"), ("0", "bid 0"), ("3", "bid nothing"):
        person = Human(made, shown.append, lambda question, typed=typed: typed)
        assert person(state.actions(), state.copy, None) == meant
    assert "  2. Bid 2" in shown


def test_a_marker_lies_on_its_tile_and_a_held_piece_is_shown():
    state = start(AUCTION, "bid 1", "bid 1")
    scene = engine(AUCTION).scene_for(state, None)
    pieces = [each for each in scene.pieces if isinstance(each, Piece)]
    tile, marker = (each for each in pieces if each.at.on == "space 0 a1")
    assert (marker.item, marker.scale < tile.scale / 2) == ("c1", True)
    assert "dice" in {each.component for each in pieces}


def test_bids_are_counted_and_a_card_turned_up_for_all_is_nobodys_draw():
    made = engine(AUCTION)
    notes = play_observed(Seating(made, ["random"]), 1, made.measures(), False)
    keys = [key for key in notes.amounts if key[0] in ("picked", "drawn")]
    assert ({key[:2] for key in keys}, sum(map(notes.amount, keys))) == ({("picked", "bid")}, 2)


def test_a_hint_may_say_what_each_option_is_worth():
    rules = """
        def play():
            end(choose(players[0], ["a", "b", "c"]))
        def hint(player, options):
            return {"a": 2, "b": 1, "c": 2}
    """
    seating = Seating(engine(rules))
    assert {seating.play(seed).result.ending for seed in range(20)} == {"a", "c"}


def test_everyone_can_lose_together():
    together = engine("def play():\n    end('flood', winners=[] if players else players)")
    assert together.start(2, Seeded(1)).result == Result((), "flood")
    assert load_engine(EXAMPLES.load("high-water")).cooperative
