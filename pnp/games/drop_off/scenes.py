"""A position in the game's own pieces: the board, with the die and the cards to its right."""

from collections.abc import Iterable
from typing import NamedTuple

from pnp.content import Game
from pnp.content.scene import Piece, Scene, Spot
from pnp.games.drop_off.events import Duelled, Roll
from pnp.games.drop_off.grid import each
from pnp.games.drop_off.position import Position

GAP = 8  # mm between the board and what lies beside it
STREET = 7  # mm shown round the spaces of a close-up
DIE_SCALE = 2.0  # at its true size a die is a speck in a picture of the whole board


def position(town: Position) -> Scene:
    # The deck is drawn even when it has run out, so that a replay's frames are all one size.
    beside = [die(town), deck(town)]
    if town.discards:
        beside.append(card(town, town.discards[-1]))
    return Scene((*board(town), *beside))


def board(town: Position) -> list[Piece]:
    game, names = town.rules.game, town.rules.grid.names
    # A van stands low on its space, so that the logo under it still shows.
    low = (game.components["logos"].size.height - game.components["vans"].size.height) / 2
    pieces = [Piece("board", name="board")]
    for organization, logos in zip(town.organizations, town.logos, strict=True):
        pieces += [Piece("logos", organization.id, on(names[space])) for space in each(logos)]
    for organization, van in zip(town.organizations, town.vans, strict=True):
        pieces.append(Piece("vans", organization.id, Spot("board", names[van], dy=max(0, low))))
    return pieces


def on(place: str) -> Spot:
    return Spot("board", place)


def die(town: Position, roll: "Roll | None" = None) -> Piece:
    """The die as rolled, by default for this turn, just above the deck."""
    game, face = town.rules.game, town.rules.faces.index((roll or town.roll).face)
    up = (_card_pitch(game) + game.components["die"].size.height * DIE_SCALE + GAP) / 2
    return Piece("die", at=_beside(game, -up), face=face, scale=DIE_SCALE)


def duel_dice(town: Position, duel: "Duelled") -> list[Piece]:
    """Each side's deciding roll, under its logo."""
    components, pieces = town.rules.game.components, []
    scale = components["die"].size.height * DIE_SCALE / components["logos"].size.height
    for seat, roll in zip((duel.mover, duel.rival), duel.rolls[-1], strict=True):
        pieces += [Piece("logos", town.organizations[seat].id, scale=scale), die(town, roll)]
    return pieces


class Block(NamedTuple):
    """A rectangle of spaces, by its columns and rows counted from 0."""

    columns: range
    rows: range

    @classmethod
    def round(cls, town: Position, places: Iterable[str], columns: int, rows: int) -> "Block":
        """At least that large. It grows towards the nearer edges, which bear the spaces' names."""
        size = town.rules.grid.size
        cells = [(ord(place[0]) - ord("a"), int(place[1:]) - 1) for place in places]

        def span(used: tuple[int, ...], least: int) -> range:
            low, high = min(used), max(used) + 1
            length = max(high - low, min(least, size))
            start = max(0, high - length) if low <= size - high else min(low, size - length)
            return range(start, start + length)

        return cls(*map(span, zip(*cells, strict=True), (columns, rows)))

    @property
    def area(self) -> int:
        return len(self.columns) * len(self.rows)


def close_up(town: Position, block: Block, *beside: Piece) -> Scene:
    """Part of the board, and to its right a column of other pieces."""
    components, grid = town.rules.game.components, town.rules.grid
    first, last = (grid.names[grid.rows[block.rows[end]][block.columns[end]]] for end in (0, -1))
    places, whole = components["board"].places, components["board"].size
    sizes = [[side * piece.scale for side in components[piece.component].size] for piece in beside]
    x = places[last].x + places[last].width + STREET + GAP / 2 - whole.width / 2
    x += max((width for width, _ in sizes), default=0) / 2
    y, column = places[first].y - STREET - whole.height / 2, []
    for index, (piece, (_, height)) in enumerate(zip(beside, sizes, strict=True)):
        column.append(piece._replace(at=Spot("board", None, x, y + height / 2), name=str(index)))
        y += height + GAP / 2
    window = Spot("board", first, -STREET, -STREET), Spot("board", last, STREET, STREET)
    return Scene((*board(town), *column), crop=(*window, *(Spot(piece.name) for piece in column)))


def deck(town: Position) -> Piece:
    game = town.rules.game
    return Piece("mail", at=_beside(game, 0), back=game.components["mail"].back is not None)


def card(town: Position, item: str) -> Piece:
    game = town.rules.game
    return Piece("mail", item, _beside(game, _card_pitch(game)))


def _card_pitch(game: Game) -> float:
    return game.components["mail"].size.height + GAP


def _beside(game: Game, down: float) -> Spot:
    widths = game.components["board"].size.width + game.components["mail"].size.width
    return Spot("board", dx=widths / 2 + GAP, dy=down)
