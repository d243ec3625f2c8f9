"""What every export starts from: each item's drawings, and a safe name for its files."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pnp.content import Component, Game, Item, Source
from pnp.drawing.elements import document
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
    boxes_first = sorted(pieces, key=lambda piece: piece.component.kind != "box")
    faces = (drawing for piece in boxes_first for drawing in piece.sides.values())
    return next(faces, Drawing(document("", 1, 1), 1, 1, Source("pnp")))


def stems(game: Game) -> dict[Item, str]:
    """A file stem for every item, the same whatever part of the game is exported."""
    names = FileNames()
    return {
        item: names.claim(f"{component.id}-{item.id}")
        for component in game.components.values()
        for item in component.items
    }
