"""Dice and shuffles. The rules draw on nothing else, so a record can hold every outcome."""

from collections.abc import Callable
from hashlib import blake2b
from typing import Protocol, TypeVar

T = TypeVar("T")

_BITS = 128
_MASK = (1 << _BITS) - 1
_MULTIPLIER = 0xDA942042E4DD58B5


class Chance(Protocol):
    def roll(self, sides: int) -> int:
        """A number from 1 to `sides`."""

    def shuffle(self, pile: list[T], name: Callable[[T], str] = str) -> None:
        """Shuffle in place. A record keeps the new order by each card's stable `name`."""

    def copy(self) -> "Chance":
        """An independent source with the same future."""


class Seeded:
    """A 128-bit Lehmer generator.

    Bots seed or copy one at every look, and `random.Random` has 625 words of state to fill.
    """

    __slots__ = ("_state",)

    def __init__(self, seed: int | str) -> None:
        digest = blake2b(str(seed).encode(), digest_size=_BITS // 8).digest()
        self._state = int.from_bytes(digest) | 1

    def roll(self, sides: int) -> int:
        self._state = state = self._state * _MULTIPLIER & _MASK
        return (state * sides >> _BITS) + 1

    def shuffle(self, pile: list[T], name: Callable[[T], str] = str) -> None:
        state = self._state
        for last in range(len(pile) - 1, 0, -1):
            state = state * _MULTIPLIER & _MASK
            other = state * (last + 1) >> _BITS
            pile[last], pile[other] = pile[other], pile[last]
        self._state = state

    def copy(self) -> "Seeded":
        twin = Seeded.__new__(Seeded)
        twin._state = self._state
        return twin
