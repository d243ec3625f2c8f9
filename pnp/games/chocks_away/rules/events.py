"""What a listener hears, each just after it has happened. `seat` is whose doing it was."""

from typing import NamedTuple

from pnp.games.chocks_away.rules.actions import TrackName
from pnp.games.chocks_away.rules.cards import Card, FlightPath
from pnp.games.chocks_away.rules.pieces import Mission, Plane
from pnp.games.chocks_away.rules.schema import Tier
from pnp.games.chocks_away.rules.terms import Terms


class Began(NamedTuple):
    """The table is set. `supplies` is what each seat starts with."""

    missions: tuple[Mission, ...]
    supplies: tuple[int, ...]


class TurnBegan(NamedTuple):
    seat: int
    round: int
    income: int
    supplies: int  # with the income


class Drew(NamedTuple):
    """Any card that reaches a hand, the opening deal included."""

    seat: int
    card: Card
    from_store: bool = False


class Reshuffled(NamedTuple):
    cards: int


class Stocked(NamedTuple):
    card: Card


class Upgraded(NamedTuple):
    seat: int
    track: TrackName
    gives: int
    price: int


class Sold(NamedTuple):
    seat: int
    card: Card


class Played(NamedTuple):
    """An attached card has its Mission and the new terms. An action's effects follow as events."""

    seat: int
    card: Card
    from_store: bool
    mission: int | None = None
    terms: Terms | None = None


class Gained(NamedTuple):
    seat: int
    supplies: int
    victim: int | None = None


class Scored(NamedTuple):
    """Reputation from a card."""

    seat: int
    reputation: int


class Triggered(NamedTuple):
    """A lasting card has been set off. Its effect follows as an event."""

    seat: int
    card: Card


class Pushed(NamedTuple):
    """A card has moved `plane` to the space `to`."""

    seat: int
    plane: Plane
    to: int


class Removed(NamedTuple):
    seat: int
    card: Card
    mission: int
    terms: Terms  # of the Mission without it


class Flew(NamedTuple):
    seat: int
    mission: int
    space: int


class Waited(NamedTuple):
    seat: int
    mission: int
    by_choice: bool


class Entered(NamedTuple):
    seat: int
    mission: int
    paid: int


class Rolled(NamedTuple):
    """Each die's rolls in order: more than one if it was rerolled."""

    seat: int
    mission: int
    terms: Terms
    winds: tuple[int, ...]
    colours: tuple[str, ...]
    success: bool


class Delivered(NamedTuple):
    """`flown` is the Mission as it was, and `path` its next Flight Path, unless the game ends."""

    seat: int
    mission: int
    flown: Mission
    reputation: int  # the pilot's new total
    sent_home: tuple[Plane, ...]
    path: FlightPath | None


class Unlocked(NamedTuple):
    seat: int
    tier: Tier
    missions: tuple[Mission, ...]


class Launched(NamedTuple):
    seat: int
    mission: int


class Recalled(NamedTuple):
    seat: int
    mission: int
    space: int


class Discarded(NamedTuple):
    seat: int
    card: Card


class Overflowed(NamedTuple):
    """Supplies above the limit have gone back."""

    seat: int
    supplies: int


class Ended(NamedTuple):
    seat: int
    winners: tuple[int, ...]
    scores: tuple[int, ...]
