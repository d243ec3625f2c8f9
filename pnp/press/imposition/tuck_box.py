"""The net of a tuck box.

The walls stand in a row, and a glued seam closes them into a tube. The lid hangs from the front
and tucks in behind the cards, at a thumb notch. The floor hangs from the back and is glued to the
front. Each side has a dust flap at both ends.
"""

from collections.abc import Mapping, Sequence
from math import cos, pi, sin

from fontTools.misc.transform import Offset

from pnp.content import Box, Size
from pnp.content.faces import Face
from pnp.content.outline import Point
from pnp.press.geometry import Line
from pnp.press.imposition.nets import Net, Panel

WHOLE = (("left", "front", "right", "back"),)
HALVES = (("left", "front"), ("right", "back"))  # for a box too large for one sheet

TAB, TUCK, DUST = 10.0, 16.0, 14.0  # at their longest
TAPER = 1.5  # keeps a flap clear of the walls beside it
NOTCH = Size(18, 3)  # no deeper than the margin that text keeps


def strip(walls: Sequence[str], faces: Mapping[str, Face], bleed: float) -> Net:
    """Some walls, from left to right, with all that hangs from them and a seam at their end."""
    (width, height), depth = faces["front"].size, faces["left"].size.width
    tuck, tab = min(TUCK, height / 2), min(TAB, depth - 1, width / 2, height / 2)
    dust = min(DUST, depth, width / 2)
    top = depth + tuck if "front" in walls else dust
    foot = top + height
    lid = Box(-bleed, -bleed, width + 2 * bleed, depth + bleed)  # its hinge has no bleed

    panels: list[Panel] = []
    folds: list[Line] = []
    tabs: list[Line] = []
    above: list[Point] = []  # the outline's two long edges, both from left to right
    below: list[Point] = []
    x = 0.0
    for wall in walls:
        end = x + faces[wall].size.width
        # Art runs on past every edge but those that meet another panel.
        left, right = bleed * (wall == walls[0]), bleed * (wall == walls[-1])
        up, down = bleed * (wall != "front"), bleed * (wall != "back")
        clip = Box(-left, -up, left + end - x + right, up + height + down)
        panels.append(Panel(faces[wall], Offset(x, top), clip))
        folds.append(((end, top), (end, foot)))
        if wall == "front":
            panels.append(Panel(faces["top"], Offset(x, tuck), lid))
            folds += [((x, y), (end, y)) for y in (top, tuck)]
            above += [(x, top), *_tongue(x, end, tuck), (end, top)]
            below += [(x, foot), (end, foot)]
        elif wall == "back":
            panels.append(Panel(faces["bottom"], Offset(end, foot + depth).rotate(pi), lid))
            folds += [((x, y), (end, y)) for y in (foot, foot + depth)]
            tabs.append(_flap(x, end, foot + depth, tab))
            above += [(x, top), *_notch(x, end, top), (end, top)]
            below += [(x, foot), *tabs[-1], (end, foot)]
        else:
            folds += [((x, y), (end, y)) for y in (top, foot)]
            tabs.append(_flap(x, end, foot, dust))
            above += _flap(x, end, top, -dust)
            below += tabs[-1]
        x = end
    tabs.append(tuple((across, down) for down, across in _flap(top, foot, x, tab)))
    outline = tuple(dict.fromkeys([*above, *tabs[-1], *reversed(below)]))
    size = Size(x + tab, max(y for _, y in below))
    return Net(size, tuple(panels), tuple(folds), tuple(tabs), outline)


def _flap(start: float, end: float, hinge: float, length: float) -> Line:
    """A flap that hangs from a level hinge, or rises from it if `length` is negative."""
    taper, tip = min(TAPER + abs(length) / 8, (end - start) / 3), hinge + length
    return (start, hinge), (start + taper, tip), (end - taper, tip), (end, hinge)


def _tongue(start: float, end: float, length: float) -> Line:
    """The lid's tuck, from its hinge up to y = 0, with rounded corners."""
    ease, radius = min(0.5, (end - start) / 8), min(0.6 * length, (end - start) / 4)
    angles = (pi / 2 * step / 8 for step in range(9))
    corner = [(ease + radius * (1 - cos(a)), radius * (1 - sin(a))) for a in angles]
    side = [(0, length), *corner]
    return (*((start + x, y) for x, y in side), *((end - x, y) for x, y in reversed(side)))


def _notch(start: float, end: float, y: float) -> Line:
    middle, half = (start + end) / 2, min(NOTCH.width, (end - start) / 2) / 2
    steps = (step / 6 for step in range(-6, 7))
    return tuple((middle + half * t, y + min(NOTCH.height, half) * (1 - t * t)) for t in steps)
