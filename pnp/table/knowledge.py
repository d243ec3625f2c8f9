"""Who knows what, for undo and for handing the screen over.

A rules file's position keeps track of it. Any other engine need not say: its views of many deals
are compared instead.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from pnp.engine import Engine, Seeded, State
from pnp.engine.protocol import Still
from pnp.rulesfile.runtime.pieces import bit
from pnp.rulesfile.runtime.position import Position
from pnp.table.match import Match, Move

DEALS = 48  # a surprise that had one chance in ten is missed less than once in a hundred


def narration(engine: Engine, still: Still, viewer: int | None) -> list[str]:
    return engine.story(still.events, still.state, viewer)


def _known(state: State[Any], seat: int, deal: int = 0) -> State[Any]:
    """Equal for all positions that `seat` cannot tell apart."""
    return state.view(seat, Seeded(deal))


def know_alike(state: State[Any], seats: Iterable[int]) -> bool:
    """Whether none of these players knows anything that another does not."""
    if isinstance(state, Position):
        return state.know_alike(seats)
    first, *others = seats
    return all(  # one deal would not do: it may guess a small secret, such as a sealed bid, aright
        _known(state, first, deal) == _known(state, other, deal)
        for deal in range(DEALS)
        for other in others
    )


def undo_point(match: Match, seats: Collection[int]) -> int | None:
    """The last move that one of `seats` chose, if nobody has learnt anything since."""
    if not match.options:
        return None
    engine, moves, people = match.engine, match.moves, match.people
    for index in range(len(moves) - 1, 0, -1):
        move, before = moves[index], moves[index - 1].state
        if move.chooser in people and move.chooser not in seats:
            return None  # that choice is its maker's to take back
        if any(_reveals(engine, before, move, seat) for seat in people):
            return None
        if move.chooser in seats:
            return index
    return None


def _reveals(engine: Engine, before: State[Any], move: Move, seat: int) -> bool:
    """Whether, for all that `seat` knew, the move might have turned out otherwise."""
    if isinstance(move.state, Position):
        return bool(move.state.learnt & bit(seat))
    if move.by_chance:
        return True
    # A choice says something of what the chooser knows, as a bet does of a hand.
    if move.chooser is not None and not know_alike(before, {seat, move.chooser}):
        return True

    def story(told: Sequence[Still]) -> list[str]:
        return [line for still in told for line in narration(engine, still, seat)]

    after, heard = _known(move.state, seat), story(move.stills)
    for deal in range(DEALS):
        state = before.view(seat, Seeded(deal))
        action = next((each for each in state.actions() if each.name == move.action), None)
        if action is None:
            return True
        # A losing bid is announced and then forgotten, so only the narration shows it.
        if imagined := engine.stills(state, action):
            if story(imagined) != heard:
                return True
            state = imagined[-1].state
        else:
            state.apply(action)
        if _known(state, seat) != after:
            return True
    return False
