"""Each numbered rule, from a small position."""

from collections import Counter

import pytest

from pnp.engine import IllegalAction, Seating, Seeded
from pnp.engine.seating import SeatingError
from pnp.games.chocks_away.rules import events
from pnp.games.chocks_away.rules.actions import (
    PASS,
    Attach,
    Discard,
    Draw,
    Enter,
    Launch,
    Recall,
    Resolve,
    Rival,
    Roll,
    Sell,
    Upgrade,
)
from pnp.games.chocks_away.rules.pieces import Step
from tests.games.chocks_away.positions import (
    HIT,
    HOT_SHOT,
    LEGEND,
    MISS,
    end_turn,
    engine,
    ids,
    play,
    position,
    terms,
)

INCOME, PLANES = Upgrade("income"), Upgrade("planes")


def refused(state, action, why):
    before = state.copy()
    with pytest.raises(IllegalAction, match=why):
        state.apply(action)
    assert state == before


def drop(mission=0, dice=HIT, **arrangement):
    """Seat 0 pays its last supplies to enter, and rolls."""
    spaces, fee = {HOT_SHOT: (3, 4), LEGEND: (4, 6)}.get(mission, (2, 2))
    arrangement["planes"] = [(0, mission, spaces), *arrangement.get("planes", ())]
    arrangement.setdefault("supplies", (fee, 0))
    return play(position(Step.MOVE, dice=dice, **arrangement), Enter(mission))


def test_c1_five_missions_run_from_rookie_to_legend():
    missions = engine().start(2, Seeded(1)).missions
    tiers = ["rookie"] * 3 + ["hot-shot", "legend"]
    assert [m.path.tier for m in missions] == [m.zone.tier for m in missions] == tiers


@pytest.mark.parametrize("players", [1, 5])
def test_c3_two_to_four_can_play(players):
    with pytest.raises(SeatingError, match="2 to 4 players"):
        Seating(engine(), players=players)


def test_c4_the_supply_store_never_runs_out():
    state = position(Step.DRAW, supplies=(20, 20, 20, 20))
    assert end_turn(state).pilot.supplies == 22


@pytest.mark.parametrize(
    ("dice", "reputation"), [((3, "green"), 2), ((2, "green"), 0), ((6, "sky"), 0)]
)
def test_c5_a_drop_needs_the_wind_and_a_colour_and_pays_for_both_cards(dice, reputation):
    assert drop(dice=dice).scores() == (reputation, 0)


def test_c6_missions_are_shuffled_and_only_rookies_are_face_up():
    deals = [engine().start(2, Seeded(seed)) for seed in range(20)]
    assert [mission.open for mission in deals[0].missions] == [True] * 3 + [False] * 2
    assert len(deals[0].spare_paths["rookie"]) == len(deals[0].spare_paths["hot-shot"]) == 1
    assert len({(deal.missions[LEGEND].path, deal.missions[LEGEND].zone) for deal in deals}) == 4
    assert "Legend-" not in deals[0].draw(None)


def test_c7_three_cards_go_to_the_store_and_two_to_each_player():
    state = engine().start(3, Seeded(1))
    assert len(state.store) == 3
    assert [len(pilot.hand) for pilot in state.pilots] == [2 + 1, 2, 2]  # seat 0 has drawn
    assert len(state.deck) == len(state.kit.deck) - 10


def test_c8_a_player_starts_with_one_plane_and_nothing_else():
    state = engine().start(2, Seeded(1))
    pilot = state.pilots[1]
    assert (pilot.ready, pilot.supplies, pilot.reputation, pilot.income, pilot.fleet) == (
        1,
        0,
        0,
        0,
        0,
    )
    assert (state.kit.income.gives, state.kit.fleet.gives) == ((2, 3, 4, 5), (1, 2, 3, 4))


def test_c9_turns_go_round_the_table():
    state = engine().start(3, Seeded(1))
    assert [state.player] + [end_turn(state).player for _ in range(3)] == [0, 1, 2, 0]


def test_c10_supplies_are_collected_by_the_marker():
    state = position(Step.LAUNCH, supplies=(0, 0, 0))
    state.pilots[2].income = 3
    assert [end_turn(state).pilot.supplies for _ in range(2)] == [2, 5]


def test_c11_an_empty_pile_is_remade_from_the_discards():
    state = position(Step.LAUNCH, store=["calm", "gale", "fog"])
    state.deck, state.discards = [], state.deck
    discards = state.discards[:]
    end_turn(state)
    assert len(state.pilot.hand) == 1
    assert Counter(state.deck + state.pilot.hand) == Counter(discards)
    assert state.deck != discards[:-1]


def test_c11_with_no_cards_left_nothing_is_drawn():
    state = position(Step.LAUNCH, hand_limit=99)
    state.pilot.hand, state.deck = state.deck, []
    assert end_turn(state).pilot.hand == []


def test_c11_the_card_comes_from_the_store_only_by_option():
    refused(position(Step.DRAW, store=["calm"]), Draw("calm"), "draw_from_store")
    state = position(Step.DRAW, store=["calm"], draw_from_store=True)
    assert state.actions() == (Draw(), Draw("calm"))
    play(state, Draw("calm"))
    assert (ids(state.pilot.hand), state.store) == (["calm"], [])


def test_c12_a_new_plane_flies_at_once():
    state = play(position(Step.UPGRADE, supplies=(3, 0)), PLANES, Launch(0), Launch(1))
    assert (state.pilot.supplies, len(state.pilot.flights)) == (0, 2)


def test_c12_new_income_starts_next_turn():
    state = play(position(Step.UPGRADE, supplies=(3, 0)), INCOME)
    assert state.pilot.supplies == 0
    assert end_turn(end_turn(state)).pilot.supplies == 3


def test_c12_one_step_a_turn_at_its_price_and_up_to_the_top():
    refused(play(position(Step.UPGRADE, supplies=(9, 0)), INCOME), PLANES, "Only 1 upgrade")
    refused(position(Step.UPGRADE, supplies=(3, 0), fleet=2), PLANES, "costs 4 supplies")
    refused(position(Step.UPGRADE, supplies=(9, 0), fleet=4), PLANES, "top of the planes track")
    state = play(position(Step.UPGRADE, supplies=(9, 0), upgrades_per_turn=2), INCOME, INCOME)
    assert (state.pilot.income, state.pilot.supplies) == (2, 2)


def test_c12_upgrades_come_before_cards():
    state = position(Step.UPGRADE, supplies=(2, 0), hand=["calm", "gale"])
    refused(play(state, Sell("calm")), PLANES, "time to play and sell cards")


def test_c13_one_card_a_turn_is_sold_from_the_hand():
    state = position(Step.CARDS, supplies=(3, 0), hand=["calm", "gale", "fog"], store=["fame"])
    refused(state, Sell("fame"), "not in your hand")
    play(state, Attach("calm", False, 0), Sell("gale"))
    assert (state.pilot.supplies, ids(state.discards)) == (2, ["gale"])
    refused(state, Sell("fog"), "Only 1 card")
    assert Attach("fog", False, 0) in state.actions()


def test_c14_only_supplies_limit_the_cards_played_from_hand_and_store():
    state = position(Step.CARDS, supplies=(5, 0), hand=["calm", "fog"], store=["fame"])
    play(state, Attach("calm", False, 0), Attach("fame", True, 0))
    assert ids(state.missions[0].cards) == ["calm", "fame"]
    refused(state, Attach("fog", False, 1), "costs 2 supplies, and you have 1")


def test_c14_a_card_is_played_as_its_kind_on_a_target_that_is_unlocked():
    state = position(Step.CARDS, supplies=(9, 0), hand=["calm", "steal"])
    refused(state, Attach("calm", False, HOT_SHOT), "face down")
    refused(state, Resolve("calm", False), "attached to a Mission")
    refused(state, Attach("steal", False, 0), "is an action")
    refused(state, Resolve("steal", False, (Rival(1),)), "needs a target")


def test_c14_an_action_is_discarded_and_the_store_refilled_when_the_turn_ends():
    state = position(Step.CARDS, supplies=(2, 0), store=["gain", "calm", "fog"])
    play(state, Resolve("gain", True))
    assert (ids(state.discards), len(state.store)) == (["gain"], 2)
    assert len(end_turn(state).store) == 3


def test_c14_hands_are_secret_and_attached_cards_public():
    state = position(Step.CARDS, hand=["shame"], under={0: ["fame"]})
    assert "Shame" in state.draw(0)
    assert "Shame" not in state.draw(1)
    assert "Fame" in state.draw(1)


def test_c15_numbers_are_added_up_and_only_then_held_in_range():
    assert (terms("calm").wind, terms("gale").wind, terms("calm", "gale").wind) == (1, 6, 4)
    assert (terms("light").supplies, terms("heavy").supplies) == (0, 20)
    assert terms("heavy", "light").supplies == 16
    assert (terms("shame").reputation, terms("shame", "fame", "fame").reputation) == (0, 2)


def test_c15_colours_change_in_the_order_played_and_the_last_one_stays():
    assert "blue" not in terms("add-blue", "no-blue").colours
    assert "blue" in terms("no-blue", "add-blue").colours
    assert terms("fog").colours == ("green",)
    assert terms("add-blue", "fog", "no-blue").colours == ("blue",)


def test_c15_cards_affect_every_plane():
    state = position(Step.CARDS, supplies=(2, 0), hand=["fame"], planes=[(1, 0, 3)], dice=HIT)
    end_turn(end_turn(play(state, Attach("fame", False, 0))))
    assert state.scores() == (0, 4)


def test_c16_each_plane_moves_one_space_and_pays_only_to_enter():
    state = position(
        Step.MOVE, supplies=(5, 0), planes=[(0, 0, 1), (0, 1, 2), (1, 2, 1)], dice=MISS
    )
    play(state, Enter(1))
    assert [pilot.flights for pilot in state.pilots] == [((0, 2), (1, 3)), ((2, 1),)]
    assert state.pilot.supplies == 3


def test_c16_a_plane_waits_unpaid_or_by_choice():
    state = position(Step.MOVE, supplies=(3, 0), planes=[(0, 0, 2), (0, 1, 2)], dice=MISS)
    assert play(state.copy(), PASS).pilot.flights == ((0, 2), (1, 2))
    assert play(state, Enter(1)).pilot.flights == ((0, 2), (1, 3))
    refused(position(Step.MOVE, planes=[(0, 0, 2)]), Enter(0), "costs 2 supplies")


def test_c16_later_changes_do_not_touch_a_plane_that_has_paid():
    state = position(Step.MOVE, planes=[(0, 0, 3)], under={0: ["heavy"]}, dice=HIT)
    assert play(state, PASS, Roll(0)).scores() == (2, 0)


def test_c17_drops_go_from_left_to_right():
    state = position(Step.MOVE, supplies=(2, 0), planes=[(0, 0, 3), (0, 2, 2)], dice=MISS + HIT)
    play(state, Enter(2))
    assert state.actions() == (Roll(0), Recall(0, 3))
    refused(state, Roll(2), "left to right")
    refused(state, PASS, "must first roll again or go home")
    assert play(state, Roll(0)).pilot.flights == ((0, 3),)


def test_c17_planes_roll_once_each_until_one_succeeds():
    state = position(Step.MOVE, planes=[(0, 0, 3)] * 3, dice=MISS * 3 + HIT + HIT)
    assert play(state, PASS, Roll(0), Roll(0), Roll(0)).step is Step.LAUNCH
    end_turn(end_turn(end_turn(state)))
    assert (state.scores(), state.chance.faces) == ((2, 0), list(HIT))


def test_c17_a_plane_that_failed_may_go_home_to_rest():
    state = play(position(Step.MOVE, planes=[(0, 0, 3), (0, 1, 1)]), PASS, Recall(0, 3))
    refused(state, Launch(0), "cannot launch again")


def test_c18_success_sends_every_plane_home_and_renews_the_mission():
    state = drop(planes=[(0, 0, 1), (1, 0, 3), (1, 1, 1)], under={0: ["fame"]})
    flown = next(each.flown for each in state.events if isinstance(each, events.Delivered))
    assert [(p.ready, p.flights, p.supplies) for p in state.pilots] == [
        (2, (), 0),
        (1, ((1, 1),), 0),
    ]
    assert (state.scores(), ids(state.discards), state.missions[0].cards) == ((4, 0), ["fame"], ())
    assert state.missions[0].zone is flown.zone
    assert state.missions[0].path is not flown.path


def test_c18_an_empty_pile_of_flight_paths_is_remade():
    state = position(Step.MOVE, planes=[(0, 0, 3), (0, 1, 3)], dice=HIT + HIT)
    used = {mission.path for mission in state.missions[:2]}
    play(state, PASS, Roll(0), Roll(1))
    assert {state.missions[1].path, *state.spare_paths["rookie"]} == used


def test_c19_failure_changes_nothing():
    state = drop(dice=MISS, under={0: ["fame"]})
    assert (state.pilot.flights, state.scores()) == (((0, 3),), (0, 0))
    assert (ids(state.missions[0].cards), state.missions[0].completed) == (["fame"], False)


def test_c20_free_planes_launch_onto_the_first_space_of_face_up_missions():
    state = position(Step.LAUNCH, fleet=2, planes=[(1, 0, 1)])
    refused(state, Launch(HOT_SHOT), "face down")
    play(state, Launch(0), Launch(0))
    assert state.planes(0) == ((0, 0, 1), (0, 0, 1), (1, 0, 1))
    refused(state, Launch(1), "no free plane")


def test_c20_a_plane_sent_home_by_a_drop_is_free_at_once():
    assert play(drop(), Launch(1)).pilot.flights == ((1, 1),)


@pytest.mark.parametrize("step", [Step.MOVE, Step.LAUNCH])
def test_c21_a_plane_called_home_rests_until_the_next_turn(step):
    state = play(position(step, planes=[(0, 0, 1), (0, 1, 1)]), Recall(0, 1))
    refused(state, Launch(0), "cannot launch again")
    assert end_turn(state).pilots[0].ready == 1


def test_c21_not_between_entering_and_rolling_and_with_no_refund():
    state = position(Step.MOVE, supplies=(4, 0), planes=[(0, 0, 2), (0, 1, 2)], dice=MISS)
    refused(play(state, Enter(0)), Recall(0, 3), "roll before calling")
    assert play(state, PASS, Recall(0, 3)).pilot.supplies == 2


def test_c22_the_excess_goes_back_when_the_turn_ends():
    hand = ["calm", "gale", "fog", "fame", "shame", "gain", "draw"]
    state = play(position(Step.LAUNCH, supplies=(23, 0), hand=hand), PASS)
    refused(state, PASS, "must first discard")
    play(state, Discard("gale"), Discard("fog"))
    assert (len(state.pilots[0].hand), state.pilots[0].supplies) == (5, 20)
    assert ids(state.discards) == ["gale", "fog"]


def test_c23_three_different_rookie_missions_unlock_the_hot_shot():
    assert not drop(1, completed=[0, 1]).missions[HOT_SHOT].open
    state = drop(2, completed=[0, 1])
    assert [each for each in state.actions() if each != PASS] == list(map(Launch, range(4)))


def test_c24_the_hot_shot_unlocks_the_legend_in_the_same_turn():
    state = drop(HOT_SHOT, completed=[0, 1, 2])
    assert [each for each in state.actions() if each != PASS] == list(map(Launch, range(5)))


@pytest.mark.parametrize(
    ("reputation", "winners"),
    [((0, 9, 0), (0,)), ((0, 10, 10), (0,)), ((0, 11, 5), (1,)), ((0, 11, 11), (1, 2))],
)
def test_c25_the_legend_scores_and_ends_the_game(reputation, winners):
    state = drop(LEGEND, completed=range(4), supplies=(6, 0, 0), reputation=reputation)
    assert (state.result.winners, state.scores()[0], state.actions()) == (winners, 10, ())
    refused(state, PASS, "game is over")


def test_c25_a_game_that_nobody_ends_is_unfinished():
    outcome = Seating(engine(turn_limit=3), players=2).play(1)
    assert (outcome.result, outcome.turns) == (None, 3)


def test_c26_a_fair_start_gives_later_seats_supplies():
    def supplies(**rules):
        return [pilot.supplies for pilot in engine(**rules).start(4, Seeded(1)).pilots]

    assert supplies() == [2, 0, 0, 0]  # seat 0 has collected
    assert supplies(fair_start=True) == [2, 0, 1, 3]


def test_a_rivals_view_always_leaves_the_mover_an_action():
    state = position(Step.CARDS, supplies=(2, 0), hand=["calm"], sales_per_turn=0)
    assert min(len(state.view(1, Seeded(seed)).actions()) for seed in range(40)) == 1
