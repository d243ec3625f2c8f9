"""What a player might notice about a space on a board."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from pnp.rulesfile.analysis.bots.sight import Sight, bounded
from pnp.rulesfile.runtime.grids import Grid, Space
from pnp.rulesfile.runtime.pieces import Player

_MOST_NAMED = 64  # spaces on a board, for each to be learnt by name
_LINES = 3, 4, 5


def about_space(space: Space, sight: Sight) -> Iterator[tuple[str, float]]:
    grid, values = space.grid, sight.view.values
    if len(grid.spaces) <= _MOST_NAMED:
        yield f"={space.name}", 1
    yield "column", space.column
    yield "row", space.row
    yield (
        "off centre",
        abs(2 * space.column + 1 - grid.columns) + abs(2 * space.row + 1 - grid.rows),
    )
    yield "neighbours", len(space.f_touching)
    for name, other in sight.places.items():
        if isinstance(other, Space):
            yield f"from {name}", max(abs(space.column - other.column), abs(space.row - other.row))
    for field, slot in space.slots.items():
        sorts = _sorts(sight, grid, field)
        if isinstance(value := values[slot], int | float):
            yield field, bounded(value)
        yield f"{field} {sorts[space.index]}", 1
        yield from ((f"{field} {sorts[each.index]} beside", 1) for each in space.f_sides)
        yield from ((f"{field} {sorts[each.index]} touching", 1) for each in space.f_touching)
        if "mine" in sorts or "theirs" in sorts:
            for others in _lines(grid)[space.index]:
                line = [sorts[each] for each in others]
                mine, theirs = line.count("mine"), line.count("theirs")
                if not (mine and theirs):
                    yield f"{field} line of {len(line) + 1}: {mine} to {theirs}", 1


@lru_cache(8)
def _sorts(sight: Sight, grid: Grid, field: str) -> list[str]:
    """Each space's value in a word. A player may own it by a mark, such as their colour."""
    values = sight.view.values
    marks = {word: "theirs" for name, word in sight.words.items() if name.startswith("next ")}
    marks |= {word: "mine" for name, word in sight.words.items() if name.startswith("my ")}

    def sort(value: Any) -> str:
        if isinstance(value, Player):
            return "mine" if value is sight.me else "theirs"
        if isinstance(value, str) and value:
            return marks.get(value, value)
        return "empty" if value in (None, "", 0) else "full"

    return [sort(values[each.slots[field]]) for each in grid.spaces]


@lru_cache(16)
def _lines(grid: Grid) -> dict[int, list[Sequence[int]]]:
    """For each space, the rest of every straight run through it."""
    through: dict[int, list[Sequence[int]]] = defaultdict(list)
    for line in (line for length in _LINES for line in grid.lines(length)):
        for space in line:
            through[space.index].append([each.index for each in line if each is not space])
    return through
