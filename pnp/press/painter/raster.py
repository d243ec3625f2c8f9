"""What PDF has no vectors for, drawn by resvg at print resolution."""

import json
import math
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from fontTools.misc.transform import Identity, Transform

from pnp import cache
from pnp.content import Diagnostic, Fault
from pnp.drawing.bitmaps import decoding, opened, read_bitmap
from pnp.drawing.parts import Drawing
from pnp.press.painter import resvg
from pnp.press.painter.bounds import Bounds, box_of
from pnp.press.painter.fragments import Fragment, isolated
from pnp.press.painter.lettering_resvg import with_font_files
from pnp.press.painter.plate import Needs, Placement
from pnp.press.painter.refusal import Refusal
from pnp.press.painter.tree import SVG, Tree
from pnp.render import standalone
from pnp.typesetting.fonts import Fonts

DPI = 300
_LEAST_DPI = 150
_DOTS_IN_A_BLUR = 3  # to its deviation; more would look the same
_MOST_PIXELS = 16_000_000  # resvg holds several layers of this size at once
_SECONDS, _SECONDS_A_MEGAPIXEL = 5, 3  # of CPU; several times what heavy filters take
# resvg also warns of a fallback font, and of shapes that have no size and so nothing to draw.
_HARMLESS = re.compile(r"^Fallback from|(has an invalid '\w+' value|less than 2 points)\. Skipped")


class Raster(NamedTuple):
    picture: Placement | None = None
    warnings: tuple[str, ...] = ()  # resvg's, about what it left out


def resolution(region: Bounds, scale: float, blur: float = 0) -> float:
    """The dpi to rasterise at, for `scale` mm a unit. A `blur` (in units) needs fewer."""
    width, height = (side * scale / 25.4 for side in box_of(region)[2:])
    dpi = min(DPI, math.sqrt(_MOST_PIXELS / max(width * height, 1e-9)))
    if dpi < _LEAST_DPI:
        message = (
            f"An effect that must be rasterised covers {width * 25.4:.0f} × {height * 25.4:.0f} mm."
        )
        raise Refusal("limit", message, "Keep it to a smaller area, or use a PNG instead.")
    return min(dpi, max(_LEAST_DPI, _DOTS_IN_A_BLUR * 25.4 / (blur * scale))) if blur else dpi


class Rasteriser:
    """Draws each different fragment once: a shadow is the same on every card."""

    def __init__(self, fonts: Fonts) -> None:
        self._fonts = fonts
        self._rasters: dict[str, Raster] = {}  # each placed in its own pixels

    def rasterise(self, tree: Tree, scale: float, fragment: Fragment) -> Raster:
        density = fragment.dpi / 25.4 * scale
        left, top, right, bottom = (round(edge * density) for edge in fragment.region)
        width, height = right - left + 2, bottom - top + 2
        to_pixels = Transform(density, 0, 0, density, 1 - left, 1 - top)
        svg = isolated(tree, fragment, to_pixels.transform(fragment.matrix))
        parts = {key: part for key, part in tree.drawing.parts.items() if key in svg}
        svg = f'<svg xmlns="{SVG[1:-1]}" viewBox="0 0 {width} {height}">{svg}</svg>'
        drawing = Drawing(svg, width, height, tree.source(fragment.element), parts)
        if drawing.key not in self._rasters:
            needs = Needs()
            for each in fragment.bitmaps:  # whole, since a filter may bring any part into view
                whole = 0, 0, each.bitmap.width, each.bitmap.height
                needs.add(each._replace(shown=whole).moved(Identity.scale(scale)))
            self._rasters[drawing.key] = _Job(drawing, needs, self._fonts).raster()
        picture, warnings = self._rasters[drawing.key]
        return Raster(picture and picture.moved(to_pixels.inverse()), warnings)


class _Job(NamedTuple):
    """A drawing to be given a pixel for each of its units. The pixels are kept only on disk."""

    drawing: Drawing
    needs: Needs
    fonts: Fonts

    def raster(self) -> Raster:
        png, report = self._result()
        inked, warnings = json.loads(report)
        bitmap = read_bitmap(png, self.drawing.source, self.png)
        bitmap = replace(bitmap, rasterised=True, line_art=not self.needs)
        return Raster(inked and Placement(bitmap, Identity, tuple(inked)), tuple(warnings))

    def png(self) -> bytes:
        return self._result()[0]

    def _result(self) -> Sequence[bytes]:
        """A PNG, and JSON that says where it has ink and what resvg left out."""
        recipe = f"raster {self.drawing.key} {self.fonts.key} {self.needs}"
        return cache.remember(recipe, self._render)

    def _render(self) -> list[bytes]:
        drawing = self.drawing
        try:
            rendering = self._draw()
        except OSError as error:
            message = f"Cannot write the temporary files for this effect: {error.strerror}."
            hint = "Free some space, or set TMPDIR to another folder."
            raise Fault(Diagnostic("cannot-write", drawing.source, message, hint)) from None
        if rendering is None:
            message = "This effect takes too much time or memory to rasterise."
            hint = "Look for an extreme number in it, or use a PNG instead."
            raise Fault(Diagnostic("limit", drawing.source, message, hint))
        warnings = [each for each in rendering.warnings if not _HARMLESS.search(each)]
        with decoding(drawing.source):
            inked = opened(rendering.png).getbbox()
        return [rendering.png, json.dumps([inked, warnings]).encode()]

    def _draw(self) -> resvg.Rendering | None:
        drawing = self.drawing
        alone = standalone(drawing, self.fonts, embed_fonts=False, needs=self.needs)
        with with_font_files(alone, self.fonts) as (svg, files):
            return resvg.render(
                round(_SECONDS + _SECONDS_A_MEGAPIXEL * drawing.width * drawing.height / 1e6),
                svg_string=svg,
                skip_system_fonts=True,
                font_files=files,
                dpi=96,
                width=drawing.width,
                height=drawing.height,
            )
