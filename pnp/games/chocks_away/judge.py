"""What Missions and supplies are worth to the player to move, in reputation."""

from collections.abc import Mapping
from math import exp
from typing import NamedTuple

from pnp.games.chocks_away import race
from pnp.games.chocks_away.outlook import RENT, SUPPLY, rounds_left
from pnp.games.chocks_away.race import Approach, Entrant
from pnp.games.chocks_away.schema import TIERS
from pnp.games.chocks_away.state import Position
from pnp.games.chocks_away.terms import Terms

THRIFT = 0.05  # how much dearer a supply is for each round that it could still be invested
NEEDED = 1.8  # a supply that a plane will soon need, against an ordinary one
IDLE = 0.3  # one beyond COMFORT, likewise
COMFORT = 9  # supplies to spare
IMPATIENCE = 0.2  # what unlocking gains in worth with each round, so that no game stalls
GLORY = 10.0  # winning the game, beside the Legend's reputation
THREAT = 8.0  # the lead, in reputation, that makes a rival nearly three times the threat


class Stake(NamedTuple):
    """`worth` is a Mission's if the mover waits; paying `fee` to enter now adds `entering`."""

    entering: float
    fee: int
    worth: float


class Judge:
    """For one decision. `spite` is how much the rivals' losses weigh against one's own gains."""

    def __init__(self, state: Position, spite: float) -> None:
        self.state, self.spite = state, spite
        self.rounds_left = rounds_left(state)
        self.price = SUPPLY * (1 + THRIFT * (min(self.rounds_left, 12) - 6))
        # What each seat gives up by paying one: less and less as its supplies pile up.
        self.prices = [
            self.price * COMFORT / max(COMFORT, pilot.supplies) for pilot in state.pilots
        ]
        best = max([pilot.reputation for pilot in state.pilots])
        threats = [exp((pilot.reputation - best) / THREAT) for pilot in state.pilots]
        threats[state.player] = 0
        scale = -spite / (sum(threats) or 1)
        self.stances = [threat * scale for threat in threats]
        self.stances[state.player] = 1

    def worth(self, index: int, terms: Terms, field: list[Entrant], rent: float = 1) -> float:
        """A Mission with those terms and planes. `rent` weighs the rounds that they are away."""
        if not field:
            return 0
        state, mission = self.state, self.state.missions[index]
        if mission.tier == TIERS[-1]:
            return self._finale(terms, field)
        prize: float = terms.reputation
        if not mission.completed:
            prize += IMPATIENCE * state.round
        wins, rolls, rounds = race.run(state, field, terms.odds)
        rent, total = rent * rounds * RENT, 0.0
        for (_, seat, unpaid), win, roll in zip(field, wins, rolls, strict=False):
            fee = unpaid * roll * terms.supplies * self.prices[seat]
            total += self.stances[seat] * (win * prize - fee - rent)
        return total

    def _finale(self, terms: Terms, field: list[Entrant]) -> float:
        """The Legend is worth the game."""
        state = self.state
        field = race.contenders(state, field, terms.reputation)
        wins, _, rounds = race.run(state, field, terms.odds)
        stake = (GLORY + terms.reputation) / (1 + rounds / 8)  # much can change in a long race
        return stake * sum(
            win if seat == state.player else -win * self.spite / 2
            for (_, seat, _), win in zip(field, wins, strict=True)
        )

    def stake(self, index: int, terms: Terms, planes: list[Approach]) -> Stake:
        """Before the mover's planes move."""
        state, me = self.state, self.state.player
        if (me, 1) not in planes:
            field = race.entrants(state, planes, terms.supplies)
            return Stake(0, 0, self.worth(index, terms, field))
        held = [(me, 2) if plane == (me, 1) else plane for plane in planes]
        field = race.entrants(state, held, terms.supplies)
        waiting = self.worth(index, terms, field)
        field[planes.index((me, 1))] = 0, me, True
        return Stake(self.worth(index, terms, field) - waiting, terms.supplies, waiting)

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
