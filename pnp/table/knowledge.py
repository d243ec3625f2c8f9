"""Who knows what, worked out from `State.view` alone, so that no engine need say."""

from collections.abc import Collection, Iterable
from typing import Any

from pnp.engine import Seeded, State
from pnp.table.match import Match, Move

DEALS = 48  # a surprise that had one chance in ten is missed less than once in a hundred


def _known(state: State[Any], seat: int) -> State[Any]:
    """Equal for all positions that `seat` cannot tell apart."""
    return state.view(seat, Seeded(0))


def know_alike(state: State[Any], seats: Iterable[int]) -> bool:
    first, *others = (_known(state, seat) for seat in seats)
    return all(other == first for other in others)


def undo_point(match: Match, seats: Collection[int]) -> int | None:
    """The last move that one of `seats` chose, if nobody has learnt anything since."""
    if not match.options:
        return None
    moves, people = match.moves, match.people
    for index in range(len(moves) - 1, 0, -1):
        move, before = moves[index], moves[index - 1].state
        if move.chooser in people and move.chooser not in seats:
            return None  # that choice is its maker's to take back
        if move.by_chance or any(_reveals(before, move, seat) for seat in people):
            return None
        if move.chooser in seats:
            return index
    return None


def _reveals(before: State[Any], move: Move, seat: int) -> bool:
    """Whether, for all that `seat` knew, the move might have turned out otherwise."""
    # A choice says something of what the chooser knows, as a bet does of a hand.
    if move.chooser is not None and not know_alike(before, {seat, move.chooser}):
        return True
    after = _known(move.state, seat)
    for deal in range(DEALS):
        state = before.view(seat, Seeded(deal))
        action = next((each for each in state.actions() if each.name == move.action), None)
        if action is None:
            return True
        state.apply(action)
        if _known(state, seat) != after:
            return True
    return False
