"""What Missions and supplies are worth to the player to move, in reputation."""

from functools import lru_cache
from math import exp

from pnp.games.chocks_away.bots import race
from pnp.games.chocks_away.bots.race import Approach, Dues
from pnp.games.chocks_away.bots.weights import Weights
from pnp.games.chocks_away.rules.pieces import Mission
from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.rules.schema import LEGEND
from pnp.games.chocks_away.rules.terms import Terms

COMFORT = 9  # supplies to spare
IMPATIENCE = 0.2  # what a first completion gains in worth with each round, so that no game stalls


@lru_cache(maxsize=256)
def stances(scores: tuple[int, ...], player: int, spite: float, threat: float) -> list[float]:
    """What each seat's gains are worth to `player`. The leaders' count most against it."""
    best = max(scores)
    threats = [exp((score - best) / threat) for score in scores]
    threats[player] = 0
    scale = -spite / (sum(threats) or 1)
    return [1 if seat == player else each * scale for seat, each in enumerate(threats)]


def supply_price(weights: Weights, rounds_left: float) -> float:
    return weights.supply * (1 + weights.thrift * ((rounds_left if rounds_left < 12 else 12) - 6))


class MissionValues:
    """For one decision. `spite` is how much the rivals' losses weigh against one's own gains."""

    def __init__(self, state: Position, weights: Weights, spite: float) -> None:
        self.state, self.weights, self.spite = state, weights, spite
        self.rounds_left = race.rounds_left(state)
        self.price = supply_price(weights, self.rounds_left)
        self.stances = stances(state.scores(), state.player, spite, weights.threat)

    def soon(self, mission: Mission, terms: Terms, rollers: list[Approach], spent: int) -> float:
        """A Mission with only the planes that are due to roll, once the mover has `spent`."""
        state, weights = self.state, self.weights
        _, _, fee, reputation, _, _, odds = terms
        prize, needed = float(reputation), 0
        if mission.tier == LEGEND:  # only a pilot who would win by it flies
            prize, needed = prize + weights.glory, max(state.scores()) - reputation
        elif not mission.completed:
            prize += IMPATIENCE * state.turn / state.players
        undecided, wins, fees = 1.0, 0.0, 0.0
        for seat, to_go in rollers:
            pilot = state.pilots[seat]
            if pilot.reputation < needed:
                continue
            stake = undecided * self.stances[seat]
            if to_go:
                income = state.kit.income.gives[pilot.income] + 1  # and a sale
                if pilot.supplies + (-spent if pilot is state.pilot else income) < fee:
                    continue
                fees += stake
            wins += stake * odds
            undecided *= 1 - odds
        return prize * wins / (1 - undecided * weights.second_chance) - fees * fee * self.price

    def worth(
        self, index: int, terms: Terms, planes: list[Approach], dues: Dues, rent: float = 0
    ) -> float:
        """A Mission with those terms and planes, each of which costs `rent` a round."""
        state, shares = self.state, self.stances
        mission = state.missions[index]
        if mission.tier == LEGEND:
            return self._finale(terms, planes, dues)
        wins, rolls, rounds = race.run(dues, state.players, terms.odds)
        prize = float(terms.reputation)
        if not mission.completed:
            prize += IMPATIENCE * state.turn / state.players
        fee, rent, total = terms.supplies * self.price, rounds * rent, 0.0
        for place, (seat, to_go) in enumerate(planes):
            gain = wins[place] * prize - rent
            if to_go:  # paying hurts less and less as supplies pile up
                held = state.pilots[seat].supplies
                gain -= rolls[place] * (fee * COMFORT / held if held > COMFORT else fee)
            total += shares[seat] * gain
        return total

    def _finale(self, terms: Terms, planes: list[Approach], dues: Dues) -> float:
        """The Legend is worth the game."""
        state, share = self.state, 0.0
        places = race.contenders(state, planes, terms.reputation * (1 + self.weights.hope))
        wins, _, rounds = race.run(tuple([dues[at] for at in places]), state.players, terms.odds)
        for place, win in zip(places, wins, strict=True):
            share += win if planes[place][0] == state.player else -win * self.spite / 2
        prize = self.weights.glory + terms.reputation
        return prize / (1 + rounds * self.weights.doubt) * share

    def wealth(self, spare: int) -> float:
        """Supplies held beyond those needed; fewer than none is a shortfall."""
        if spare < 0:
            return self.price * spare * self.weights.needed
        if spare < COMFORT:
            return self.price * spare
        return self.price * (COMFORT + (spare - COMFORT) * self.weights.idle)


def spare(state: Position, seat: int) -> int:
    """A seat's supplies, less those that it must hold now if none of its planes is to wait."""
    pilot, bills = state.pilots[seat], []
    for index, space in dict(pilot.flights).items():  # on each Mission, the plane furthest on
        mission = state.missions[index]
        if space <= mission.path.spaces:
            bills.append((mission.path.spaces - space, mission.terms.supplies))
    income, owed, need = state.kit.income.gives[pilot.income], 0, 0
    for rounds, fee in sorted(bills):
        owed += fee
        need = max(need, owed - income * (rounds + (seat != state.player)))
    return pilot.supplies - need
