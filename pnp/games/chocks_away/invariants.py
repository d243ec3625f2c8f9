"""What must be true of every position."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING, Any, TypeVarTuple

from pnp.games.chocks_away import words
from pnp.games.chocks_away.cards import Card, FlightPath, Printed
from pnp.games.chocks_away.pieces import Mission
from pnp.games.chocks_away.schema import TIERS

if TYPE_CHECKING:
    from pnp.games.chocks_away.kit import Kit
    from pnp.games.chocks_away.state import Position

Parts = TypeVarTuple("Parts")


def violations(state: "Position") -> list[str]:
    kit, missions = state.kit, tuple(state.missions)
    loose = state.store + state.discards
    for pilot in state.pilots:
        loose += pilot.hand
    piles = *state.spare_paths.values(), *state.used_paths.values()
    found = _tactical(kit, state.deck + loose, missions) + _paths(kit, piles, missions)
    found += _missions(kit, missions, state.unlocked, bool(state.result))
    if len(state.store) > kit.rules.store_size:
        found.append("The Store holds too many cards.")
    found += _pilots(state)
    return found


def _when_changed(check: Callable[[*Parts], Iterable[str]]) -> Callable[[*Parts], list[str]]:
    """Most actions leave most parts as they were, and comparing is far quicker than checking."""
    last: tuple[Any, list[str]] = None, []

    def checked(*parts: *Parts) -> list[str]:
        nonlocal last
        known, found = last
        if parts != known:
            last = parts, (found := list(check(*parts)))
        return found

    return checked


@_when_changed
def _tactical(kit: "Kit", loose: list[Card], missions: tuple[Mission, ...]) -> Iterator[str]:
    attached = [card for mission in missions for card in mission.cards]
    return _miscounted(loose + attached, kit.deck)


@_when_changed
def _paths(
    kit: "Kit", piles: tuple[tuple[FlightPath, ...], ...], missions: tuple[Mission, ...]
) -> Iterator[str]:
    found = [*chain(*piles), *[mission.path for mission in missions]]
    return _miscounted(found, [*chain(*kit.paths.values())])


def _miscounted(found: Sequence[Printed], printed: Sequence[Printed]) -> Iterator[str]:
    if sorted(map(id, found)) != _identities(tuple(printed)):
        have, want = Counter(found), Counter(printed)
        wrong = words.listed(card.name for card in (have - want) + (want - have))
        yield f"Copies of {wrong} have been lost or gained."


@lru_cache(maxsize=8)
def _identities(cards: tuple[Printed, ...]) -> list[int]:
    return sorted(map(id, cards))


@_when_changed
def _missions(
    kit: "Kit", missions: tuple[Mission, ...], unlocked: int, over: bool
) -> Iterator[str]:
    earned = True  # every Mission of the tiers below has been completed
    so_far, last = True, TIERS[0]
    for index, (tier, path, zone, cards, terms, is_open, completed) in enumerate(missions):
        if tier != last:
            earned, last = so_far, tier
        so_far &= completed
        if not is_open == earned == (index < unlocked):
            yield f"Mission {index + 1} is the wrong way up."
        if path.tier != tier:
            yield f"Mission {index + 1} has a Flight Path of another tier."
        if cards and not is_open:
            yield f"Mission {index + 1} has cards under it while face down."
        if terms != kit.terms(path, zone, cards):
            yield f"The terms of Mission {index + 1} do not follow from its cards."
        if terms.odds <= 0:
            yield f"Mission {index + 1} has become impossible."
        if completed and tier == TIERS[-1] and not over:
            yield "The game goes on after the Legend."


def _pilots(state: "Position") -> Iterator[str]:
    rules, fleets = state.kit.rules, state.kit.fleet.gives
    for seat, pilot in enumerate(state.pilots):
        if pilot.ready + pilot.resting + len(pilot.flights) != fleets[pilot.fleet]:
            yield f"{words.player(seat)} does not have the planes that the Airbase gives."
        if pilot.supplies < 0 or pilot.reputation < 0 or pilot.ready < 0 or pilot.resting < 0:
            yield f"{words.player(seat)} has less than nothing."
        for index, space in pilot.flights:
            if index >= state.unlocked or not 1 <= space <= state.missions[index].path.spaces + 1:
                yield f"{words.player(seat)} has a plane off the face-up Flight Paths."
        if seat != state.player and seat < state.turn:  # C22 binds from the end of a turn
            if len(pilot.hand) > rules.hand_limit or pilot.supplies > rules.supply_limit:
                yield f"{words.player(seat)} has kept more than the limits allow."
            if pilot.resting:
                yield f"{words.player(seat)} has a plane still resting from the last turn."
