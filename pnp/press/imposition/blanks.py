"""Blanks: what is cut from a sheet, and then folded or glued into a piece."""

from collections.abc import Sequence
from dataclasses import dataclass

from fontTools.misc.transform import Identity, Offset

from pnp.content import Box, Component, Item
from pnp.content.faces import Face, faces
from pnp.content.model import Seams
from pnp.press.geometry import Line, clip_polygon, grow
from pnp.press.imposition import nets, tuck_box
from pnp.press.imposition.blocks import Footprint, n_ups
from pnp.press.imposition.layout import Setup
from pnp.press.imposition.nets import Net, Panel
from pnp.press.imposition.tiling import Tile, tiles
from pnp.press.paper import PAPERS

UNDERLAP = 3.0  # art runs this far onto a flap, so that a seam glued slightly open shows no white


@dataclass(frozen=True, eq=False, slots=True)
class Blank:
    net: Net
    reverse: Panel | None = None  # a back for the layout to place
    tile: Tile | None = None
    board: tuple[Tile, ...] = ()  # every tile of the same board

    @property
    def component(self) -> Component:
        return self.net.panels[0].face.component

    @property
    def footprint(self) -> Footprint:
        if self.net.outline:
            return Footprint(self.net.size, "net")
        shape = "rect" if self.tile else self.component.shape
        return Footprint(self.net.size, shape, self.reverse is not None)

    @property
    def folds(self) -> bool:
        """Whether it is folded on a one-sided sheet: if it has a net's folds, or a back."""
        return bool(self.net.folds or self.reverse)


def blanks(component: Component, items: Sequence[Item], setup: Setup) -> list[list[Blank]]:
    """For each item, the blanks that make one copy of it."""
    if component.kind == "board":
        board = tuple(tiles(component.size, _seams(component, setup), setup.room, setup.gutter))
        if len(board) > 1:
            fronts = (Face(component, item) for item in items)
            return [[_tile(face, tile, board, setup.bleed) for tile in board] for face in fronts]
    return [_piece(faces(component, item), setup) for item in items]


def _seams(board: Component, setup: Setup) -> Seams | None:
    """A board's own seams are chosen for the usual papers, and another may need fewer, or more."""
    if (own := board.seams) is None or setup.paper.name in PAPERS:
        return own
    for seams in sorted(
        [Seams(), Seams(x=own.x), Seams(y=own.y), own], key=lambda s: len(s.x + s.y)
    ):
        sizes = (tile.size for tile in tiles(board.size, seams, setup.room, setup.gutter))
        if all(n_ups(Footprint(size), setup.room, setup.gutter) for size in sizes):
            return seams
    return None


def _piece(sides: Sequence[Face], setup: Setup) -> list[Blank]:
    component, bleed = sides[0].component, setup.bleed
    match component.kind:
        case "box":
            panels = {face.name: face for face in sides}
            strips = [tuck_box.strip(walls, panels, bleed) for walls in tuck_box.WHOLE]
            if not n_ups(Footprint(strips[0].size), setup.room, setup.gutter):
                strips = [tuck_box.strip(walls, panels, bleed) for walls in tuck_box.HALVES]
            return [Blank(net) for net in strips]
        case "die":
            return [Blank(nets.die(sides))]
        case "standee":
            return [Blank(nets.standee(sides[0], sides[-1], bleed))]
        case "token" if component.back and component.shape == "rect":
            return [Blank(nets.token(sides[0], sides[1], bleed))]
    clip = _bled(sides[0], grow(Box(0, 0, *component.size), bleed), bleed)
    front, *back = (Panel(face, Identity, clip) for face in sides)
    return [Blank(Net(component.size, (front,)), back[0] if back else None)]


def _tile(face: Face, tile: Tile, board: tuple[Tile, ...], bleed: float) -> Blank:
    x, y, width, height = tile.box
    right, below = (min(flap, UNDERLAP) or bleed for flap in (tile.flap_right, tile.flap_below))
    shown = Box(x - bleed, y - bleed, bleed + width + right, bleed + height + below)
    panel = Panel(face, Offset(-x, -y), _bled(face, shown, bleed))
    return Blank(Net(tile.size, (panel,)), tile=tile, board=board)


def _bled(face: Face, shown: Box, bleed: float) -> Box | Line:
    """As much of a face and its bleed as is in `shown`."""
    if face.component.shape == "rect":
        return shown
    return clip_polygon(face.outline.points(bleed), shown) or Box(0, 0, 0, 0)
