"""The `search` bot, which thinks ahead in any game."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from math import ceil, log2, sqrt
from random import Random
from typing import Any

from pnp.engine.chance import Seeded
from pnp.engine.graph import Graph, OutOfReach, shares_of
from pnp.engine.learning import Judgement
from pnp.engine.protocol import Bot, Engine, State
from pnp.engine.runner import ACTIONS_IN_A_TURN
from pnp.engine.solver import Solver
from pnp.engine.tree import Tree

Look = Callable[[], State[Any]]

WORTH_A_TRIAL = 0.005  # in shares of the win
FEWEST_DEALS = 8  # before a trial may end early
HOPELESS, PLAIN, ENOUGH = -0.7, 2.5, 0.7  # in standard errors
_MOST_POSITIONS = 10_000
_UNLIKELY = 0.01  # of the best prior: an action with less is not worth sampling


class Search:
    """Tries to better the choice of `guide`, by the surest means that the position allows.

    It solves what is small, and grows a tree where there is no luck. Elsewhere it samples: a cheap
    survey of the actions finds one challenger, and a longer trial tests it, since a survey finds
    the flaws in a judgement as readily as it finds good moves. Actions are always compared on the
    same deals, so that luck cancels out between them.
    """

    def __init__(self, engine: Engine, guide: Bot) -> None:
        self.engine, self.guide, self.effort = engine, guide, engine.effort
        self._graph = Graph(engine)  # kept from game to game, as a tiny one is soon all in it

    def __call__(self, actions: Sequence[Any], look: Look, random: Random) -> Any:
        habit, view = self.guide(actions, look, random), look()
        others = [each for each in actions if each != habit]
        if self._graph.size > _MOST_POSITIONS:
            self._graph = Graph(self.engine)
        with suppress(OutOfReach):
            root = self._graph.root(view)
            with suppress(OutOfReach):
                return Solver(self._graph).best(root, [habit, *others])[0]
            tree = Tree(self._graph, lambda state: self._judge(state, random))
            return tree.best(root, actions, self.effort.survey + self.effort.trial)
        priors = dict(zip(view.actions(), self.engine.judge(view).priors, strict=True))
        likely = [each for each in others if priors[each] >= _UNLIKELY * max(priors.values())]
        challenger = self._survey(habit, likely, look, random) if likely else None
        if challenger is not None and self._trial(habit, challenger, look, random):
            return challenger
        return habit

    def _judge(self, state: State[Any], random: Random) -> Judgement:
        """An engine with no priors of its own leans to its guide's choice."""
        state = state.view(state.player, Seeded(random.getrandbits(64)))  # for fair dice
        priors, shares = self.engine.judge(state)
        if len(priors) > 1 and min(priors) == max(priors):
            habit = self.guide(actions := state.actions(), state.copy, random)
            priors = [(1 / len(actions) + (each == habit)) / 2 for each in actions]
        return Judgement(priors, shares)

    def _survey(self, habit: Any, others: list[Any], look: Look, random: Random) -> Any | None:
        """Successive halving, on rollouts to the end of this turn."""
        gains: dict[Any, list[float]] = {action: [] for action in others}
        budget = self.effort.survey
        for stages_left in range(ceil(log2(len(others) + 1)), 0, -1):
            budget -= (allowance := budget // stages_left)
            while allowance > 0:
                sample, work = self._compare(habit, list(gains), look(), 0, random)
                allowance -= work
                for samples, gain in zip(gains.values(), sample, strict=True):
                    samples.append(gain)
            budget += allowance
            ranked = sorted(gains, key=lambda action: -sum(gains[action]))
            gains = {action: gains[action] for action in ranked[: ceil(len(ranked) / 2)]}
        best, samples = next(iter(gains.items()))
        return best if sum(samples) > WORTH_A_TRIAL * len(samples) else None

    def _trial(self, habit: Any, challenger: Any, look: Look, random: Random) -> bool:
        budget = self.effort.trial
        gains: list[float] = []
        while budget > 0:
            sample, work = self._compare(habit, [challenger], look(), self.effort.rounds, random)
            gains += sample
            budget -= work
            if len(gains) >= FEWEST_DEALS and not HOPELESS < _significance(gains) < PLAIN:
                break
        return _significance(gains) > ENOUGH

    def _compare(
        self, habit: Any, others: list[Any], deal: State[Any], rounds: int, random: Random
    ) -> tuple[list[float], int]:
        """What each of `others` gains over `habit` on one deal, and the actions it took to see."""
        turns = max(1, rounds * deal.players)
        rollouts = [self._roll_out(deal.copy(), each, turns, random) for each in (habit, *others)]
        (baseline, *shares), work = zip(*rollouts, strict=True)
        return [share - baseline for share in shares], sum(work)

    def _roll_out(
        self, state: State[Any], action: Any, turns: int, random: Random
    ) -> tuple[float, int]:
        """The mover's share of the win some turns after `action`, and the actions applied."""
        seat, horizon, work = state.player, state.turn + turns, 1
        state.apply(action)
        while not state.result and state.turn < horizon and work < ACTIONS_IN_A_TURN:
            actions = state.actions()
            state.apply(self.guide(actions, state.copy, random) if len(actions) > 1 else actions[0])
            work += 1
        if state.result:
            return shares_of(self.engine, state)[seat], work
        return self.engine.judge(state).shares[seat], work


def _significance(gains: Sequence[float]) -> float:
    """The mean, in standard errors."""
    count = len(gains)
    if count < 2:
        return 0
    mean = sum(gains) / count
    variance = sum((gain - mean) ** 2 for gain in gains) / (count - 1)
    return mean / (sqrt(variance / count) + 1e-9)
