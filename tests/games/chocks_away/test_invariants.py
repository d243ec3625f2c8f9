import re

import pytest

from pnp.games.chocks_away.rules.pieces import Flight, Step
from tests.games.chocks_away.positions import HOT_SHOT, LEGEND, position


def alter(state, index, **changes):
    state.missions[index] = state.missions[index]._replace(**changes)


def swap_paths(state):
    rookie, hot_shot = state.missions[0].path, state.missions[HOT_SHOT].path
    alter(state, 0, path=hot_shot)
    alter(state, HOT_SHOT, path=rookie)


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda state: state.deck.pop(), "Copies of Raid have been lost"),
        (lambda state: state.pilots[1].hand.append(state.deck[0]), "Copies of Calm"),
        (lambda state: state.deck.__setitem__(0, state.deck[-1]), "Calm and Raid|Raid and Calm"),
        (lambda state: state.restack(0, (state.deck[0],)), "Copies of Calm"),
        (lambda state: state.spare_paths.update(rookie=()), "Copies of Rookie-"),
        (lambda state: state.store.extend(state.deck.pop() for _ in range(9)), "too many cards"),
        (lambda state: alter(state, HOT_SHOT, open=True), "Mission 4 is the wrong way up"),
        (lambda state: setattr(state, "unlocked", 2), "Mission 3 is the wrong way up"),
        (swap_paths, "Mission 1 has a Flight Path of another tier"),
        (lambda state: state.restack(LEGEND, (state.deck.pop(0),)), "under it while face down"),
        (lambda state: alter(state, 0, cards=(state.deck.pop(0),)), "do not follow"),
        (lambda state: alter(state, 0, terms=state.missions[0].terms._replace(odds=0)), "imposs"),
        (lambda state: alter(state, LEGEND, completed=True), "goes on after the Legend"),
        (lambda state: setattr(state.pilot, "ready", 2), "the planes that the Airbase gives"),
        (lambda state: setattr(state.pilot, "supplies", -1), "less than nothing"),
        (lambda state: setattr(state.pilot, "flights", (Flight(0, 4),)), "a plane off"),
        (lambda state: setattr(state.pilot, "flights", (Flight(LEGEND, 1),)), "a plane off"),
        (lambda state: setattr(state.pilots[1], "supplies", 99), "more than the limits allow"),
        (lambda state: setattr(state.pilots[1], "resting", 1), "still resting"),
    ],
)
def test_each_invariant_can_fail(damage, complaint):
    state = position(Step.LAUNCH)
    state.turn = 3
    damage(state)
    assert re.search(complaint, " ".join(state.violations()))
