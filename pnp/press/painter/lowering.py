"""Newer SVG written in older terms, so that the compiler and resvg read it as browsers do."""

import math
import re
from collections.abc import Callable, Iterator
from typing import cast

from fontTools.misc.transform import Identity, Transform
from lxml import etree
from lxml.etree import _Element as Element

from pnp.content import Box, Diagnostic, Fault, Size
from pnp.press.painter import css, values
from pnp.press.painter.bounds import Bounds, box_of, grown, moved, union
from pnp.press.painter.properties import CONTEXT
from pnp.press.painter.refusal import Refusal, bad_value, unsupported
from pnp.press.painter.shapes import GEOMETRY, shape_of
from pnp.press.painter.style import Style, inherited, initial
from pnp.press.painter.tree import PASSIVE, Tree, href, name, target

_LINKING = etree.XPath("//*[@*[contains(., 'url(') or local-name() = 'href']]")
_LOCAL = re.compile(r"""url\(\s*['"]?#""")
_TRANSFORM_OF = {
    "linearGradient": "gradientTransform",
    "radialGradient": "gradientTransform",
    "pattern": "patternTransform",
}
_ACROSS = {"left": "0", "center": "50%", "right": "100%"}
_DOWN = {"top": "0", "center": "50%", "bottom": "100%"}


def lower(tree: Tree) -> list[Diagnostic]:
    """Rewrite newer SVG in older terms. Returns notes on what it had to leave out."""
    text = tree.drawing.svg
    if "var(" in text or "light-dark(" in text:
        css.substitute(tree.edit(), {})
    # A template's link to nothing is a slip of its author's, and is refused where it is followed.
    notes = list(_cut_dead_links(tree)) if tree.drawing.source.file.endswith(".svg") else []
    steps: list[Callable[[Tree, Element], None]] = []
    if any(sign in text for sign in values.WIDE_COLOURS):
        steps.append(_srgb)
    if "flood-color" in text and "currentcolor" in text.lower():
        steps.append(_current_colour)
    if "transform-origin" in text or "transform-box" in text:
        steps.append(_origin)
    if "pathLength" in text:
        steps.append(_dashes)
    for step in steps:
        # Children first, since a group's box depends on their transforms.
        for element in reversed(list(filter(name, tree.edit().iter()))):
            try:
                step(tree, element)
            except Refusal as refusal:
                raise Fault(refusal.at(tree.source(element))) from None
    return notes


def _cut_dead_links(tree: Tree) -> Iterator[Diagnostic]:
    """Remove links to what an editor has deleted, which browsers ignore."""

    def dead(element: Element) -> Iterator[tuple[str, str]]:
        for key, text in [*css.given(element).items(), ("href", f"url({href(element)})")]:
            if _LOCAL.match(text) and (link := values.link(text)):
                known = link.id in tree.ids or link.id in tree.drawing.parts
                if not known and not link.rest and name(element) not in ("", "a"):
                    yield key, link.id

    def linking() -> list[Element]:
        return [each for each in cast(list[Element], _LINKING(tree.root)) if any(dead(each))]

    if not linking():
        return
    tree.edit()
    for element in linking():
        for key, wanted in list(dead(element)):
            if key != "href":
                css.put(element, key, "none")
            elif name(element) in ("use", "textPath"):
                css.put(element, "display", "none")
            else:  # a gradient or a pattern, which keeps the settings of its own
                etree.strip_attributes(element, "{*}href")
            message = f"Nothing in the SVG has the id '{wanted}', so this {key} is left out."
            hint = "Browsers do the same. Remove the link to be rid of this note."
            yield Diagnostic("dead-link", tree.source(element), message, hint, "note")


def _srgb(tree: Tree, element: Element) -> None:
    for key, text in css.given(element).items():
        if text.lower().startswith(values.WIDE_COLOURS):
            css.put(element, key, _rgba(values.colour(text)))


def _current_colour(tree: Tree, element: Element) -> None:
    """Spell out `currentColor`, which resvg knows in paints but not in floods."""
    flood = css.given(element).get("flood-color", "")
    if flood.lower() == "currentcolor":
        colour = _style(tree, element).colour
        if isinstance(colour, values.Colour) and colour is not CONTEXT:
            css.put(element, "flood-color", _rgba(colour))


def _rgba(colour: values.Colour) -> str:
    levels = ",".join(str(round(255 * float(each))) for each in colour.rgb.split())
    return f"rgba({levels},{colour.alpha:g})"


def _origin(tree: Tree, element: Element) -> None:
    """`transform-origin` and `transform-box` become part of the transform itself."""
    origin, kind = css.take(element, "transform-origin"), css.take(element, "transform-box")
    key = _TRANSFORM_OF.get(name(element), "transform")
    if not (origin or kind) or not (own := css.take(element, key)):
        return
    style = _style(tree, element)
    box = Box(0, 0, *style.viewport)
    if kind not in ("", "view-box") and key == "transform":
        bounds = _extent(tree, element, style, [])
        if bounds and style.line and kind in ("stroke-box", "border-box"):
            bounds = grown(bounds, style.length(style.stroke_width) / 2)
        box = box_of(bounds or (0, 0, 0, 0))
    across, down = _position(origin or "0 0")
    x = box.x + values.length(across, box.width, style.size)
    y = box.y + values.length(down, box.height, style.size)
    matrix = Identity.translate(x, y).transform(values.transform(own)).translate(-x, -y)
    element.set(key, f"matrix({values.operands(matrix)})")


def _position(text: str) -> tuple[str, str]:
    first, second, *rest = [*text.lower().split(), "center"]
    if len(rest) > 2:
        raise bad_value(text, "a transform-origin", "Write, for example, center or 10px 50%.")
    if first in ("top", "bottom") or second in ("left", "right"):
        first, second = second, first
    return _ACROSS.get(first, first), _DOWN.get(second, second)


def _extent(tree: Tree, element: Element, style: Style, within: list[Element]) -> Bounds | None:
    """The box of an element's shapes, before its own transform."""
    tag = name(element)
    css.lift_geometry(element)
    if tag in GEOMETRY:
        return shape_of(tag, element, style).exact_bounds()
    if tag == "svg":
        x, y = style.point(element, "x", "y")
        width, height = style.point(element, "width", "height")
        return x, y, x + width, y + height
    if tag == "text" or element in within:
        hint = "Give transform-origin in the drawing's own units, with no transform-box."
        raise unsupported(f"A transform-box around a <{tag}>", hint)
    offset, children = Identity, list(element)
    if tag == "use":
        offset = Transform(1, 0, 0, 1, *style.point(element, "x", "y"))
        children = [tree.find(target(element))]
    inks = []
    for child in children:
        drawn = (name(child) not in PASSIVE or tag == "use") and style.of(child).displayed
        if drawn and (ink := _extent(tree, child, style.of(child), [*within, element])):
            matrix = offset.transform(values.transform(child.get("transform", "")))
            inks.append(moved(ink, matrix))
    return union(inks)


def _dashes(tree: Tree, element: Element) -> None:
    """With `pathLength`, dashes are measured in shares of the line."""
    claimed = values.size(str(element.attrib.pop("pathLength", "0")))
    if claimed and name(element) in GEOMETRY:
        css.lift_geometry(element)
        style = _style(tree, element)
        unit = shape_of(name(element), element, style).length() / claimed
        if style.dashes and math.isfinite(unit):
            dashes = (unit * style.length(dash) for dash in style.dashes)
            css.put(element, "stroke-dasharray", values.operands(dashes))
            css.put(element, "stroke-dashoffset", f"{unit * style.length(style.dash_offset):f}")


def _style(tree: Tree, element: Element) -> Style:
    viewport = Size(tree.drawing.width, tree.drawing.height)
    for around in element.iterancestors():
        if name(around) in ("svg", "symbol") and (box := around.get("viewBox")):
            viewport = Size(*values.view_box(box)[2:])
            break
    return inherited(element, initial(viewport))
