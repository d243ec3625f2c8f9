"""A position on the table as plain data: an engine describes it, and `render` draws it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple


class Spot(NamedTuple):
    """A point: the centre of `place` on the piece named `on`, moved by `dx` and `dy` mm.

    Without a place it is the centre of that piece, and without a piece the table's origin.
    """

    on: str | None = None
    place: str | None = None
    dx: float = 0
    dy: float = 0


class Piece(NamedTuple):
    """An item (by default the component's first), centred on `at`, over the pieces before it."""

    component: str
    item: str | None = None
    at: Spot = Spot()
    name: str | None = None  # lets later spots refer to this piece
    back: bool = False
    face: int = 0  # of a die, counted from 0
    turn: float = 0  # degrees clockwise
    scale: float = 1
    picked: bool = False  # chosen already, as one of several


class Area(NamedTuple):
    """An outlined part of the table that no piece prints: a pile's place, a space, a counter."""

    name: str  # spots refer to it as to a named piece
    at: Spot  # its centre
    width: float
    height: float
    title: str = ""  # small, in the 8 mm above its top edge
    text: str = ""  # large, in the middle
    seat: int | None = None  # tints it in that seat's colour


class Contents(NamedTuple):
    """All of a pile, top first, for a viewer to look through. Its pieces' `at` means nothing."""

    title: str
    pieces: tuple[Piece, ...]
    at: Spot | None = None  # where it lies, if it is on the table
    seat: int | None = None  # whose it is
    summary: tuple[str, ...] = ()  # a few short lines, always in sight beside the table


class Arrow(NamedTuple):
    through: tuple[Spot, ...]


class Label(NamedTuple):
    """A numeral or a few characters on a disc. Words belong in the caption, with the content."""

    at: Spot
    text: str


class Ring(NamedTuple):
    """An outline round a place or a piece, crossed out if it is `barred`."""

    at: Spot
    barred: bool = False


class Tint(NamedTuple):
    """A place shaded from 0 to 1, for heat maps."""

    at: Spot
    strength: float
    text: str = ""


Mark = Arrow | Label | Ring | Tint


@dataclass(frozen=True)
class Scene:
    """`facts` lets a caption quote the position. `crop` shows only the area round those places.

    A spot in `crop` without a place names a piece that is shown whole, wherever it lies.
    """

    pieces: tuple[Piece | Area, ...]
    marks: tuple[Mark, ...] = ()
    facts: Mapping[str, Any] = field(default_factory=dict)
    crop: tuple[Spot, ...] = ()
    hand: tuple[Piece, ...] = ()  # what the viewer holds, shown apart from the table
    piles: tuple[Contents, ...] = ()  # those that the viewer may open
