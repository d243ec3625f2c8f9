"""Blurs, which need few pixels, and drop shadows apart from what casts them, which stays sharp."""

from copy import deepcopy
from typing import cast

from lxml import etree
from lxml.etree import _Element as Element

from pnp.content import Box
from pnp.press.painter import values
from pnp.press.painter.style import Style
from pnp.press.painter.tree import SVG, Tree, href, name

_OFFSET = "dx", "dy"


def shadow_of(tree: Tree, style: Style) -> Element | None:
    """The `<feDropShadow>`, if it is all that is done to an element as a whole."""
    plain = style.opacity == 1 and style.blend == "Normal"
    return _only(tree, style, "feDropShadow") if plain else None


def blur_of(tree: Tree, style: Style) -> Element | None:
    """The `<feGaussianBlur>`, if it leaves nothing of an element sharp."""
    return _only(tree, style, "feGaussianBlur")


def _only(tree: Tree, style: Style, primitive: str) -> Element | None:
    if not style.filter or style.mask or style.clip:
        return None
    if not (link := values.link(style.filter)) or link.rest:
        return None
    effect = tree.find(link.id, "filter")
    if href(effect) or effect.get("primitiveUnits") == "objectBoundingBox":
        return None
    if [name(each) for each in effect] != [primitive]:
        return None
    step = effect[0]
    placed = any(map(step.get, Box._fields))
    return None if placed or step.get("in", "SourceGraphic") != "SourceGraphic" else step


def softness(step: Element) -> float:
    """The least deviation that a blur or a shadow states, in the units of its element."""
    return max(min(values.numbers(step.get("stdDeviation", "")), default=0), 0)


def alone(shadow: Element, id: str) -> Element:
    """A filter that gives the shadow and nothing else."""
    effect = deepcopy(cast(Element, shadow.getparent()))
    effect.set("id", id)
    effect.set("color-interpolation-filters", "sRGB")  # it has one colour, so any space will do
    flood = effect[0]
    flood.tag = f"{SVG}feFlood"
    blur = {"in": "SourceAlpha", "stdDeviation": shadow.get("stdDeviation", "2")}
    offset = {key: shadow.get(key, "2") for key in _OFFSET} | {"result": "shape"}
    effect[:0] = (
        etree.Element(f"{SVG}feGaussianBlur", blur),
        etree.Element(f"{SVG}feOffset", offset),
    )
    etree.SubElement(effect, f"{SVG}feComposite", in2="shape", operator="in")
    return effect
