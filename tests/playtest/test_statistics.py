from math import hypot
from random import Random
from statistics import fmean, stdev

import pytest
from numpy.random import default_rng

from pnp.content import Project
from pnp.playtest import lab
from pnp.playtest.cards import Effect, Worth, add_cards
from pnp.playtest.compare import compare
from pnp.playtest.estimates import normal, wilson
from pnp.playtest.findings import Section
from pnp.playtest.lab import Lab, seat_edge
from pnp.playtest.pairing import PairedChance
from pnp.playtest.tally import Histogram, Notes, Tally
from pnp.playtest.trials import Arm, Trial, run_until_decided
from pnp.playtest.verdicts import above, away_from, jointly
from tests.rulesfile.support import engine
from tests.support import ROOT


def test_wilson_matches_the_textbook():
    assert wilson(0.1, 100, 100)[1:3] == pytest.approx((0.0552, 0.1744), abs=1e-4)
    assert wilson(0, 1000, 1000)[1:3] == pytest.approx((0, 0.00383), abs=1e-5)


@pytest.mark.parametrize(
    ("value", "error", "verdict"),
    [
        (0.08, 0.03, "found"),
        (-0.08, 0.03, "found"),
        (0.08, 0.05, "undecided"),  # it might be nothing
        (0.04, 0.01, "undecided"),  # it is something, but perhaps too little to matter
        (0.0, 0.03, "undecided"),
        (0.02, 0.01, "ruled out"),
    ],
)
def test_a_verdict_can_be_read_off_its_interval(value, error, verdict):
    assert away_from(normal(value, error, 100), 0) == verdict
    assert away_from(normal(value, error, 29), 0) == "undecided"


def test_more_is_asked_of_a_figure_the_more_were_looked_at():
    figure = normal(0.1, 0.03, 100)
    assert [above(jointly(figure, count), 0) for count in (1, 90)] == ["found", "undecided"]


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
    alarms = 0
    for run in range(40):
        arms = [(str(n), Arm(game, ("random",) * 2, 2 * run + n)) for n in range(2)]
        changes = compare(arms, 60, jobs=1).changes
        alarms += any(change.verdict == "found" for change in changes)
    assert alarms <= 5  # at 5%, 2 are expected


def test_only_undecided_trials_are_doubled_and_no_game_is_played_twice():
    arm = Arm(engine(DICE, edge=0).game, ("random",) * 2, 0)
    seeds = []

    def play(seating, seed):
        seeds.append(seed)
        return Notes()

    trials = [Trial((arm,), 100, play=play, first=1000 * n) for n in range(3)]
    results = run_until_decided(trials, lambda n, all: all[n].games < (1, 30, 999)[n], 10, jobs=1)
    assert [tally.games for (tally,) in results] == [10, 40, 100]
    assert len(set(seeds)) == len(seeds) == 150


def seat_verdicts(chance, first_look, runs=2000):
    """Of a coin that stands for a game of two, by the rule that a report follows."""
    random = default_rng(1)
    for _ in range(runs):
        games, wins, verdict = 0, 0, "undecided"
        while verdict == "undecided" and games < lab.MOST_GAMES:
            wins += random.binomial(more := games or first_look, chance)
            games += more
            rates = (wilson(each / games, games, games) for each in (wins, games - wins))
            verdict = seat_edge([jointly(rate) for rate in rates])
        yield verdict


@pytest.mark.parametrize("first_look", [125, lab.USUAL_GAMES])
def test_playing_on_seldom_calls_a_fair_game_uneven_or_an_edge_of_six_even(first_look):
    fair, uneven = (list(seat_verdicts(chance, first_look)) for chance in (0.5, 0.56))
    assert fair.count("found") <= 0.02 * len(fair) and "undecided" not in fair
    assert uneven.count("ruled out") <= 1 and uneven.count("found") >= 0.99 * len(uneven)


def test_a_report_keeps_to_its_budget(monkeypatch):
    monkeypatch.setattr(lab, "BUDGET", 100_000)
    study = Lab(engine(DICE, edge=0), [("random",) * 2], jobs=1)
    assert 30 < study.by_players[2].games < 300 and 0 < study.spent < lab.BUDGET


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


def test_the_fix_for_a_card_that_is_priced_in_goods_moves_its_price():
    game = Project.at(ROOT / "examples").load("millrace")
    deck, section = game.components["cards"], Section("", "")
    item = next(each for each in deck.items if each.id == "exchange")
    strong = Worth(item, "It", deck.items, [Effect(normal(0.9, 0.1, 99), "{}")], {})
    add_cards(section, game, deck, [strong])
    assert section.claims[0].command.endswith("exchange.cost.wood=1,2,3")
    assert section.claims[0].evidence == "+90.0 points (+70.4 to +100.0)"
