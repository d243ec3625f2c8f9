"""A drawing as an SVG that needs nothing else, for browsers, editors and resvg."""

import re
from base64 import b64encode
from collections.abc import Mapping
from typing import Any

import tinycss2
from lxml import etree

from pnp.content import Box
from pnp.drawing import svg
from pnp.drawing.parts import Bitmap, Drawing, Part, within
from pnp.drawing.resampling import Need, Quality, rendition
from pnp.typesetting.fonts import TEXT_FONT, Fonts
from pnp.typesetting.portable import carry_fonts


def standalone(
    drawing: Drawing,
    fonts: Fonts,
    bleed: float = 0.0,
    embed_fonts: bool = True,
    needs: Mapping[str, Need] | None = None,
) -> str:
    """The SVG, sized in mm. Without `embed_fonts`, the page that shows it supplies the fonts.

    A bitmap keeps every pixel, unless `needs` says under its key how much of it is wanted.
    """
    root = _assemble(drawing, bleed, needs or {})
    if embed_fonts:
        carry_fonts(root, fonts)
    return svg.serialise(root)


def _definitions(drawing: Drawing, needs: Mapping[str, Need]) -> svg.Element:
    """A `<defs>` with every part that the drawing uses, each once."""
    defs = etree.Element(f"{{{svg.SVG}}}defs", nsmap={None: svg.SVG, "xlink": svg.XLINK})  # type: ignore[dict-item]
    defs.extend([_define(part, needs.get(part.key)) for part in within(drawing)[1:]])
    return defs


def _assemble(drawing: Drawing, bleed: float, needs: Mapping[str, Need]) -> svg.Element:
    root = etree.fromstring(drawing.svg, etree.XMLParser(huge_tree=True))
    width, height = drawing.width + 2 * bleed, drawing.height + 2 * bleed
    root.set("viewBox", f"{0 - bleed:g} {0 - bleed:g} {width:g} {height:g}")
    root.set("width", f"{width:g}mm")
    root.set("height", f"{height:g}mm")
    root.set("font-family", root.get("font-family", TEXT_FONT))
    root.set("style", f"text-rendering:geometricPrecision;{root.get('style', '')}")
    if drawing.parts:
        root.insert(0, _definitions(drawing, needs))
    return root


def _image(bitmap: Bitmap, need: Need | None) -> svg.Element:
    stored = rendition(bitmap, need, Quality())
    left, top, right, bottom = stored.crop
    file = stored.file()
    kind = "png" if file.startswith(b"\x89PNG") else "jpeg"
    box = dict(zip(Box._fields, map(str, (left, top, right - left, bottom - top)), strict=True))
    link = f"data:image/{kind};base64,{b64encode(file).decode()}"
    tag = f"{{{svg.SVG}}}image"
    return etree.Element(tag, box, id=bitmap.key, preserveAspectRatio="none", href=link)


def _define(part: Part, need: Need | None) -> svg.Element:
    if isinstance(part, Bitmap):
        return _image(part, need)
    size = {"width": f"{part.width:g}", "height": f"{part.height:g}"}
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

    for element in svg.elements(root):
        for name, value in svg.attributes(element).items():
            if name == "id":
                element.set(name, f"{key}-{value}")
            elif name in svg.HREFS and value[1:] in ids:
                element.set(name, f"#{key}-{value[1:]}")
            elif "url(" in value:
                element.set(name, _relinked(tinycss2.parse_component_value_list(value), key))
        if svg.tag(element) == "style":
            element.text = _confined(tinycss2.parse_stylesheet(element.text or "", True, True), key)


def _confined(rules: list[Any], key: str) -> str:
    """Style rules that match only inside the element whose id is `key`."""
    sheet = ""
    for rule in rules:
        if rule.type == "qualified-rule":
            selectors = f"#{key} "
            for token in rule.prelude:
                if token.type == "hash":
                    token.value = f"{key}-{token.value}"
                selectors += f",#{key} " if token == "," else token.serialize()
            selectors = re.sub(r"\s+:root", ">svg", selectors)
            sheet += f"{selectors}{{{_relinked(rule.content, key)}}}"
        elif rule.type == "at-rule" and rule.lower_at_keyword == "media":
            inner = _confined(tinycss2.parse_rule_list(rule.content or [], True, True), key)
            sheet += f"@media{tinycss2.serialize(rule.prelude)}{{{inner}}}"
        elif rule.type == "at-rule":
            sheet += rule.serialize()
    return sheet


def _relinked(tokens: list[Any], key: str) -> str:
    """CSS values whose every url(#id) has `key` before the id."""
    text = ""
    for token in tokens:
        quoted = token.type == "function" and token.lower_name == "url"
        link = tinycss2.parse_one_component_value(token.arguments) if quoted else token
        if (quoted or token.type == "url") and getattr(link, "value", "").startswith("#"):
            text += f"url(#{key}-{link.value[1:]})"
        else:
            text += token.serialize()
    return text
