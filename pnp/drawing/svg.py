"""Reading SVG strictly, and refusing what would reach outside the page."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import cast

from lxml import etree

from pnp.content import Diagnostic, Fault, Source

SVG = "http://www.w3.org/2000/svg"
XLINK = "http://www.w3.org/1999/xlink"
HREFS = "href", f"{{{XLINK}}}href"

Element = etree._Element
Locate = Callable[[int | None], Source]

_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_OUTSIDE = re.compile(r"""@import|url\(\s*+['"]?+(?!#|data:)""")
_ACTIVE = "script", "foreignObject", "iframe", "set", "animate"
_UNTIDY = "{*}image", "{*}mask", "{*}flowRoot", "{*}foreignObject"
_CONDITIONS = etree.XPath("//@systemLanguage | //@requiredExtensions")
_EMBEDDED = "data:image/png", "data:image/jpeg", "data:image/webp"
_BARE = etree.XMLParser(remove_comments=True, remove_pis=True, collect_ids=False)


def bare_tree(text: str) -> Element:
    """The elements without comments, not to be changed: a face's readers all share one parse."""
    return _small_tree(text) if len(text) < 50_000 else _large_tree(text)


def _bare(text: str) -> Element:
    return etree.fromstring(text.encode(errors="replace"), _BARE)


_small_tree, _large_tree = lru_cache(128)(_bare), lru_cache(4)(_bare)


def needs_a_look(text: str) -> bool:
    """Whether there is a picture, a script, a link to another file, or something to tidy."""
    root = bare_tree(text)
    return any(True for _ in root.iter(*_UNTIDY)) or bool(_CONDITIONS(root)) or any(_active(root))


def is_finished(text: str, width: float, height: float) -> bool:
    """Whether `text` can be a drawing of that size just as it is."""
    try:
        root = bare_tree(text)
    except etree.XMLSyntaxError:
        return False
    framed = root.tag == f"{{{SVG}}}svg" and root.items() == [("viewBox", f"0 0 {width} {height}")]
    return framed and text.startswith("<svg") and not needs_a_look(text)


def parse(text: str | bytes, locate: Locate) -> Element:
    if isinstance(text, str):
        text = re.sub(r"^\s*<\?xml[^>]*>", "", text).encode(errors="replace")
    parser = etree.XMLParser(resolve_entities="internal", no_network=True)  # type: ignore[arg-type]
    try:
        root = etree.fromstring(text, parser)
    except etree.XMLSyntaxError as error:
        cause = re.sub(r",? line \d+(, column \d+)?", "", error.msg)
        # A tag left open is noticed further down, but the message says where it began.
        began = re.search(r"mismatch: \S+ line (\d+)", error.msg)
        source = locate(int(began[1]) if began else error.lineno)
        hint = "Close every tag and quote, and write a plain & as &amp;."
        message = f"This is not well-formed SVG: {cause}."
        raise Fault(Diagnostic("bad-svg", source, message, hint)) from None
    if root.tag == "svg":
        bare = etree.tostring(root).replace(b"<svg", f'<svg xmlns="{SVG}"'.encode(), 1)
        root = etree.fromstring(bare, parser)
    if root.tag != f"{{{SVG}}}svg":
        message = f"The outermost element is <{tag(root)}>."
        hint = f'Wrap the drawing in <svg xmlns="{SVG}" viewBox="…">.'
        raise Fault(Diagnostic("bad-svg", locate(line(root)), message, hint))
    return root


def serialise(element: Element) -> str:
    return etree.tostring(element, encoding="unicode")


def tag(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def line(element: Element) -> int | None:
    number: int | None = element.sourceline  # type: ignore[assignment]
    return number


def elements(root: Element) -> Iterator[Element]:
    return root.iter(etree.Element)


def attributes(element: Element) -> dict[str, str]:
    return {str(name): str(value) for name, value in element.attrib.items()}


def href(element: Element) -> str | None:
    return element.get(HREFS[0], element.get(HREFS[1]))


def numbers(text: str) -> list[float]:
    return [float(each) for each in re.findall(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?", text)]


def pixels(length: str | None) -> float | None:
    match = re.fullmatch(r"\s*(\d+\.?\d*|\.\d+)\s*([a-z]*)\s*", length or "")
    return float(match[1]) * _PIXELS[match[2]] if match and match[2] in _PIXELS else None


def refuse_active(root: Element, locate: Locate) -> None:
    """Raise a Fault for scripts and outside links, which must not reach a browser."""
    faults = [
        Diagnostic(
            "unsupported-svg",
            locate(line(element)),
            f"<{tag(element)}> {cause}, which cannot be printed.",
            "Remove it. Pictures go in templates/ and are placed with `art`.",
        )
        for element, cause in _active(root)
    ]
    if faults:
        raise Fault(*faults)


def _active(root: Element) -> Iterator[tuple[Element, str]]:
    named = root.iter(*(f"{{*}}{name}" for name in (*_ACTIVE, "style")))
    suspects = [  # few elements are, and the rest are spared a closer look
        element
        for element in elements(root)
        for name, value in cast(list[tuple[str, str]], element.items())
        if "url(" in value or name[:2] == "on" or (name[-4:] == "href" and value[:1] != "#")
    ]
    for element in dict.fromkeys([*named, *suspects]):
        if cause := _activity(element):
            yield element, cause


def _activity(element: Element) -> str | None:
    name, values = tag(element), attributes(element)
    empty = name == "foreignObject" and not len(element) and not (element.text or "").strip()
    if (name in _ACTIVE and not empty) or any(attribute.startswith("on") for attribute in values):
        return "holds a script, an animation or a web page"
    styles = [*values.values(), element.text or ""] if name == "style" else values.values()
    own = ("#", *_EMBEDDED) if name == "feImage" else "#"
    linked = name not in ("image", "a") and not (href(element) or "#").startswith(own)
    return "links to another file" if linked or any(map(_OUTSIDE.search, styles)) else None
