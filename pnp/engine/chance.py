"""Dice and shuffles. The rules draw on nothing else, so a record can hold every outcome."""

from collections.abc import Callable
from random import Random
from typing import Protocol, TypeVar

T = TypeVar("T")


class Chance(Protocol):
    def roll(self, sides: int) -> int:
        """A number from 1 to `sides`."""

    def shuffle(self, pile: list[T], name: Callable[[T], str] = str) -> None:
        """Shuffle in place. A record keeps the new order by each card's stable `name`."""

    def copy(self) -> "Chance":
        """An independent source with the same future."""


class Seeded:
    def __init__(self, seed: int | str) -> None:
        self._random = Random(seed)

    def roll(self, sides: int) -> int:
        return int(self._random.random() * sides) + 1

    def shuffle(self, pile: list[T], name: Callable[[T], str] = str) -> None:
        self._random.shuffle(pile)

    def copy(self) -> "Seeded":
        twin = Seeded(0)
        twin._random.setstate(self._random.getstate())
        return twin
