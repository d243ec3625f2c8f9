"""The cards in play. Copies of a card are one object, so they compare by identity."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pnp.content import Item
from pnp.games.chocks_away.rules.schema import Tier

TIER_NAMES: dict[Tier, str] = {"rookie": "Rookie", "hot-shot": "Hot Shot", "legend": "Legend"}

Kind = Literal["attach", "action", "lasting", "draft"]


class Effect(NamedTuple):
    """`subject` is a colour or a die. A colour's `amount` is 1 to add it and -1 to take it away."""

    verb: str
    amount: int = 1
    subject: str = ""
    trigger: str = ""
    condition: str = ""


@dataclass(frozen=True, slots=True, eq=False)
class Deed:
    """All that one verb of a card does as the card is resolved."""

    verb: str
    sure: int  # the amount that needs no condition
    iffy: tuple[Effect, ...]
    aimed: bool  # it takes a target


@dataclass(frozen=True, slots=True, eq=False)
class Printed:
    id: str
    name: str
    item: Item = field(repr=False)

    def __str__(self) -> str:
        return self.id


@dataclass(frozen=True, slots=True, eq=False)
class Card(Printed):
    """A Tactical card."""

    cost: int
    sale: int
    effects: tuple[Effect, ...]
    kind: Kind
    deeds: tuple[Deed, ...]
    hostile: bool  # it only does harm

    @property
    def aims(self) -> tuple[str, ...]:
        """The verbs that take a target when it is played."""
        return tuple(deed.verb for deed in self.deeds if deed.aimed)

    def amount(self, verb: str) -> int:
        """The most that playing it can give at once."""
        return sum(each.amount for each in self.effects if each.verb == verb and not each.trigger)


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
