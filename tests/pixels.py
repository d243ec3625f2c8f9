"""Drawings through resvg: a judge that shares no drawing code with the painter."""

import io

import resvg_py
from lxml import etree
from PIL import Image

from pnp.press.painter.lettering_resvg import with_font_files
from pnp.render import standalone


def rasterise(drawing, fonts, pixels_per_unit, bleed=0.0):
    svg = standalone(drawing, fonts, bleed, embed_fonts=False)
    root = etree.fromstring(svg, etree.XMLParser(huge_tree=True))
    for name, side in ("width", drawing.width), ("height", drawing.height):
        root.set(name, str(max(1, round((side + 2 * bleed) * pixels_per_unit))))
    root.set("preserveAspectRatio", "none")
    with with_font_files(etree.tostring(root, encoding="unicode"), fonts) as (svg, files):
        png = resvg_py.svg_to_bytes(svg, skip_system_fonts=True, font_files=files, dpi=96)
    return Image.open(io.BytesIO(png))
