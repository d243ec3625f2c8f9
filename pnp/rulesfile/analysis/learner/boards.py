"""What a player notices on a board: what is on each space, round it, and in line with it."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from pnp.rulesfile.analysis.learner.columns import Array, Names, Table
from pnp.rulesfile.analysis.learner.observation import Observation
from pnp.rulesfile.analysis.learner.traits import bounded
from pnp.rulesfile.runtime.grids import Grid, Space
from pnp.rulesfile.runtime.pieces import Card, Design, Player

_SMALL = 100  # spaces, for each to be learnt by its name
_MOST_LINED = 400  # spaces, for runs to be counted
_MOST_MARKS = 8  # of one field
_RUNS = (3, 1), (3, 2), (4, 2), (4, 3), (5, 3), (5, 4)  # a line's length, and how much is filled
_AROUND = "on", "beside", "touching", "near"
_WAYS = {"above": (0, -1), "below": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Geometry:
    """How these spaces of a grid lie to each other."""

    def __init__(self, grid: Grid, spaces: Sequence[Space]) -> None:
        self.grid, self.spaces = grid, spaces
        self.place = {space: place for place, space in enumerate(spaces)}
        small = len(spaces) <= _SMALL and not grid.endless
        self.names: Names = tuple(space.name for space in spaces) if small else ()
        self._around: dict[Space, Array] = {}
        self._columns, self._rows = np.array([(each.column, each.row) for each in spaces]).T

    def steps_from(self, start: Space) -> Any:
        across, down = self._columns - start.column, self._rows - start.row
        if self.grid.shape == "hex":
            across = across - self._rows // 2 + start.row // 2
            return (abs(across) + abs(down) + abs(across + down)) // 2
        if self.grid.shape != "map":
            return abs(across) + abs(down)
        steps, reached = {start: 0}, [start]
        for space in reached:
            reached += (new := [side for side in space.f_sides if side not in steps])
            steps |= dict.fromkeys(new, steps[space] + 1)
        return np.array([steps.get(space, len(self.spaces)) for space in self.spaces])

    def around(self, space: Space) -> Array:
        """The weight of every space in each of `_AROUND` and `_WAYS`, then the steps to it."""
        if space not in self._around:
            steps = self.steps_from(space)
            across, down = self._columns - space.column, self._rows - space.row
            corners = (abs(across * down) == 1) & (self.grid.shape == "square")
            ways = ((across == x) & (down == y) & (steps == 1) for x, y in _WAYS.values())
            near = steps == 0, steps == 1, (steps == 1) | corners, 0.6**steps * (steps > 0)
            self._around[space] = np.array([*near, *ways, steps], np.float32)
        return self._around[space]

    @cached_property
    def lines(self) -> tuple[Array, Array] | None:
        """The spaces of each straight run, and the count at which it is each of `_RUNS`."""
        if self.grid.endless or self.grid.shape == "map" or len(self.spaces) > _MOST_LINED:
            return None
        lengths = sorted({length for length, _ in _RUNS})
        if not (lines := [line for length in lengths for line in self.grid.lines(length)]):
            return None
        members = np.zeros((len(lines), len(self.spaces)), np.float32)
        for row, line in enumerate(lines):
            members[row, [self.place[space] for space in line]] = 1
        counts = [[many if len(line) == long else -1 for line in lines] for long, many in _RUNS]
        return members, np.array(counts, np.float32)


class Board:
    """A grid as it stands. Each of its `planes` has a number for every space."""

    def __init__(self, geometry: Geometry, seen: Observation) -> None:
        self._geometry, self._seen = geometry, seen
        view, me, spaces = seen.view, seen.perspective.me, geometry.spaces
        # A player's mark may be the player, or a word or a piece of theirs.
        self._marks: dict[Any, str] = {
            value: "mine" if player is me else "theirs"
            for player in (*view.setup.players, me)
            for value in (player, *(view.values[slot] for slot in player.slots.values()))
            if value is player or (isinstance(value, str | Design) and value)
        }
        self._names: list[str] = []
        self._planes: list[Any] = []
        for name in spaces[0].slots:
            self._add_field(name, [view.values[space.slots[name]] for space in spaces])
        for number, first in enumerate(spaces[0].piles):
            piles = [view.piles[space.piles[number].index] for space in spaces]
            self._add(f"{first.name} size", list(map(len, piles)))
            self._add_field(first.name, [pile[0] if pile else None for pile in piles])
        self._pawns = {
            name: space
            for name, space in seen.places.items()
            if isinstance(space, Space) and space.grid is geometry.grid
        }
        for name, space in self._pawns.items():
            self._add(name, geometry.around(space)[0])
        self.names: Names = tuple(self._names)
        self.planes = np.array(self._planes, np.float32).reshape(-1, len(spaces)).T

    def _add(self, name: str, plane: Any) -> None:
        self._names.append(name)
        self._planes.append(plane)

    def _add_field(self, name: str, values: list[Any]) -> None:
        marks = [self._mark(value) if value else "" for value in values]
        if "number" in marks:
            amounts = [bounded(v) if isinstance(v, int | float) else 0 for v in values]
            self._add(name, amounts)
            marks = [str(amount) if amount in (1, 2, 3) else "" for amount in amounts]
        if not (kinds := sorted(set(marks) - {""})[:_MOST_MARKS]):
            return
        marked = np.array(marks)
        filled, planes = marked != "", marked == np.array(kinds)[:, None]
        self._names += (f"{name} filled", *(f"{name} {kind}" for kind in kinds))
        self._planes += (filled, *planes)
        if len(kinds) <= 2 and (lines := self._geometry.lines):
            members, counts = lines
            along = planes.astype(np.float32) @ members.T
            runs = (along * (along == along.sum(0)))[:, None] == counts  # with no rival in them
            through = runs.reshape(-1, len(members)).astype(np.float32) @ members * ~filled
            self._names += (f"{name} {kind} {many} of {n}" for kind in kinds for n, many in _RUNS)
            self._planes += list(through)

    def _mark(self, value: Any) -> str:
        if isinstance(value, Card):
            value = value.design if self._seen.knows(value) else "hidden"
        if isinstance(value, (Player, Design, str)):
            return self._marks.get(value) or str(value)[:40]
        return "number" if isinstance(value, (int, float)) else "something"

    def put_position(self, table: Table) -> None:
        geometry, prefix = self._geometry, f"{self._geometry.grid.name} "
        table.put_block(0, prefix, ("has",), self.names, self.planes.sum(0)[None])
        table.put_block(0, prefix, geometry.names, self.names, self.planes[None])
        for name, space in self._pawns.items():
            around = geometry.around(space)[: len(_AROUND)] @ self.planes
            table.put_block(0, f"{name} ", _AROUND, self.names, around[None])

    def put_spaces(self, table: Table, row: int, prefix: str, spaces: Sequence[Space]) -> None:
        geometry, grid = self._geometry, self._geometry.grid
        around = np.array(list(map(geometry.around, spaces)))
        table.put_block(row, prefix, (*_AROUND, *_WAYS), self.names, around[:, :-1] @ self.planes)
        pawns = {name: geometry.place.get(space, 0) for name, space in self._pawns.items()}
        table.put_block(
            row, prefix, ("steps from",), tuple(pawns), around[:, -1, [*pawns.values()]]
        )
        table.put_block(row, prefix, (f"is {grid.name}",), geometry.names, around[:, 0])
        block = np.array([_bearings(space) for space in spaces], np.float32)
        table.put_block(row, prefix, ("at",), ("column", "row", "off centre", "crossing"), block)


def _bearings(space: Space) -> tuple[int, ...]:
    grid = space.grid
    off_centre = abs(2 * space.column + 1 - grid.columns) + abs(2 * space.row + 1 - grid.rows)
    return space.column, space.row, off_centre, 0 if grid.endless else len(space.f_touching)
