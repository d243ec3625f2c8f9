"""A drawing's XML: parsed strictly, its style sheets applied, its links followed."""

from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from functools import cached_property

from lxml import etree
from lxml.etree import _Element as Element

from pnp.content import Diagnostic, Fault, Source, suggest
from pnp.drawing.parts import Drawing
from pnp.drawing.svg import attributes, bare_tree, line
from pnp.press.painter import css
from pnp.press.painter.refusal import Refusal, outside, unsupported

SVG = "{http://www.w3.org/2000/svg}"
XLINK_HREF = "{http://www.w3.org/1999/xlink}href"

# They draw nothing where they stand.
_PASSIVE = """defs symbol clipPath mask pattern marker filter linearGradient radialGradient stop
    style title desc metadata view color-profile cursor font font-face"""
PASSIVE = frozenset(["", *_PASSIVE.split()])
_DRAWN = "g svg use text path rect circle ellipse line polyline polygon"
_REMEDIES = {
    "script": "Remove the script.",
    "foreignObject": "Use SVG's own shapes and text instead of HTML.",
    "flowRoot": "In Inkscape, select the text and choose Text > Convert to Text.",
    "image": "Draw the picture with art().",
    "tspan": "Put it inside a <text>.",
    **dict.fromkeys(("animate", "animateMotion", "animateTransform", "set"), "Remove it."),
    **dict.fromkeys(("meshgradient", "hatch"), "Export this part as a PNG, and use that."),
}


class Tree:
    def __init__(self, drawing: Drawing) -> None:
        self.drawing, self._shared = drawing, True
        self.notes: list[Diagnostic] = []
        try:
            self.root = bare_tree(drawing.svg)
        except etree.XMLSyntaxError as error:
            message = f"This is not well-formed SVG: {error.msg}."
            source = drawing.source_of(error.lineno)
            raise Fault(Diagnostic("bad-svg", source, message, "Check its tags.")) from None

    def source(self, element: Element) -> Source:
        return self.drawing.source_of(line(element))

    def edit(self) -> Element:
        """A copy of the root that may be changed. Until then the tree is shared."""
        if self._shared:
            self.root, self._shared = deepcopy(self.root), False
            vars(self).pop("ids", None)
        return self.root

    def apply_css(self) -> None:
        if "style" in self.drawing.svg:
            sheets = [each for each in self.edit().iter("{*}style") if name(each)]
            if sheet := "\n".join(each.text or "" for each in sheets).strip():
                css.apply(self.root, sheet)

    @cached_property
    def ids(self) -> dict[str, Element]:
        return {each.get("id", ""): each for each in reversed(self.root.findall(".//*[@id]"))}

    def find(self, wanted: str, *kinds: str) -> Element:
        found = self.ids.get(wanted)
        if found is None:
            hint = suggest(wanted, self.ids) if self.ids else "Define it, or remove the link."
            raise Refusal("bad-svg", f"Nothing in the SVG has the id '{wanted}'.", hint)
        if kinds and name(found) not in kinds:
            hint = f"Name a <{'> or <'.join(kinds)}> here."
            raise unsupported(f"A link to the <{name(found)}> '{wanted}'", hint)
        return found

    def templates(self, element: Element) -> Iterator[Element]:
        """A gradient or pattern, then each that it takes its missing settings from."""
        seen = []
        while element not in seen:
            yield element
            seen.append(element)
            if href(element):
                element = self.find(target(element))

    def settings(self, element: Element) -> Mapping[str, str]:
        return ChainMap(*map(attributes, self.templates(element)))


def name(element: Element) -> str:
    """An SVG element's name, or "" for an editor's own element."""
    return "" if (local := element.tag.removeprefix(SVG)).startswith("{") else local


def href(element: Element) -> str:
    return (element.get("href") or element.get(XLINK_HREF) or "").strip()


def target(element: Element) -> str:
    if not (link := href(element)):
        raise Refusal("bad-svg", f"<{name(element)}> links to nothing.", 'Give it href="#id".')
    if not link.startswith("#"):
        raise outside(link)
    return link[1:]


def unknown(tag: str, known: Sequence[str] = tuple(_DRAWN.split())) -> Refusal:
    return unsupported(f"<{tag}>", _REMEDIES.get(tag) or suggest(tag, known))
