"""Figures as the reader sees them."""

from collections.abc import Iterable
from math import isfinite
from typing import Literal

from pnp.content.english import plural
from pnp.playtest.estimates import Estimate

Unit = Literal["rate", "points", "number", "amount", "change"]
_FORMATS: dict[Unit, tuple[int, str]] = {
    "rate": (100, "{:.1f}%"),
    "points": (100, "{:+.1f}"),
    "number": (1, "{:.1f}"),
    "amount": (1, "{:.2f}"),
    "change": (1, "{:+.2f}"),
}


def figure(value: float, unit: Unit = "rate") -> str:
    scale, pattern = _FORMATS[unit]
    if unit == "rate" and (0 < value < 0.001 or 0.999 < value < 1):
        pattern = "{:.2f}%"
    return pattern.format(value * scale).replace("-", "−") if isfinite(value) else "?"


def interval(estimate: Estimate, unit: Unit = "rate") -> str:
    low, high = estimate.low, estimate.high
    if unit == "points" and isfinite(high - low):  # a chance cannot change by more than all of it
        low, high = min(max(low, -1), estimate.value), max(min(high, 1), estimate.value)
    return f"{figure(low, unit)} to {figure(high, unit)}"


def stated(estimate: Estimate, unit: Unit = "rate") -> str:
    suffix = " points" if unit == "points" else ""
    return f"{figure(estimate.value, unit)}{suffix} ({interval(estimate, unit)})"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {plural(number, noun)}"


def listed(words: Iterable[object]) -> str:
    *most, last = map(str, words)
    return f"{', '.join(most)} and {last}" if most else last
