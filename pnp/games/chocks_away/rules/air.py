"""The Air Phase, C16 to C22: flying, dropping, launching, and the end of the turn."""

from functools import lru_cache

from pnp.games.chocks_away.rules import drops, effects, events, ground, piles
from pnp.games.chocks_away.rules.actions import PASS, Choice, Discard, Enter, Launch, Recall, Roll
from pnp.games.chocks_away.rules.pieces import Attempt, Flight, Step
from pnp.games.chocks_away.rules.position import Position


@lru_cache(maxsize=4096)
def _recalls(flights: tuple[Flight, ...]) -> tuple[Recall, ...]:
    return tuple(Recall(*flight) for flight in dict.fromkeys(flights))


@lru_cache(maxsize=64)
def _launches(missions: int) -> tuple[Launch, ...]:
    return tuple(map(Launch, range(missions)))


def offer_moves(state: Position) -> list[Choice]:
    """C16: the planes that pay move first, so none both reaches the last space and leaves it."""
    offers: list[Choice] = []
    pilot = state.pilot
    for index, space in dict.fromkeys(pilot.flights):
        mission = state.missions[index]
        if space == mission.path.spaces and mission.terms.supplies <= pilot.supplies:
            offers.append(Enter(index))
    # C21: nobody is called home between entering and rolling.
    recalls = () if state.attempts else _recalls(pilot.flights)
    return [*offers, PASS, *recalls] if offers or recalls else []


def enter(state: Position, choice: Enter) -> None:
    index = choice.mission
    last, price = state.missions[index].path.spaces, state.missions[index].terms.supplies
    state.pilot.supplies -= price
    state.pilot.move(Flight(index, last), Flight(index, last + 1))
    state.attempts += (Attempt(index, forced=True),)
    if state.listener:
        state.listener(events.Entered(state.player, index, price))


def fly_on(state: Position) -> None:
    """Move the other planes, and line up those in Drop Zones from left to right (C17)."""
    pilot, listener = state.pilot, state.listener
    entered, flights, attempts = list(state.attempts), [], []
    for flight in pilot.flights:
        index, space = flight
        mission = state.missions[index]
        if space < mission.path.spaces:
            flight = Flight(index, space + 1)
            if listener:
                listener(events.Flew(state.player, *flight))
        elif space > mission.path.spaces:
            if forced := (index, True) in entered:
                entered.remove(Attempt(index, True))
            attempts.append(Attempt(index, forced))
        elif listener:
            listener(events.Waited(state.player, index, mission.terms.supplies <= pilot.supplies))
        flights.append(flight)
    pilot.flights, state.attempts = tuple(flights), tuple(attempts)
    state.step = Step.DROP


def offer_drops(state: Position) -> list[Choice]:
    """C17: a plane that failed earlier rolls again or goes home."""
    if not state.attempts or state.attempts[0].forced:
        return []
    index = state.attempts[0].mission
    return [Roll(index), Recall(index, state.missions[index].path.spaces + 1)]


def roll(state: Position, choice: Roll) -> None:
    drops.attempt(state)


def continue_drops(state: Position) -> None:
    if state.attempts:
        drops.attempt(state)
    else:
        state.step = Step.LAUNCH


def offer_launches(state: Position) -> list[Choice]:
    """C20 and C21."""
    launches = _launches(state.unlocked) if state.pilot.ready else ()
    recalls = _recalls(state.pilot.flights)
    return [*launches, PASS, *recalls] if launches or recalls else []


def launch(state: Position, choice: Launch) -> None:
    state.pilot.ready -= 1
    state.pilot.move(None, Flight(choice.mission, 1))
    if state.listener:
        state.listener(events.Launched(state.player, choice.mission))
    effects.fire(state, "launch", choice.mission)


def recall(state: Position, choice: Recall) -> None:
    state.pilot.move(Flight(choice.mission, choice.space), None)
    state.pilot.resting += 1
    state.attempts = state.attempts[1:]  # if one was due to roll, it was this plane
    if state.listener:
        state.listener(events.Recalled(state.player, choice.mission, choice.space))


def finish_launching(state: Position) -> None:
    state.step = Step.DISCARD


def offer_discards(state: Position) -> list[Choice]:
    """C22."""
    hand = state.pilot.hand
    if len(hand) <= state.kit.rules.hand_limit:
        return []
    return [Discard(card.id) for card in dict.fromkeys(hand)]


def discard(state: Position, choice: Discard) -> None:
    card = state.kit.cards[choice.card]
    state.pilot.hand.remove(card)
    state.discards.append(card)
    if state.listener:
        state.listener(events.Discarded(state.player, card))


def end_turn(state: Position) -> None:
    pilot = state.pilot
    if (excess := pilot.supplies - state.kit.rules.supply_limit) > 0:
        pilot.supplies -= excess
        if state.listener:
            state.listener(events.Overflowed(state.player, excess))
    pilot.ready += pilot.resting
    pilot.resting = 0
    piles.stock_store(state)
    ground.begin_turn(state, (state.player + 1) % state.players)
