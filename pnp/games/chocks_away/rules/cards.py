"""The cards in play. Copies of a card are one object, so they compare by identity."""

from dataclasses import dataclass, field

from pnp.content import Item
from pnp.games.chocks_away.rules.effects import Effect
from pnp.games.chocks_away.rules.schema import Tier

TIER_NAMES: dict[Tier, str] = {"rookie": "Rookie", "hot-shot": "Hot Shot", "legend": "Legend"}


@dataclass(frozen=True, slots=True, eq=False)
class Printed:
    id: str
    name: str
    item: Item = field(repr=False)

    def __str__(self) -> str:
        return self.id


@dataclass(frozen=True, slots=True, eq=False)
class Card(Printed):
    """A Tactical card. `aims` are its verbs that need a target; a `hostile` one only does harm."""

    cost: int
    sale: int
    effects: tuple[Effect, ...]
    attaches: bool
    aims: tuple[str, ...]
    hostile: bool

    def amount(self, verb: str) -> int:
        return sum(effect.amount for effect in self.effects if effect.verb == verb)


@dataclass(frozen=True, slots=True, eq=False)
class FlightPath(Printed):
    tier: Tier
    spaces: int
    wind: int
    reputation: int


@dataclass(frozen=True, slots=True, eq=False)
class DropZone(Printed):
    tier: Tier
    supplies: int
    accuracy: tuple[str, ...]
    reputation: int
