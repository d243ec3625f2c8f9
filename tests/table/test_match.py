"""The game behind the table: its records, what may be undone, and when it is resumed."""

import asyncio
from random import Random

import pytest

from pnp.content import Fault, Project
from pnp.engine import Seating, Storyteller, require_engine
from pnp.engine.record import play_on_record
from pnp.table.bots import LEARNING, thinking
from pnp.table.knowledge import know_alike, undo_point
from pnp.table.match import Match
from pnp.table.opening import Options, open_match
from pnp.table.storage import Storage
from tests.preview.served import eventually
from tests.rulesfile.support import engine as rules_file
from tests.support import ROOT, edit, pnp


def engine(game, *overrides):
    (content,), _ = Project.at(ROOT).load_each([game], overrides)
    return require_engine(content)


def chocks(*names):
    people = dict.fromkeys(("human", "guest"))
    game = engine("chocks-away", "rules.upgrades_per_turn=0")  # so that the cards come first
    return Match(Seating(game, names, guests=people), seed=3)


def choose(match, start):
    match.choose(next(each for each in match.options if each.name.startswith(start)))


@pytest.mark.parametrize(
    ("game", "overrides"),
    [("chocks-away", ()), ("drop-off", ()), ("drop-off", ("rules.turn_limit=5",))],
)
def test_a_match_is_the_game_that_the_runner_plays(game, overrides):
    seating = Seating(engine(game, *overrides), players=2)
    match = Match(seating, 7)
    while match.options:
        match.choose(match.ask_bot())
    teller = Storyteller(seating.engine, None, lambda step: None)
    assert match.record() == play_on_record(seating, 7, teller).record


def test_undo_goes_back_choice_by_choice_to_the_last_card_drawn():
    match = chocks("human", "heuristic")
    start = match.record()
    assert undo_point(match, [0]) is None
    choose(match, "sell")
    sold = match.record()
    choose(match, "launch" if any("launch" in each.name for each in match.options) else "pass")
    for earlier in sold, start:
        match = match.before(undo_point(match, [0]))
        assert match.record() == earlier
    assert undo_point(match, [0]) is None


def test_a_card_that_another_person_has_seen_is_not_taken_back():
    match = chocks("human", "guest")
    choose(match, "sell")
    assert undo_point(match, [0]) is None


def test_no_undo_passes_a_draw_a_roll_or_a_bots_choice():
    match, random, undone = chocks("human", "heuristic"), Random(1), 0

    def secrets(state):
        return len(state.deck), state.dice, state.unlocked

    while match.options:
        if match.awaits_bot:
            match.choose(match.ask_bot())
            continue
        if (point := undo_point(match, [0])) is not None:
            undone += 1
            assert secrets(match.moves[point - 1].state) == secrets(match.state)
            assert {move.chooser for move in match.moves[point:]} <= {0, None}
        match.choose(random.choice(match.options))
    assert undone > 5


AUCTION = """
each.coins = 9

def play():
    for _ in range(2):
        bids = choose_together({player: range(4) for player in players})
        buyer = max(players[1:] + players[:1], key=lambda player: bids[player])
        buyer.coins -= bids[buyer]
        choose(buyer, ["left", "right"])
"""


@pytest.mark.parametrize("names", [("random", "human"), ("random", "human", "random")])
def test_no_undo_passes_a_sealed_bid_even_one_that_lost(names):
    auction = rules_file(AUCTION, players=(2, 3))
    for seed in range(4):
        match = Match(Seating(auction, names, guests={"human": None}), seed)
        match.choose(match.ask_bot())
        choose(match, "3")  # which wins, whatever the others bid
        while match.awaits_bot:
            match.choose(match.ask_bot())
        assert undo_point(match, [1]) is None


def test_the_screen_is_passed_on_after_any_sealed_bid():
    seating = Seating(rules_file(AUCTION), ["human"], guests={"human": None})
    assert know_alike(Match(seating, 1).state, [0, 1])
    for bid in "0123":
        assert not know_alike(Match(seating, 1, [bid]).state, [0, 1])


def test_an_open_choice_in_a_rules_file_is_taken_back():
    hearts = require_engine(Project.at(ROOT / "examples").load("hearts"))
    match = Match(Seating(hearts, ["human"] + ["random"] * 3, guests={"human": None}), 1)
    match.choose(match.options[0])  # the first of three cards to pass
    assert match.before(undo_point(match, [0])).choices == []


def test_the_same_command_resumes_and_any_other_begins_anew(tmp_path):
    storage, anything = Storage(tmp_path / "game.json"), Options(None, None, None)
    same, edited = engine("drop-off"), engine("drop-off", "rules.logos_to_win=3")
    match, resumed = open_match(same, anything, storage, named=False)
    assert (match.seating.names, resumed) == (("human", "heuristic"), False)
    assert match.seed > 10**7  # beyond a search, but for one game in a thousand million
    match.choose(match.options[0])
    storage.save(match.record())

    again, resumed = open_match(same, anything, storage, named=False)
    assert resumed and again.record() == match.record()
    for rules, options in (
        (edited, anything),
        (same, Options(None, 3, None)),
        (same, Options(None, 2, 1)),
    ):
        assert not open_match(rules, options, storage, named=False)[1]
    kept, resumed = open_match(edited, anything, storage, named=True)
    assert resumed and kept.record() == match.record()

    assert pnp("replay", storage.path).code == 0
    edit(storage.path, '"seed": ', '"seed": 1')
    with pytest.raises(Fault, match="cannot be resumed"):
        open_match(same, anything, storage, named=True)


def test_a_self_taught_bot_starts_weak_and_is_replaced_once_it_has_learnt():
    seating = Seating(rules_file(AUCTION + "# in no other test's cache"), ["learner"], 2)
    match = Match(seating, 1)

    def has_learnt():
        assert asyncio.run(bots.choose(match)) in [action.name for action in match.options]
        return bots.notice != LEARNING

    with thinking(seating) as bots:
        assert bots.notice == LEARNING
        eventually(has_learnt)
    assert seating.engine.has_learnt()
