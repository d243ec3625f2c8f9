"""What PDF has no vectors for, drawn by resvg at print resolution."""

import copy
import json
import math
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from fontTools.misc.transform import Identity, Transform
from lxml import etree
from lxml.etree import _Element as Element

from pnp import cache
from pnp.content import Diagnostic, Fault
from pnp.drawing.bitmaps import decoding, opened, read_bitmap
from pnp.drawing.parts import Drawing
from pnp.press.painter import resvg, values
from pnp.press.painter.bounds import Bounds, box_of, grown
from pnp.press.painter.lettering_resvg import with_font_files
from pnp.press.painter.plate import Needs, Placement
from pnp.press.painter.properties import INHERITED
from pnp.press.painter.refusal import Refusal, outside
from pnp.press.painter.style import XML_SPACE, Style, inherited, initial
from pnp.press.painter.tree import SVG, Tree, href, name, unknown
from pnp.render import standalone
from pnp.typesetting.fonts import Fonts

DPI = 300
_LEAST_DPI = 150
_MOST_PIXELS = 16_000_000  # resvg holds several layers of this size at once
_SECONDS, _SECONDS_A_MEGAPIXEL = 5, 3  # of CPU; several times what heavy filters take
_PRIMITIVES = """Blend ColorMatrix ComponentTransfer Composite ConvolveMatrix DiffuseLighting
    DisplacementMap DistantLight DropShadow Flood FuncA FuncB FuncG FuncR GaussianBlur Image Merge
    MergeNode Morphology Offset PointLight SpecularLighting SpotLight Tile Turbulence"""
_LINK = re.compile(r"""url\(\s*['"]?([^'")]*)""")


class Fragment(NamedTuple):
    """An element to rasterise."""

    element: Element
    around: Style
    matrix: Transform  # from its parent's units to the drawing's
    region: Bounds  # what it covers, in the drawing's units
    bitmaps: list[Placement]


class Raster(NamedTuple):
    picture: Placement | None = None
    warnings: tuple[str, ...] = ()  # resvg's, about what it left out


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


def resolution(region: Bounds, scale: float) -> float:
    """In dots an inch, at `scale` millimetres a unit."""
    width, height = (side * scale / 25.4 for side in box_of(region)[2:])
    dpi = min(DPI, math.sqrt(_MOST_PIXELS / max(width * height, 1e-9)))
    if dpi < _LEAST_DPI:
        message = (
            f"An effect that must be rasterised covers {width * 25.4:.0f} × {height * 25.4:.0f} mm."
        )
        raise Refusal("limit", message, "Keep it to a smaller area, or use a PNG instead.")
    return dpi


class Rasteriser:
    """Draws each different fragment once: a shadow is the same on every card."""

    def __init__(self, fonts: Fonts) -> None:
        self._fonts = fonts
        self._rasters: dict[str, Raster] = {}  # each placed in its own pixels

    def rasterise(self, tree: Tree, scale: float, fragment: Fragment) -> Raster:
        density = resolution(fragment.region, scale) / 25.4 * scale
        left, top, right, bottom = (round(edge * density) for edge in fragment.region)
        width, height = right - left + 2, bottom - top + 2
        to_pixels = Transform(density, 0, 0, density, 1 - left, 1 - top)
        svg = self._isolated(tree, fragment, to_pixels.transform(fragment.matrix))
        parts = {key: part for key, part in tree.drawing.parts.items() if key in svg}
        svg = f'<svg xmlns="{SVG[1:-1]}" viewBox="0 0 {width} {height}">{svg}</svg>'
        drawing = Drawing(svg, width, height, tree.source(fragment.element), parts)
        if drawing.key not in self._rasters:
            needs = Needs()
            for each in fragment.bitmaps:  # whole, since a filter may bring any part into view
                whole = 0, 0, each.bitmap.width, each.bitmap.height
                needs.add(each._replace(shown=whole).moved(Identity.scale(scale)))
            self._rasters[drawing.key] = self._raster(drawing, needs)
        picture, warnings = self._rasters[drawing.key]
        return Raster(picture and picture.moved(to_pixels.inverse()), warnings)

    def _raster(self, drawing: Drawing, needs: Needs) -> Raster:
        recipe = f"raster {drawing.key} {self._fonts.key} {needs}"
        made = partial(cache.remember, recipe, partial(self._make, drawing, needs))
        png, report = made()
        inked, warnings = json.loads(report)
        bitmap = read_bitmap(png, drawing.source, lambda: made()[0])
        bitmap = replace(bitmap, rasterised=True, line_art=not needs)
        return Raster(inked and Placement(bitmap, Identity, tuple(inked)), tuple(warnings))

    def _make(self, drawing: Drawing, needs: Needs) -> list[bytes]:
        """A PNG, and JSON that says where it has ink and what resvg left out."""
        png, log = self._rendered(drawing, needs)
        warnings = [each for each in log if not each.startswith("Fallback from")]
        with decoding(drawing.source):
            return [png, json.dumps([opened(png).getbbox(), warnings]).encode()]

    def _rendered(self, drawing: Drawing, needs: Needs) -> resvg.Rendering:
        """A pixel for each of the drawing's units."""
        alone = standalone(drawing, self._fonts, embed_fonts=False, needs=needs)
        with with_font_files(alone, self._fonts) as (svg, files):
            rendering = resvg.render(
                round(_SECONDS + _SECONDS_A_MEGAPIXEL * drawing.width * drawing.height / 1e6),
                svg_string=svg,
                skip_system_fonts=True,
                font_files=files,
                dpi=96,
                width=drawing.width,
                height=drawing.height,
            )
        if rendering is None:
            message = "This effect takes too much time or memory to rasterise."
            hint = "Look for an extreme number in it, or use a PNG instead."
            raise Fault(Diagnostic("limit", drawing.source, message, hint))
        return rendering

    def _isolated(self, tree: Tree, fragment: Fragment, matrix: Transform) -> str:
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
