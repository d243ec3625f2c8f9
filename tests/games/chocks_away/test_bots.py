"""The bots do what a sensible person would, and their styles differ."""

from random import Random
from statistics import median

import pytest

from pnp.content import restore, snapshot
from pnp.engine import Seating, Seeded, load_engine
from pnp.games.chocks_away.bots import pilots
from pnp.games.chocks_away.rules import events
from pnp.games.chocks_away.rules.actions import (
    PASS,
    Attach,
    Enter,
    Launch,
    Recall,
    Resolve,
    Upgrade,
)
from pnp.games.chocks_away.rules.pieces import Plane, Step
from tests.games.chocks_away.positions import LEGEND, OPEN, play, position, shipped
from tests.support import ROOT


def choice(state, bot="heuristic"):
    return pilots()[bot](state.actions(), lambda: state.view(0, Seeded(1)), Random(1))


@pytest.mark.parametrize(("rival", "expected"), [(10, Enter(LEGEND)), (11, PASS)])
def test_the_legend_is_flown_only_to_win(rival, expected):
    arrangement = {"completed": range(4), "planes": [(0, LEGEND, 4)], "reputation": (0, rival)}
    assert choice(position(Step.MOVE, supplies=(9, 0), **arrangement)) == expected


def test_a_hopeless_flight_to_the_legend_is_given_up():
    arrangement = {"completed": range(4), "planes": [(0, LEGEND, 2)], "reputation": (0, 30)}
    assert choice(position(Step.LAUNCH, fleet=2, **arrangement)) == Recall(LEGEND, 2)


def test_a_legend_buried_under_cards_is_still_flown():
    arrangement = {"completed": range(4), "reputation": (9, 0), "supplies": (9, 0)}
    buried = position(Step.LAUNCH, under={LEGEND - 1: ["gale"], LEGEND: ["gale"]}, **arrangement)
    assert choice(buried) == Launch(LEGEND)


def test_a_gap_that_this_turns_other_drop_may_close_does_not_stop_the_legend():
    arrangement = {"completed": range(4), "reputation": (0, 11), "supplies": (9, 0)}
    state = position(Step.MOVE, planes=[(0, 0, 3), (0, LEGEND, 4)], **arrangement)
    assert choice(state) == Enter(LEGEND)


def test_a_plane_is_launched_where_no_rival_is_ahead():
    assert choice(position(Step.LAUNCH, planes=[(1, 0, 2), (1, 1, 1)], supplies=(5, 5))) == Launch(
        2
    )


def test_help_goes_to_its_own_plane_and_harm_to_a_rival_about_to_win():
    planes = [(0, 1, 3), (1, LEGEND, 5)]
    arrangement = {"supplies": (12, 0), "planes": planes, "completed": range(4)}
    assert choice(position(Step.CARDS, store=["fame"], **arrangement)) == Attach("fame", True, 1)
    state = position(
        Step.CARDS, store=["gale"], under={LEGEND: ["calm", "any-colour"]}, **arrangement
    )
    assert choice(state) == Attach("gale", True, LEGEND)


def test_supplies_for_this_turns_drop_are_not_spent_on_a_card():
    def with_supplies(supplies):
        arrangement = {
            "store": ["fame"],
            "planes": [(0, 0, 2)],
            "under": {0: ["any-colour", "calm"]},
        }
        return choice(position(Step.CARDS, supplies=(supplies, 0), **arrangement))

    assert (with_supplies(3), with_supplies(9)) == (PASS, Attach("fame", True, 0))


@pytest.mark.parametrize(("reputation", "plays"), [((0, 5), True), ((5, 0), False)])
def test_a_conditional_card_is_played_only_while_it_pays(reputation, plays):
    state = position(Step.CARDS, supplies=(4, 0), reputation=reputation, store=["aunt"], extra=OPEN)
    assert choice(state) == (Resolve("aunt", True) if plays else PASS)


@pytest.mark.parametrize(("planes", "plays"), [((), True), ([(1, LEGEND, 5)], False)])
def test_a_lasting_card_is_played_only_with_time_to_pay(planes, plays):
    arrangement = {"planes": planes, "completed": range(4) if planes else (), "extra": OPEN}
    state = position(Step.CARDS, supplies=(4, 0), store=["pension"], **arrangement)
    assert choice(state) == (Resolve("pension", True) if plays else PASS)


def test_a_grounded_pilot_waits_for_the_hot_shot():
    assert choice(position(Step.LAUNCH), "grounded") == PASS
    assert isinstance(choice(position(Step.LAUNCH, completed=range(3)), "grounded"), Launch)


def test_a_spoiler_flies_the_legend_to_lose():
    arrangement = {"completed": range(4), "reputation": (0, 30), "supplies": (9, 0)}
    assert choice(position(Step.LAUNCH, **arrangement), "spoiler") == Launch(LEGEND)
    state = position(Step.MOVE, planes=[(0, LEGEND, 4)], **arrangement)
    assert choice(state, "spoiler") == Enter(LEGEND)


def test_a_plane_is_hurried_past_a_rival():
    planes = [(0, 3, 1), (1, 3, 3)]
    arrangement = {
        "planes": planes,
        "completed": range(3),
        "under": {3: ["any-wind", "any-colour"]},
    }
    state = position(Step.CARDS, supplies=(9, 9), store=["advance"], **arrangement)
    assert choice(state) == Resolve("advance", True, (Plane(0, 3, 1),))


def test_cards_are_valued_by_effect_not_by_name():
    content = snapshot(shipped())
    for item in content["components"]["tactical"]["items"]:
        item |= {"id": f"x-{item['id']}", "name": "Card"}  # the order of the ids is kept
    games = [Seating(load_engine(game)).play(1) for game in (shipped(), restore(content, ROOT))]
    assert len({(game.state.scores(), game.decisions) for game in games}) == 1


def test_the_heuristic_beats_random_players():
    table = Seating(load_engine(shipped()), ["random"] * 3 + ["heuristic"])
    assert sum(table.play(seed).result.winners == (3,) for seed in range(12)) >= 9


@pytest.mark.parametrize(
    ("style", "tracks"),
    [("income", "income income"), ("planes", "planes planes"), ("mixed", "income planes")],
)
def test_each_style_upgrades_by_its_plan(style, tracks):
    state = position(Step.UPGRADE, supplies=(12, 0), upgrades_per_turn=2)
    for track in tracks.split():
        assert choice(state, style) == Upgrade(track)
        play(state, Upgrade(track))


def test_a_hostile_pilot_pays_to_spoil_an_unlikely_drop():
    arrangement = {"store": ["shame"], "planes": [(1, 0, 3)], "under": {0: ["gale"]}}
    state = position(Step.CARDS, supplies=(5, 0), **arrangement)
    assert (choice(state), choice(state, "hostile")) == (PASS, Attach("shame", True, 0))


def test_hostile_pilots_do_not_stand_off_in_the_air():
    table = Seating(load_engine(shipped()), ["hostile"], 2)
    assert median(table.play(seed).state.round for seed in range(21)) <= 22


def test_prospects_rise_with_reputation_supplies_and_a_plane_well_on_its_way():
    def prospect(**arrangement):
        return position(Step.LAUNCH, fleet=2, **arrangement).prospects()[0]

    assert prospect(reputation=(9, 0)) > prospect(reputation=(3, 0)) > prospect()
    assert prospect(supplies=(4, 0)) > prospect()
    assert prospect(planes=[(0, 0, 3)]) > prospect(planes=[(0, 0, 1)])


def test_prospects_of_a_finished_game_are_its_result():
    arrangement = {"completed": range(4), "planes": [(0, LEGEND, 4)], "dice": (6, "red")}
    state = play(position(Step.MOVE, supplies=(6, 0), **arrangement), Enter(LEGEND))
    assert state.prospects() == [1, 0]


def test_reckless_pilots_try_every_card_and_reach_both_endings():
    game, heard = load_engine(shipped()), []
    results = [Seating(game, ["reckless"]).play(s, listener=heard.append).result for s in range(20)]
    assert {each.card.id for each in heard if isinstance(each, events.Played)} == {*game.kit.cards}
    assert {each.ending for each in results} == {"legend-pilot-won", "legend-pilot-lost"}
