"""What every export starts from: each item's drawings, and a safe name for its files."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pnp.content import Component, Game, Item
from pnp.drawing.parts import Drawing
from pnp.output import FileNames


class File(NamedTuple):
    name: str
    data: bytes


class Artwork(NamedTuple):
    component: Component
    item: Item
    stem: str
    sides: Mapping[str, Drawing]  # by each face's name


def cover(pieces: Sequence[Artwork]) -> Drawing:
    """What stands for the game in a library: the front of its box, or else of its first piece."""
    piece = next((piece for piece in pieces if piece.component.kind == "box"), pieces[0])
    return piece.sides.get("front") or next(iter(piece.sides.values()))


def stems(game: Game) -> dict[Item, str]:
    """A file stem for every item, the same whatever part of the game is exported."""
    names = FileNames()
    return {
        item: names.claim(f"{component.id}-{item.id}")
        for component in game.components.values()
        for item in component.items
    }
