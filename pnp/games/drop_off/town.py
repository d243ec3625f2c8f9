"""A position in the game's own terms. This is all that the Python here knows of play.py's names."""

from collections.abc import Iterable

from pnp.games.drop_off.kit import Kit
from pnp.rulesfile.runtime.grids import Space
from pnp.rulesfile.runtime.position import Position
from pnp.rulesfile.runtime.setup import Setup


def is_familiar(setup: Setup) -> bool:
    """Whether a changed rules file still keeps what `Town` reads."""
    player, grids = setup.players[0], setup.grids
    return bool(
        grids and "logo" in grids[0][0].slots and {"piece", "van", "_home"} <= {*player.slots}
    )


class Town:
    """`organizations`, `homes`, `vans` and `logos` go by seat."""

    def __init__(self, kit: Kit, state: Position) -> None:
        players = state.setup.players
        self.kit, self.state, self.grid = kit, state, state.setup.grids[0]
        self.player, self.players, self.turn = state.player, state.players, state.turn
        self.organizations = [state.get(player, "piece").design.id for player in players]
        self.homes: list[Space] = [state.get(player, "_home") for player in players]
        self.vans: list[Space] = [state.get(player, "van") for player in players]
        self.logos: list[list[Space]] = [[] for _ in players]
        for space in self.grid.spaces:
            if holder := state.get(space, "logo"):
                self.logos[holder.seat].append(space)
        self.face: int = kit.faces[state.rolled[1] if state.rolled else 0]

    @property
    def van(self) -> Space:
        return self.vans[self.player]

    @property
    def walls(self) -> list[Space]:
        """The rivals' logos."""
        return [s for seat, held in enumerate(self.logos) if seat != self.player for s in held]

    def is_neighborhood(self, space: Space) -> bool:
        edges = 0, self.grid.columns - 1
        return space.column not in edges or space.row not in edges

    def is_plain(self, seat: int) -> bool:
        """Whether this seat's rolls count as they fall."""
        numbers = self.kit.numbers
        penalised = numbers.usps_penalty and numbers.penalised == self.organizations[seat]
        return not (penalised and numbers.penalty)

    def reach(self, start: Space, steps: int, walls: Iterable[Space]) -> list[Space]:
        with self.state.setup.lock:
            self.state.setup.machine.meter.restart()
            return self.grid.reach(start, steps, list(walls))

    def stops(self, steps: int, walls: Iterable[Space]) -> list[Space]:
        ends = self.reach(self.van, steps, walls) if steps else []
        return [space for space in ends if self.is_neighborhood(space)]

    def walled_in(self) -> bool:
        """Whether no face of the die could move the player's van."""
        walls = self.walls
        return not any(self.stops(face, walls) for face in self.kit.faces)
