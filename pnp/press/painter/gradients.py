"""Linear and radial gradients as PDF shadings."""

from itertools import pairwise
from typing import NamedTuple

from fontTools.misc.transform import Transform
from lxml.etree import _Element as Element

from pnp.press.painter import values
from pnp.press.painter.objects import Resource
from pnp.press.painter.refusal import NeedsPixels, bad_value
from pnp.press.painter.style import Style, inherited
from pnp.press.painter.tree import Tree, name
from pnp.press.painter.values import Colour, operands

Stops = list[tuple[float, Colour]]
_OVERRUN = 1.01  # pdfium stops just short of a shading's end, so the last colour has to run on


class Gradient(NamedTuple):
    colours: Resource
    opacity: Resource | float  # a shading in greys, if it varies
    matrix: Transform
    fits_shape: bool  # its units are the shape's own box, not the user's


def read(tree: Tree, element: Element, style: Style, root: Style) -> Gradient | Colour | None:
    chain, given = tree.templates(element), tree.settings(element)
    holder = next((each for each in chain if any(name(child) == "stop" for child in each)), element)
    stops = _stops(holder, inherited(holder, root))
    fits_shape = given.get("gradientUnits") != "userSpaceOnUse"
    across, down = (1.0, 1.0) if fits_shape else style.viewport
    slant = 1.0 if fits_shape else values.diagonal(style.viewport)

    def place(key: str, default: str) -> float:
        whole = across if "x" in key else down if "y" in key else slant
        return (values.size if "r" in key else values.length)(given.get(key, default), whole)

    if name(element) == "linearGradient":
        start, end = (place("x1", "0"), place("y1", "0")), (place("x2", "100%"), place("y2", "0"))
        kind, coords, empty = 2, [*start, *end], start == end
    else:
        circle = [place("cx", "50%"), place("cy", "50%"), place("r", "50%")]
        focus = [place("fx", given.get("cx", "50%")), place("fy", given.get("cy", "50%"))]
        kind, coords, empty = 3, [*focus, place("fr", "0"), *circle], not circle[2]
    if empty or len(stops) < 2:
        return stops[-1][1] if stops else None
    if (spread := given.get("spreadMethod", "pad")) in ("reflect", "repeat"):
        raise NeedsPixels("A repeating gradient")
    if spread != "pad":
        raise bad_value(spread, "a spreadMethod", "Choose from: pad, reflect, repeat.")

    half = len(coords) // 2
    coords[half:] = [a + (b - a) * _OVERRUN for a, b in zip(coords, coords[half:], strict=False)]
    if kind == 3:
        coords[-1] = max(coords[-1], 0)  # a radius
    shape = f"/ShadingType {kind}/ColorSpace/DeviceRGB/Coords[{operands(coords)}]/Extend[true true]"
    stops = [(0.0, stops[0][1]), *((at / _OVERRUN, c) for at, c in stops), (1.0, stops[-1][1])]
    opacity: Resource | float = stops[0][1].alpha
    if any(colour.alpha != opacity for _, colour in stops):
        opacity = _shading(shape, [(at, Colour(operands([c.alpha] * 3))) for at, c in stops])
    matrix = values.transform(given.get("gradientTransform", ""))
    return Gradient(_shading(shape, stops), opacity, matrix, fits_shape)


def _stops(holder: Element, around: Style) -> Stops:
    stops: Stops = []
    for stop in holder:
        if name(stop) == "stop":
            style = around.of(stop)
            colour = style.resolved(style.stop_colour)
            if not isinstance(colour, Colour) or not colour.rgb[0].isdigit():
                text = style.declared.get("stop-color", "")
                raise bad_value(text, "a colour for a stop", "Write one such as #d55e00.")
            at = max(values.fraction(stop.get("offset", "0")), stops[-1][0] if stops else 0)
            stops.append((at, Colour(colour.rgb, colour.alpha * style.stop_opacity)))
    return stops


def _shading(shape: str, stops: Stops) -> Resource:
    # Stops at one offset make a hard edge. Kept a hair apart, those at the ends still extend.
    hair = 1e-5
    room = 1 - hair * (len(stops) - 1)
    bounds = [at * max(room, 0) + min(hair, 1 / len(stops)) * n for n, (at, _) in enumerate(stops)]
    blends = "".join(
        f"<</FunctionType 2/Domain[0 1]/N 1/C0[{start.rgb}]/C1[{end.rgb}]>>"
        for (_, start), (_, end) in pairwise(stops)
    )
    function = (
        f"/FunctionType 3/Domain[0 1]/Functions[{blends}]"
        f"/Bounds[{operands(bounds[1:-1])}]/Encode[{'0 1 ' * (len(stops) - 1)}]"
    )
    return Resource("Shading", f"{shape}/Function<<{function}>>")
