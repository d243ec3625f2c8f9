"""From slopes to a proposal: the values that miss the targets least, with the fewest changes."""

from collections.abc import Callable, Sequence
from math import isfinite

import numpy as np

from pnp.playtest.estimates import Z
from pnp.playtest.tuning.model import Array, Slopes
from pnp.playtest.tuning.numbers import Number
from pnp.playtest.tuning.targets import Reading

Setting = tuple[float, ...]  # a value for each number

PER_CHANGE, PER_STEP = 0.4, 0.04  # what a change must gain, in the units of `Planner.cost`
CURVE = 0.02  # how far from straight an effect may be, for each step taken
# How much of a slope's error counts against using it. The next proposal can correct a bad aim,
# and with all of it the search would not risk the long moves that a badly wrong number needs.
CAUTION = 0.25
_MOST_MOVES, _MOST_REFUSALS = 30, 40


class Planner:
    def __init__(self, numbers: Sequence[Number], readings: Sequence[Reading]) -> None:
        self.numbers = numbers
        self.written = np.array([each.value for each in numbers])
        self.steps = np.array([each.step for each in numbers])
        self.low, self.high = np.clip([each.target[2:] for each in readings], -1e18, 1e18).T
        self.scale = np.array([_scale(each) for each in readings])

    def point(self, setting: Setting) -> Array:
        return np.asarray((np.array(setting) - self.written) / self.steps)

    def cost(self, setting: Setting, readings: Sequence[Reading]) -> float:
        """How bad a setting is, now that it has been played."""
        values, errors = self._figures(readings)
        return float(self._misses(values, errors**2) + self._changes(self.point(setting)))

    def plan(
        self,
        setting: Setting,
        readings: Sequence[Reading],
        slopes: Sequence[Slopes],
        allowed: Callable[[Setting], bool],
        reach: float,
    ) -> Setting:
        """Change one number at a time, by at most `reach` steps in all, and keep the best seen."""
        values, errors = self._figures(readings)
        origin, (mean, error) = self.point(setting), np.array(slopes).transpose(1, 2, 0)

        def expected(settings: Sequence[Setting]) -> Array:
            points = (np.array(settings) - self.written) / self.steps
            moves = points - origin
            doubt = errors**2 + (CAUTION * moves) ** 2 @ error**2
            doubt += (CURVE * moves**2) ** 2 @ mean**2
            return self._misses(values + moves @ mean, doubt) + self._changes(points)

        path, moves = [setting], self._moves(origin, reach)
        for _ in range(_MOST_MOVES):
            last = path[-1]
            options = [(*last[:index], value, *last[index + 1 :]) for index, value in moves]
            options = [each for each in options if each not in path]
            ranked = np.argsort(expected(options), kind="stable") if options else ()
            step = next((options[n] for n in ranked[:_MOST_REFUSALS] if allowed(options[n])), None)
            if step is None:
                break
            path.append(step)
        return path[int(expected(path).argmin())]

    def _moves(self, origin: Array, reach: float) -> list[tuple[int, float]]:
        return [
            (index, value)
            for index, number in enumerate(self.numbers)
            for value in number.choices
            if abs((value - number.value) / number.step - origin[index]) <= reach
            or value == number.value
            or (reach and value == number.usual)
        ]

    def _figures(self, readings: Sequence[Reading]) -> tuple[Array, Array]:
        errors = [each.estimate.error for each in readings]
        return np.array([each.estimate.value for each in readings]), np.nan_to_num(errors, posinf=0)

    def _misses(self, values: Array, variance: Array) -> Array:
        """Counting doubt as a miss aims inside the bounds, and shuns slopes that may be noise.

        The root keeps one target that is out of reach from dragging every number after it.
        """
        spread = 0.7 * np.sqrt(variance) + 1e-12  # a logistic curve, for the normal one
        outside = sum(
            spread * np.logaddexp(0, gap / spread)
            for gap in (self.low - values, values - self.high)
        )
        total: Array = (2 * np.sqrt(1 + outside / self.scale) - 2).sum(-1)
        return total

    def _changes(self, points: Array) -> Array:
        total: Array = (PER_CHANGE * (points != 0) + PER_STEP * abs(points)).sum(-1)
        return total


def _scale(reading: Reading) -> float:
    """The least miss that matters: about the noise, or a small part of the aim."""
    target, estimate = reading.target, reading.estimate
    width = target.high - target.low
    size = width / 40 if isfinite(width) else 0
    noise = (estimate.high - estimate.low) / (2 * Z)
    return max(size, noise if isfinite(noise) else 0) or 0.1
