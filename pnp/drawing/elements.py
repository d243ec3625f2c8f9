"""The SVG elements that Python draws, made by svgwrite and passed on as text."""

from typing import Any
from xml.etree.ElementTree import tostring

import svgwrite
from markupsafe import Markup

from pnp.drawing.svg import SVG

draw: Any = svgwrite.Drawing(debug=False)  # its validator is slow, and the painter checks anyway
"""The element factory: `draw.g()`, `draw.path(d, fill=…)`, `draw.circle((x, y), r)`."""


def markup(element: Any) -> Markup:
    """An element as SVG that a template may print."""
    return Markup(element.tostring())


def around(container: Any, svg: str) -> str:
    """An element with `svg` inside it: text that is already written, such as a set paragraph."""
    empty = tostring(container.get_xml(), encoding="unicode", short_empty_elements=False)
    start, bracket, end = empty.rpartition("</")
    return "".join((start, svg, bracket, end))


def clipped(svg: str, shape: Any, id: str) -> str:
    """The part of `svg` that lies inside a shape."""
    clip = draw.clipPath(id=id)
    clip.add(shape)
    return f"{clip.tostring()}{around(draw.g(clip_path=f'url(#{id})'), svg)}"


def document(svg: str, width: float, height: float) -> str:
    """A whole `<svg>` of that size."""
    return around(draw.svg(xmlns=SVG, viewBox=f"0 0 {width} {height}"), svg)
