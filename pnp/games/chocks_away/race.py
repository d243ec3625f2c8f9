"""Who is likely to complete a Mission, given the planes now flying it."""

from collections.abc import Iterable
from functools import lru_cache
from heapq import heapreplace
from typing import TYPE_CHECKING, NamedTuple

from pnp.games.chocks_away.pieces import Step

if TYPE_CHECKING:
    from pnp.games.chocks_away.state import Position

_AIRBORNE = (Step.LAUNCH, Step.DISCARD)  # the mover's planes have had their move
_NEGLIGIBLE = 0.01
_LONGEST = 40  # rolls

Approach = tuple[int, int]
"""A plane's seat, and its moves to the Drop Zone."""


class Entrant(NamedTuple):
    """`due` is the number of turns, counting everyone's, until the plane first rolls."""

    due: int
    seat: int
    unpaid: bool


class Race(NamedTuple):
    """For each entrant, its chance of the drop and of getting to roll; and the rounds it takes."""

    wins: tuple[float, ...]
    rolls: tuple[float, ...]
    rounds: float


def entrant(state: "Position", seat: int, to_go: int, requirement: int) -> Entrant:
    """A plane `to_go` moves short of the Drop Zone, which waits if its owner cannot pay by then."""
    due = (seat - state.player) % state.players
    if due == 0 and state.step in _AIRBORNE:
        due = state.players
    if to_go <= 0:
        return Entrant(due, seat, False)
    pilot = state.pilots[seat]
    income = state.kit.income.gives[pilot.income] or 1  # there is always a card to sell
    short = requirement - pilot.supplies - (income + 1 if due else 0)
    rounds = max(to_go - 1, -(-short // income))
    return Entrant(due + rounds * state.players, seat, True)


def entrants(state: "Position", planes: list[Approach], requirement: int) -> list[Entrant]:
    return [entrant(state, seat, to_go, requirement) for seat, to_go in planes]


def approaches(state: "Position") -> list[list[Approach]]:
    """The planes on each face-up Mission."""
    found: list[list[Approach]] = [[] for _ in range(state.unlocked)]
    for seat, pilot in enumerate(state.pilots):
        for index, space in pilot.flights:
            found[index].append((seat, state.missions[index].path.spaces + 1 - space))
    return found


def run(state: "Position", field: Iterable[Entrant], odds: float) -> Race:
    return _run(tuple([each.due for each in field]), state.players, odds)


@lru_cache(maxsize=1 << 15)
def _run(dues: tuple[int, ...], players: int, odds: float) -> Race:
    """Each plane rolls once a round from when it is due, until one succeeds."""
    if not dues:
        return Race((), (), 0)
    wins, rolls = [0.0] * len(dues), [0.0] * len(dues)
    queue = sorted((due, plane) for plane, due in enumerate(dues))
    undecided, turns = 1.0, 0.0
    for _ in range(_LONGEST):
        due, plane = queue[0]
        heapreplace(queue, (due + players, plane))
        rolls[plane] = rolls[plane] or undecided
        wins[plane] += undecided * odds
        turns += undecided * odds * due
        undecided *= 1 - odds
        if undecided < _NEGLIGIBLE:
            break
    return Race(tuple(wins), tuple(rolls), (turns + undecided * queue[0][0]) / players)
