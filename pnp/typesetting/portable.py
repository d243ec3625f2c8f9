"""Makes the text of an exported SVG look right on a computer without our fonts."""

import re
from base64 import b64encode

from lxml import etree

from pnp.drawing import svg
from pnp.typesetting import bidi
from pnp.typesetting.fonts import Font, Fonts
from pnp.typesetting.shaping import Setting, shaper
from pnp.typesetting.writing import RIGHT_TO_LEFT, UNKERNED

_ALWAYS = {"x", "y", "font-family", "font-size", "fill"}
_SOMETIMES = {"font-weight", "font-style", "stroke", "letter-spacing", "word-spacing"}


def carry_fonts(root: svg.Element, fonts: Fonts) -> None:
    """Turn what `text` set into outlines, and embed subset fonts for any other text.

    Outlines are preferred because Inkscape ignores fonts inside a file.
    """
    outlines: dict[str, str] = {}
    left = ""
    for run in list(root.iter(f"{{{svg.SVG}}}text")):
        if not _trace(run, fonts, outlines):
            left += "".join(map(str, run.itertext()))
    if outlines:
        defs = etree.SubElement(root, f"{{{svg.SVG}}}defs")
        for id, path in outlines.items():
            etree.SubElement(defs, f"{{{svg.SVG}}}path", id=id, d=path)
    if left:
        named = svg.serialise(root)
        faces = [font for name in fonts.families if name in named for font in fonts.faces(name)]
        style = etree.SubElement(root, f"{{{svg.SVG}}}style")
        style.text = "".join(_font_face(font, left) for font in faces)


def _trace(run: svg.Element, fonts: Fonts, outlines: dict[str, str]) -> bool:
    """Replace a `<text>` with outlines, if `text` wrote it. Returns whether it did."""
    style, words = svg.attributes(run), run.text or ""
    if rtl := RIGHT_TO_LEFT.items() <= style.items():
        style = {name: value for name, value in style.items() if name not in RIGHT_TO_LEFT}
    if unkerned := style.get("style") == UNKERNED:
        del style["style"]
    if len(run) or style.keys() - _SOMETIMES != _ALWAYS or style["fill"].startswith("url("):
        return False
    try:
        x, y, size, spacing, stretch = (
            float(style.get(name, 0))
            for name in ("x", "y", "font-size", "letter-spacing", "word-spacing")
        )
    except ValueError:  # units, or a list
        return False
    if size <= 0 or style["font-family"] not in fonts.families:
        return False
    bold, italic = style.get("font-weight") == "bold", style.get("font-style") == "italic"
    font = fonts.get(style["font-family"], bold, italic)
    mixed = bidi.is_needed(words) and len(set(bidi.levels(words, rtl))) > 1
    setting = Setting(rtl, spacing / size, not unkerned, not unkerned)
    glyphs = shaper(font, setting).glyphs(words, stretch / size)
    if mixed or not all(glyph for glyph, _, _ in glyphs):
        return False

    run.clear(keep_tail=True)  # type: ignore[call-arg]
    run.tag, units = f"{{{svg.SVG}}}g", font.units
    placing = f"translate({x:g} {y:g}) scale({size / units:.5g} {-size / units:.5g})"
    run.attrib.update({"aria-label": words, "fill": style["fill"], "transform": placing})
    if "stroke" in style:
        run.set("stroke", style["stroke"])
    for glyph, across, up in glyphs:
        if path := font.outline(glyph):
            outlines[id := f"{font.name[:7]}-{glyph:x}"] = path
            place = {"x": f"{across * units:.0f}"} | ({"y": f"{up * units:.0f}"} if up else {})
            etree.SubElement(run, f"{{{svg.SVG}}}use", {"href": f"#{id}", **place})
    return True


def _font_face(font: Font, text: str) -> str:
    """A CSS rule that embeds a subset. Its `unicode-range` lets several share one web page."""
    family = re.sub(r"[^\w -]", lambda match: rf"\{ord(match[0]):06x}", font.family)
    weight, style = "bold" if font.bold else "normal", "italic" if font.italic else "normal"
    face = f'font-family:"{family}";font-weight:{weight};font-style:{style}'
    covered = ",".join(f"U+{ord(each):x}" for each in sorted(set(text)))
    data = b64encode(font.for_text(text)).decode()
    return f"@font-face{{{face};unicode-range:{covered};src:url(data:font/ttf;base64,{data})}}"
