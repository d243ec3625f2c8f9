"""Learning by self-play: the cores play one round of games while the last is learnt from.

Every game has its own seed, and the budget is counted in work, so neither the number of cores nor
their speed changes what is learnt.
"""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import cached_property
from itertools import count, islice
from random import Random
from typing import Any, NamedTuple

import numpy as np

from pnp.content import Fault, Game
from pnp.engine import Engine, Learnt
from pnp.engine.registry import shared_engine
from pnp.rulesfile.analysis.learner.policy import Policy
from pnp.rulesfile.analysis.learner.ppo import Optimiser
from pnp.rulesfile.analysis.learner.selfplay import Experience, self_play
from pnp.rulesfile.analysis.learner.survey import widened
from pnp.rulesfile.runtime.position import Position
from pnp.rulesfile.runtime.setup import Setup
from pnp.workers import Pool, cores

WORK = 140_000_000  # by default, in about microseconds
MOST_GAMES = 20_000  # by default, which is plenty for any game so short that they fit
ENOUGH_GAMES = 400  # with fewer, the bot is not to be trusted
ROUND = 512  # decisions between two steps of optimisation
EXPLORATION = 0.25  # at most, as a share of choices; a long game has about one such choice
NOVICE = 0.25  # how far through its training the novice is
_GOING_ON = 0.6  # a policy that goes on learning starts as though this far through
_SURVEYS = 0, 0.1, 0.4  # how far through it looks for features, as better play meets new ones
_SURVEYED = 400  # positions each time, at most


Task = tuple[Policy, Sequence[int], float]  # with the games' seeds, and the exploration


class Trained(NamedTuple):
    policy: Policy
    novice: Policy
    learnt: Learnt


class _Games:
    """Plays the games of one task, in a worker."""

    def __init__(self, variants: Sequence[Game]) -> None:
        self._variants = variants

    def __reduce__(self) -> tuple[type["_Games"], tuple[Sequence[Game]]]:
        return _Games, (self._variants,)

    @cached_property
    def _tables(self) -> list[Setup]:
        engines: list[Any] = list(map(shared_engine, self._variants))
        return [each.setup(players) for each in engines for players in sorted(_spread(each))]

    def __call__(self, task: Task, watch: Callable[[Position], None] | None = None) -> Experience:
        (policy, seeds, exploration), gained = task, Experience()
        for seed in seeds:
            setup = self._tables[seed % len(self._tables)]
            gained.add(self_play(policy, setup, seed, exploration, watch))
        return gained


def _spread(engine: Engine) -> set[int]:
    """The numbers of players to learn at: all, or five from the fewest to the most."""
    counts = engine.player_counts
    return {counts[round(step * (len(counts) - 1) / 4)] for step in range(5)}


def train(
    variants: Sequence[Game],
    length: float = 1,
    start: Policy | None = None,
    jobs: int | None = None,
    progress: Callable[[float], None] | None = None,
) -> Trained:
    """Learn on each of these variants of one game in turn, from nothing or from `start`."""
    games, jobs = _Games(variants), jobs or cores()
    with Pool(games, jobs) as pool:
        course, rounds = _Course(games, length, start), deque[Iterable[Experience]]()
        with suppress(Fault):  # a runaway: a real game will meet it too, and say how to repeat it
            while course.done < 1:
                course.survey_if_due()
                rounds.append(pool.queue(course.tasks(jobs)))
                while len(rounds) > course.runs_ahead:
                    course.learn(rounds.popleft())
                if progress:
                    progress(min(course.done, 1))
    return course.trained()


class _Course:
    """One run of training: the policy so far, and what it has cost."""

    def __init__(self, games: _Games, length: float, start: Policy | None) -> None:
        self._games, self._length, self._from = games, length, _GOING_ON if start else 0
        self.policy, self._novice = start or Policy(), start
        self.total, self._latest = Experience(), Experience()
        self._optimiser, self._seeds = Optimiser(), count()
        # A short run has no time for more than one survey, nor has one that goes on much to find.
        self._surveys = list(_SURVEYS[: 1 if start or length < 0.1 else None])

    @property
    def done(self) -> float:
        return max(self.total.work / WORK, self.total.games / MOST_GAMES) / self._length

    @property
    def runs_ahead(self) -> bool:
        """Whether another round may be begun first: not if a survey or the end is due."""
        latest = max(self._latest.work / WORK, self._latest.games / MOST_GAMES) / self._length
        return self.done + latest < min([1, *self._surveys])

    def _count(self, gained: Experience) -> None:
        self._latest = replace(gained, episodes=[])
        self.total.add(self._latest)

    def survey_if_due(self) -> None:
        if not self._surveys or self.done < self._surveys[0]:
            return
        del self._surveys[0]
        views, gained = list[Position](), Experience()
        allowance = min(WORK * self._length / 20, WORK / 100)
        while len(views) < 2 * _SURVEYED and gained.work < allowance:
            gained.add(self._games((self.policy, [next(self._seeds)], EXPLORATION), views.append))
        self._count(gained)
        self.policy = widened(self.policy, Random(0).sample(views, min(len(views), _SURVEYED)))
        if not self.policy.network.weights.any():
            self.policy.network.randomise(np.random.default_rng(0))

    def tasks(self, most: int) -> list[Task]:
        """The next round's games: enough for `ROUND` decisions, or a twentieth of the training."""
        latest = self._latest
        decisions = max(latest.decisions / latest.games, 1)
        affordable = min(WORK * latest.games / latest.work, MOST_GAMES) * self._length / 20
        seeds = list(islice(self._seeds, max(round(min(ROUND / decisions, affordable)), 2)))
        exploration = min(EXPLORATION, 1 / decisions) * (1 - self.done / 2)
        size = -(-len(seeds) // most)
        policy = replace(self.policy, network=deepcopy(self.policy.network))  # it will learn on
        return [(policy, seeds[at : at + size], exploration) for at in range(0, len(seeds), size)]

    def learn(self, games: Iterable[Experience]) -> None:
        gained = Experience()
        for each in games:
            gained.add(each)
        stage = self._from + (1 - self._from) * self.done
        self._optimiser.learn(self.policy.network, gained.episodes, stage)
        self._count(gained)
        if self._novice is None and self.done >= NOVICE:
            self._novice = deepcopy(self.policy)

    def trained(self) -> Trained:
        games, latest = self.total.games, self._latest
        learnt = Learnt(
            games=games,
            decisions=round(latest.decisions / max(latest.games, 1)),
            work=round(latest.work / max(latest.decisions, 1)),
            enough=games >= ENOUGH_GAMES,
        )
        return Trained(self.policy, self._novice or self.policy, learnt)
