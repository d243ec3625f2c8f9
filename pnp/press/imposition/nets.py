"""Nets: how the faces of a piece lie on flat paper, and where that is cut, folded and glued."""

from collections.abc import Sequence
from typing import NamedTuple

from fontTools.misc.transform import Identity, Offset, Transform

from pnp.content import Box, Diagnostic, Fault, Size
from pnp.content.faces import Face
from pnp.press.geometry import Line, mirror_x, mirror_y
from pnp.press.imposition.backs import behind

# A cross. Opposite faces add up to seven, and 1, 2, 3 run anticlockwise round their corner.
CROSS = {0: (0, 1), 1: (1, 1), 5: (2, 1), 4: (3, 1), 2: (1, 0), 3: (1, 2)}


class Panel(NamedTuple):
    face: Face
    matrix: Transform  # from the face to the net
    clip: Box | Line  # on the face: as much of its bleed as prints


class Net(NamedTuple):
    size: Size
    panels: tuple[Panel, ...]
    folds: tuple[Line, ...] = ()
    tabs: tuple[Line, ...] = ()  # outlines of the parts that take glue
    outline: Line = ()  # only where it must be cut round


def token(front: Face, back: Face, bleed: float) -> Net:
    """A two-sided rectangle folds along its longer edge."""
    width, height = front.size
    if width > height:
        return _tent(front, back, bleed, foot=0)
    clip = Box(-bleed, -bleed, width + bleed, height + 2 * bleed)
    panels = (
        Panel(front, Identity, clip),
        Panel(back, behind(Identity, width, mirror_x(width)), clip._replace(x=0)),
    )
    return Net(Size(2 * width, height), panels, folds=(((width, 0), (width, height)),))


def standee(front: Face, back: Face, bleed: float) -> Net:
    """A standee's net. Its two feet fold inwards and are glued together into a base."""
    return _tent(front, back, bleed, foot=min(max(front.size.height / 2, 6), 20))


def _tent(front: Face, back: Face, bleed: float, foot: float) -> Net:
    """The two sides head to head, about a fold."""
    width, height = front.size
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
    return Net(Size(width, 2 * ridge), panels, folds, tabs)


def die(sides: Sequence[Face]) -> Net:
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
    square = Box(0, 0, side, side)
    return Net(
        Size((4 + tab) * side, 3 * side),
        tuple(Panel(sides[n], Offset(x * side, y * side), square) for n, (x, y) in CROSS.items()),
        folds=(*(at((0, y), (4, y)) for y in (1, 2)), *(at((x, 1), (x, 2)) for x in range(1, 5))),
        tabs=(*above, *below, end),
        outline=tuple(point for edge in edges for point in edge),
    )
