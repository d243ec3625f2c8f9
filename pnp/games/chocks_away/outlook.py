"""A pilot's rules of thumb, in reputation, and from them each seat's chances."""

from math import exp, sqrt
from typing import TYPE_CHECKING

from pnp.games.chocks_away import race
from pnp.games.chocks_away.schema import TIERS

if TYPE_CHECKING:
    from pnp.games.chocks_away.state import Position

SUPPLY = 0.55  # one that is not needed for a drop
CARD = 0.6  # one drawn unseen
PLANE_ROUND = 0.65  # what a plane earns in a round, beyond the supplies it uses
INCOME_ROUND = 0.7  # what one more supply a turn earns in a round
RENT = 0.28  # what it costs to have a plane away for a round
CROWDING = 0.7  # each plane finds less to do than the one before
ROUNDS_A_MISSION = {"rookie": 1, "hot-shot": 4, "legend": 5}


def rounds_left(state: "Position") -> float:
    """A guess from the Missions still to be completed, and from the planes on the Legend."""
    rounds = sum([ROUNDS_A_MISSION[each.tier] for each in state.missions if not each.completed])
    if state.missions[-1].open:
        for pilot in state.pilots:
            for index, space in pilot.flights:
                if state.missions[index].tier == TIERS[-1]:
                    rounds = min(rounds, state.missions[index].path.spaces - space + 2)
    return rounds


def prospects(state: "Position") -> list[float]:
    """The drops under way and the Airbase count as reputation to come; the Legend as the game."""
    if state.result:
        winners = state.result.winners
        return [(seat in winners) / len(winners) for seat in range(state.players)]
    left, kit = rounds_left(state), state.kit
    totals = [
        pilot.reputation
        + min(1, left / 4) * (pilot.supplies * SUPPLY + len(pilot.hand) * CARD)
        + left * INCOME_ROUND * kit.income.gives[pilot.income]
        + left * PLANE_ROUND * sum(CROWDING**n for n in range(kit.fleet.gives[pilot.fleet]))
        for pilot in state.pilots
    ]
    for mission, planes in zip(state.missions, race.approaches(state), strict=False):
        terms = mission.terms
        field = race.entrants(state, planes, terms.supplies)
        if mission.tier == TIERS[-1]:
            field = race.contenders(state, field, terms.reputation)
        wins, rolls, rounds = race.run(state, field, terms.odds)
        for (_, seat, unpaid), win, roll in zip(field, wins, rolls, strict=True):
            totals[seat] += win * terms.reputation - rounds * RENT
            totals[seat] += 2 * RENT - unpaid * roll * terms.supplies * SUPPLY
    weights = [exp((total - max(totals)) / (1 + 1.3 * sqrt(left))) for total in totals]
    return [weight / sum(weights) for weight in weights]
