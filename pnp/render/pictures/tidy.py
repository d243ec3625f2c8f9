"""Resolves an SVG's conditions and background as a browser does, and drops editors' leftovers."""

from typing import cast

import cssselect2
import tinycss2
from lxml import etree

from pnp.drawing import svg

_CONDITIONAL = etree.XPath(".//*[@systemLanguage or @requiredExtensions]")
_UNPAINTED = "none", "transparent", "inherit", "initial", "unset"


def tidy(root: svg.Element, language: str) -> None:
    for element in cast(list[svg.Element], _CONDITIONAL(root)):
        if not _applies(element, language):
            _remove(element)
    for page in list(root.iter("{*}foreignObject")):
        # In a <switch>, plain SVG follows for those who cannot show HTML.
        if svg.tag(cast(svg.Element, page.getparent())) == "switch":
            _remove(page)
        elif not "".join(map(str, page.itertext())).strip() and page.find(".//{*}img") is None:
            painted = page.xpath(".//*[@style or @class or *]")
            del page[:]  # such as Figma's background blur, which the painter reports
            if not painted:
                _remove(page)
    for flow in list(root.iter("{*}flowRoot")):
        if not "".join(map(str, flow.itertext())).strip():  # a stray click of Inkscape's text tool
            _remove(flow)
    for mask in root.iter("{*}mask"):
        # Inkscape gives a mask no region and means all of it; SVG would cut it to the page.
        if mask.get("maskUnits") == "userSpaceOnUse" and mask.get("width") is None:
            mask.attrib.update({"x": "-1e5", "y": "-1e5", "width": "2e5", "height": "2e5"})


def paint_background(root: svg.Element) -> None:
    """Turn the root's CSS background into a shape, since it is lost once the SVG is nested."""
    blocks = [*_matching(root), root.get("style", "")]
    colours = [
        tinycss2.serialize(each.value).strip()
        for block in blocks
        for each in tinycss2.parse_blocks_contents(block)
        if each.type == "declaration" and each.lower_name in ("background", "background-color")
    ]
    if colours and colours[-1].lower() not in _UNPAINTED:
        ground = {"x": "-100%", "y": "-100%", "width": "300%", "height": "300%", "class": "wash"}
        style = f"fill:{colours[-1]}!important;fill-opacity:1!important;stroke:none!important"
        root.insert(0, etree.Element(f"{{{svg.SVG}}}rect", ground, style=style))


def _matching(root: svg.Element) -> list[str]:
    """The style sheets' blocks that apply to the root. The painter reports what is ill-formed."""
    sheet = "".join(style.text or "" for style in root.iter("{*}style"))
    if "background" not in sheet:
        return []
    matcher = cssselect2.Matcher()
    for rule in tinycss2.parse_stylesheet(sheet):
        if rule.type == "qualified-rule":
            try:
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    matcher.add_selector(selector, tinycss2.serialize(rule.content))
            except cssselect2.SelectorError:
                continue
    return [block for *_, block in matcher.match(cssselect2.ElementWrapper.from_xml_root(root))]


def _applies(element: svg.Element, language: str) -> bool:
    """Whether its conditions hold. If so they are taken off, for renderers with other ideas."""
    if element.get("requiredExtensions") is not None:
        return False
    tags = str(element.attrib.pop("systemLanguage", language)).split(",")
    return _primary(language) in map(_primary, tags)


def _primary(tag: str) -> str:
    return tag.strip().lower().partition("-")[0]


def _remove(element: svg.Element) -> None:
    """Replace an element with a comment, so that what follows stays on its line."""
    gap = etree.Comment("\n" * etree.tostring(element, with_tail=False).count(b"\n"))
    gap.tail = element.tail
    cast(svg.Element, element.getparent()).replace(element, gap)
