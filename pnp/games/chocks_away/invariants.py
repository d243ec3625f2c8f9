"""What must be true of every position."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING

from pnp.games.chocks_away import words
from pnp.games.chocks_away.cards import Printed
from pnp.games.chocks_away.schema import TIERS

if TYPE_CHECKING:
    from pnp.games.chocks_away.kit import Kit
    from pnp.games.chocks_away.state import Position


def violations(state: "Position") -> Iterator[str]:
    return chain(_cards(state), _missions(state), _pilots(state))


@lru_cache(maxsize=4)
def _printed(kit: "Kit") -> tuple[list[Printed], list[int]]:
    """Every Tactical card and Flight Path, and their identities in order."""
    cards = [*kit.deck, *chain.from_iterable(kit.paths.values())]
    return cards, sorted(map(id, cards))


def _cards(state: "Position") -> Iterator[str]:
    printed, identities = _printed(state.kit)
    cards: list[Printed] = [*state.deck, *state.store, *state.discards]
    for pilot in state.pilots:
        cards += pilot.hand
    for mission in state.missions:
        cards += mission.path, *mission.cards
    for tier in TIERS:
        cards += state.spare_paths[tier] + state.used_paths[tier]
    if sorted(map(id, cards)) != identities:
        found, wanted = Counter(cards), Counter(printed)
        wrong = words.listed(card.name for card in (found - wanted) + (wanted - found))
        yield f"Copies of {wrong} have been lost or gained."
    if len(state.store) > state.kit.rules.store_size:
        yield "The Store holds too many cards."


def _missions(state: "Position") -> Iterator[str]:
    earned = True  # every Mission of the tiers below has been completed
    so_far, last = True, TIERS[0]
    flown = {index for pilot in state.pilots for index, _ in pilot.flights}
    for index, (tier, path, zone, cards, terms, is_open, completed) in enumerate(state.missions):
        if tier != last:
            earned, last = so_far, tier
        so_far &= completed
        if not is_open == earned == (index < state.unlocked):
            yield f"Mission {index + 1} is the wrong way up."
        if path.tier != tier:
            yield f"Mission {index + 1} has a Flight Path of another tier."
        if not is_open and (cards or index in flown):
            yield f"Mission {index + 1} is in use while face down."
        if terms != state.kit.terms(path, zone, cards):
            yield f"The terms of Mission {index + 1} do not follow from its cards."
        if terms.odds <= 0:
            yield f"Mission {index + 1} has become impossible."
        if completed and tier == TIERS[-1] and not state.result:
            yield "The game goes on after the Legend."


def _pilots(state: "Position") -> Iterator[str]:
    rules = state.kit.rules
    for seat, pilot in enumerate(state.pilots):
        faults = []
        if pilot.ready + pilot.resting + len(pilot.flights) != state.kit.fleet.gives[pilot.fleet]:
            faults.append("does not have the planes that the Airbase gives")
        if min(pilot.supplies, pilot.reputation, pilot.ready, pilot.resting) < 0:
            faults.append("has less than nothing")
        for index, space in pilot.flights:
            if not 1 <= space <= state.missions[index].path.spaces + 1:
                faults.append("has a plane off its Flight Path")
        if seat != state.player and seat < state.turn:  # C22 binds from the end of a turn
            if len(pilot.hand) > rules.hand_limit or pilot.supplies > rules.supply_limit:
                faults.append("has kept more than the limits allow")
            if pilot.resting:
                faults.append("has a plane still resting from the last turn")
        for fault in faults:
            yield f"{words.player(seat)} {fault}."
