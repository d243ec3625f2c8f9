"""Everything in the box, read from the content once and shared by every game played with it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pnp.content import Game
from pnp.games.chocks_away.rules.cards import Card, DropZone, FlightPath
from pnp.games.chocks_away.rules.schema import Rules, Tier
from pnp.games.chocks_away.rules.terms import Dice, Terms


class Track(NamedTuple):
    """What each space of an Airbase track gives, and the price of the step from it to the next."""

    gives: tuple[int, ...]
    prices: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Kit:
    """`deck`, `paths` and `zones` hold every copy; `cards` holds each Tactical card once."""

    game: Game
    rules: Rules
    cards: dict[str, Card]
    drafts: dict[str, Card]  # printed, but never dealt
    deck: list[Card]
    paths: dict[Tier, list[FlightPath]]
    zones: dict[Tier, list[DropZone]]
    income: Track
    fleet: Track
    dice: Dice
    seats: tuple[str, ...]  # what each player is called
    terms: Callable[..., Terms]  # `effects.reckon`, from the Flight Path on
    personal: bool  # whether any card makes a Mission's terms differ between pilots
