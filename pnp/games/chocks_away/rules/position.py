"""Where everything is: dealing, copying, and hiding what a player cannot know."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from operator import attrgetter
from typing import Self, TypeVar

from pnp.engine import Chance, Listener, State
from pnp.games.chocks_away.rules.actions import Choice, TrackName
from pnp.games.chocks_away.rules.cards import Card, DropZone, FlightPath, Printed
from pnp.games.chocks_away.rules.conditions import STANDINGS
from pnp.games.chocks_away.rules.kit import Kit, Track
from pnp.games.chocks_away.rules.pieces import Attempt, Mission, Pilot, Plane, Step
from pnp.games.chocks_away.rules.schema import TIERS, Tier
from pnp.games.chocks_away.rules.terms import Terms

P = TypeVar("P", bound=Printed)
_BY_ID = attrgetter("id")


class Position(State[Choice]):
    """Piles have their top card last. The first `unlocked` Missions are the face-up ones."""

    pilot: Pilot  # the one whose turn it is
    step: Step
    draws: int  # made this turn, like upgrades and sales
    upgrades: int
    sales: int
    _choices: tuple[Choice, ...] | None

    def __init__(self, kit: Kit, players: int, chance: Chance, listener: Listener | None) -> None:
        """C6, C8 and C26. `turn.begin` deals the Tactical cards."""
        rules = kit.rules
        self.kit, self.players, self.chance, self.listener = kit, players, chance, listener
        self.turn, self.result = 0, None
        self.attempts: tuple[Attempt, ...] = ()
        self.dice: tuple[int, int] | None = None  # the last wind rolled, and the Accuracy face

        extra = rules.fair_start_supplies[players] if rules.fair_start else (0,) * players
        supplies = tuple(min(rules.start_supplies + each, rules.supply_limit) for each in extra)
        self.pilots = [Pilot(each, kit.fleet.gives[0], []) for each in supplies]
        self.player, self.pilot = 0, self.pilots[0]

        self.missions: list[Mission] = []
        self.spare_paths: dict[Tier, tuple[FlightPath, ...]] = {}
        self.used_paths: dict[Tier, tuple[FlightPath, ...]] = dict.fromkeys(TIERS, ())
        for tier in TIERS:
            self.missions += self._deal_tier(tier)
        self.unlocked = rules.missions[TIERS[0]]

        self.deck = self._shuffled(kit.deck)
        self.store: list[Card] = []
        self.discards: list[Card] = []

    def _shuffled(self, cards: Iterable[P]) -> list[P]:
        """Sorted first, so that the new order owes nothing to the old."""
        pile = sorted(cards, key=_BY_ID)
        self.chance.shuffle(pile)
        return pile

    def _deal_tier(self, tier: Tier) -> list[Mission]:
        """Spare Drop Zones are out of the game."""
        paths, zones = self._shuffled(self.kit.paths[tier]), self._shuffled(self.kit.zones[tier])
        count = self.kit.rules.missions[tier]
        missions = [self._mission(paths.pop(), zones.pop()) for _ in range(count)]
        self.spare_paths[tier] = tuple(paths)
        return missions

    def _mission(self, path: FlightPath, zone: DropZone) -> Mission:
        terms = self.terms(path, zone, ())
        return Mission(path.tier, path, zone, (), terms, path.tier == TIERS[0], False)

    @property
    def round(self) -> int:
        return (self.turn - 1) // self.players + 1

    def marker(self, track: TrackName) -> tuple[Track, int]:
        """An Airbase track, and the steps that the player to move has taken on it."""
        if track == "income":
            return self.kit.income, self.pilot.income
        return self.kit.fleet, self.pilot.fleet

    def planes(self, mission: int) -> tuple[Plane, ...]:
        return tuple(
            Plane(seat, *flight)
            for seat, pilot in enumerate(self.pilots)
            for flight in pilot.flights
            if flight.mission == mission
        )

    def terms(self, path: FlightPath, zone: DropZone, cards: tuple[Card, ...]) -> Terms:
        """Of a Mission with those cards under it, for the player to move."""
        if not self.kit.personal:
            return self.kit.terms(path, zone, cards)
        mine, scores = self.pilot.reputation, self.scores()
        standings = tuple(name for name, holds in STANDINGS.items() if holds(mine, scores))
        return self.kit.terms(path, zone, cards + self.pilot.lasting, standings)

    def refresh_terms(self) -> None:
        """After a change of player, of reputation or of lasting cards."""
        if self.kit.personal:
            for index, mission in enumerate(self.missions):
                self.restack(index, mission.cards)

    def restack(self, index: int, cards: tuple[Card, ...]) -> None:
        """Make `cards` the stack under a Mission."""
        tier, path, zone, _, _, is_open, completed = self.missions[index]
        terms = self.terms(path, zone, cards)
        self.missions[index] = Mission(tier, path, zone, cards, terms, is_open, completed)

    def copy(self) -> Self:
        return self._twin(self.chance.copy())

    def _twin(self, chance: Chance) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.chance, twin.listener = chance, None
        twin.pilots = [pilot.holding(pilot.hand[:]) for pilot in self.pilots]
        twin.pilot, twin.missions = twin.pilots[self.player], self.missions[:]
        twin.deck, twin.store, twin.discards = self.deck[:], self.store[:], self.discards[:]
        twin.spare_paths, twin.used_paths = self.spare_paths.copy(), self.used_paths.copy()
        return twin

    def view(self, player: int, chance: Chance) -> Self:
        """Rivals' hands, the deck, spare Flight Paths and face-down Missions are dealt afresh."""
        twin = self._twin(chance)
        rivals = [pilot for seat, pilot in enumerate(twin.pilots) if seat != player]
        twin.deck = twin._shuffled(chain(self.deck, *(pilot.hand for pilot in rivals)))
        for pilot in rivals:
            pilot.hand = [twin.deck.pop() for _ in pilot.hand]
        del twin.missions[self.unlocked :]
        reached = TIERS.index(twin.missions[-1].tier) + 1
        for tier in TIERS[:reached]:
            twin.spare_paths[tier] = tuple(twin._shuffled(self.spare_paths[tier]))
        for tier in TIERS[reached:]:
            twin.missions += twin._deal_tier(tier)
        if player != self.player:
            twin._choices = None  # they would betray the mover's hand
        return twin

    def scores(self) -> tuple[int, ...]:
        return tuple([pilot.reputation for pilot in self.pilots])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._facts() == other._facts()

    def _facts(self) -> tuple[object, ...]:
        """Cards are given by id, so that a replayed game equals the one recorded."""
        piles: list[Iterable[Printed]] = [self.deck, self.store, self.discards]
        piles += [*self.spare_paths.values(), *self.used_paths.values()]
        piles += [(each.path, each.zone, *each.cards) for each in self.missions]
        piles += [pile for pilot in self.pilots for pile in (pilot.hand, pilot.lasting)]
        return (
            (self.turn, self.player, self.step, self.draws, self.upgrades, self.sales),
            (self.result, self.attempts, self.dice, self.unlocked),
            [(each.terms, each.open, each.completed) for each in self.missions],
            [replace(pilot, hand=[], lasting=()) for pilot in self.pilots],
            [list(map(_BY_ID, pile)) for pile in piles],
        )
