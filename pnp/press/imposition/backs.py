"""Where a back is placed.

Flipping a sheet on either edge and folding it in half are all reflections of the page, so a
back's place is its front's, seen in a mirror.
"""

from typing import Literal

from fontTools.misc.transform import Offset, Transform

from pnp.content.outline import Point
from pnp.press.geometry import mapped, mirror_x, mirror_y
from pnp.press.imposition.blocks import Placement
from pnp.press.paper import Paper

Flip = Literal["long", "short"]


def flipped(paper: Paper, edge: Flip, offset: Point = (0, 0)) -> Transform:
    """From a place on a sheet's front page to the place behind it on its back page."""
    mirror = mirror_x(paper.width / 2) if edge == "long" else mirror_y(paper.height / 2)
    return Offset(*offset).transform(mirror)


def behind(front: Transform, width: float, mirror: Transform) -> Transform:
    """How to print a back, if the paper is flipped or folded by `mirror`.

    Turning a piece over left to right is a reflection too, so the two leave its back readable.
    """
    return mirror.transform(front).transform(mirror_x(width / 2))


def place_back(front: Placement, width: float, mirror: Transform) -> Placement:
    return Placement(front.piece, mapped(front.cut, mirror), behind(front.matrix, width, mirror))
