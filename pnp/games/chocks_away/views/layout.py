"""Where the spaces lie that depend on a number in the content, for templates, scenes and checks."""

from math import ceil
from random import Random

from pnp.content import Box, Game
from pnp.games.chocks_away.rules.cards import FlightPath
from pnp.games.chocks_away.rules.kit import Kit
from pnp.games.chocks_away.rules.schema import TIERS, Tier

GAP = 1.5  # mm between neighbouring spaces
TAB = 4.5  # mm at the left of a wide space, for its number


def route(game: Game, path: FlightPath) -> list[Box]:
    """A Flight Path's spaces, within its card's `route`. They take after the Drop Zone's space."""
    area = game.components["flight-paths"].places["route"]
    drop = game.components["drop-zones"].places["drop"]
    return _rows(area, path.spaces, drop) if _is_wide(drop) else _zigzag(area, path, drop.width)


def _is_wide(space: Box) -> bool:
    return space.width >= 2 * space.height


def berths(game: Game, space: Box) -> list[Box]:
    """Where each seat's planes stand on a wide space. A square one has no berths."""
    if not _is_wide(space):
        return []
    planes = game.components["planes"]
    (width, height), seats = planes.size, len(planes.items)
    pitch = (space.width - TAB - width - 0.4) / max(1, seats - 1)
    x, y = space.x + TAB, space.y + (space.height - height) / 2
    return [Box(round(x + pitch * seat, 2), round(y, 2), width, height) for seat in range(seats)]


def _rows(area: Box, count: int, drop: Box) -> list[Box]:
    """One under another; or, if there are too many for that, winding down in pairs."""
    columns = 1 if count * drop.height <= area.height else 2
    width = (min(area.width, drop.width) + GAP) / columns - GAP
    down, boxes = area.height / ceil(count / columns), []
    for index in range(count):
        row, column = divmod(index, columns)
        x = area.x + (width + GAP) * (columns - 1 - column if row % 2 else column)
        y = area.y + (row + 0.5) * down - drop.height / 2
        boxes.append(Box(round(x, 2), round(y, 2), round(width, 2), drop.height))
    return boxes


def _zigzag(area: Box, path: FlightPath, side: float) -> list[Box]:
    """Squares, in a line that is different for every card."""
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


def store(kit: Kit) -> list[Box]:
    """A tab for each card of the Store: along the board's `store`, or else its numbered places."""
    places, count = kit.game.components["airspace"].places, kit.rules.store_size
    if "store" not in places:
        return [places[f"store-{number + 1}"] for number in range(count)]
    area, width = places["store"], kit.game.components["tactical"].size.width
    return [area._replace(x=area.x + (width + GAP) * at, width=width) for at in range(count)]


def column(kit: Kit, tier: Tier) -> int:
    """The number of a tier's first Mission, from 1 on the left."""
    return 1 + sum(kit.rules.missions[each] for each in TIERS[: TIERS.index(tier)])


def earned(kit: Kit) -> list[Box]:
    """Where the Rookie tokens go: in a row over the first Hot Shot, unless the board has places."""
    places, count = kit.game.components["airspace"].places, kit.rules.missions[TIERS[0]]
    if "earned-1" in places:
        return [places[f"earned-{number + 1}"] for number in range(count)]
    path, token = (places[f"{name}-{column(kit, TIERS[1])}"] for name in ("path", "token"))
    pitch = max(token.width + GAP, (path.width - token.width) / max(2, count - 1))
    y = token.y - token.height - GAP
    return [token._replace(x=token.x - pitch * at, y=y) for at in reversed(range(count))]


def sign(kit: Kit, tier: Tier) -> Box:
    """What says how a tier opens: over its first Mission, unless the board has a place for it."""
    places = kit.game.components["airspace"].places
    if f"unlock-{tier}" in places:
        return places[f"unlock-{tier}"]
    path, token = (places[f"{name}-{column(kit, tier)}"] for name in ("path", "token"))
    foot, lines = (earned(kit)[0].y, 1) if tier == TIERS[1] else (token.y, 2)
    return Box(path.x, foot - GAP - 6 * lines, path.width, 6 * lines)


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
