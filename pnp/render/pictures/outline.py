"""Line art for the low-ink edition: white shapes with black outlines.

The artist steers it with two classes: `wash` is left out, and `solid` is inked in.
"""

import math
import re
from collections.abc import Callable
from itertools import pairwise

import tinycss2
from lxml import etree

from pnp.drawing import svg

LINE_ART = 0.18  # mm
_KEPT = {"clipPath", "mask", "linearGradient", "radialGradient", "title", "desc", "style"}
IMAGE_LINE = "data-line"  # the width for an <image>, which becomes line art when it is loaded

Redraw = Callable[[str, float], str]  # from a part's key and a line width, to its line art's key


def outline(fragment: str, width: float, redraw: Redraw) -> str:
    """`fragment` with lines `width` thick in its own units, however its groups are scaled."""
    try:
        root = etree.fromstring(f'<g xmlns:xlink="{svg.XLINK}">{fragment}</g>')
    except etree.XMLSyntaxError as error:
        raise ValueError(f"what `outline` was given is not well-formed SVG: {error.msg}") from None
    whole = len(root) == 1 and svg.tag(root[0]) == "svg" and root[0].get("x") is None
    root = root[0] if whole else root
    outline_tree(root, width, redraw)
    return svg.serialise(root)


def outline_tree(root: svg.Element, width: float, redraw: Redraw) -> None:
    _unpack_style(root)
    if root.get("fill") != "none":
        root.set("fill", "white")
    root.set("stroke", "black")
    root.set("stroke-width", f"{width:.3g}")
    root.set("stroke-linejoin", "round")
    for child in list(root):
        _trace(child, width, redraw, solid=False)


def _trace(element: svg.Element, width: float, redraw: Redraw, solid: bool) -> None:
    if not isinstance(element.tag, str) or (name := svg.tag(element)) in _KEPT:
        return
    classes = element.get("class", "").split()
    if "wash" in classes:
        element.clear(keep_tail=True)  # type: ignore[call-arg]
        element.tag = element.tag.removesuffix(name) + "g"
        return
    _unpack_style(element)
    inked = "solid" in classes or name in ("text", "tspan")
    solid = solid or inked
    fill = element.get("fill")
    if fill != "none" and (fill or (inked and not _unfilled(element))):
        element.set("fill", "black" if solid else "white")
    element.set("stroke", "none" if name in ("text", "tspan") else "black")
    scale = _scale(element)
    width /= scale
    if name == "image":
        element.set(IMAGE_LINE, f"{width:.3g}")
    elif name == "use" and (link := element.get("href")):
        element.set("href", f"#{redraw(link[1:], width)}" if link[0] == "#" else link)
    own_width = element.get("stroke-width")
    if not (solid and own_width) and (own_width or scale != 1):
        element.set("stroke-width", f"{width:.3g}")
    for child in element:
        _trace(child, width, redraw, solid)


def _unfilled(element: svg.Element) -> bool:
    return next(filter(None, (up.get("fill") for up in element.iterancestors())), "") == "none"


def _unpack_style(element: svg.Element) -> None:
    """Move paint from `style` to attributes, or it would override those set here."""
    if not (style := element.get("style")):
        return
    # Cut at the parser's semicolons: what stays must stay as typed, since it is fingerprinted.
    tokens = tinycss2.parse_component_value_list(style.replace("\n", " "))
    cuts = [0, *(token.source_column for token in tokens if token == ";"), len(style)]
    kept = ""
    for text in (style[start:end] for start, end in pairwise(cuts)):
        name, _, value = text.partition(":")
        if name.strip() in ("fill", "stroke", "stroke-width"):
            element.set(name.strip(), value.removesuffix(";").strip())
            text = name.removesuffix(name.lstrip())
        kept += text
    element.set("style", kept)


def _scale(element: svg.Element) -> float:
    area = 1.0
    for name, text in re.findall(r"(scale|matrix)\s*\(([^)]*)\)", element.get("transform", "")):
        match name, svg.numbers(text):
            case "matrix", [a, b, c, d, _, _]:
                area *= a * d - b * c
            case "scale", [x, *rest]:
                area *= x * (rest[0] if rest else x)
    box, width = svg.numbers(element.get("viewBox", "")), svg.pixels(element.get("width"))
    if len(box) == 4 and box[2] and width:
        area *= (width / box[2]) ** 2
    return math.sqrt(abs(area)) or 1.0
