"""What must be true of every position."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from pnp.games.chocks_away.rules.cards import Printed
from pnp.games.chocks_away.rules.kit import Kit
from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.rules.schema import TIERS
from pnp.games.chocks_away.text import names


def violations(state: Position) -> Iterator[str]:
    kit, missions = state.kit, state.missions
    cards: list[Printed] = [*state.deck, *state.store, *state.discards]
    for pilot in state.pilots:
        cards += pilot.hand
        cards += pilot.lasting
    for mission in missions:
        cards += mission.cards
        cards.append(mission.path)
    for pile in *state.spare_paths.values(), *state.used_paths.values():
        cards += pile
    if wrong := _miscounted(kit, tuple(cards)):
        yield f"Copies of {names.listed(wrong)} have been lost or gained."
    yield from _missions(state)
    if len(state.store) > kit.rules.store_size:
        yield "The Store holds too many cards."
    yield from _pilots(state)


@lru_cache(maxsize=1)  # most actions move no card
def _miscounted(kit: Kit, cards: tuple[Printed, ...]) -> list[str]:
    have, want = Counter(cards), _printed(kit)
    if have.items() == want.items():  # Counters compare in Python, and their items in C
        return []
    return [card.name for card in (have - want) + (want - have)]


@lru_cache(maxsize=1)
def _printed(kit: Kit) -> Counter[Printed]:
    return Counter(chain(kit.deck, *kit.paths.values()))


def _missions(state: Position) -> Iterator[str]:
    earned = True  # every Mission of the tiers below has been completed
    so_far, last = True, TIERS[0]
    for index, (tier, path, zone, cards, terms, is_open, completed) in enumerate(state.missions):
        if tier != last:
            earned, last = so_far, tier
        so_far &= completed
        if not is_open == earned == (index < state.unlocked):
            yield f"Mission {index + 1} is the wrong way up."
        if path.tier != tier:
            yield f"Mission {index + 1} has a Flight Path of another tier."
        if cards and not is_open:
            yield f"Mission {index + 1} has cards under it while face down."
        if terms != state.terms(path, zone, cards):
            yield f"The terms of Mission {index + 1} do not follow from its cards."
        if terms.odds <= 0:
            yield f"Mission {index + 1} has become impossible."
        if completed and tier == TIERS[-1] and not state.result:
            yield "The game goes on after the Legend."


def _pilots(state: Position) -> Iterator[str]:
    rules, fleets = state.kit.rules, state.kit.fleet.gives
    for seat, pilot in enumerate(state.pilots):
        if pilot.ready + pilot.resting + len(pilot.flights) != fleets[pilot.fleet]:
            yield f"{state.kit.seats[seat]} does not have the planes that the Airbase gives."
        if pilot.supplies < 0 or pilot.reputation < 0 or pilot.ready < 0 or pilot.resting < 0:
            yield f"{state.kit.seats[seat]} has less than nothing."
        for index, space in pilot.flights:
            if index >= state.unlocked or not 1 <= space <= state.missions[index].path.spaces + 1:
                yield f"{state.kit.seats[seat]} has a plane off the face-up Flight Paths."
        if seat != state.player and seat < state.turn:  # C22 binds from the end of a turn
            over = len(pilot.hand) > rules.hand_limit or pilot.supplies > rules.supply_limit
            if over and not pilot.lasting:  # which may pay out in a rival's turn
                yield f"{state.kit.seats[seat]} has kept more than the limits allow."
            if pilot.resting:
                yield f"{state.kit.seats[seat]} has a plane still resting from the last turn."
