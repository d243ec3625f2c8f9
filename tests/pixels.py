"""Drawings through resvg: a judge that shares no drawing code with the painter."""

import io

import resvg_py
from lxml import etree
from PIL import Image

from pnp.render import standalone
from pnp.typesetting.fonts import TEXT_FONT
from pnp.typesetting.glyphs import installed_name


def rasterise(drawing, fonts, pixels_per_unit, bleed=0.0):
    svg = standalone(drawing, fonts, bleed, embed_fonts=False)
    root = etree.fromstring(svg, etree.XMLParser(huge_tree=True))
    for name, side in ("width", drawing.width), ("height", drawing.height):
        root.set(name, str(max(1, round((side + 2 * bleed) * pixels_per_unit))))
    root.set("preserveAspectRatio", "none")
    for element in root.iterdescendants("{*}*"):  # resvg knows a font by its file's own name
        if (family := element.get("font-family")) in fonts.families:
            bold = element.get("font-weight") == "bold"
            name, weight = installed_name(
                fonts.get(family, bold, element.get("font-style") == "italic")
            )
            element.set("font-family", f"'{name}'")
            if name != family or bold:
                element.set("font-weight", str(weight))
    png = resvg_py.svg_to_bytes(
        etree.tostring(root, encoding="unicode"),
        skip_system_fonts=True,
        font_files=[str(path) for path in fonts.files()],
        font_family=TEXT_FONT,
        sans_serif_family=TEXT_FONT,
        dpi=96,
    )
    return Image.open(io.BytesIO(png))
