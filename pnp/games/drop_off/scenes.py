"""The pieces of the rulebook's diagrams: the board or a part of it, and what lies to its right."""

from collections.abc import Iterable
from typing import NamedTuple

from pnp.content import Game
from pnp.content.scene import Piece, Scene, Spot
from pnp.games.drop_off.town import Town
from pnp.rulesfile.runtime.grids import Space

GAP = 8  # mm between the board and what lies beside it
STREET = 7  # mm shown round the spaces of a close-up
DIE_SCALE = 2.0  # at its true size a die is a speck in a picture of the whole board


def board(town: Town) -> list[Piece]:
    game = town.kit.game
    # A van stands low on its space, so that the logo under it still shows.
    low = (game.components["logos"].size.height - game.components["vans"].size.height) / 2
    pieces = [Piece("board", name="board")]
    for organization, logos in zip(town.organizations, town.logos, strict=True):
        pieces += [Piece("logos", organization, on(space)) for space in logos]
    for organization, van in zip(town.organizations, town.vans, strict=True):
        pieces.append(Piece("vans", organization, Spot("board", van.name, dy=max(0, low))))
    return pieces


def on(space: Space) -> Spot:
    return Spot("board", space.name)


def die(town: Town, face: int | None = None) -> Piece:
    """The die as rolled, by default for this turn, just above the deck."""
    game, side = town.kit.game, town.kit.faces.index(town.face if face is None else face)
    up = (_card_pitch(game) + game.components["die"].size.height * DIE_SCALE + GAP) / 2
    return Piece("die", at=_beside(game, -up), face=side, scale=DIE_SCALE)


def duel_dice(town: Town, faces: dict[int, int]) -> list[Piece]:
    """Each seat's deciding roll, under its logo."""
    components, pieces = town.kit.game.components, []
    scale = components["die"].size.height * DIE_SCALE / components["logos"].size.height
    for seat, face in faces.items():
        pieces += [Piece("logos", town.organizations[seat], scale=scale), die(town, face)]
    return pieces


class Block(NamedTuple):
    """A rectangle of spaces, by its columns and rows counted from 0."""

    columns: range
    rows: range

    @classmethod
    def round(cls, town: Town, spaces: Iterable[Space], columns: int, rows: int) -> "Block":
        """At least that large. It grows towards the nearer edges, which bear the spaces' names."""
        size = town.grid.columns
        cells = [(space.column, space.row) for space in spaces]

        def span(used: tuple[int, ...], least: int) -> range:
            low, high = min(used), max(used) + 1
            length = max(high - low, min(least, size))
            start = max(0, high - length) if low <= size - high else min(low, size - length)
            return range(start, start + length)

        return cls(*map(span, zip(*cells, strict=True), (columns, rows)))

    @property
    def area(self) -> int:
        return len(self.columns) * len(self.rows)


def close_up(town: Town, block: Block, *beside: Piece) -> Scene:
    """Part of the board, and to its right a column of other pieces."""
    components, rows = town.kit.game.components, town.kit.rows
    first, last = (rows[block.rows[end]][block.columns[end]] for end in (0, -1))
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


def deck(town: Town) -> Piece:
    game = town.kit.game
    return Piece("mail", at=_beside(game, 0), back=game.components["mail"].back is not None)


def card(town: Town, item: str) -> Piece:
    game = town.kit.game
    return Piece("mail", item, _beside(game, _card_pitch(game)))


def _card_pitch(game: Game) -> float:
    return game.components["mail"].size.height + GAP


def _beside(game: Game, down: float) -> Spot:
    widths = game.components["board"].size.width + game.components["mail"].size.width
    return Spot("board", dx=widths / 2 + GAP, dy=down)
