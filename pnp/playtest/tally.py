"""What one game showed, and running totals over many, in memory that does not grow with them."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from itertools import accumulate
from math import inf, sqrt
from typing import Any

from pnp.playtest.estimates import Estimate, Z, normal, wilson

Key = Hashable


class Notes:
    """One game's observations. Those under one key are summed, since they are not independent."""

    def __init__(self) -> None:
        self.amounts: dict[Key, tuple[float, float]] = {}
        self.values: list[tuple[Key, Any]] = []

    def add(self, key: Key, amount: float, out_of: float = 1) -> None:
        so_far, among = self.amounts.get(key, (0, 0))
        self.amounts[key] = so_far + amount, among + out_of

    def count(self, key: Key, value: Any) -> None:
        """One more of `value` for a histogram."""
        self.values.append((key, value))

    def tick(self, name: str, amount: float) -> None:
        """Add to a measure whose name is not known beforehand."""
        if ("counted", name) not in self.amounts:
            self.count("counted", name)
        self.add(("counted", name), amount, out_of=0)

    def amount(self, key: Key) -> float:
        return self.amounts.get(key, (0, 0))[0]


class Histogram(Counter[Any]):
    def mean(self) -> float:
        total: float = sum(value * count for value, count in self.items())
        return total / (self.total() or 1)

    def quantile(self, share: float) -> int:
        """The least value that at least this share of the cases do not exceed."""
        values = sorted(self)
        reached = accumulate(self[value] for value in values)
        wanted = share * self.total() - 1e-9
        return next((v for v, count in zip(values, reached, strict=True) if count >= wanted), 0)

    def median(self) -> Estimate:
        """With the interval that the ranks give, whatever the shape of the histogram."""
        total = self.total()
        reach = Z / 2 / sqrt(total or 1)
        low, high = self.quantile(max(0, 0.5 - reach)), self.quantile(min(1, 0.5 + reach))
        middle = self.quantile(0.5)
        return Estimate(middle, low, high, max(high - middle, middle - low) / Z, total)

    def share(self, count: int) -> Estimate:
        total = self.total()
        return wilson(count / (total or 1), total, total)

    def within(self, bound: float) -> Estimate:
        return self.share(sum(count for value, count in self.items() if value <= bound))


def _no_sums() -> list[float]:
    return [0.0] * 6


class Tally:
    def __init__(self) -> None:
        self.games = 0
        self.histograms: defaultdict[Key, Histogram] = defaultdict(Histogram)
        # For amounts y out of x: the games, then the sums of y, x, yy, xy and xx.
        self._sums: defaultdict[Key, list[float]] = defaultdict(_no_sums)

    @classmethod
    def of(cls, tallies: Iterable["Tally"]) -> "Tally":
        """The games of several, pooled."""
        pooled = cls()
        for tally in tallies:
            pooled.merge(tally)
        return pooled

    def add(self, notes: Notes) -> None:
        self.games += 1
        for key, (y, x) in notes.amounts.items():
            sums = self._sums[key]
            sums[0] += 1
            sums[1] += y
            sums[2] += x
            sums[3] += y * y
            sums[4] += x * y
            sums[5] += x * x
        for key, value in notes.values:
            self.histograms[key][value] += 1

    def merge(self, other: "Tally") -> None:
        self.games += other.games
        for key, sums in other._sums.items():
            self._sums[key] = [a + b for a, b in zip(self._sums[key], sums, strict=True)]
        for key, histogram in other.histograms.items():
            self.histograms[key].update(histogram)

    def total(self, key: Key) -> float:
        return self._sums[key][1]

    def cases(self, key: Key) -> float:
        return self._sums[key][2]

    def mean(self, key: Key) -> Estimate:
        """The amount per case. Games are the unit of chance, however many cases each has."""
        games, y, x, yy, xy, xx = self._sums[key]
        if games < 2 or not x:
            return normal(y / x if x else 0, inf, int(games))
        ratio = y / x
        scatter = max(0, yy - 2 * ratio * xy + ratio * ratio * xx)
        return normal(ratio, sqrt(scatter * games / (games - 1)) / x, int(games))

    def rate(self, key: Key) -> Estimate:
        """A mean that lies between 0 and 1."""
        games, _, cases, *_ = self._sums[key]
        mean, trials = self.mean(key), min(games, cases)
        if cases > games and 0 < mean.error < inf:
            trials = min(cases, mean.value * (1 - mean.value) / mean.error**2)
        return wilson(mean.value, trials, int(games))

    def per_game(self, key: Key, rate: bool = False) -> Estimate:
        """The amount in an average game, counting those that did not note it."""
        _, y, _, yy, _, _ = self._sums[key]
        games, mean = self.games, y / (self.games or 1)
        if rate:
            return wilson(mean, games, games)
        scatter = max(0, yy - y * mean)
        return normal(mean, sqrt(scatter / (games - 1) / games) if games > 1 else inf, games)
