"""A drawing as an SVG that needs nothing else, for browsers, editors and resvg."""

import re
from base64 import b64encode
from functools import cache

from lxml import etree

from pnp.drawing import svg
from pnp.drawing.parts import Bitmap, Drawing, Part
from pnp.typesetting.fonts import TEXT_FONT, Font, Fonts
from pnp.typesetting.glyphs import outline_text

# The press sets text glyph by glyph, so other renderers must too.
PLAIN_SETTING = "font-kerning:none;font-variant-ligatures:none;text-rendering:geometricPrecision"


def standalone(drawing: Drawing, fonts: Fonts, bleed: float = 0.0, embed_fonts: bool = True) -> str:
    """Sized in mm. Without `embed_fonts`, the page that shows it must supply them."""
    root = _assemble(drawing, bleed)
    if embed_fonts:
        # Inkscape ignores fonts inside a file, so what `text` set becomes outlines.
        outline_text(root, fonts)
        if any(svg.tag(element) == "text" for element in svg.elements(root)):
            named = svg.serialise(root)
            faces = [font for font in fonts.faces() if font.family in named]
            style = etree.SubElement(root, f"{{{svg.SVG}}}style")
            style.text = "".join(font_face(font, _data(font)) for font in faces)
    return svg.serialise(root)


def font_face(font: Font, url: str) -> str:
    family = re.sub(r"[^\w -]", lambda match: rf"\{ord(match[0]):06x}", font.family)
    weight, style = "bold" if font.bold else "normal", "italic" if font.italic else "normal"
    face = f'font-family:"{family}";font-weight:{weight};font-style:{style}'
    return f"@font-face{{{face};src:url({url})}}"


def _definitions(drawing: Drawing) -> svg.Element:
    """A `<defs>` with every part that the drawing uses, each once."""
    defs = etree.Element(f"{{{svg.SVG}}}defs", nsmap={None: svg.SVG, "xlink": svg.XLINK})  # type: ignore[dict-item]
    parts: dict[str, Part] = {}
    _collect(drawing, parts)
    defs.extend([_define(part) for part in parts.values()])
    return defs


def _assemble(drawing: Drawing, bleed: float) -> svg.Element:
    root = etree.fromstring(drawing.svg, etree.XMLParser(huge_tree=True))
    width, height = drawing.width + 2 * bleed, drawing.height + 2 * bleed
    root.set("viewBox", f"{0 - bleed:g} {0 - bleed:g} {width:g} {height:g}")
    root.set("width", f"{width:g}mm")
    root.set("height", f"{height:g}mm")
    root.set("font-family", root.get("font-family", TEXT_FONT))
    root.set("style", f"{PLAIN_SETTING};{root.get('style', '')}")
    if drawing.parts:
        root.insert(0, _definitions(drawing))
    return root


def _collect(drawing: Drawing, parts: dict[str, Part]) -> None:
    for key, part in drawing.parts.items():
        if key not in parts:
            parts[key] = part
            if isinstance(part, Drawing):
                _collect(part, parts)


def _define(part: Part) -> svg.Element:
    size = {"width": f"{part.width:g}", "height": f"{part.height:g}"}
    if isinstance(part, Bitmap):
        link = f"data:{part.media_type};base64,{b64encode(part.data).decode()}"
        return etree.Element(f"{{{svg.SVG}}}image", size, id=part.key, href=link)
    picture = etree.fromstring(part.svg, etree.XMLParser(huge_tree=True, remove_comments=True))
    _scope(picture, part)
    for name, value in *size.items(), ("overflow", "hidden"):
        picture.set(name, value)
    # A part looks the same wherever it is used, so it inherits no paint.
    group = etree.Element(f"{{{svg.SVG}}}g", id=part.key, fill="black", stroke="none")
    group.append(picture)
    return group


def _scope(root: svg.Element, part: Drawing) -> None:
    """Keep one picture's ids and style sheets from reaching into another's."""
    key = part.key
    ids = {id for element in svg.elements(root) if (id := element.get("id"))}

    def rename(text: str) -> str:
        return re.sub(r"""(url\(\s*['"]?#)""", rf"\1{key}-", text)

    def confine(rule: re.Match[str]) -> str:
        selectors = rule[1].replace("#", f"#{key}-").split(",")
        return ",".join(f"#{key} {selector.strip()}" for selector in selectors) + "{"

    for element in svg.elements(root):
        for name, value in svg.attributes(element).items():
            if name == "id":
                element.set(name, f"{key}-{value}")
            elif name in svg.HREFS and value[1:] in ids:
                element.set(name, f"#{key}-{value[1:]}")
            elif "url(" in value:
                element.set(name, rename(value))
        if svg.tag(element) == "style":
            sheet = re.sub(r"/\*.*?\*/", "", element.text or "", flags=re.DOTALL)
            element.text = re.sub(r"(?<![^}])([^{}@]+)\{", confine, rename(sheet))


@cache
def _data(font: Font) -> str:
    return f"data:font/ttf;base64,{b64encode(font.path.read_bytes()).decode()}"
