"""The parts of a position: the steps of a turn, Missions, planes in the air, and pilots."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from pnp.games.chocks_away.rules.cards import Card, DropZone, FlightPath
from pnp.games.chocks_away.rules.schema import Tier
from pnp.games.chocks_away.rules.terms import Terms


class Step(StrEnum):
    """The points in a turn, in order, at which there may be a choice."""

    DRAW = "draw"
    UPGRADE = "upgrade"
    CARDS = "cards"
    MOVE = "move"
    DROP = "drop"
    LAUNCH = "launch"
    DISCARD = "discard"


class Mission(NamedTuple):
    tier: Tier
    path: FlightPath
    zone: DropZone
    cards: tuple[Card, ...]  # attached, in the order played
    terms: Terms  # for the player to move
    open: bool  # face up
    completed: bool  # at least once


class Flight(NamedTuple):
    """A plane in the air. Spaces count from 1, and the one after the last is the Drop Zone."""

    mission: int
    space: int


class Plane(NamedTuple):
    seat: int
    mission: int
    space: int


class Attempt(NamedTuple):
    """A plane yet to roll this turn. One that has just entered has no choice."""

    mission: int
    forced: bool


@dataclass(slots=True)
class Pilot:
    supplies: int
    ready: int  # planes free to launch
    hand: list[Card]
    reputation: int = 0
    income: int = 0  # steps taken on the Supplies track
    fleet: int = 0  # steps taken on the Planes track
    resting: int = 0  # planes called home this turn
    flights: tuple[Flight, ...] = ()  # sorted
    lasting: tuple[Card, ...] = ()  # face up beside the Airbase

    def holding(self, hand: list[Card]) -> "Pilot":
        """A copy, with that hand."""
        return Pilot(
            self.supplies,
            self.ready,
            hand,
            self.reputation,
            self.income,
            self.fleet,
            self.resting,
            self.flights,
            self.lasting,
        )

    def move(self, old: Flight | None, new: Flight | None) -> None:
        """Move one plane; `None` is the ground."""
        flights = list(self.flights)
        if old:
            flights.remove(old)
        if new:
            flights.append(new)
            flights.sort()
        self.flights = tuple(flights)
