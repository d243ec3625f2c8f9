"""Set text turned into outlines, for an SVG that must look right where our fonts are not."""

from functools import cache
from typing import Any

from lxml import etree

from pnp.drawing import svg
from pnp.typesetting.fonts import Font, Fonts

_SET_BY_TEXT = {"x", "y", "font-family", "font-size", "fill"}
_OPTIONAL = {"font-weight", "font-style", "stroke"}


def outline_text(root: svg.Element, fonts: Fonts) -> None:
    """Replace the runs that `text` wrote. Each keeps its words as a label."""
    used: dict[str, str] = {}
    for run in list(root.iter(f"{{{svg.SVG}}}text")):
        style, words = svg.attributes(run), run.text or ""
        if len(run) or style.keys() - _OPTIONAL != _SET_BY_TEXT:
            continue
        size = svg.pixels(style["font-size"])
        if size is None or style["font-family"] not in fonts.families:
            continue
        bold, italic = style.get("font-weight") == "bold", style.get("font-style") == "italic"
        font = fonts.get(style["font-family"], bold, italic)
        if not font.advances.keys() >= set(words):
            continue
        units = _open(font)["head"].unitsPerEm
        run.clear(keep_tail=True)  # type: ignore[call-arg]
        run.tag = f"{{{svg.SVG}}}g"
        placing = (
            f"translate({style['x']} {style['y']}) scale({size / units:.5g} {-size / units:.5g})"
        )
        run.attrib.update({"aria-label": words, "fill": style["fill"], "transform": placing})
        if "stroke" in style:
            run.set("stroke", style["stroke"])
        x = 0.0
        for character in words:
            if path := _path(font, character):
                id = f"{font.name[:7]}-{ord(character):x}"
                used[id] = path
                etree.SubElement(run, f"{{{svg.SVG}}}use", href=f"#{id}", x=f"{x:.0f}")
            x += font.advances[character] * units
    if used:
        defs = etree.SubElement(root, f"{{{svg.SVG}}}defs")
        for id, path in used.items():
            etree.SubElement(defs, f"{{{svg.SVG}}}path", id=id, d=path)


def installed_name(font: Font) -> tuple[str, int]:
    """The family and weight that the file gives itself, whatever the game calls it."""
    file = _open(font)
    family = file["name"].getDebugName(16) or file["name"].getDebugName(1)
    return family, file["OS/2"].usWeightClass if "OS/2" in file else 400


@cache
def _open(font: Font) -> Any:
    from io import BytesIO

    from fontTools.ttLib import TTFont

    return TTFont(BytesIO(font.path.read_bytes()), fontNumber=0, lazy=True)


@cache
def _path(font: Font, character: str) -> str:
    from fontTools.pens.svgPathPen import SVGPathPen

    file = _open(font)
    glyphs = file.getGlyphSet()
    pen = SVGPathPen(glyphs, ntos=lambda number: f"{number:.0f}")
    glyphs[file.getBestCmap().get(ord(character), ".notdef")].draw(pen)
    return str(pen.getCommands())
