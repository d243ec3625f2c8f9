"""Strokes whose width depends on how large the drawing is printed."""

import math

from fontTools.misc.transform import Transform

from pnp.press.painter.style import Style

_PIXEL_MM = 25.4 / 96
_DOT_MM = 25.4 / 300
_FINEST_MM = 25.4 / 1200  # a printer draws anything thinner at this width, and so too dark
_FINEST_SHARE = 1 / 4000  # of the drawing's size: about as much on a card


def on_paper(style: Style, matrix: Transform, extent: float, scale: float) -> Style | None:
    """The style to stroke with at `scale` mm a unit, or None if it is the same at any size."""
    zoom = math.sqrt(abs(matrix.xx * matrix.yy - matrix.xy * matrix.yx))
    width = style.length(style.stroke_width)
    if style.fixed_stroke:  # it is measured in a screen's pixels
        unit = _PIXEL_MM / (zoom * scale)
        dashes = [f"{style.length(dash) * unit:f}" for dash in style.dashes]
        return style.but(stroke_width=f"{width * unit:.9f}", dashes=dashes)
    if width * zoom >= _FINEST_SHARE * extent:
        return None
    if (millimetres := width * zoom * scale) >= _FINEST_MM:
        return style
    # The same amount of ink, spread over a line that can be printed.
    share = millimetres / _DOT_MM
    return style.but(
        stroke_width=f"{width / share:.9f}", stroke_opacity=style.stroke_opacity * share
    )
