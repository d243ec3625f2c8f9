"""Conditions (C27), lasting cards (C28), drafts, and what it takes to add a verb."""

import json

import pytest

from pnp.content import Fault, Project
from pnp.engine import IllegalAction, Seating, load_engine
from pnp.games.chocks_away.rules import events, verbs
from pnp.games.chocks_away.rules.actions import Enter, Launch, Resolve
from pnp.games.chocks_away.rules.cards import Effect
from pnp.games.chocks_away.rules.grammar import read_effect
from pnp.games.chocks_away.rules.pieces import Plane, Step
from pnp.render import Renderer
from tests.games.chocks_away import positions
from tests.games.chocks_away.positions import HIT, HOT_SHOT, LEGEND, MISS, OPEN, end_turn, ids, play
from tests.support import ROOT, copy_game, edit, pnp


def position(step, **arrangement):
    return positions.position(step, extra=OPEN, **arrangement)


def holding(card, **arrangement):
    seats = len(arrangement.get("reputation", "ab"))
    return position(Step.CARDS, supplies=(2,) * seats, hand=[card], **arrangement)


def supplies(state):
    return [pilot.supplies for pilot in state.pilots]


@pytest.mark.parametrize(
    ("text", "effect"),
    [
        ("Gain 3  IF last", Effect("gain", 3, condition="last")),
        ("wind -1 if Hot Shot", Effect("wind", -1, condition="hot-shot")),
        ("remove if behind", Effect("remove", condition="behind")),
        ("draw 1 each turn if last", Effect("draw", 1, "", "each turn", "last")),
        ("accuracy +forest for you", Effect("accuracy", 1, "forest", "for you")),
    ],
)
def test_triggers_and_conditions_are_read(text, effect):
    assert read_effect(text) == effect


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        ("gain 3 if lats", "'if last'"),
        ("gain 3 if", "like 'gain 3'"),
        ("gain 3 if last each turn", "does not end in a known condition"),
        ("gain 1 every round", "'each turn'"),
        ("wind -1 each turn", "Use 'for you'"),
        ("gain 1 for you", "'each turn'"),
        ("advance 1 each turn", "needs a target"),
        ("steal 1 each turn", "'when a rival drops'"),
        ("swap two planes", "give the card a 'text'"),
    ],
)
def test_what_cannot_work_is_refused_with_what_can(text, remedy):
    with pytest.raises(ValueError, match=remedy):
        read_effect(text)


@pytest.mark.parametrize(
    ("reputation", "gain"), [((0, 0, 0), 1), ((1, 1, 4), 5), ((2, 1, 4), 1), ((0, 1, 4), 5)]
)
def test_c27_last_allows_ties_unless_all_are_level(reputation, gain):
    assert (
        play(holding("aunt", reputation=reputation), Resolve("aunt", False)).pilot.supplies == gain
    )


def test_c27_a_card_that_would_do_nothing_cannot_be_played():
    with pytest.raises(IllegalAction, match="its condition to hold"):
        holding("alms", reputation=(1, 0)).apply(Resolve("alms", False))
    assert play(holding("laurels", reputation=(1, 0)), Resolve("laurels", False)).scores() == (3, 0)


def test_c27_a_tier_is_that_of_the_mission_in_question_or_else_the_highest_open():
    state = position(Step.LAUNCH, completed=range(4), under={0: ["map"], LEGEND: ["map"]})
    assert (state.missions[0].terms.wind, state.missions[LEGEND].terms.wind) == (3 - 1, 5 - 3)
    state = holding("sprint", completed=range(4), planes=[(0, HOT_SHOT, 1), (0, LEGEND, 1)])
    for mission, space in (HOT_SHOT, 3), (LEGEND, 2):
        sprint = Resolve("sprint", False, (Plane(0, mission, 1),))
        assert (mission, space) in play(state.copy(), sprint).pilot.flights
    assert Resolve("finale", False) in holding("finale", completed=range(4)).actions()
    assert Resolve("finale", False) not in holding("finale", completed=range(3)).actions()


def test_c27_an_effect_that_does_not_count_needs_no_target():
    state = holding("ambush", planes=[(1, 0, 2)])
    play(state, Resolve("ambush", False, (None,)))
    assert (state.pilot.supplies, state.pilots[1].flights) == (1, ((0, 2),))


def test_c27_an_attached_card_judges_each_pilot_in_their_turn():
    state = position(Step.LAUNCH, reputation=(4, 0), under={0: ["pity"]})
    assert state.missions[0].terms.reputation == 2
    assert end_turn(state).missions[0].terms.reputation == 5


def test_c28_a_lasting_card_stays_and_pays_from_the_next_turn():
    state = play(holding("pension"), Resolve("pension", False))
    assert (ids(state.pilot.lasting), state.discards, supplies(state)) == (["pension"], [], [0, 2])
    assert supplies(end_turn(end_turn(state))) == [2 + 1, 4]


def test_c28_a_lasting_card_may_also_act_at_once():
    state = play(holding("crowd", fleet=2), Resolve("crowd", False))
    assert state.pilot.supplies == 2
    assert play(state, Launch(0)).pilot.supplies == 3


@pytest.mark.parametrize(
    ("dice", "after"), [(HIT, ([1, 2], (3, 0), 0)), (MISS, ([0, 1], (0, 0), 1))]
)
def test_c28_a_roll_sets_off_the_cards_of_pilot_and_rivals(dice, after):
    lasting = [(0, "bonus"), (0, "lesson"), (0, "envy"), (1, "envy"), (1, "toll"), (1, "bonus")]
    state = position(Step.MOVE, supplies=(3, 0), planes=[(0, 0, 2)], lasting=lasting, dice=dice)
    play(state, Enter(0))
    assert (supplies(state), state.scores(), len(state.pilot.hand)) == after


def test_c28_a_lasting_change_to_missions_is_for_its_owner_alone():
    state = play(holding("ace"), Resolve("ace", False))
    assert [mission.terms.wind for mission in state.missions[:3]] == [2, 2, 2]
    assert end_turn(state).missions[0].terms.wind == 3


@pytest.mark.parametrize("bot", ["heuristic", "reckless"])
def test_games_with_all_of_these_keep_the_invariants_and_can_be_told(bot):
    game, heard = positions.engine(OPEN), []
    for seed in range(3):
        outcome = Seating(game, [bot], 3).play(seed, listener=heard.append, check=True)
        assert (outcome.violations, bool(outcome.result)) == ((), True)
    assert all(game.narrate(event, outcome.state, None) for event in heard)
    assert events.Triggered in set(map(type, heard))


@pytest.mark.parametrize(
    ("card", "wording"),
    [
        ("aunt", "Gain **1** {supply}.\n*If you are last:* Gain **4 more** {supply}."),
        ("envy", "*When a rival completes a Mission:* Gain **2** {supply}."),
        ("bonus", "*When you complete a Mission, on a Rookie Mission:* Gain **1** {reputation}."),
        ("finale", "*If Legend is the top open tier:* Gain **5** {supply}."),
        ("ace", "*For your planes:* The Mission needs **1 less** {wind}."),
    ],
)
def test_triggers_and_conditions_lead_in_to_the_effects_phrase(card, wording):
    assert positions.engine(OPEN).helpers()["wording"](card) == wording


def test_a_designer_adds_a_condition_a_lasting_card_and_a_draft_in_one_file(tmp_path):
    copy_game(ROOT, "chocks-away", tmp_path)
    file = tmp_path / "content/chocks-away/tactical.yaml"
    lines = file.read_text(encoding="utf-8").splitlines()
    lines += [
        "- {name: Alms, cost: 0, sale: 1, effects: gain 3 if last}",
        "- {name: Pension, cost: 2, sale: 1, effects: gain 1 each turn}",
        "- {name: Loop, cost: 2, sale: 1, text: Swap two planes.}",
    ]
    file.write_text("\n".join(lines), encoding="utf-8")
    run = pnp("check", "chocks-away", "--strict", "--games", 2, "--format", "json", cwd=tmp_path)
    (note,) = [each for each in json.loads(run.out)["diagnostics"] if each["code"] == "draft-card"]
    assert (run.code, note["severity"], note["line"]) == (0, "note", len(lines))

    game = load_engine(Project.at(tmp_path).load("chocks-away"))
    cards, renderer = game.game.components["tactical"], Renderer(game.game, game)
    for item, words in zip(cards.items[-3:], ("are last", "Each turn", "Swap two"), strict=True):
        assert words in renderer.face(cards, item).svg
    assert {"alms", "pension", "loop"} - set(ids(game.kit.deck)) == {"loop"}


def test_a_card_with_neither_effects_nor_text_is_refused():
    with pytest.raises(Fault, match="'Windsock' does nothing"):
        load_engine(
            Project.at(ROOT).load("chocks-away", ["components.tactical.items.windsock.effects=[]"])
        )


def test_a_new_verb_is_one_function_and_one_phrase(monkeypatch, tmp_path):
    monkeypatch.setitem(verbs.VERBS, "bask", None)  # so that it is taken out again

    @verbs.verb("bask 1", "bask {amount}", 3.0)
    def bask(state, seat, amount, target):
        state.pilots[seat].reputation += 100 * amount

    copy_game(ROOT, "chocks-away", tmp_path)
    edit(
        tmp_path / "content/chocks-away/game.yaml",
        "      gain:",
        "      bask: Bask $n.\n      gain:",
    )
    card = "components.tactical.items.windsock.effects=bask 2"
    game = load_engine(Project.at(tmp_path).load("chocks-away", [card]))
    assert game.helpers()["wording"]("windsock") == "Bask 2."
    state = Seating(game, players=4).play(1, check=True).state
    assert max(state.scores()) > 200
