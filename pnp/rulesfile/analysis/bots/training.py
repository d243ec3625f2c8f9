"""Self-play. Each round plays with the policy so far, and moves it towards what turned out well."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from random import Random
from typing import Any

import numpy as np

from pnp.content import Fault
from pnp.engine import Engine, Outcome
from pnp.engine.runner import Abandoned, run
from pnp.rulesfile.analysis.bots import regression
from pnp.rulesfile.analysis.bots.likeness import Array
from pnp.rulesfile.analysis.bots.policy import Policy, Weights, site_of
from pnp.rulesfile.analysis.bots.regression import Row

ROUNDS, CURIOUS_ROUNDS = 8, 2
WORK = 1_500_000  # in a round, as `Weighed.work` counts it
MEMORY = 3  # rounds whose games are learnt from
STEP = 0.8  # how far a round may move the merits of a typical choice
KEPT = 0.9  # of each weight, from round to round, so that a fluke fades
WHIMS = 0.1  # the share of choices made at random, so that no option goes untried
PATIENCE = 0.8  # how much of a choice's credit comes from what really followed the next one
WINNING = 1.0  # how much the win counts, beside the margin
_MOST_CHOICES = 2000  # in one game


@dataclass(slots=True)
class Lesson:
    """One choice that was made."""

    site: str
    position: Row
    taken: Row  # the features of the option taken, less those that were to be expected
    turn: float
    gain: float = 0


def train(engines: Sequence[Engine]) -> Policy:
    sites: dict[str, Weights] = {}
    tables = [(each, players) for each in engines for players in reversed(each.player_counts)]
    seeds, rounds, work = enumerate(cycle(tables)), [], 0
    for round in range(ROUNDS):
        teacher = _Teacher(Policy(sites), curious=round < CURIOUS_ROUNDS)
        games = 0
        while teacher.work < WORK:
            number, (engine, players) = next(seeds)
            teacher.play(engine, players, number)
            games += 1
        work = teacher.work // games
        if teacher.stuck:
            break
        rounds.append(teacher.lessons())
        by_site = defaultdict(list)
        for lesson in (each for lessons in rounds[-MEMORY:] for each in lessons):
            by_site[lesson.site].append(lesson)
        sites = sites | {s: _improved(sites.get(s, {}), each) for s, each in by_site.items()}
    return Policy(sites, work)


class _Teacher:
    """Sits in every seat, and keeps each seat's choices with how its game ended."""

    def __init__(self, policy: Policy, curious: bool) -> None:
        self.policy, self.curious, self.work = policy, curious, 0
        self.stuck = False
        self._runs: list[tuple[list[Lesson], float, float]] = []

    def play(self, engine: Engine, players: int, number: int) -> None:
        made: list[list[Lesson]] = [[] for _ in range(players)]

        def choose(actions: Sequence[Any], look: Any, random: Random) -> Any:
            view = look()
            if len(made[view.player]) * players > _MOST_CHOICES:
                raise Abandoned
            weighed = self.policy.weigh(actions, view, random, 1, self.curious)
            weighed = weighed._replace(
                chances=(1 - WHIMS) * weighed.chances + WHIMS / len(weighed.actions)
            )
            pick, position = weighed.pick(random), weighed.position
            taken = weighed.names, weighed.rows[pick] - weighed.chances @ weighed.rows
            seen = list(position), list(position.values())
            made[view.player].append(Lesson(site_of(view), seen, taken, position["turn"]))
            self.work += weighed.work
            return weighed.actions[pick]

        try:
            outcome = run(engine, [choose] * players, -1 - number)  # no other game has such a seed
        except Fault as fault:  # a real game will meet it too, and can say how to repeat it
            self.work += WORK if fault.diagnostics[0].code == "rules-limit" else 1000
            self.stuck |= fault.diagnostics[0].code == "rules-limit"
            return
        self.work += 200 + 30 * outcome.turns
        cooperative = engine.cooperative
        self._runs += [
            (made[seat], *_rewards(outcome, seat, cooperative)) for seat in range(players)
        ]

    def lessons(self) -> list[Lesson]:
        """Each with its gain: how much better the game went from there than was expected."""
        if not (lessons := [lesson for made, *_ in self._runs for lesson in made]):
            return []
        runs, *rewards = zip(*self._runs, strict=True)
        wins, margins = regression.standardised(np.array(rewards).T)[0].T
        returns = WINNING * wins + margins.clip(-4, 4)
        rows = [([*each.position[0], each.site], [*each.position[1], 1]) for each in lessons]
        _, positions = regression.table(rows, 2 * regression.MOST_OF_POSITIONS)
        turns = np.array([each.turn for each in lessons])
        targets = np.repeat(returns, list(map(len, runs)))
        for _ in range(2):
            expected = regression.worth(positions, turns, targets)
            targets = _blended(expected.tolist(), returns.tolist(), list(map(len, runs)))
        for lesson, gain in zip(lessons, (targets - expected).tolist(), strict=True):
            lesson.gain = gain
        return lessons


def _blended(expected: list[float], returns: list[float], lengths: Sequence[int]) -> Array:
    """What followed each choice: partly the end of the game, partly the look of the next ones."""
    blended = []
    for target, length in zip(reversed(returns), reversed(lengths), strict=True):
        for _ in range(length):
            blended.append(target)
            target = PATIENCE * target + (1 - PATIENCE) * expected.pop()
    return np.array(blended[::-1])


def _rewards(outcome: Outcome, seat: int, cooperative: bool) -> tuple[float, float]:
    """The win, and the margin, which says more when wins are few."""
    state: Any = outcome.state
    winners, points = outcome.result.winners if outcome.result else (), list(state.points())
    won, mine = float(seat in winners), float(points.pop(seat))
    if cooperative or not points:
        return won, mine
    return won / (len(winners) or 1) - 1 / state.players, mine - sum(points) / len(points)


def _improved(weights: Weights, lessons: Sequence[Lesson]) -> Weights:
    names, taken = regression.table([each.taken for each in lessons], regression.MOST_OF_OPTIONS)
    seen = [each.position for each in lessons]
    factors, positions = regression.table(seen, regression.MOST_OF_POSITIONS)
    gains = np.array([each.gain for each in lessons])
    if len(lessons) < 20 or not names or not gains.std():
        return weights
    found, explained = regression.explain(names, taken, factors, positions, gains)
    step = STEP / (explained.std() + 3 * gains.std() / np.sqrt(len(lessons)))
    return {k: KEPT * weights.get(k, 0) + step * found.get(k, 0) for k in {**weights, **found}}
