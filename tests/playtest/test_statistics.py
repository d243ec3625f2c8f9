from random import Random

import pytest

from pnp.content import Project
from pnp.playtest.compare import compare
from pnp.playtest.estimates import holm, wilson
from pnp.playtest.tally import Histogram, Notes, Tally
from pnp.playtest.trials import Arm
from tests.support import ROOT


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


def test_content_compared_with_itself_seldom_raises_a_false_alarm():
    game = Project.at(ROOT).load("drop-off", ["rules.logos_to_win=4"])
    alarms = misses = intervals = 0
    for run in range(60):
        arms = [(str(n), Arm(game, ("random",) * 3, 2 * run + n)) for n in range(2)]
        changes = compare(arms, 100, jobs=1).changes
        alarms += any(change.clear for change in changes)
        misses += sum(not each.difference.low <= 0 <= each.difference.high for each in changes)
        intervals += len(changes)
    assert alarms <= 0.05 * 60
    assert 0 < misses <= 0.05 * intervals
