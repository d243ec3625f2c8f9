"""The scales and columns of a report's charts."""

from collections import Counter
from collections.abc import Mapping
from itertools import count
from math import ceil
from typing import NamedTuple

COLUMNS = 40  # at most, in a histogram
_DIVISIONS = 5  # at most, on a scale


class Column(NamedTuple):
    first: int
    last: int
    cases: int


def columns(counts: Mapping[int, int]) -> list[Column]:
    low, high = min(counts, default=0), max(counts, default=0)
    step = (high - low) // COLUMNS + 1
    bars: Counter[int] = Counter()
    for value, cases in counts.items():
        bars[value - (value - low) % step] += cases
    return [Column(start, start + step - 1, bars[start]) for start in range(low, high + 1, step)]


def ticks(most: float) -> range:
    """Round numbers from 0, of which the last is at least `most`."""
    steps = (size * 10**power for power in count() for size in (1, 2, 5))
    step = next(each for each in steps if each * _DIVISIONS >= most - 1e-9)
    return range(0, step * max(1, ceil(most / step - 1e-9)) + 1, step)
