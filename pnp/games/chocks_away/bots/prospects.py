"""Each seat's chances, for `search`. A weighted sum of what a pilot has, through a softmax."""

from math import exp, sqrt

from pnp.games.chocks_away.bots import race
from pnp.games.chocks_away.bots.card_values import promise
from pnp.games.chocks_away.bots.weights import rounds_left
from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.rules.schema import TIERS

# A logistic fit to simulated games, in which heuristic bots now and then chose at random.
# Each pair is the weight at the end of the game, and at its start.
WEIGHTS = {
    "reputation": (0.05, 0.26),
    "supplies": (0.11, 0.14),
    "first supplies": (-0.17, 0.06),
    "cards": (0.20, 0.04),
    "promise": (-0.06, 0.23),
    "income": (0.28, 1.56),
    "fleet step 1": (0.74, 0.60),
    "fleet step 2": (-0.10, 0.69),
    "fleet step 3": (-0.63, 0.47),
    "planes aloft": (0.41, -0.18),
    "rounds aloft": (-0.06, 0.01),
    "supplies owed": (-0.08, -0.09),
    "drops": (0.09, 0.24),
    "legend": (8.59, 5.47),
    "wait": (-1.89, 0.45),
}
START = 12  # rounds to go


def prospects(state: Position) -> list[float]:
    if state.result:
        winners = state.result.winners
        return [(seat in winners) / len(winners) for seat in range(state.players)]
    left = rounds_left(state)
    early, doubt = left / START, 1 + 1.3 * sqrt(left)
    weights = {name: end + (start - end) * early for name, (end, start) in WEIGHTS.items()}
    totals = [
        sum(weight * held.get(name, 0) for name, weight in weights.items())
        for held in _holdings(state)
    ]
    odds = [exp((total - max(totals)) / doubt) for total in totals]
    return [each / sum(odds) for each in odds]


def _holdings(state: Position) -> list[dict[str, float]]:
    seats: list[dict[str, float]] = [
        {
            "reputation": pilot.reputation,
            "supplies": pilot.supplies,
            "first supplies": min(pilot.supplies, 4),
            "cards": len(pilot.hand),
            "promise": sum(promise(card, 1.0) for card in pilot.hand),
            "income": state.kit.income.gives[pilot.income],
            **{f"fleet step {step + 1}": 1 for step in range(pilot.fleet)},
            "planes aloft": len(pilot.flights),
            "wait": (seat - state.player) % state.players / state.players,
            **dict.fromkeys(("rounds aloft", "supplies owed", "drops", "legend"), 0),
        }
        for seat, pilot in enumerate(state.pilots)
    ]
    for mission, planes in zip(state.missions, race.approaches(state), strict=False):
        terms, legend = mission.terms, mission.tier == TIERS[-1]
        if legend:
            planes = [planes[at] for at in race.contenders(state, planes, terms.reputation)]
        dues = race.dues(state, planes, terms.supplies)
        wins, rolls, rounds = race.run(dues, state.players, terms.odds)
        for (seat, to_go), due, win, roll in zip(planes, dues, wins, rolls, strict=True):
            held, delay = seats[seat], due / state.players  # a distant drop is less sure
            if legend:
                held["legend"] += win * 0.8**delay
            else:
                held["drops"] += win * terms.reputation * 0.75**delay
                held["supplies owed"] += roll * terms.supplies if to_go else 0
                held["rounds aloft"] += rounds
    return seats
