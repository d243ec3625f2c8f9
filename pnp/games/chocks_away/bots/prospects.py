"""Each seat's chances, for `search`. A weighted sum of what a pilot has, through a softmax."""

from math import exp, sqrt
from operator import mul

from pnp.games.chocks_away.bots import race
from pnp.games.chocks_away.bots.card_values import income_from, promise
from pnp.games.chocks_away.bots.weights import PROSPECTS
from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.rules.schema import LEGEND

START = 12  # rounds to go


def prospects(state: Position) -> list[float]:
    if state.result:
        winners = state.result.winners
        return [(seat in winners) / len(winners) for seat in range(state.players)]
    late, early = phase(state)
    weights = [end * late + start * early for end, start in PROSPECTS.values()]
    totals = [sum(map(mul, weights, held.values())) for held in holdings(state)]
    best = max(totals)
    odds = [exp(total - best) for total in totals]
    return [each / sum(odds) for each in odds]


def phase(state: Position) -> tuple[float, float]:
    """How far the weights for the end and for the start count. Both shrink with doubt."""
    left = race.rounds_left(state)
    early, doubt = left / START, 1 + sqrt(left)
    return (1 - early) / doubt, early / doubt


def holdings(state: Position) -> list[dict[str, float]]:
    """What each seat has, in the order of `PROSPECTS`."""
    seats: list[dict[str, float]] = [
        {
            "reputation": pilot.reputation,
            "supplies": pilot.supplies,
            "cards": len(pilot.hand),
            "promise": sum([promise(card, 1.0) for card in pilot.hand]),
            "lasting": sum([income_from(card, state.players) for card in pilot.lasting]),
            "income": state.kit.income.gives[pilot.income],
            "second plane": pilot.fleet > 0,
            "planes": state.kit.fleet.gives[pilot.fleet],
            "planes aloft": len(pilot.flights),
            "wait": (seat - state.player) % state.players / state.players,
            "drops": 0,
            "supplies owed": 0,
            "legend": 0,
        }
        for seat, pilot in enumerate(state.pilots)
    ]
    for mission, planes in zip(state.missions, race.approaches(state), strict=False):
        terms, legend = mission.terms, mission.tier == LEGEND
        if legend:
            planes = [planes[at] for at in race.contenders(state, planes, terms.reputation)]
        dues = race.dues(state, planes, terms.supplies)
        wins, rolls, _ = race.run(dues, state.players, terms.odds)
        for (seat, to_go), due, win, roll in zip(planes, dues, wins, rolls, strict=True):
            held, delay = seats[seat], due / state.players  # a distant drop is less sure
            if legend:
                held["legend"] += win * 0.8**delay
            else:
                held["drops"] += win * terms.reputation * 0.75**delay
                held["supplies owed"] += roll * terms.supplies if to_go else 0
    return seats
