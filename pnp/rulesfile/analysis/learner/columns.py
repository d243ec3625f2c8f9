"""From named features to rows of numbers.

Features go by name so that what was learnt on a game carries over to a variant of it.
"""

from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]
Indices = NDArray[np.intp]
Names = tuple[str, ...]

_MOST = 12_000  # names that a survey collects


class Columns(dict[str, int]):
    """The column of each feature, from 1. Any other gets column 0, unless this is `growing`."""

    def __init__(self, names: Iterable[str] = (), growing: bool = False) -> None:
        super().__init__((name, column) for column, name in enumerate(names, 1))
        self._growing = growing
        self._products: dict[tuple[str, Names, Names], tuple[Indices, Indices]] = {}

    def __missing__(self, name: str) -> int:
        if self._growing and len(self) < _MOST:
            self[name] = len(self) + 1
        return self.get(name, 0)

    def product(self, prefix: str, first: Names, second: Names) -> tuple[Indices, Indices]:
        """For a feature of each pair of names: which of them have columns, and those columns."""
        if (found := self._products.get(key := (prefix, first, second))) is None:
            if len(self._products) > 2000:
                self._products.clear()
            names = (f"{prefix}{one} {other}" for one in first for other in second)
            columns = np.fromiter(map(self.__getitem__, names), np.intp)
            (kept,) = columns.nonzero()
            found = self._products[key] = kept, columns[kept]
        return found


class Table:
    """Gathers rows of features, one by one or in blocks."""

    def __init__(self, columns: Columns, height: int) -> None:
        self._columns, self.height = columns, height
        self._rows: list[int] = []
        self._named: list[int] = []
        self._amounts: list[float] = []
        self._blocks: list[tuple[int, Indices, Array]] = []

    def more_rows(self, count: int) -> int:
        """Add rows, and give the number of the first."""
        self.height += count
        return self.height - count

    def put(self, row: int, features: Mapping[str, float]) -> None:
        self._rows += [row] * len(features)
        self._named += map(self._columns.__getitem__, features)
        self._amounts += features.values()

    def put_block(self, row: int, prefix: str, first: Names, second: Names, block: Array) -> None:
        """Fill rows from `row` on. Each entry of `block` has a number for each pair of names."""
        kept, columns = self._columns.product(prefix, first, second)
        if len(kept):
            self._blocks.append((row, columns, block.reshape(len(block), -1).take(kept, 1)))

    def array(self) -> Array:
        array = np.zeros((self.height, len(self._columns) + 1), np.float32)
        array[self._rows, self._named] = self._amounts
        for row, columns, block in self._blocks:
            array[row : row + len(block), columns] = block
        return np.ascontiguousarray(array[:, 1:])
