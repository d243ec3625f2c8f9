"""Games between copies of one policy, and what each seat saw, chose and got in them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

import numpy as np

from pnp.engine import Seeded
from pnp.rulesfile.analysis.learner.columns import Array
from pnp.rulesfile.analysis.learner.features import Features
from pnp.rulesfile.analysis.learner.policy import Policy, shortlist
from pnp.rulesfile.analysis.learner.traits import bounded
from pnp.rulesfile.runtime.position import Position
from pnp.rulesfile.runtime.setup import Setup

_WORK_OF_ACTION = 30
_MOST_ACTIONS = 2000  # in one game, after which nobody has won it
_MOST_WORK = 10_000_000  # likewise


class Decision(NamedTuple):
    inputs: tuple[Array, Array]
    pick: int
    log_chance: float
    margin: float  # as it stood
    explored: bool  # it was made at random


class Episode(NamedTuple):
    """One seat's game."""

    decisions: list[Decision]
    share: float  # of the win
    margin: float  # its score less the rivals' mean, which says more when wins are few


@dataclass
class Experience:
    episodes: list[Episode] = field(default_factory=list)
    games: int = 0
    decisions: int = 0
    work: int = 0  # in about microseconds, but the same on every machine

    def add(self, more: "Experience") -> None:
        self.episodes += more.episodes
        self.games += more.games
        self.decisions += more.decisions
        self.work += more.work


def self_play(
    policy: Policy,
    setup: Setup,
    seed: int,
    exploration: float,
    watch: Callable[[Position], None] | None = None,
) -> Experience:
    """One game. `exploration` is the share of choices made at random, so that none goes untried."""
    gained, random, meter = Experience(games=1), Random(seed), setup.machine.meter
    made: list[list[Decision]] = [[] for _ in setup.players]
    steps, work = meter.total, 500
    # Nobody is shown this game, so it is spared the watch that is kept on a real one's secrets.
    state = Position(setup, Seeded(f"training {seed}"), None, begin=False)
    state.imagined = True
    state.advance(None)
    for _ in range(_MOST_ACTIONS):
        if state.result or state.turn > setup.compiled.turn_limit or gained.work > _MOST_WORK:
            break
        actions, pick = shortlist(state.actions(), random), 0
        if len(actions) > 1:
            view = state.view(state.player, Seeded(random.getrandbits(64)))
            if watch:
                watch(view)
            decision = _decide(policy, view, actions, random, random.random() < exploration)
            made[state.player].append(decision)
            pick = decision.pick
            gained.decisions += 1
            work += work_of(view, len(actions), policy.looks_ahead(view, actions))
        state.apply(actions[pick])
        work += _WORK_OF_ACTION
        gained.work = work + work_of_steps(meter.total - steps)
    gained.work, gained.episodes = max(gained.work, work), _episodes(state, made)
    return gained


def _decide(
    policy: Policy, view: Position, actions: Sequence[Any], random: Random, explore: bool
) -> Decision:
    features = Features(view)
    inputs = policy.read(features, actions)
    log_chances, _ = policy.network.forward_one(*inputs)
    (pick,) = random.choices(range(len(actions)), None if explore else np.exp(log_chances).tolist())
    return Decision(inputs, pick, float(log_chances[pick]), margin(view, features.points), explore)


def work_of(view: Position, options: int, ahead: bool) -> int:
    """About how many microseconds it takes to read a position and its options."""
    pieces = len(view.setup.cards) + 200 * len(view.setup.grids)
    return 380 + 3 * pieces // 2 + options * (110 if ahead else 25)


def work_of_steps(steps: int) -> int:
    return steps * 2 // 5


def margin(state: Position, points: Sequence[float], seat: int | None = None) -> float:
    """A seat's score less the mean of its rivals'. By default, that of the seat to choose."""
    own = points[state.player if seat is None else seat]
    return own if _together(state) else own - (sum(points) - own) / (state.players - 1)


def _together(state: Position) -> bool:
    return state.players == 1 or state.setup.compiled.cooperative


def _episodes(state: Position, made: list[list[Decision]]) -> list[Episode]:
    winners, points = (
        state.result.winners if state.result else (),
        list(map(bounded, state.points())),
    )
    share = 1 if _together(state) else 1 / (len(winners) or 1)
    return [
        Episode(decisions, share * (seat in winners), margin(state, points, seat))
        for seat, decisions in enumerate(made)
    ]
