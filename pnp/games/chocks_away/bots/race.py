"""Who is likely to complete a Mission, given the planes now flying it."""

from functools import lru_cache
from heapq import heapreplace
from typing import NamedTuple

from pnp.games.chocks_away.rules.pieces import Step
from pnp.games.chocks_away.rules.position import Position
from pnp.games.chocks_away.rules.schema import LEGEND

_AIRBORNE = (Step.LAUNCH, Step.DISCARD)  # the mover's planes have had their move
_NEGLIGIBLE = 0.01
_LONGEST = 40  # rolls
_ROUNDS_A_MISSION = {"rookie": 1, "hot-shot": 4, "legend": 5}

Approach = tuple[int, int]
"""A plane's seat, and its moves to the Drop Zone."""

Dues = tuple[int, ...]
"""For each plane, the turns until it first rolls, counting everyone's."""


class Race(NamedTuple):
    """For each plane, its chance of the drop and of getting to roll; and the rounds it takes."""

    wins: tuple[float, ...]
    rolls: tuple[float, ...]
    rounds: float


def dues(state: Position, planes: list[Approach], requirement: int) -> Dues:
    """A plane is late if its owner cannot pay by the time it arrives."""
    found, players, flown = [], state.players, state.step in _AIRBORNE
    for seat, to_go in planes:
        due = (seat - state.player) % players or flown * players
        if to_go:
            pilot = state.pilots[seat]
            income = state.kit.income.gives[pilot.income] or 1  # there is always a card to sell
            short = requirement - pilot.supplies - (due and income + 1)
            late = -(-short // income)
            due += (late if late >= to_go else to_go - 1) * players
        found.append(due)
    return tuple(found)


def would_win(state: Position, reputation: float) -> bool:
    """Whether completing the Legend now, for that much, would win the mover the game."""
    return state.pilot.reputation + reputation >= max(state.scores())


def within_reach(state: Position) -> int:
    """What the mover would gain if every plane that may roll this turn hit."""
    missions, furthest = state.missions, dict(state.pilot.flights)
    due = [missions[at] for at, space in furthest.items() if space >= missions[at].path.spaces]
    return sum([mission.terms.reputation for mission in due])


def contenders(state: Position, planes: list[Approach], reputation: float) -> list[int]:
    """Which of those planes will attempt the Legend: only a pilot who would win by it does."""
    needed = max(state.scores()) - reputation
    return [at for at, (seat, _) in enumerate(planes) if state.pilots[seat].reputation >= needed]


def rounds_left(state: Position) -> float:
    """A guess from the Missions still to be completed, and from the planes on the Legend."""
    missions, rounds = state.missions, 0
    for tier, count in state.kit.rules.missions.items():
        rounds += _ROUNDS_A_MISSION[tier] * count
    for mission in missions:
        if mission.completed:
            rounds -= _ROUNDS_A_MISSION[mission.tier]
    if missions[state.unlocked - 1].tier == LEGEND:
        for pilot in state.pilots:
            for index, space in pilot.flights:
                if missions[index].tier == LEGEND:
                    rounds = min(rounds, missions[index].path.spaces - space + 2)
    return rounds


def approaches(state: Position) -> list[list[Approach]]:
    """The planes on each face-up Mission."""
    found: list[list[Approach]] = [[] for _ in range(state.unlocked)]
    for seat, pilot in enumerate(state.pilots):
        for index, space in pilot.flights:
            found[index].append((seat, state.missions[index].path.spaces + 1 - space))
    return found


def rollers(state: Position) -> dict[int, list[Approach]]:
    """By Mission, the planes that may roll within a round, in the order that they would."""
    found: dict[int, list[Approach]] = {}
    missions, seat = state.missions, state.player - state.players
    for pilot in state.pilots[seat:] + state.pilots[:seat]:
        for index, space in pilot.flights:
            if (to_go := missions[index].path.spaces + 1 - space) <= 1:
                found.setdefault(index, []).append((seat % state.players, to_go))
        seat += 1
    return found


@lru_cache(maxsize=1 << 15)
def run(dues: Dues, players: int, odds: float) -> Race:
    """Each plane rolls once a round from when it is due, until one succeeds."""
    if not dues:
        return Race((), (), 0)
    wins, rolls = [0.0] * len(dues), [0.0] * len(dues)
    queue = sorted(zip(dues, range(len(dues)), strict=True))
    undecided, turns = 1.0, 0.0
    for _ in range(_LONGEST):
        due, plane = queue[0]
        heapreplace(queue, (due + players, plane))
        rolls[plane] = rolls[plane] or undecided
        win = undecided * odds
        wins[plane] += win
        turns += win * due
        undecided *= 1 - odds
        if undecided < _NEGLIGIBLE:
            break
    return Race(tuple(wins), tuple(rolls), (turns + undecided * queue[0][0]) / players)
