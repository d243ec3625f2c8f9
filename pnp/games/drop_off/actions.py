"""What a player can choose."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from pnp.games.drop_off.grid import Grid, each

if TYPE_CHECKING:
    from pnp.games.drop_off.state import Town


@dataclass(frozen=True, slots=True)
class Move:
    """Stop on a space, by whatever route."""

    space: int
    place: str

    @property
    def name(self) -> str:
        return f"move {self.place}"

    def describe(self, state: "Town") -> str:
        if rivals := state.rivals_beside(self.space):
            sequel = "duel " + " or ".join(state.organizations[seat].name for seat in rivals)
        elif self.space & state.logos[state.player]:
            sequel = "rest on your own logo"
        else:
            sequel = "draw a card"
        return f"Drive to {self.place} and {sequel}"


class Moves:
    """Lists moves a row at a time, from a cache: this is the hottest path in a simulation."""

    def __init__(self, grid: Grid) -> None:
        self._rows = [sum(row) for row in grid.rows]
        self._within = lru_cache(4096)(
            lambda spaces: tuple(Move(space, grid.names[space]) for space in each(spaces))
        )

    def to(self, spaces: int) -> list[Move]:
        moves: list[Move] = []
        for row in self._rows:
            moves += self._within(spaces & row)
        return moves


@dataclass(frozen=True, slots=True)
class Stay:
    """All that is left to a van with no legal move."""

    @property
    def name(self) -> str:
        return "stay"

    def describe(self, state: "Town") -> str:
        return "Stay where you are"


@dataclass(frozen=True, slots=True)
class Challenge:
    """Pick which of several neighbouring rivals to duel."""

    rival: int
    place: str

    @property
    def name(self) -> str:
        return f"duel {self.place}"

    def describe(self, state: "Town") -> str:
        return f"Duel {state.organizations[self.rival].name} on {self.place}"


Choice = Move | Stay | Challenge
