"""What Missions and supplies are worth to the player to move, in reputation."""

from collections.abc import Mapping
from math import exp

from pnp.games.chocks_away.bots import race
from pnp.games.chocks_away.bots.race import Approach, Dues
from pnp.games.chocks_away.bots.weights import RENT, SUPPLY, rounds_left
from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.rules.schema import TIERS
from pnp.games.chocks_away.rules.terms import Terms

THRIFT = 0.05  # how much dearer a supply is for each round that it could still be invested
NEEDED = 1.8  # a supply that a plane will soon need, against an ordinary one
IDLE = 0.3  # one beyond COMFORT, likewise
COMFORT = 9  # supplies to spare
IMPATIENCE = 0.2  # what unlocking gains in worth with each round, so that no game stalls
GLORY = 10.0  # winning the game, beside the Legend's reputation
THREAT = 8.0  # the lead, in reputation, that makes a rival nearly three times the threat

Stake = tuple[float, int, float]
"""What entering a Drop Zone now would add, its fee, and the Mission's worth if the mover waits."""


def _stances(scores: tuple[int, ...], player: int, spite: float) -> tuple[float, ...]:
    """What each seat's gains are worth to `player`. The leaders' count most against it."""
    best = max(scores)
    threats = [exp((score - best) / THREAT) for score in scores]
    threats[player] = 0
    scale = -spite / (sum(threats) or 1)
    return tuple(1 if seat == player else threat * scale for seat, threat in enumerate(threats))


class MissionValues:
    """For one decision. `spite` is how much the rivals' losses weigh against one's own gains."""

    def __init__(self, state: Position, spite: float) -> None:
        self.state, self.spite = state, spite
        self.rounds_left = rounds_left(state)
        self.price = SUPPLY * (1 + THRIFT * (min(self.rounds_left, 12) - 6))
        # What each seat gives up by paying one: less and less as its supplies pile up.
        self.prices = [
            self.price * COMFORT / (pilot.supplies if pilot.supplies > COMFORT else COMFORT)
            for pilot in state.pilots
        ]
        self.stances = _stances(state.scores(), state.player, spite)
        self.planes = race.approaches(state)

    def worth(
        self, index: int, terms: Terms, planes: list[Approach], dues: Dues, rent: float = RENT
    ) -> float:
        """A Mission with those terms and planes, each of which costs `rent` a round."""
        if not planes:
            return 0
        state, mission = self.state, self.state.missions[index]
        if mission.tier == TIERS[-1]:
            return self._finale(terms, planes, dues)
        wins, rolls, rounds = race.run(dues, state.players, terms.odds)
        prize = terms.reputation + (0 if mission.completed else IMPATIENCE * state.round)
        rent, total = rounds * rent, 0.0
        for place, (seat, to_go) in enumerate(planes):
            fee = rolls[place] * terms.supplies * self.prices[seat] if to_go else 0
            total += self.stances[seat] * (wins[place] * prize - fee - rent)
        return total

    def _finale(self, terms: Terms, planes: list[Approach], dues: Dues) -> float:
        """The Legend is worth the game."""
        state, share = self.state, 0.0
        places = race.contenders(state, planes, terms.reputation)
        wins, _, rounds = race.run(tuple([dues[at] for at in places]), state.players, terms.odds)
        for place, win in zip(places, wins, strict=True):
            share += win if planes[place][0] == state.player else -win * self.spite / 2
        return (GLORY + terms.reputation) / (1 + rounds / 8) * share  # a long race is less sure

    def stake(self, index: int, terms: Terms, planes: list[Approach]) -> Stake:
        """Before the mover's planes move."""
        state, ready = self.state, (self.state.player, 1)
        if ready not in planes:
            return 0, 0, self.worth(index, terms, planes, race.dues(state, planes, terms.supplies))
        held = [(state.player, 2) if plane == ready else plane for plane in planes]
        dues, first = race.dues(state, held, terms.supplies), planes.index(ready)
        waiting = self.worth(index, terms, held, dues)
        entering = self.worth(index, terms, held, (*dues[:first], 0, *dues[first + 1 :]))
        return entering - waiting, terms.supplies, waiting

    def need(self, seat: int) -> int:
        """The supplies to hold now, so that none of a seat's planes has to wait."""
        state, pilot = self.state, self.state.pilots[seat]
        leading = dict(pilot.flights)  # the last of a Mission's flights is the furthest on
        bills = [(state.missions[i].path.spaces - space, i) for i, space in leading.items()]
        income, owed, need = state.kit.income.gives[pilot.income], 0, 0
        for rounds, index in sorted(bills):
            if rounds >= 0:
                owed += state.missions[index].terms.supplies
                need = max(need, owed - income * (rounds + (seat != state.player)))
        return need

    def wealth(self, spare: int) -> float:
        """Supplies held beyond those needed; fewer than none is a shortfall."""
        if spare < 0:
            return self.price * spare * NEEDED
        return self.price * (spare if spare < COMFORT else COMFORT + (spare - COMFORT) * IDLE)


def purse(supplies: int, stakes: Mapping[int, Stake]) -> float:
    """The best entries that those supplies could pay for this turn."""
    total = 0.0
    for entering, fee, _ in sorted(stakes.values(), reverse=True):
        if entering > 0 and fee <= supplies:
            total, supplies = total + entering, supplies - fee
    return total
