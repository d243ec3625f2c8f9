"""Boards of spaces: squares, hexagons, tracks, maps, and grids with no edge."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from string import ascii_lowercase
from typing import Any, ClassVar

from pnp.content import suggest
from pnp.rulesfile.language.meter import Meter
from pnp.rulesfile.language.values import FixedList, Mistake, Several, as_name, noun
from pnp.rulesfile.runtime.pieces import Holder, Now, Pile

ATTRIBUTES = "column", "row", "name", "number", "sides", "touching"
WIDEST, LONGEST = len(ascii_lowercase), 500

Way = tuple[int, int]
_SIDES = (0, -1), (-1, 0), (1, 0), (0, 1)  # each of these is in reading order
_TOUCHING = (-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)
_HEX_SIDES = (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1)  # with the columns slanted


class Space(Holder):
    noun = "a space"

    def __init__(self, grid: "Grid", index: int, column: int, row: int, name: str) -> None:
        super().__init__()
        self.grid, self.index, self.column, self.row, self.name = grid, index, column, row, name
        self.title = name  # as it is printed
        self.piles: list[Pile] = []
        self.bit = 0  # in walks
        self.fix(column=column, row=row, name=name)
        if not grid.endless:
            self.fix(number=index + 1)

    @cached_property
    def f_sides(self) -> Sequence["Space"]:
        return FixedList(self.grid.around(self, diagonals=False))

    @cached_property
    def f_touching(self) -> Sequence["Space"]:
        return FixedList(self.grid.around(self, diagonals=True))

    def __str__(self) -> str:
        return self.name


class Grid(Several):
    """`shape` is square, hex (every second row lies half a space to the right), track or map."""

    noun = "a grid"
    methods: ClassVar[tuple[str, ...]] = "at", "lines", "reach", "within"
    endless = False
    spaces: Sequence[Space]

    def __init__(self, columns: int, rows: int, shape: str, meter: Meter) -> None:
        self.columns, self.rows, self.shape, self._meter = columns, rows, shape, meter
        self.name = ""
        self.owner: Holder | None = None  # a player who has one of their own

    def in_play(self, values: Sequence[Any], piles: Sequence[Any]) -> Sequence[Space]:
        """The spaces that a loop goes through, in a position with these values and piles."""
        return self.spaces

    def listed(self) -> tuple[Space, ...]:
        return tuple(self.spaces)

    @cached_property
    def _named(self) -> dict[str, Space]:
        return {space.name: space for space in self.spaces}

    def __getitem__(self, index: Any) -> Any:
        if not isinstance(index := as_name(index), str):
            return self.listed()[index]
        if index not in self._named:
            raise Mistake(f"No space of {self} is called '{index}'.", suggest(index, self._named))
        return self._named[index]

    def __str__(self) -> str:
        return f"the {self.name or 'grid'}"

    def at(self, column: int, row: int = 0) -> Space | None:
        inside = 0 <= column < self.columns and 0 <= row < self.rows
        return self.spaces[row * self.columns + column] if inside else None

    def _ways(self, diagonals: bool) -> Sequence[Way]:
        return _HEX_SIDES if self.shape == "hex" else _TOUCHING if diagonals else _SIDES

    def _step(self, space: Space, way: Way, times: int = 1) -> Space | None:
        column, row = space.column + way[0] * times, space.row + way[1] * times
        return self.at(column + (row // 2 - space.row // 2) * (self.shape == "hex"), row)

    def around(self, space: Space, diagonals: bool) -> Iterable[Space]:
        return filter(None, (self._step(space, way) for way in self._ways(diagonals)))

    def lines(self, length: int) -> list[Any]:
        if not isinstance(length, int) or length < 2:
            raise Mistake("A line is two spaces or more.", "Write lines(3), for runs of three.")
        return self._lines(length)

    def _lines(self, length: int) -> list[Any]:
        raise NotImplementedError

    def _run(self, start: Space, way: Way, steps: range) -> FixedList:
        return FixedList(self._step(start, way, times) for times in steps)

    @property
    def _forwards(self) -> list[Way]:
        """One way along each line: along the row, down the column, then the diagonals."""
        ways = [way for way in self._ways(diagonals=True) if way[::-1] > (0, 0)]
        return ways if self.shape == "hex" else sorted(ways, key=all)

    def within(self, start: Any, steps: int, avoid: Any = (), by: str = "touching") -> list[Space]:
        return self._walk(start, steps, self._listed(avoid), _diagonals(by), stopping=True)

    def reach(self, start: Any, steps: int, avoid: Any = (), by: str = "touching") -> list[Space]:
        return self._walk(start, steps, self._listed(avoid), _diagonals(by), stopping=False)

    def _listed(self, spaces: Any) -> Sequence[Any]:
        return spaces if type(spaces) is list else self._meter.over(spaces)

    def _walk(
        self, start: Any, steps: int, avoid: Sequence[Any], diagonals: bool, stopping: bool
    ) -> list[Space]:
        """Where the steps can end. With `stopping`, where fewer can too."""
        self._meter.pay(len(avoid) // 4)
        walls, ends = {*map(self._own, avoid)}, {self._own(start)}
        found = {*ends}
        for _ in range(steps):
            self._meter.pay(1 + len(ends))
            near = (space.f_touching if diagonals else space.f_sides for space in ends)
            ends = {each for spaces in near for each in spaces} - walls
            if stopping:
                ends -= found
                found |= ends
            if not ends:
                break
        return sorted(found if stopping else ends, key=_reading_order)

    def _own(self, space: Any) -> Space:
        if type(space) is not Space or space.grid is not self:
            message = f"This needs spaces of {self}, and was given {noun(type(space))}."
            raise Mistake(message, "Give the space to start from, then the steps.")
        return space


class Rectangle(Grid):
    """So many columns by so many rows. A walk shifts bits, one for each space, which is quick."""

    def __init__(self, columns: int, rows: int, shape: str, meter: Meter) -> None:
        super().__init__(columns, rows, shape, meter)
        self.spaces = tuple(
            Space(self, index, column, row, self._name(column, row))
            for index, (row, column) in enumerate(divmod(i, columns) for i in range(columns * rows))
        )
        self._runs: dict[int, FixedList] = {}
        self._row = columns + 2  # unused bits after each row keep a shift from wrapping round
        for space in self.spaces:
            slant = rows // 2 - space.row // 2 if shape == "hex" else 0
            space.bit = 1 << space.row * self._row + space.column + slant
        self._all = sum(space.bit for space in self.spaces)

    def _name(self, column: int, row: int) -> str:
        return str(column + 1) if self.shape == "track" else f"{ascii_lowercase[column]}{row + 1}"

    def _lines(self, length: int) -> FixedList:
        if length > max(self.columns, self.rows):
            return FixedList()
        if length not in self._runs:
            self._runs[length] = FixedList(
                self._run(space, way, range(length))
                for space in self.spaces
                for way in self._forwards
                if self._step(space, way, length - 1)
            )
        return self._runs[length]

    @cached_property
    def _by_byte(self) -> list[list[tuple[Space, ...]]]:
        places = [space.bit.bit_length() - 1 for space in self.spaces]
        return [_subsets(self.spaces, places, at) for at in range(0, places[-1] + 1, 8)]

    def _walk(
        self, start: Any, steps: int, avoid: Sequence[Any], diagonals: bool, stopping: bool
    ) -> list[Space]:
        ends, roads, row = self._own(start).bit, self._all, self._row
        for wall in avoid:
            roads &= ~self._own(wall).bit
        self._meter.pay(abs(steps) + len(avoid) // 4 + len(self._by_byte))
        for _ in range(steps):
            sideways = ends << 1 | ends >> 1
            if self.shape == "hex":
                reached = sideways | (ends << 1 | ends) << row - 1 | (ends << 1 | ends) >> row
            else:
                band = sideways | ends if diagonals else ends
                reached = sideways | band << row | band >> row
            ends = reached & roads | ends if stopping else reached & roads
        found: list[Space] = []
        for subsets in self._by_byte:
            found += subsets[ends & 255]
            ends >>= 8
        return found


class Map(Grid):
    """The places of a board, joined by links. Each link is a pair of names, or a longer chain."""

    noun = "a map"
    methods = "reach", "within"

    def __init__(self, board: str, names: Sequence[str], links: list[list[str]], meter: Meter):
        super().__init__(len(names), 1, "map", meter)
        self.board = board
        self.spaces = tuple(Space(self, index, index, 0, name) for index, name in enumerate(names))
        self._links: dict[Space, set[Space]] = {space: set() for space in self.spaces}
        for link in links:
            for one, other in pairwise(self._named[name] for name in link):
                self._links[one].add(other)
                self._links[other].add(one)

    def around(self, space: Space, diagonals: bool) -> Iterable[Space]:
        return sorted(self._links[space] - {space}, key=_reading_order)


class Endless(Grid):
    """A grid with no edge where `columns` or `rows` is 0. Spaces are made as they are reached.

    Every game of the setup shares them, so `spaces` and a space's `index` mean nothing to one game.
    """

    endless = True
    spaces: list[Space]
    make: Callable[[int, int], Space]  # the setup's, which gives a new space its values and piles

    def __init__(self, columns: int, rows: int, shape: str, meter: Meter, now: Now) -> None:
        super().__init__(columns, rows, shape, meter)
        self.spaces, self._now = [], now
        self._at: dict[tuple[int, int], Space] = {}
        self._starts: list[tuple[Space, int, Any]] = []  # each value's slot, and how it starts
        self._piles: list[tuple[Space, int]] = []

    def add(self, space: Space, starts: Sequence[Any]) -> None:
        self.spaces.append(space)
        self._starts += [(space, slot, starts[slot]) for slot in space.slots.values()]
        self._piles += [(space, pile.index) for pile in space.piles]
        self._at[space.column, space.row] = space

    def made(self, column: int, row: int) -> Space | None:
        return self._at.get((column, row))

    def at(self, column: int, row: int = 0) -> Space | None:
        if space := self._at.get((column, row)):
            return space
        if not (isinstance(column, int) and isinstance(row, int)):
            raise Mistake("A column and a row are whole numbers.", "Write at(0, 0).")
        edges = (column, self.columns), (row, self.rows)
        return self.make(column, row) if all(0 <= n < end or not end for n, end in edges) else None

    def __getitem__(self, index: Any) -> Any:
        if not isinstance(index, str):
            return self.listed()[index]
        found = re.fullmatch(r"(-?[0-9]{1,9}), ?(-?[0-9]{1,9})", index)
        if not (space := found and self.at(int(found[1]), int(found[2]))):
            hint = "With no edge, a space goes by its column and row: at(0, 0) is '0,0'."
            raise Mistake(f"No space of {self} is called '{index}'.", hint)
        return space

    def _in_use(self, values: Sequence[Any], piles: Sequence[Any]) -> set[Space]:
        """Those that hold a card, or have a value other than the one that they began with."""
        used = {space for space, slot, start in self._starts if values[slot] != start}
        return used | {space for space, index in self._piles if piles[index]}

    def in_play(self, values: Sequence[Any], piles: Sequence[Any]) -> list[Space]:
        used = self._in_use(values, piles)
        found = used.union(*(space.f_sides for space in used))
        return sorted(found, key=_reading_order) or self.spaces[:1]

    def listed(self) -> tuple[Space, ...]:
        spaces = self.in_play(self._now.values, self._now.piles)
        self._meter.pay(20 + len(spaces))
        return tuple(spaces)

    def _lines(self, length: int) -> list[Any]:
        """Those that pass through a space in use."""
        runs = {}
        for space in sorted(self._in_use(self._now.values, self._now.piles), key=_reading_order):
            self._meter.pay(4 * length * length)
            for way in self._forwards:
                for back in reversed(range(length)):
                    if all(run := self._run(space, way, range(-back, length - back))):
                        runs[run[0], way] = run
        return list(runs.values())


def _reading_order(space: Space) -> tuple[int, int]:
    return space.row, space.column


def _diagonals(by: Any) -> bool:
    if by != "touching" and by != "sides":
        raise Mistake("A walk goes by sides or by all that touches.", 'Write by="sides".')
    return bool(by == "touching")


def _subsets(spaces: Sequence[Space], places: list[int], first: int) -> list[tuple[Space, ...]]:
    """For each value of the eight bits from `first`, the spaces that it stands for."""
    subsets: list[tuple[Space, ...]] = [()]
    for place in range(first, first + 8):
        space = (spaces[places.index(place)],) if place in places else ()
        subsets += [each + space for each in subsets]
    return subsets
