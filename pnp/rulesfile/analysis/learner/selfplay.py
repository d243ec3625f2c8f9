"""Games between copies of one policy, and what each seat saw, chose and got in them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

import numpy as np

from pnp.content import Fault
from pnp.engine import Outcome
from pnp.engine.runner import Abandoned, run
from pnp.rulesfile.analysis.learner.columns import Array
from pnp.rulesfile.analysis.learner.policy import Policy, shortlist
from pnp.rulesfile.runtime.position import Position

_MOST_DECISIONS = 1000  # in one game, after which nobody has won it
_MOST_WORK = 5_000_000  # likewise


class Runaway(Exception):
    """The rules passed one of their limits, so there is no sense in going on."""


class Decision(NamedTuple):
    inputs: tuple[Array, Array]
    pick: int
    log_chance: float
    values: list[float]  # what the network expected of the position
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
    engine: Any,
    players: int,
    seed: int,
    exploration: float,
    watch: Callable[[Position], None] | None = None,
) -> Experience:
    """One game. `exploration` is the share of choices made at random, so that none goes untried."""
    gained = Experience(games=1, work=500)
    made: list[list[Decision]] = [[] for _ in range(players)]
    meter = engine.setup(players).machine.meter
    steps = meter.total

    def choose(actions: Sequence[Any], look: Callable[[], Position], random: Random) -> Any:
        nonlocal steps
        if gained.decisions >= _MOST_DECISIONS or gained.work > _MOST_WORK:
            raise Abandoned
        view, actions = look(), shortlist(actions, random)
        if watch:
            watch(view)
        inputs = policy.read(view, actions)
        log_chances, values = policy.network.forward_one(*inputs)
        explored = random.random() < exploration
        chances = None if explored else np.exp(log_chances).tolist()
        (pick,) = random.choices(range(len(actions)), chances)
        made[view.player].append(Decision(inputs, pick, float(log_chances[pick]), values, explored))
        gained.decisions += 1
        ahead = policy.looks_ahead(view, actions)
        gained.work += work_of(view, len(actions), ahead, meter.total - steps)
        steps = meter.total
        return actions[pick]

    try:
        outcome = run(engine, [choose] * players, -1 - seed)  # no other game has such a seed
        gained.episodes = _episodes(outcome, made, engine.cooperative or players == 1)
    except Fault as fault:  # a real game will meet it too, and can say how to repeat it
        if fault.diagnostics[0].code == "rules-limit":
            raise Runaway from None
    return gained


def work_of(view: Position, options: int, ahead: bool, steps: int) -> int:
    """About how many microseconds a decision takes, from what there is to read and work out."""
    pieces = len(view.setup.cards) + 200 * len(view.setup.grids)
    return 250 + pieces + options * (45 if ahead else 15) + steps // 4


def _episodes(outcome: Outcome, made: list[list[Decision]], together: bool) -> list[Episode]:
    state: Any = outcome.state
    winners, points = outcome.result.winners if outcome.result else (), state.points()
    return [
        Episode(
            decisions,
            (seat in winners) / (1 if together else len(winners) or 1),
            points[seat] - (0 if together else (sum(points) - points[seat]) / (len(made) - 1)),
        )
        for seat, decisions in enumerate(made)
    ]
