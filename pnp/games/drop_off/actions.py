"""What a player can choose."""

from dataclasses import dataclass
from typing import Any

from pnp.games.drop_off.grid import Grid


@dataclass(frozen=True, slots=True)
class Move:
    """Stop on a space, by whatever route."""

    space: int
    place: str

    @property
    def name(self) -> str:
        return f"move {self.place}"

    def describe(self, state: Any) -> str:
        if rivals := state.rivals_beside(self.space):
            sequel = "duel " + " or ".join(state.organizations[seat].name for seat in rivals)
        elif self.space & state.logos[state.player]:
            sequel = "rest on your own logo"
        else:
            sequel = "draw a card"
        return f"Drive to {self.place} and {sequel}"


class Moves:
    """Lists moves from tables, ten bits of the grid at a time: the hottest path in a simulation."""

    def __init__(self, grid: Grid) -> None:
        self._tables: list[list[list[Move]]] = []
        for first in range(0, grid.neighborhoods.bit_length(), 10):
            table: list[list[Move]] = [[]]
            for space in (1 << bit for bit in range(first, first + 10)):
                move = [Move(space, grid.names[space])] if space in grid.names else []
                table += [moves + move for moves in table]
            self._tables.append(table)

    def to(self, spaces: int) -> list[Move]:
        moves: list[Move] = []
        for table in self._tables:
            moves += table[spaces & 0b11111_11111]
            spaces >>= 10
        return moves


@dataclass(frozen=True, slots=True)
class Stay:
    """All that is left to a van with no legal move."""

    @property
    def name(self) -> str:
        return "stay"

    def describe(self, state: Any) -> str:
        return "Stay where you are"


@dataclass(frozen=True, slots=True)
class Challenge:
    """Pick which of several neighbouring rivals to duel."""

    rival: int
    place: str

    @property
    def name(self) -> str:
        return f"duel {self.place}"

    def describe(self, state: Any) -> str:
        return f"Duel {state.organizations[self.rival].name} on {self.place}"


Choice = Move | Stay | Challenge
