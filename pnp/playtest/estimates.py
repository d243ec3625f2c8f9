"""Figures with their uncertainty, and the test of whether one stands out from the noise."""

from collections.abc import Sequence
from math import inf, isfinite, sqrt
from statistics import NormalDist
from typing import NamedTuple

ALPHA = 0.05
FEWEST = 30  # with fewer games than this the normal curve misleads, so nothing is claimed
PLAIN = 0.001  # so strict that stopping early on it leaves the intervals honest
_NORMAL = NormalDist()
Z = _NORMAL.inv_cdf(1 - ALPHA / 2)


class Estimate(NamedTuple):
    """`low` and `high` bound a 95% interval. A rate's `trials` is its effective sample size."""

    value: float
    low: float
    high: float
    error: float  # one standard error
    games: int
    trials: float = 0

    def less(self, amount: float) -> "Estimate":
        value, low, high = (each - amount for each in self[:3])
        return Estimate(value, low, high, self.error, self.games)

    def p_value(self, null: float = 0) -> float:
        """How often chance alone would put the figure this far from `null`."""
        error, gap = self.error, abs(self.value - null)
        if self.trials and 0 < null < 1:
            error, gap = sqrt(null * (1 - null) / self.trials), gap - 0.5 / self.trials
        if self.games < FEWEST or gap <= 0:
            return 1.0
        return 2 * _NORMAL.cdf(-gap / error) if error else 0.0

    def is_clear_of(self, *bounds: float) -> bool:
        """Whether more games would hardly move the figure across any of these."""
        return all(self.p_value(bound) < PLAIN for bound in bounds)

    def as_json(self) -> dict[str, float | None]:
        figures = {"value": self.value, "low": self.low, "high": self.high}
        return {name: each if isfinite(each) else None for name, each in figures.items()}

    def p_above(self, bound: float) -> float:
        return self.p_value(bound) if self.value > bound else 1.0

    def p_below(self, bound: float) -> float:
        return self.p_value(bound) if self.value < bound else 1.0


def normal(value: float, error: float, games: int) -> Estimate:
    return Estimate(value, value - Z * error, value + Z * error, error, games)


def wilson(rate: float, trials: float, games: int) -> Estimate:
    """Wilson's interval, which stays honest for rates near 0 and 1."""
    if not trials:
        return Estimate(0, 0, 1, inf, 0)
    error, pull = sqrt(max(0, rate * (1 - rate)) / trials), Z**2 / trials
    centre = (rate + pull / 2) / (1 + pull)
    half = Z * sqrt(error**2 + pull / (4 * trials)) / (1 + pull)
    low, high = min(rate, max(0.0, centre - half)), max(rate, min(1.0, centre + half))
    return Estimate(rate, low, high, error, games, trials)


def holm(p_values: Sequence[float]) -> list[bool]:
    """Which results stand out, with a 5% chance of any false alarm among them all."""
    standing = [False] * len(p_values)
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        if p_values[index] > ALPHA / (len(p_values) - rank):
            break
        standing[index] = True
    return standing
