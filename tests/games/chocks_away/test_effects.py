"""Each effect: how it is written, what it does, and what the card then says."""

import pytest

from pnp.content import Project
from pnp.engine import ONLOOKER, Seating, Seeded, load_engine
from pnp.games.chocks_away.rules import events
from pnp.games.chocks_away.rules.actions import Enter, Resolve, Rival, Tucked
from pnp.games.chocks_away.rules.cards import Effect
from pnp.games.chocks_away.rules.grammar import read_effect
from pnp.games.chocks_away.rules.pieces import Plane, Step
from tests.games.chocks_away.positions import COLOURS, engine, ids, play, position, terms
from tests.support import ROOT


def holding(card, supplies=(2, 0), **arrangement):
    return position(Step.CARDS, supplies=supplies, hand=[card], **arrangement)


def targets(state):
    return [action.targets for action in state.actions() if isinstance(action, Resolve)]


def rolled(cards, dice):
    state = position(Step.MOVE, supplies=(2, 0), planes=[(0, 0, 2)], under={0: cards}, dice=dice)
    play(state, Enter(0))
    assert state.chance.faces == []
    return state.missions[0].completed


@pytest.mark.parametrize("text", ["wind -1", "Wind-1", "  WIND  − 1 "])
def test_an_effect_is_read_as_people_type_it(text):
    assert read_effect(text) == Effect("wind", -1)


@pytest.mark.parametrize(
    "text", ["wind 1", "wind +0", "gain -2", "draw", "waive red", "remove 2", "+1", ""]
)
def test_a_doubtful_effect_is_refused(text):
    with pytest.raises(ValueError, match="effect"):
        read_effect(text)


def test_a_waived_die_always_succeeds_whatever_follows():
    assert rolled(["any-wind", "gale"], (1, "red"))
    assert rolled(["any-colour", "fog"], (3, "pink"))
    assert not rolled(["any-wind"], (1, "pink"))


def test_each_reroll_card_rerolls_a_missed_die_once():
    assert rolled(["again"], (1, 3, "red"))
    assert not rolled(["again"], (3, "pink", "blue"))
    assert rolled(["again", "again"], (3, "pink", "blue", "red"))


@pytest.mark.parametrize("cards", [[], ["gale", "add-blue"], ["any-wind"], ["any-colour", "calm"]])
def test_the_odds_are_the_share_of_rolls_that_succeed(cards):
    hits = sum(rolled(cards, (wind, colour)) for wind in range(1, 7) for colour in COLOURS)
    assert terms(*cards).odds == pytest.approx(hits / 36)


def test_gain_and_draw():
    assert play(holding("gain"), Resolve("gain", False)).pilot.supplies == 4
    state = holding("draw")
    top = state.deck[:-3:-1]
    assert play(state, Resolve("draw", False)).pilot.hand == top


def test_steal_takes_no_more_than_a_rival_has():
    state = holding("steal", supplies=(2, 0, 2, 9))
    assert targets(state) == [(Rival(2),), (Rival(3),)]
    for seat, after in ((2, [2, 0, 0, 9]), (3, [3, 0, 2, 6])):
        robbed = play(state.copy(), Resolve("steal", False, (Rival(seat),)))
        assert [pilot.supplies for pilot in robbed.pilots] == after


def test_c14_cards_move_planes_only_between_flight_path_spaces():
    planes = [(seat, 0, space) for seat in (0, 1) for space in (1, 2, 3)]
    state = holding("advance", planes=planes)
    assert targets(state) == [(Plane(0, 0, 1),)]
    assert play(state, state.actions()[0]).pilot.flights == ((0, 2), (0, 2), (0, 3))
    state = holding("delay", planes=planes)
    assert targets(state) == [(Plane(1, 0, 2),)]
    assert play(state, state.actions()[0]).pilots[1].flights == ((0, 1), (0, 1), (0, 3))


def test_remove_discards_the_chosen_attached_card():
    assert targets(holding("remove")) == []
    state = holding("remove", under={1: ["fame", "gale", "fog"]})
    play(state, Resolve("remove", False, (Tucked(1, 1),)))
    assert (ids(state.missions[1].cards), state.missions[1].terms.wind) == (["fame", "fog"], 3)
    assert ids(state.discards) == ["gale", "remove"]


def test_a_card_with_several_effects_takes_a_target_for_each():
    state = holding("raid", supplies=(2, 1, 1), planes=[(1, 0, 2)])
    assert targets(state) == [(Rival(1), Plane(1, 0, 2)), (Rival(2), Plane(1, 0, 2))]
    play(state, state.actions()[1])
    assert [pilot.supplies for pilot in state.pilots] == [1, 1, 0]
    assert (state.pilots[1].flights, len(state.pilot.hand)) == (((0, 1),), 1)


def test_a_card_is_worded_from_its_effects_by_the_phrases_in_the_content():
    overrides = [
        "components.tactical.items.windsock.effects=wind +2, accuracy -red, accuracy -sky",
        "components.tactical.items.tailwind.effects=advance 1",
        "data.phrases.text.wind-up=Vent +$n",
        "data.phrases.text.accuracy-down=Sans $colours",
        "data.phrases.text.advance-one=Une case",
        "data.phrases.edge.wind-up=V$n",
        "data.phrases.edge.accuracy-down=X$colours",
    ]
    helpers = load_engine(Project.at(ROOT).load("chocks-away", overrides)).helpers()
    assert helpers["wording"]("windsock") == "Vent +2\nSans {red}{sky}"
    assert helpers["edge"]({"id": "windsock"}) == "V2 X{red}{sky}"
    assert (helpers["wording"]("tailwind"), helpers["edge"]("tailwind")) == ("Une case", "")
    assert (helpers["attaches"]("windsock"), helpers["attaches"]("tailwind")) == (True, False)


def test_templates_can_ask_for_exact_odds():
    odds = engine().helpers()["odds"]
    assert odds(path="rookie-0") == pytest.approx(2 / 3)
    assert odds(zone="rookie-0") == pytest.approx(1 / 2)
    assert odds("rookie-0", "rookie-1", ["again"]) == pytest.approx(8 / 9 * 3 / 4)
    with pytest.raises(ValueError, match="Did you mean 'again'"):
        odds("rookie-0", "rookie-1", ["agian"])


def test_every_event_is_narrated_and_every_choice_described():
    game, heard = engine(draw_from_store=True), []

    def bot(actions, look, random):
        state = look()
        assert len({action.describe(state) for action in actions}) == len(actions)
        return game.bots()["heuristic"](actions, look, random)

    for seed in range(3):
        state = (
            Seating(game, ["reader", "random"], guests={"reader": bot})
            .play(seed, listener=heard.append)
            .state
        )
        assert all(game.narrate(event, state, None) for event in heard)
    assert {events.Ended, events.Pushed, events.Unlocked} <= set(map(type, heard))


def test_narration_names_a_drawn_card_only_to_its_holder():
    game, state = engine(), engine().start(2, Seeded(1))
    drew = events.Drew(1, game.kit.cards["fame"])
    told = ["Fame" in game.narrate(drew, state, viewer) for viewer in (None, 1, 0, ONLOOKER)]
    assert told == [True, True, False, False]
