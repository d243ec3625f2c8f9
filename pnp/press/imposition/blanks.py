"""Blanks: the flat shapes that are cut from a sheet, and folded or glued into pieces."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from fontTools.misc.transform import Identity, Offset, Transform

from pnp.content import Box, Component, Diagnostic, Fault, Item, Size
from pnp.press.geometry import Line, grow, mirror_x, mirror_y
from pnp.press.imposition.backs import behind
from pnp.press.imposition.layout import Footprint, Setup, card_fits
from pnp.press.imposition.packing import grids
from pnp.press.imposition.tiling import FLAP, Tile, tiles

UNDERLAP = 3.0  # art runs this far onto a flap, so that a seam glued slightly open shows no white

# A cross. Opposite faces add up to seven, and 1, 2, 3 run anticlockwise round their corner.
NET = {0: (0, 1), 1: (1, 1), 5: (2, 1), 4: (3, 1), 2: (1, 0), 3: (1, 2)}


class Face(NamedTuple):
    component: Component
    item: Item
    side: Literal["front", "back"] = "front"
    number: int | None = None  # which of a die's faces


class Panel(NamedTuple):
    face: Face
    matrix: Transform  # from the face to the blank
    clip: Box  # on the face


class Net(NamedTuple):
    """What the press draws on a blank, the same for every item of a component."""

    size: Size
    folds: tuple[Line, ...] = ()
    tabs: tuple[Line, ...] = ()  # outlines of the parts that take glue
    outline: Line = ()  # only where the blank is no rectangle
    tile: Tile | None = None
    board: tuple[Tile, ...] = ()  # every tile of the same board


@dataclass(frozen=True, eq=False, slots=True)
class Blank:
    net: Net
    panels: tuple[Panel, ...]
    reverse: Panel | None = None  # a card's back, for the layout to place

    @property
    def component(self) -> Component:
        return self.panels[0].face.component


def faces(component: Component, item: Item) -> list[Face]:
    """Every face of one piece."""
    if component.kind == "die":
        return [Face(component, item, "front", number) for number in range(len(NET))]
    front = Face(component, item)
    return [front, Face(component, item, "back")] if component.back else [front]


def blanks(component: Component, items: Iterable[Item], setup: Setup) -> list[list[Blank]]:
    """For each item, the blanks that make one copy of it."""
    if component.kind == "board":
        board = tuple(tiles(component.size, component.seams, setup.room, setup.gutter))
        made = [[_tile(Face(component, i), t, board, setup.bleed) for t in board] for i in items]
    else:
        make = {"card": _card, "token": _token, "standee": _standee, "die": _net}[component.kind]
        made = [[make(faces(component, item), setup.bleed)] for item in items]
    for blank in made[0] if made else ():
        _check_fit(blank, setup)
    return made


def _card(sides: Sequence[Face], bleed: float) -> Blank:
    size = sides[0].component.size
    front, *back = (Panel(face, Identity, grow(Box(0, 0, *size), bleed)) for face in sides)
    return Blank(Net(size), (front,), *back)


def _token(sides: Sequence[Face], bleed: float) -> Blank:
    """A two-sided token folds along its longer edge."""
    if len(sides) == 1:
        return _card(sides, bleed)
    front, back = sides
    width, height = front.component.size
    if width > height:
        return _tent(front, back, bleed, foot=0)
    clip = Box(-bleed, -bleed, width + bleed, height + 2 * bleed)
    panels = (
        Panel(front, Identity, clip),
        Panel(back, behind(Identity, width, mirror_x(width)), clip._replace(x=0)),
    )
    return Blank(Net(Size(2 * width, height), folds=(((width, 0), (width, height)),)), panels)


def _standee(sides: Sequence[Face], bleed: float) -> Blank:
    """Its two feet fold inwards and are glued, one on the other, into a base."""
    foot = min(max(sides[0].component.size.height / 2, 6), 20)
    return _tent(sides[0], sides[-1], bleed, foot)


def _tent(front: Face, back: Face, bleed: float, foot: float) -> Blank:
    """The two sides head to head, about a fold."""
    width, height = front.component.size
    ridge = foot + height
    clip = Box(-bleed, 0, width + 2 * bleed, height + (0 if foot else bleed))
    panels = (
        Panel(front, Offset(0, ridge), clip),
        Panel(back, behind(Offset(0, ridge), width, mirror_y(ridge)), clip),
    )
    creases = (foot, ridge, ridge + height) if foot else (ridge,)
    folds = tuple(((0.0, y), (width, y)) for y in creases)
    feet = (0, ridge + height) if foot else ()
    tabs = tuple(((0, y), (width, y), (width, y + foot), (0, y + foot)) for y in feet)
    return Blank(Net(Size(width, 2 * ridge), folds, tabs), panels)


def _net(sides: Sequence[Face], bleed: float) -> Blank:
    component = sides[0].component
    side, height = component.size
    if side != height:
        message = f"The faces of a die are square, but these are {side:g} × {height:g} mm."
        source = component.spec.source_of("size")
        raise Fault(Diagnostic("bad-value", source, message, f"Write [{side:g}, {side:g}]."))

    def at(*points: tuple[float, float]) -> Line:
        return tuple((x * side, y * side) for x, y in points)

    tab = min(1 / 3, 8 / side)
    above = [at((x, 1), (x + tab, 1 - tab), (x + 1 - tab, 1 - tab), (x + 1, 1)) for x in (0, 2, 3)]
    below = [at((x, 2), (x - tab, 2 + tab), (x - 1 + tab, 2 + tab), (x - 1, 2)) for x in (4, 3, 1)]
    end = at((4, 1), (4 + tab, 1 + tab), (4 + tab, 2 - tab), (4, 2))
    top, bottom = at((1, 0), (2, 0)), at((2, 3), (1, 3))
    edges = (above[0], top, *above[1:], end, *below[:2], bottom, below[2])
    net = Net(
        Size((4 + tab) * side, 3 * side),
        folds=(*(at((0, y), (4, y)) for y in (1, 2)), *(at((x, 1), (x, 2)) for x in range(1, 5))),
        tabs=(*above, *below, end),
        outline=tuple(point for edge in edges for point in edge),
    )
    square = Box(0, 0, side, side)
    panels = (Panel(sides[n], Offset(x * side, y * side), square) for n, (x, y) in NET.items())
    return Blank(net, tuple(panels))


def _tile(face: Face, tile: Tile, board: tuple[Tile, ...], bleed: float) -> Blank:
    if len(board) == 1:
        return _card([face], bleed)
    x, y, width, height = tile.box
    right, below = (min(flap, UNDERLAP) or bleed for flap in (tile.flap_right, tile.flap_below))
    clip = Box(x - bleed, y - bleed, bleed + width + right, bleed + height + below)
    return Blank(Net(tile.size, tile=tile, board=board), (Panel(face, Offset(-x, -y), clip),))


def _check_fit(blank: Blank, setup: Setup) -> None:
    component, size = blank.component, blank.net.size
    fits_flat = bool(grids(size, setup.room, setup.gutter))
    if fits_flat and card_fits(Footprint(size, blank.reverse is not None), setup):
        return
    key, what, hint = "size", f"'{component.id}'", "Make it smaller."
    limit = f"{setup.paper.title} has room for {setup.room.width:g} × {setup.room.height:g} mm"
    if component.seams is not None:
        key, hint = "seams", f"Add a seam, allowing for flaps of {FLAP:g} mm, or leave `seams` out."
        what = f"Tile {blank.net.tile.name} of {what}" if blank.net.tile else what
    elif fits_flat:
        limit = f"it does not fit on half of a sheet of {setup.paper.title}"
        hint = "Print it with --layout duplex or --layout fronts, or make it smaller."
    elif size != component.size:
        what = f"Unfolded, {what}"
    elif component.back is None:
        hint = "Make it smaller, or give it `kind: board` to have it tiled."
    message = f"{what} is {size.width:g} × {size.height:g} mm, but {limit}."
    raise Fault(Diagnostic("piece-too-large", component.spec.source_of(key), message, hint))
