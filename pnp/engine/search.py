"""A bot for any game: Monte Carlo search over the positions that it might be in."""

from collections.abc import Callable, Sequence
from math import ceil, log2, sqrt
from random import Random
from typing import Any

from pnp.engine.protocol import Bot, Effort, State
from pnp.engine.runner import ACTIONS_IN_A_TURN

Look = Callable[[], State[Any]]

WORTH_A_TRIAL = 0.005  # in shares of the win
FEWEST_DEALS = 8  # before a trial may end early
HOPELESS, PLAIN, ENOUGH = -0.7, 2.5, 0.7  # in standard errors


class Search:
    """Tries to better the choice of `guide`, which also plays every seat in the rollouts.

    A cheap survey of all the actions finds one challenger, and a longer trial tests it: taken on
    trust, the survey finds the flaws in `prospects` as readily as it finds good moves.
    Actions are always compared on the same deals, so that luck cancels out between them.
    """

    def __init__(self, guide: Bot, effort: Effort) -> None:
        self.guide = guide
        self.effort = effort

    def __call__(self, actions: Sequence[Any], look: Look, random: Random) -> Any:
        habit = self.guide(actions, look, random)
        challenger = self._survey(habit, [each for each in actions if each != habit], look, random)
        if challenger is not None and self._trial(habit, challenger, look, random):
            return challenger
        return habit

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
            return (seat in state.result.winners) / (len(state.result.winners) or 1), work
        return state.prospects()[seat], work


def _significance(gains: Sequence[float]) -> float:
    """The mean, in standard errors."""
    count = len(gains)
    if count < 2:
        return 0
    mean = sum(gains) / count
    variance = sum((gain - mean) ** 2 for gain in gains) / (count - 1)
    return mean / (sqrt(variance / count) + 1e-9)
