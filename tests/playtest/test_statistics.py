from dataclasses import replace
from math import hypot
from random import Random
from statistics import fmean, stdev

import pytest

from pnp.playtest import trials
from pnp.playtest.compare import compare
from pnp.playtest.estimates import holm, wilson
from pnp.playtest.lab import Lab
from pnp.playtest.pairing import PairedChance
from pnp.playtest.tally import Histogram, Notes, Tally
from pnp.playtest.trials import Arm
from tests.rulesfile.support import engine


def test_wilson_matches_the_textbook():
    assert wilson(0.1, 100, 100)[1:3] == pytest.approx((0.0552, 0.1744), abs=1e-4)
    assert wilson(0, 1000, 1000)[1:3] == pytest.approx((0, 0.00383), abs=1e-5)


def test_holm_asks_more_of_a_result_the_more_were_looked_at():
    assert holm([0.04]) == [True]
    assert holm([0.04, 0.5]) == [False, False]
    assert holm([0.5, 0.02, 0.001]) == [False, True, True]


def test_quantiles():
    histogram = Histogram(range(1, 101))
    assert [histogram.quantile(share) for share in (0.5, 0.99, 1)] == [50, 99, 100]


def test_intervals_hold_when_a_games_cases_are_alike():
    """Twenty cases a game, which all share the game's luck."""
    random, covered = Random(1), 0
    for _ in range(200):
        tally = Tally()
        for _ in range(60):
            notes, luck = Notes(), random.choice((0.1, 0.7))
            notes.add("hit", sum(random.random() < luck for _ in range(20)), out_of=20)
            tally.add(notes)
        rate = tally.rate("hit")
        covered += rate.low <= 0.4 <= rate.high
    assert 180 <= covered < 200


DICE = """
    each.points = 0
    def play():
        for player in players:
            player.points = roll(6) + choose(player, [0, 1]) + rules.edge * (player.seat == 0)
    def score(player):
        return player.points
"""


def test_pairing_cancels_luck_as_much_as_it_says():
    """The differences of many runs scatter as the paired interval says, and less than unpaired."""
    games = [engine(DICE, edge=edge).game for edge in (0, 1)]
    runs = [
        compare([(str(n), Arm(g, ("random",) * 2, seed)) for n, g in enumerate(games)], 60, jobs=1)
        for seed in range(25)
    ]
    changes = [run.changes[0] for run in runs]
    scatter = stdev(each.difference.value for each in changes)
    assert scatter == pytest.approx(fmean(each.difference.error for each in changes), rel=0.3)
    assert scatter < 0.5 * fmean(hypot(each.before.error, each.after.error) for each in changes)
    assert fmean(run.luck_cancelled() for run in runs) > 0.75


def test_content_compared_with_itself_seldom_raises_a_false_alarm():
    game = engine(DICE, edge=0).game
    alarms = misses = intervals = 0
    for run in range(40):
        arms = [(str(n), Arm(game, ("random",) * 2, 2 * run + n)) for n in range(2)]
        changes = compare(arms, 60, jobs=1).changes
        alarms += any(change.clear for change in changes)
        misses += sum(not each.difference.low <= 0 <= each.difference.high for each in changes)
        intervals += len(changes)
    assert alarms <= 5  # at 5%, 2 are expected
    assert 0 < misses <= 0.07 * intervals


@pytest.mark.parametrize("truth", [0.5, 0.56, 0.6, 0.7])
def test_stopping_early_saves_games_and_leaves_the_intervals_honest(truth, monkeypatch):
    random = Random(truth)

    def toss(stage, jobs, advance):
        tallies = [Tally() for _ in stage]
        for trial, tally in zip(stage, tallies, strict=True):
            tally.games = trial.games
            tally.histograms["coin"].update(random.random() < truth for _ in range(trial.games))
        return [[tally] for tally in tallies]

    def heads(tally):
        return tally.histograms["coin"].share(tally.histograms["coin"][True])

    monkeypatch.setattr(trials, "run_trials", toss)
    runs = [trials.Trial((), 800)] * 600
    tallies = trials.run_until_settled(runs, lambda _, tally: heads(tally).is_clear_of(0.5), 1)
    assert sum(heads(each).low <= truth <= heads(each).high for each in tallies) >= 0.92 * 600
    played = sum(each.games for each in tallies) / 600
    assert played > 790 if truth == 0.5 else played < 200 if truth == 0.7 else played < 790


def test_the_median_has_an_interval_that_holds():
    random = Random(2)
    medians = [Histogram(random.randrange(101) for _ in range(99)).median() for _ in range(300)]
    assert 0.92 * 300 <= sum(each.low <= 50 <= each.high for each in medians) < 300


def test_paired_luck_survives_an_extra_roll_and_an_extra_card():
    plain, varied = PairedChance(1), PairedChance(1)
    varied.roll(6)
    plain.turn = varied.turn = 1
    assert [plain.roll(6) for _ in range(9)] == [varied.roll(6) for _ in range(9)]
    few, more = list("abcdefgh"), list("hgfedcbaz")
    plain.shuffle(few)
    varied.shuffle(more)
    assert few == [card for card in more if card != "z"] != sorted(few)


def test_a_paired_shuffle_is_fair():
    orders = Histogram()
    for seed in range(1200):
        PairedChance(seed).shuffle(pile := list("aab"))
        orders["".join(pile)] += 1
    assert len(orders) == 3 and min(orders.values()) > 350


def rigged(monkeypatch, first_wins, decisions):
    """A frugal lab for two, where `first_wins(number)` says who wins each game."""

    def play(runs, *_):
        tallies = [Tally() for _ in runs]
        for trial, tally in zip(runs, tallies, strict=True):
            for number in range(trial.first, trial.first + trial.games):
                notes, won = Notes(), first_wins(number)
                notes.add(("seat", 0), won)
                notes.add(("seat", 1), not won)
                notes.add("decisions", decisions)
                tally.add(notes)
        return [[tally] for tally in tallies]

    monkeypatch.setattr(trials, "run_trials", play)
    return Lab(engine(DICE, edge=0), [("random",) * 2], frugal=True)


@pytest.mark.parametrize(
    ("percent", "decisions", "games"),
    [(50, 20, 500), (56, 20, 1000), (66, 20, 500), (56, 300, 200), (60, 300, 400), (58, 300, 600)],
)
def test_a_report_plays_on_only_while_a_seat_is_in_doubt(percent, decisions, games, monkeypatch):
    lab = rigged(monkeypatch, lambda number: number % 100 < percent, decisions)
    assert lab.by_players[2].games == games
    assert replace(lab, frugal=False, jobs=1).by_players[2].games == 1000


@pytest.mark.parametrize(("chance", "least", "most"), [(0.5, 0, 0.01), (0.625, 0.88, 1)])
def test_stopping_early_finds_a_large_edge_invents_none_and_keeps_its_intervals(
    chance, least, most, monkeypatch
):
    random = Random(1)
    lab = rigged(monkeypatch, lambda _: random.random() < chance, 300)
    seats = [replace(lab).by_players[2].rate(("seat", 0)) for _ in range(800)]
    assert least <= fmean(seat.p_value(0.5) < 0.0005 for seat in seats) <= most
    assert fmean(seat.low < chance < seat.high for seat in seats) > 0.91
