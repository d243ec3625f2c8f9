"""The bot that teaches itself, on a small part of its usual lessons, and the spoiler."""

import gc
import weakref

import pytest

from pnp.engine import Seating, Seeded, Training
from pnp.engine.registry import shared_engine
from pnp.playtest.compare import compare
from pnp.playtest.lab import Lab
from pnp.playtest.spoiler import spoiler
from pnp.playtest.trials import Arm, Trial, run_trials
from pnp.rulesfile.analysis.learner import training
from pnp.rulesfile.analysis.learner.features import Features
from pnp.rulesfile.engine import RulesFile
from tests.rulesfile.support import engine, game, start


def wins(made, length=3, games=100):
    """Of the default bot against a random one, from the first seat."""
    seating = Seating(made.taught(Training(length)), ["heuristic", "random"])
    return sum(seating.play(seed).result.winners == (0,) for seed in range(games)) / games


def test_with_no_hint_the_default_bot_learns_to_win():
    assert wins(game("tic_tac_toe"), 8) > 0.8  # random play wins 58% from this seat


def test_it_is_the_same_bot_on_any_number_of_cores_and_from_the_cache(monkeypatch):
    kuhn = game("kuhn", cards=3)
    first = kuhn.learner.trained().policy.dump()
    assert training.train([kuhn.game], jobs=3).policy.dump() == first
    monkeypatch.setattr(training, "train", None)
    assert (again := game("kuhn", cards=3)).has_learnt()
    assert again.learner.trained().policy.dump() == first


GUESS = """
deck = Pile(components.cards, seen_by=NOBODY)
each.hand = Pile(seen_by=OWNER)
each.cup = Pile(components.dice, seen_by=OWNER, copies=1)
each.points = 0
table.held = None
def play():
    me, rival = players
    shuffle(deck)
    theirs = table.held = draw(deck, rival.hand)
    roll(rival.cup)
    {before}
    guess = choose(me, {options})
    me.points = 1 if {right} else -1
def score(player):
    return player.points
"""


@pytest.mark.parametrize(
    ("options", "right"),
    [
        ("range(1, 7)", "guess == theirs.value"),
        ("range(1, 7)", "guess == rival.cup[0].face"),
        ("range(1, 7)", "guess == roll(6)"),
        ("[*deck, theirs]", "guess.value == 6"),
    ],
)
def test_it_does_no_better_than_chance_at_what_it_has_not_seen(options, right):
    assert wins(engine(GUESS.format(before="pass", options=options, right=right), cards=6)) < 0.3


def test_but_it_learns_to_use_a_card_that_it_is_shown():
    shown = {"before": "show(theirs, me)", "options": "range(1, 7)"}
    assert wins(engine(GUESS.format(**shown, right="guess == theirs.value"), cards=6)) > 0.9


def test_a_comparison_has_one_bot_that_can_play_every_variant():
    rules = """
        table.wind = rules.wind
        each.points = 0
        def play():
            for player in players:
                player.points = choose(player, [-1, 1]) * table.wind + roll(2) / 4
        def score(player):
            return player.points
    """
    bots = "heuristic", "random"
    arms = [(str(wind), Arm(engine(rules, wind=wind).game, bots, 1)) for wind in (-1, 1)]
    first_seat = compare(arms, 100, jobs=1).changes[0]
    assert min(first_seat.before.value, first_seat.after.value) > 0.65  # perfect play wins 75%


def test_a_comparison_leaves_each_variant_its_own_bot():
    games = [game("kuhn", cards=3, ante=ante).game for ante in (1, 2)]
    engines = [shared_engine(each) for each in games]
    before = [each.learner for each in engines]
    compare([(str(n), Arm(each, ("random",) * 2, 1)) for n, each in enumerate(games)], 4, jobs=1)
    assert [shared_engine(each).learner for each in games] == before


def test_an_engine_is_shared_only_while_it_is_in_use():
    held = shared_engine(content := game("kuhn", cards=3).game)
    assert shared_engine(content) is held
    Seating(held).play(1)
    kept = weakref.ref(held), weakref.ref(held.setup(2))
    del held
    gc.collect()
    assert [each() for each in kept] == [None, None]


def test_a_search_holds_only_the_variants_in_hand():
    games = [game("kuhn", cards=3, ante=ante).game for ante in range(8)]
    held = []

    def look(done, total):
        if done == total:
            gc.collect()
            held.extend(o for o in gc.get_objects() if type(o) is RulesFile and o.game in games)

    run_trials([Trial((Arm(each, ("random",) * 2, 1),), 1) for each in games], 1, look)
    assert 0 < len(held) <= 2


def test_in_a_choice_made_together_every_seat_sees_as_far_ahead():
    rules = """
        each.points = 0
        def play():
            for player, pick in choose_together({p: [1, 5] for p in players}).items():
                player.points += pick
        def score(player):
            return player.points
    """
    state = start(rules, players=(3, 3))
    for seat in range(3):
        sequels = Features(state.view(seat, Seeded(1))).sequels(state.actions())
        assert [each.outcome["then points"] for each in sequels] == [1, 5]
        state.apply("1")


@pytest.mark.parametrize("options", ['["play on", "stop"]', '["play on", "sing"]'])
def test_the_report_finds_that_a_loser_can_stop_the_game(options):
    rules = f"""
        def play():
            for player in players * 10:
                if choose(player, {options}) == "stop":
                    end("stopped", winners=[after(player)])
        def hint(player, options):
            return "play on"
    """
    section = spoiler(Lab(engine(rules), [("heuristic",) * 2], games=80, jobs=1))
    pays, cuts = section.claims
    assert pays.verdict != "found" and ("wins 0.0%" in pays.evidence) == ("stop" in options)
    assert cuts.verdict == ("found" if "stop" in options else "ruled out")
