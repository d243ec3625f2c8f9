"""What things are worth to the player to move, in reputation. Cards count only by their effects."""

from functools import lru_cache
from math import exp

from pnp.games.chocks_away import ground, race
from pnp.games.chocks_away.actions import Attach, Resolve, Rival, Tucked
from pnp.games.chocks_away.cards import Card
from pnp.games.chocks_away.outlook import CARD, PLANE_ROUND, SUPPLY, would_win
from pnp.games.chocks_away.pieces import Plane
from pnp.games.chocks_away.race import Entrant
from pnp.games.chocks_away.schema import TIERS
from pnp.games.chocks_away.state import Position
from pnp.games.chocks_away.terms import Terms

NEEDED_SUPPLY = 0.7  # one without which a plane would wait
IDLE_SUPPLY = 0.1  # one beyond COMFORT
COMFORT = 8  # supplies to spare
GLORY = 8.0  # winning the game, beside the Legend's reputation
IMPATIENCE = 0.15  # what unlocking gains in worth with each round, so that no game stalls
PATIENCE = 0.6  # the share of its promise that a card keeps by staying in hand
PROMISE = {  # what one unit of each effect usually brings
    **{"wind": 0.5, "supplies": 0.3, "reputation": 0.75, "accuracy": 0.3, "waive": 1.3},
    **{"reroll": 0.6, "gain": SUPPLY, "steal": 0.5, "draw": CARD, "advance": 0.8},
    **{"delay": 0.4, "remove": 0.4},
}


@lru_cache(maxsize=1024)
def promise(card: Card, spite: float) -> float:
    """What a card is worth keeping for, when it has no use just now."""
    worth = sum(PROMISE[effect.verb] * effect.benefit for effect in card.effects)
    if worth < 0 or card.amount("delay"):
        worth = abs(worth) * 0.6 * spite
    return PATIENCE * max(0, worth - card.cost * SUPPLY)


class Judge:
    """For one decision. `spite` is how much the rivals' losses weigh against one's own gains."""

    def __init__(self, state: Position, spite: float) -> None:
        self.state, self.spite = state, spite
        best = max(pilot.reputation for pilot in state.pilots)
        threats = [exp((pilot.reputation - best) / 8) for pilot in state.pilots]
        threats[state.player] = 0
        scale = -spite / (sum(threats) or 1)
        self.stances = [threat * scale for threat in threats]
        self.stances[state.player] = 1
        self._needs: dict[int, int] = {}
        self._standing: dict[int, tuple[list[Entrant], float]] = {}

    def need(self, seat: int) -> int:
        """The supplies to hold now, so that none of a seat's planes has to wait."""
        if seat not in self._needs:
            state, pilot = self.state, self.state.pilots[seat]
            income, owed, need = state.kit.income.gives[pilot.income], 0, 0
            bills = {  # the leading plane on each Mission is the one that matters
                index: (state.missions[index].path.spaces - space, index)
                for index, space in pilot.flights
            }
            for rounds, index in sorted(bills.values()):
                if rounds >= 0:
                    owed += state.missions[index].terms.supplies
                    need = max(need, owed - income * (rounds + (seat != state.player)))
            self._needs[seat] = need
        return self._needs[seat]

    def wealth(self, change: int, seat: int | None = None) -> float:
        """What gaining or spending supplies is worth to a seat, by default the mover's."""
        seat = self.state.player if seat is None else seat
        spare = self.state.pilots[seat].supplies - self.need(seat)
        return _wealth(spare + change) - _wealth(spare)

    def worth(
        self, index: int, terms: Terms, field: list[Entrant], rent: float = PLANE_ROUND
    ) -> float:
        """A Mission with those terms and planes, each charged `rent` a round while away."""
        state, mission = self.state, self.state.missions[index]
        prize: float = terms.reputation
        if mission.tier == TIERS[-1]:
            return self._finale(terms, field, rent)
        if not mission.completed:
            prize += IMPATIENCE * state.round
        wins, rolls, rounds = race.run(state, field, terms.odds)
        fee, rent, total = terms.supplies * SUPPLY, rent * rounds, 0.0
        for (_, seat, unpaid), win, roll in zip(field, wins, rolls, strict=True):
            total += self.stances[seat] * (win * prize - unpaid * roll * fee - rent)
        return total

    def _finale(self, terms: Terms, field: list[Entrant], rent: float) -> float:
        """Only a pilot who would win by it attempts the Legend."""
        state = self.state
        field = [each for each in field if would_win(state, each.seat, terms.reputation)]
        wins, _, rounds = race.run(state, field, terms.odds)
        stake = (GLORY + terms.reputation) / (1 + rounds / 8)  # much can change in a long race
        return sum(
            win * stake * (1 if each.seat == state.player else -self.spite / 2)
            for each, win in zip(field, wins, strict=True)
        )

    def standing(self, index: int) -> tuple[list[Entrant], float]:
        """A Mission's planes and its worth, as things are."""
        if index not in self._standing:
            terms = self.state.missions[index].terms
            field = race.entrants(self.state, index, terms.supplies)
            self._standing[index] = field, self.worth(index, terms, field)
        return self._standing[index]

    def keeping(self, card: Card) -> float:
        """What it costs to part with a card from the hand."""
        if len(self.state.pilot.hand) > self.state.kit.rules.hand_limit:
            return 0
        return max(card.sale * SUPPLY, promise(card, self.spite))

    def attaching(self, choice: Attach) -> float:
        state, card = self.state, self.state.kit.cards[choice.card]
        field, _ = self.standing(choice.mission)
        soonest = min(field).due if field else state.players
        if soonest >= state.players:  # nobody rolls before the next chance to play it
            return -1
        gain = self._restacking(choice.mission, (*state.missions[choice.mission].cards, card))
        return gain + self.wealth(-card.cost) - (0 if choice.from_store else self.keeping(card))

    def resolving(self, choice: Resolve) -> float:
        state, card = self.state, self.state.kit.cards[choice.card]
        supplies = card.amount("gain") - card.cost
        room = state.kit.rules.hand_limit + 2 - len(state.pilot.hand)
        gain = CARD * min(card.amount("draw"), room, len(state.deck) + len(state.discards))
        for verb, target in zip(card.aims, choice.targets, strict=True):
            match target:
                case Rival(seat):
                    loot = min(card.amount(verb), state.pilots[seat].supplies)
                    gain += self.stances[seat] * self.wealth(-loot, seat)
                    supplies += loot
                case Plane():
                    gain += self._pushing(
                        target, card.amount(verb) * (-1 if verb == "delay" else 1)
                    )
                case Tucked(index, position):
                    cards = state.missions[index].cards
                    gain += self._restacking(index, cards[:position] + cards[position + 1 :])
        return gain + self.wealth(supplies) - (0 if choice.from_store else self.keeping(card))

    def _restacking(self, index: int, cards: tuple[Card, ...]) -> float:
        mission = self.state.missions[index]
        terms = self.state.kit.terms(mission.path, mission.zone, cards)
        field, before = self.standing(index)
        if terms.supplies != mission.terms.supplies:
            field = race.entrants(self.state, index, terms.supplies)
        return self.worth(index, terms, field) - before

    def _pushing(self, plane: Plane, spaces: int) -> float:
        state, mission = self.state, self.state.missions[plane.mission]
        field, before = self.standing(plane.mission)
        old, new = (
            race.entrant(state, plane.seat, mission.path.spaces + 1 - space, mission.terms.supplies)
            for space in (plane.space, ground.pushed(state, plane, spaces))
        )
        return self.worth(plane.mission, mission.terms, swapped(field, old, new)) - before


def swapped(field: list[Entrant], old: Entrant, *new: Entrant) -> list[Entrant]:
    place = field.index(old)
    return [*field[:place], *new, *field[place + 1 :]]


def _wealth(spare: int) -> float:
    if spare < 0:
        return spare * NEEDED_SUPPLY
    return spare * SUPPLY if spare < COMFORT else COMFORT * SUPPLY + (spare - COMFORT) * IDLE_SUPPLY
