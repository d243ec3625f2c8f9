"""Games between copies of one policy, and what each seat saw, chose and got in them."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

import numpy as np

from pnp.engine import Seeded, win_share
from pnp.rulesfile.analysis import work
from pnp.rulesfile.analysis.learner.columns import Array
from pnp.rulesfile.analysis.learner.features import Features
from pnp.rulesfile.analysis.learner.policy import Policy, shortlist
from pnp.rulesfile.analysis.learner.traits import bounded
from pnp.rulesfile.runtime.position import Position
from pnp.rulesfile.runtime.setup import Setup

_MOST_ACTIONS = 2000  # in one game, after which nobody has won it
_MOST_STEPS = 20_000_000  # likewise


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
    done: Counter[str] = field(default_factory=Counter)  # of each thing that takes time

    @property
    def decisions(self) -> int:
        return self.done["decision"]

    @property
    def work(self) -> int:
        """In about microseconds, but the same on every machine."""
        return max(work.microseconds(self.done), 1)

    def add(self, more: "Experience") -> None:
        self.episodes += more.episodes
        self.games += more.games
        self.done.update(more.done)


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
    before = work.of_rules(meter)
    # Nobody is shown this game, so it is spared the watch that is kept on a real one's secrets.
    state = Position(setup, Seeded(f"training {seed}"), None, begin=False)
    state.imagined = True
    state.advance(None)
    for _ in range(_MOST_ACTIONS):
        too_long = state.turn > setup.compiled.turn_limit
        if state.result or too_long or meter.total - before["step"] > _MOST_STEPS:
            break
        actions, pick = shortlist(state.actions(), random), 0
        if len(actions) > 1:
            view = state.view(state.player, Seeded(random.getrandbits(64)))
            if watch:
                watch(view)
            features = Features(view)
            decision = _decide(policy, features, actions, random, random.random() < exploration)
            made[state.player].append(decision)
            pick = decision.pick
            gained.done.update(features.work(len(actions)))
        state.apply(actions[pick])
    gained.episodes = _episodes(state, made)
    gained.done.update(work.of_rules(meter) - before)
    return gained


def _decide(
    policy: Policy, features: Features, actions: Sequence[Any], random: Random, explore: bool
) -> Decision:
    view, inputs = features.view, policy.read(features, actions)
    log_chances, _ = policy.network.forward_one(*inputs)
    (pick,) = random.choices(range(len(actions)), None if explore else np.exp(log_chances).tolist())
    return Decision(inputs, pick, float(log_chances[pick]), margin(view, features.points), explore)


def margin(state: Position, points: Sequence[float], seat: int | None = None) -> float:
    """A seat's score less the mean of its rivals'. By default, that of the seat to choose."""
    own = points[state.player if seat is None else seat]
    return own if _together(state) else own - (sum(points) - own) / (state.players - 1)


def _together(state: Position) -> bool:
    return state.players == 1 or state.setup.compiled.cooperative


def _episodes(state: Position, made: list[list[Decision]]) -> list[Episode]:
    points, together = list(map(bounded, state.points())), _together(state)
    return [
        Episode(decisions, win_share(state.result, seat, together), margin(state, points, seat))
        for seat, decisions in enumerate(made)
    ]
