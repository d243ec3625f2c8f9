"""Where the spaces lie that depend on a number in the content, for templates, scenes and checks."""

from math import ceil
from random import Random

from pnp.content import Box, Game
from pnp.games.chocks_away.rules.cards import FlightPath

GAP = 1.5  # mm between neighbouring spaces


def route(game: Game, path: FlightPath) -> list[Box]:
    """A Flight Path's spaces: a zigzag down the card's `route`, different for every card."""
    area = game.components["flight-paths"].places["route"]
    side = game.components["drop-zones"].places["drop"].width
    random, spaces = Random(f"spaces {path.id}"), path.spaces
    across, down = area.width - side, area.height - side
    sway = max(0, (across - side) / max(2, spaces) - GAP)  # so that left and right never meet
    step = down / max(1, spaces - 1)
    slack = (step - (side + GAP) / 2) / 3  # nor two on the same side
    if slack < 0:  # too many for a zigzag
        return _winding(area, spaces, max(1, int(area.width // side)), side)[::-1]
    left = random.choice((True, False))
    boxes = []
    for index in range(spaces):
        inset = random.uniform(0, sway)
        y = index * step + random.uniform(0, slack) * (1 if index < spaces / 2 else -1)
        x = inset if left else across - inset
        boxes.append(Box(round(area.x + x, 1), round(area.y + y, 1), side, side))
        left = not left
    return boxes


def track(game: Game, last: int) -> list[Box]:
    """The reputation track from Take Off: as large as can be, winding up the board's `track`."""
    area = game.components["airspace"].places["track"]
    count = last + 1

    def pitch(columns: int) -> float:
        return min(area.width / columns, area.height / ceil(count / columns))

    columns = max(range(1, count + 1), key=pitch)
    return _winding(area, count, columns, pitch(columns) - GAP)


def _winding(area: Box, count: int, columns: int, side: float) -> list[Box]:
    """Squares from the bottom left upwards, in rows that run right and left by turns."""
    across, down = area.width / columns, area.height / ceil(count / columns)
    boxes = []
    for index in range(count):
        row, column = divmod(index, columns)
        if row % 2:
            column = columns - 1 - column
        x = area.x + (column + 0.5) * across - side / 2
        y = area.y + area.height - (row + 0.5) * down - side / 2
        boxes.append(Box(round(x, 2), round(y, 2), round(side, 2), round(side, 2)))
    return boxes
