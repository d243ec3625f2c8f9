"""Where everything stands, and what can be read off the board."""

from pnp.engine import State
from pnp.games.drop_off.actions import Challenge, Choice
from pnp.games.drop_off.events import Roll
from pnp.games.drop_off.kit import Kit, Organization


class Position(State[Choice]):
    rules: Kit
    organizations: tuple[Organization, ...]
    homes: tuple[int, ...]
    vans: list[int]
    logos: list[int]
    spare: list[int]
    deck: list[str]
    discards: list[str]
    roll: Roll
    reach: int
    detour: bool
    idle: int
    challenges: tuple[Challenge, ...]

    def roads(self, seat: int) -> int:
        """The spaces that a van may cross: all but its rivals' logos."""
        return self.rules.grid.spaces - sum(self.logos) + self.logos[seat]

    def walled_in(self, seat: int) -> bool:
        """Whether no face of the die could move this van."""
        grid, van, roads = self.rules.grid, self.vans[seat], self.roads(seat)
        if not grid.touching[van] & roads:
            return True
        walks = (grid.walk(van, face, roads) for face in self.rules.faces if face)
        return not any(ends & grid.neighborhoods for ends in walks)

    def rivals_beside(self, space: int) -> list[int]:
        """The seats that the player's van would have to duel from `space`."""
        rivals = []
        if near := self.rules.grid.sides[space] & sum(self.vans):
            for seat, van in enumerate(self.vans):
                if van & near and seat != self.player:
                    rivals.append(seat)
        return rivals

    def scores(self) -> tuple[int, ...]:
        return tuple(logos.bit_count() for logos in self.logos)
