"""Figures with their uncertainty."""

from math import hypot, inf, isfinite, sqrt
from statistics import NormalDist
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    """`low` and `high` bound a 95% interval, unless it has been `widened`."""

    value: float
    low: float
    high: float
    error: float  # one standard error
    games: int
    trials: float = 0  # of a rate: its effective sample size

    def widened(self, z: float) -> "Estimate":
        """From a 95% interval to one of `z` standard errors each way."""
        if not self.games:
            return self
        if self.trials:
            return wilson(self.value, self.trials, self.games, z)
        low, high = (self.value + (end - self.value) * z / Z for end in (self.low, self.high))
        return self._replace(low=low, high=high)

    def as_json(self) -> dict[str, float | None]:
        figures = {"value": self.value, "low": self.low, "high": self.high}
        return {name: each if isfinite(each) else None for name, each in figures.items()}


def normal(value: float, error: float, games: int) -> Estimate:
    return Estimate(value, value - Z * error, value + Z * error, error, games)


def wilson(rate: float, trials: float, games: int, z: float = Z) -> Estimate:
    """Wilson's interval, which holds for rates near 0 and 1 too."""
    if not trials:
        return Estimate(0, 0, 1, inf, 0)
    error, pull = sqrt(max(0, rate * (1 - rate)) / trials), z**2 / trials
    centre = (rate + pull / 2) / (1 + pull)
    half = z * sqrt(error**2 + pull / (4 * trials)) / (1 + pull)
    low, high = min(rate, max(0.0, centre - half)), max(rate, min(1.0, centre + half))
    return Estimate(rate, low, high, error, games, trials)


def difference(after: Estimate, before: Estimate) -> Estimate:
    """Of figures from separate games."""
    # A rate seen in very few games is less sure than its scatter says.
    unseen = (1 / each.trials for each in (after, before) if each.trials)
    error = hypot(after.error, before.error, *unseen)
    return normal(after.value - before.value, error, min(after.games, before.games))
