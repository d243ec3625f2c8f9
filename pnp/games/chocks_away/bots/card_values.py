"""What a card is worth to the player to move. Cards count only by their effects."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import sqrt

from pnp.games.chocks_away.bots.mission_values import MissionValues, Stake, purse
from pnp.games.chocks_away.bots.weights import CARD, SUPPLY
from pnp.games.chocks_away.rules import ground
from pnp.games.chocks_away.rules.actions import Attach, Choice, Resolve, Rival, Sell, Target, Tucked
from pnp.games.chocks_away.rules.cards import Card
from pnp.games.chocks_away.rules.pieces import Plane
from pnp.games.chocks_away.rules.terms import Terms

PATIENCE = 0.6  # the share of its promise that a card keeps by staying in hand
HARM = 0.7  # what hindering a rival usually brings, against helping oneself as much
PROMISE = {  # what one unit of each effect usually brings
    "wind": 0.6,
    "supplies": 0.4,
    "reputation": 0.8,
    "accuracy": 0.4,
    "waive": 1.5,
    "reroll": 0.7,
    "gain": SUPPLY,
    "steal": 0.6,
    "draw": CARD,
    "advance": 1.0,
    "delay": 0.5,
    "remove": 0.5,
}


@lru_cache(maxsize=1024)
def promise(card: Card, spite: float) -> float:
    """What a card is worth keeping for, when it has no use just now."""
    worth = sum(PROMISE[effect.verb] * effect.benefit for effect in card.effects)
    return PATIENCE * max(0, max(worth, -worth * HARM * spite) - card.cost * SUPPLY)


class CardValues:
    """Weighs the Ground Phase's choices against the drops that the same supplies could pay for."""

    def __init__(self, values: MissionValues) -> None:
        self.values, self.state = values, values.state
        state = values.state
        self.planes = values.planes
        self.spare = state.pilot.supplies - values.need(state.player)
        self.crowded = len(state.pilot.hand) > state.kit.rules.hand_limit
        self._stakes: dict[tuple[float, ...], Stake] = {}
        self.chances: set[int] = set()  # Missions on which the mover's roll is due
        self.threats: set[int] = set()  # and a rival's
        self.entries: dict[int, Stake] = {}
        for index, planes in enumerate(self.planes):
            for seat, to_go in planes:
                if to_go <= 1:
                    (self.chances if seat == state.player else self.threats).add(index)
                if to_go == 1 and seat == state.player:
                    self.entries[index] = self._stake(index)
        self._present = values.wealth(self.spare) + purse(state.pilot.supplies, self.entries)

    def _stake(self, index: int) -> Stake:
        return self._stake_at(index, self.state.missions[index].terms)

    def _stake_at(self, index: int, terms: Terms) -> Stake:
        """Many cards come to the same, or to nothing."""
        key = index, terms.supplies, terms.reputation, terms.odds
        if not (stake := self._stakes.get(key)):
            stake = self._stakes[key] = self.values.stake(index, terms, self.planes[index])
        return stake

    def change(self, supplies: int, stakes: dict[int, Stake] | None = None) -> float:
        """The gain from having more or fewer supplies, and those Missions as given."""
        values, funds = self.values, self.state.pilot.supplies + supplies
        gain = values.wealth(self.spare + supplies) - self._present
        if not stakes:
            return gain + purse(funds, self.entries)
        for index, (_, _, worth) in stakes.items():
            gain += worth - self._stake(index)[2]
        return gain + purse(funds, self.entries | stakes)

    def selling(self, choice: Sell) -> float:
        card = self.state.kit.cards[choice.card]
        loss = promise(card, self.values.spite)
        return self.change(card.sale) - (loss / 100 if self.crowded else loss)

    def timely(self, choices: Iterable[Choice]) -> Iterator[Attach | Resolve]:
        """An attached card is kept until a roll is due, or rivals would have time to answer it."""
        cards = self.state.kit.cards
        for choice in choices:
            if type(choice) is Attach:
                if choice.mission in (self.threats if cards[choice.card].hostile else self.chances):
                    yield choice
            elif type(choice) is Resolve:
                yield choice

    def playing(self, choice: Attach | Resolve) -> float:
        card = self.state.kit.cards[choice.card]
        if isinstance(choice, Resolve):
            gain = self._resolving(card, choice.targets)
        else:
            index = choice.mission
            stake = self._restacked(index, (*self.state.missions[index].cards, card))
            gain = self.change(-card.cost, {index: stake})
        return gain if gain <= 0 or choice.from_store else gain - self._keeping(card)

    def _resolving(self, card: Card, aimed: tuple[Target, ...]) -> float:
        state, targets = self.state, iter(aimed)
        gain, supplies, stakes = 0.0, -card.cost, {}
        for verb, amount, _ in card.effects:
            match next(targets) if verb in card.aims else None:
                case Rival(seat):
                    loot = min(amount, state.pilots[seat].supplies)
                    gain += self._robbing(seat, loot)
                    supplies += loot
                case Plane() as plane:
                    spaces = amount if verb == "advance" else -amount
                    stakes[plane.mission] = self._pushed(plane, spaces)
                case Tucked(index, position):
                    cards = state.missions[index].cards
                    stakes[index] = self._restacked(index, cards[:position] + cards[position + 1 :])
                case None if verb == "draw":
                    room = state.kit.rules.hand_limit + 1 - len(state.pilot.hand)
                    gain += CARD * min(amount, room, len(state.deck) + len(state.discards))
                case None:
                    supplies += amount
        return gain + self.change(supplies, stakes)

    def _keeping(self, card: Card) -> float:
        """What it costs to part with the card."""
        if self.crowded:
            return 0
        hand = len(self.state.pilot.hand)  # only one card a turn is sold, and one is drawn
        sale = card.sale * self.values.price / sqrt(hand)
        return max(sale, promise(card, self.values.spite))

    def _robbing(self, seat: int, loot: int) -> float:
        values = self.values
        spare = self.state.pilots[seat].supplies - values.need(seat)
        return values.stances[seat] * (values.wealth(spare - loot) - values.wealth(spare))

    def _restacked(self, index: int, cards: tuple[Card, ...]) -> Stake:
        mission = self.state.missions[index]
        terms = self.state.kit.terms(mission.path, mission.zone, cards)
        return self._stake_at(index, terms)

    def _pushed(self, plane: Plane, spaces: int) -> Stake:
        mission, planes = self.state.missions[plane.mission], self.planes[plane.mission][:]
        zone = mission.path.spaces + 1
        place = planes.index((plane.seat, zone - plane.space))
        planes[place] = plane.seat, zone - ground.pushed(self.state, plane, spaces)
        return self.values.stake(plane.mission, mission.terms, planes)
