"""A bot for any game: Monte Carlo search over the positions that it might be in."""

from collections.abc import Callable, Sequence
from math import ceil, log2, sqrt
from random import Random
from typing import Any

from pnp.engine.protocol import Bot, Effort, State
from pnp.engine.runner import ACTIONS_IN_A_TURN

CONFIDENCE = 1.0  # standard errors by which another action must beat the guide's


class Search:
    """Tries to better the choice of `guide`, which also plays every seat in the rollouts.

    All candidates are tried on the same deals, so that luck cancels out between them, and the
    worse half is dropped at each stage. The guide's choice stays in, and wins unless beaten.
    """

    def __init__(self, guide: Bot, effort: Effort) -> None:
        self.guide = guide
        self.effort = effort

    def __call__(
        self, actions: Sequence[Any], look: Callable[[], State[Any]], random: Random
    ) -> Any:
        habit = self.guide(actions, look, random)
        gains: dict[int, list[float]] = {i: [] for i, each in enumerate(actions) if each != habit}
        budget = self.effort.actions
        for stages_left in range(ceil(log2(len(actions))), 0, -1):
            keep = budget - budget // stages_left
            while budget > keep:
                deal, seed = look(), random.getrandbits(32)
                baseline, work = self._roll_out(deal.copy(), habit, Random(seed))
                budget -= work
                for index, samples in gains.items():
                    value, work = self._roll_out(deal.copy(), actions[index], Random(seed))
                    samples.append(value - baseline)
                    budget -= work
            ranked = sorted(gains, key=lambda index: -sum(gains[index]))
            gains = {index: gains[index] for index in ranked[: ceil(len(ranked) / 2)]}
        best, samples = next(iter(gains.items()))
        return actions[best] if _convincing(samples) else habit

    def _roll_out(self, state: State[Any], action: Any, random: Random) -> tuple[float, int]:
        """The mover's share of the win some rounds after `action`, and the actions applied."""
        seat = state.player
        horizon = state.turn + self.effort.rounds * state.players
        state.apply(action)
        work = 1
        while not state.result and state.turn < horizon and work < ACTIONS_IN_A_TURN:
            actions = state.actions()
            state.apply(self.guide(actions, state.copy, random) if len(actions) > 1 else actions[0])
            work += 1
        if state.result:
            winners = state.result.winners
            return (1 / len(winners) if seat in winners else 0.0), work
        return state.prospects()[seat], work


def _convincing(gains: Sequence[float]) -> bool:
    count = len(gains)
    if count < 2:
        return False
    mean = sum(gains) / count
    variance = sum((gain - mean) ** 2 for gain in gains) / (count - 1)
    return mean > CONFIDENCE * sqrt(variance / count)
