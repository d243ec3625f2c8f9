"""The part of a drawing that an effect takes with it: its extent, its links and its SVG."""

import copy
import re
from collections.abc import Iterator
from typing import NamedTuple

from fontTools.misc.transform import Transform
from lxml import etree
from lxml.etree import _Element as Element

from pnp.press.painter import css, shadows, values
from pnp.press.painter.bounds import Bounds, box_of, grown
from pnp.press.painter.plate import Placement
from pnp.press.painter.properties import INHERITED
from pnp.press.painter.refusal import outside
from pnp.press.painter.style import XML_SPACE, Style, inherited, initial
from pnp.press.painter.tree import SVG, Tree, href, name, unknown

_PRIMITIVES = """Blend ColorMatrix ComponentTransfer Composite ConvolveMatrix DiffuseLighting
    DisplacementMap DistantLight DropShadow Flood FuncA FuncB FuncG FuncR GaussianBlur Image Merge
    MergeNode Morphology Offset PointLight SpecularLighting SpotLight Tile Turbulence"""
_SHADOW = "pnp-shadow"  # an id
_LINK = re.compile(r"""url\(\s*['"]?([^'")]*)""")


class Fragment(NamedTuple):
    """An element to rasterise."""

    element: Element
    around: Style
    matrix: Transform  # from its parent's units to the drawing's
    region: Bounds  # what it covers, in the drawing's units
    bitmaps: list[Placement]
    dpi: float
    shadow: Element | None = None  # this is wanted, without the element that casts it


def linked(tree: Tree, element: Element, around: Style) -> list[Element]:
    """All that an element, or the style that it inherits, links to, at any remove."""
    found: dict[Element, None] = {}
    pending = [element, _dressed(around)]
    while pending:
        for link in _links(pending.pop()):
            if not link.startswith("#"):
                raise outside(link)
            # A link to nothing is reported by whatever follows it.
            if (target := tree.ids.get(link[1:])) is not None and target not in found:
                found[target] = None
                pending.append(target)
    return list(found)


def _links(element: Element) -> Iterator[str]:
    for each in element.iter():
        if name(each) not in ("", "a"):
            if (link := href(each)) and not link.startswith("data:"):
                yield link
            yield from (link for text in each.values() for link in _LINK.findall(str(text)))


def check_filter(element: Element) -> None:
    """resvg would skip a primitive that it does not know."""
    known = [f"fe{each}" for each in _PRIMITIVES.split()]
    for each in element.iterdescendants():
        if (tag := name(each)) not in ("", "title", "desc", *known):
            raise unknown(tag, known)
        values.numbers(each.get("stdDeviation", ""))


def reach(tree: Tree, style: Style, bounds: Bounds | None) -> Bounds | None:
    """How far a filter spreads what lies within `bounds`. None if there is no telling."""
    if not style.filter:
        return bounds
    link = values.link(style.filter) if style.filter.startswith("url(") else None
    if not link:
        return None
    element = tree.find(link.id, "filter")
    if not bounds or link.rest or href(element) or element.get("filterUnits") == "userSpaceOnUse":
        return None
    x, y = (values.length(element.get(key, "-10%")) for key in ("x", "y"))
    width, height = (values.size(element.get(key, "120%")) for key in ("width", "height"))
    box = box_of(bounds)
    across, down = max(-x, x + width - 1, 0), max(-y, y + height - 1, 0)
    return grown(bounds, max(across * box.width, down * box.height))


def isolated(tree: Tree, fragment: Fragment, matrix: Transform) -> str:
    """The fragment and what it links to, without the rest of the drawing."""
    element, around = fragment.element, fragment.around
    top = etree.Element(f"{SVG}g", nsmap={None: SVG[1:-1]})  # type: ignore[dict-item]
    top.set("transform", f"matrix({values.operands(matrix)})")
    width, height = map(str, around.viewport)
    view = etree.SubElement(top, f"{SVG}svg", width=width, height=height, overflow="visible")
    defs = etree.SubElement(view, f"{SVG}defs")
    root, targets = initial(around.viewport), linked(tree, element, around)
    copied = {element, *targets}
    for target in targets:
        if target is not element and copied.isdisjoint(target.iterancestors()):
            defs.append(_dressed(inherited(target, root).parent or root, target))
    view.append(_dressed(around, element))
    if fragment.shadow is not None:
        effect = shadows.alone(fragment.shadow, _SHADOW)
        defs.append(_dressed(inherited(fragment.shadow, root), effect))
        css.put(view[-1][0], "filter", f"url(#{_SHADOW})")
    if element is tree.root:
        view[-1][0].tag = f"{SVG}g"
    etree.strip_elements(top, "{*}style")  # the rules are on the elements already
    return etree.tostring(top, encoding="unicode")


def _dressed(style: Style, element: Element | None = None) -> Element:
    """A group that hands down what `style` does, around a copy of `element`."""
    group = etree.Element(f"{SVG}g", {"font-size": f"{style.size:f}"})
    group.set(XML_SPACE, "preserve" if style.keeps_spaces else "default")
    each: Style | None = style
    while each:
        for key, text in each.declared.items():
            if key in INHERITED and text != "inherit" and group.get(key) is None:
                group.set(key, text)
        each = each.parent
    if element is not None:
        group.append(copy.deepcopy(element))
        group[0].tail = None
    return group
