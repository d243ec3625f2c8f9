"""A position in the game's own pieces: the board, with the die and the cards to its right."""

from typing import TYPE_CHECKING

from pnp.content import Game
from pnp.content.scene import Piece, Scene, Spot
from pnp.games.drop_off.grid import each

if TYPE_CHECKING:
    from pnp.games.drop_off.events import Duelled, Roll
    from pnp.games.drop_off.state import Town

GAP = 8  # mm between the board and what lies beside it
DIE_SCALE = 2.0  # at its true size a die is a speck in a picture of the whole board


def position(town: "Town") -> Scene:
    # The deck is drawn even when it has run out, so that a replay's frames are all one size.
    beside = [die(town), deck(town)]
    if town.discards:
        beside.append(card(town, town.discards[-1]))
    return Scene((*board(town), *beside))


def board(town: "Town") -> list[Piece]:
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


def die(town: "Town", roll: "Roll | None" = None, row: int = 0) -> Piece:
    """The die as rolled, by default for this turn. Rows count up from just above the deck."""
    face = town.rules.faces.index((roll or town.roll).face)
    return Piece("die", at=_above_deck(town.rules.game, row), face=face, scale=DIE_SCALE)


def duel_dice(town: "Town", duel: "Duelled") -> list[Piece]:
    """Each side's deciding roll, under its logo."""
    game, (ours, theirs) = town.rules.game, duel.rolls[-1]
    scale = game.components["die"].size.height * DIE_SCALE / game.components["logos"].size.height
    pieces = []
    for seat, roll, row in ((duel.mover, ours, 0), (duel.rival, theirs, -3)):
        logo = town.organizations[seat].id
        pieces += [Piece("logos", logo, _above_deck(game, row + 1), scale=scale)]
        pieces += [die(town, roll, row)]
    return pieces


def deck(town: "Town") -> Piece:
    game = town.rules.game
    return Piece("mail", at=_beside(game, 0), back=game.components["mail"].back is not None)


def card(town: "Town", item: str) -> Piece:
    game = town.rules.game
    return Piece("mail", item, _beside(game, _card_pitch(game)))


def _above_deck(game: Game, row: int) -> Spot:
    pitch = game.components["die"].size.height * DIE_SCALE + GAP
    return _beside(game, -_card_pitch(game) / 2 - pitch * (row + 0.5))


def _card_pitch(game: Game) -> float:
    return game.components["mail"].size.height + GAP


def _beside(game: Game, down: float) -> Spot:
    widths = game.components["board"].size.width + game.components["mail"].size.width
    return Spot("board", dx=widths / 2 + GAP, dy=down)
