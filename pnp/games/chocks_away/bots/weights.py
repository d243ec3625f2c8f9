"""A pilot's rules of thumb, in reputation."""

from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.rules.schema import TIERS

SUPPLY = 0.55  # one that is not needed for a drop
CARD = 0.6  # one drawn unseen
PLANE_ROUND = 0.65  # what a plane earns in a round, beyond the supplies it uses
INCOME_ROUND = 0.7  # what one more supply a turn earns in a round
RENT = 0.28  # what it costs to have a plane away for a round
CROWDING = 0.7  # each plane finds less to do than the one before
ROUNDS_A_MISSION = {"rookie": 1, "hot-shot": 4, "legend": 5}


def rounds_left(state: Position) -> float:
    """A guess from the Missions still to be completed, and from the planes on the Legend."""
    rounds = sum([ROUNDS_A_MISSION[each.tier] for each in state.missions if not each.completed])
    if state.missions[-1].open:
        for pilot in state.pilots:
            for index, space in pilot.flights:
                if state.missions[index].tier == TIERS[-1]:
                    rounds = min(rounds, state.missions[index].path.spaces - space + 2)
    return rounds
