"""Boards of spaces: squares, hexagons and tracks."""

from collections.abc import Sequence
from functools import cached_property
from operator import attrgetter
from string import ascii_lowercase
from typing import Any

from pnp.rulesfile.language.meter import Meter
from pnp.rulesfile.language.values import FixedList, Mistake, Several, noun
from pnp.rulesfile.runtime.pieces import Holder

ATTRIBUTES = "column", "row", "name", "number", "sides", "touching"
WIDEST, LONGEST = len(ascii_lowercase), 500

_SIDES = (0, -1), (-1, 0), (1, 0), (0, 1)
_CORNERS = (-1, -1), (1, -1), (-1, 1), (1, 1)
_HEX_SIDES = (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1)  # with the columns slanted


class Space(Holder):
    noun = "a space"
    f_sides: Sequence["Space"]
    f_touching: Sequence["Space"]

    def __init__(self, grid: "Grid", index: int, column: int, row: int, name: str) -> None:
        super().__init__()
        self.grid, self.index, self.column, self.row, self.name = grid, index, column, row, name
        self.bit = 0  # in walks
        self.fix(column=column, row=row, name=name, number=index + 1)

    def __str__(self) -> str:
        return self.name


class Grid(Several):
    """`shape` is square, hex (every second row lies half a space to the right) or track."""

    noun = "a grid"
    methods = "at", "lines", "reach", "within"

    def __init__(self, columns: int, rows: int, shape: str, meter: Meter) -> None:
        self.columns, self.rows, self.shape, self._meter = columns, rows, shape, meter
        self.name = ""
        self.spaces = tuple(
            Space(self, index, column, row, self._name(column, row))
            for index, (row, column) in enumerate(divmod(i, columns) for i in range(columns * rows))
        )
        self._named = {space.name: space for space in self.spaces}
        self._lines: dict[int, FixedList] = {}
        self._sides = _HEX_SIDES if shape == "hex" else _SIDES
        self._touching = _HEX_SIDES if shape == "hex" else (*_SIDES, *_CORNERS)
        for space in self.spaces:
            space.f_sides = self._around(space, self._sides)
            space.f_touching = self._around(space, self._touching)
        # For walks a space is a bit. Unused bits after each row keep a shift from wrapping round.
        self._row = columns + 2
        for space in self.spaces:
            slant = rows // 2 - space.row // 2 if shape == "hex" else 0
            space.bit = 1 << space.row * self._row + space.column + slant
        self._all = sum(space.bit for space in self.spaces)

    @cached_property
    def _by_byte(self) -> list[list[tuple[Space, ...]]]:
        places = [space.bit.bit_length() - 1 for space in self.spaces]
        return [_subsets(self.spaces, places, at) for at in range(0, places[-1] + 1, 8)]

    def _name(self, column: int, row: int) -> str:
        return str(column + 1) if self.shape == "track" else f"{ascii_lowercase[column]}{row + 1}"

    def _step(self, space: Space, way: tuple[int, int], times: int = 1) -> Space | None:
        column, row = space.column + way[0] * times, space.row + way[1] * times
        return self.at(column + (row // 2 - space.row // 2) * (self.shape == "hex"), row)

    def _around(self, space: Space, ways: Sequence[tuple[int, int]]) -> FixedList:
        near = filter(None, (self._step(space, way) for way in ways))
        return FixedList(sorted(near, key=attrgetter("index")))

    def listed(self) -> tuple[Space, ...]:
        return self.spaces

    def __getitem__(self, index: Any) -> Any:
        return self._named[index] if isinstance(index, str) else self.spaces[index]

    def __str__(self) -> str:
        return f"the {self.name}"

    def at(self, column: int, row: int = 0) -> Space | None:
        inside = 0 <= column < self.columns and 0 <= row < self.rows
        return self.spaces[row * self.columns + column] if inside else None

    def lines(self, length: int) -> FixedList:
        if type(length) is not int or length < 2:
            raise Mistake("A line is two spaces or more.", "Write lines(3), for runs of three.")
        if length > max(self.columns, self.rows):
            return FixedList()
        if length not in self._lines:
            runs = (
                FixedList(self._step(space, way, times) for times in range(length))
                for space in self.spaces
                for way in self._touching
                if way[::-1] > (0, 0) and self._step(space, way, length - 1)
            )
            self._lines[length] = FixedList(runs)
        return self._lines[length]

    def within(self, start: Any, steps: int, avoid: Any = (), by: str = "touching") -> list[Space]:
        return self.reach(start, steps, avoid, by, _stopping=True)

    def reach(
        self, start: Any, steps: int, avoid: Any = (), by: str = "touching", _stopping: bool = False
    ) -> list[Space]:
        if by != "touching" and by != "sides":
            raise Mistake("A walk goes by sides or by all that touches.", 'Write by="sides".')
        walls = self._bits(avoid if type(avoid) is list else self._meter.over(avoid))
        ends, roads, row = self._bits((start,)), self._all ^ walls, self._row
        self._meter.pay(abs(steps) + len(avoid) // 4 + len(self._by_byte))
        hexes, diagonals = self.shape == "hex", by == "touching"
        for _ in range(steps):
            sideways = ends << 1 | ends >> 1
            if hexes:
                reached = sideways | (ends << 1 | ends) << row - 1 | (ends << 1 | ends) >> row
            else:
                band = sideways | ends if diagonals else ends
                reached = sideways | band << row | band >> row
            ends = reached & roads | ends if _stopping else reached & roads
        found: list[Space] = []
        for subsets in self._by_byte:
            found += subsets[ends & 255]
            ends >>= 8
        return found

    def _bits(self, spaces: Sequence[Any]) -> int:
        bits = 0
        for space in spaces:
            if type(space) is not Space or space.grid is not self:
                message = f"This needs spaces of {self}, and was given {noun(type(space))}."
                raise Mistake(message, "Give the space to start from, then the steps.")
            bits |= space.bit
        return bits


def _subsets(spaces: Sequence[Space], places: list[int], first: int) -> list[tuple[Space, ...]]:
    """For each value of the eight bits from `first`, the spaces that it stands for."""
    subsets: list[tuple[Space, ...]] = [()]
    for place in range(first, first + 8):
        space = (spaces[places.index(place)],) if place in places else ()
        subsets += [each + space for each in subsets]
    return subsets
