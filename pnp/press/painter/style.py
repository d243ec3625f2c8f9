"""An element's computed style. Equal styles are one object, worked out once."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from copy import copy
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from lxml.etree import _Element as Element

from pnp.content import Size
from pnp.press.painter import css, properties, values
from pnp.press.painter.properties import CURRENT, INHERITED, READERS, STRUCTURE, Paint
from pnp.press.painter.refusal import Refusal, bad_value
from pnp.press.painter.values import Colour

BLACK = Colour("0 0 0")
XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_FONT = re.compile(r"((?:(?:[a-z-]+|\d00)\s+)*?)([\d.]+[a-z%]+)(?:\s*/\s*\S+)?\s+(.+)")
_SIZES = ["xx-small", "x-small", "small", "medium", "large", "x-large", "xx-large"]
_INHERITED_FIELDS = frozenset(["size", *(field for field, _ in INHERITED.values())])


class Stroke(NamedTuple):
    code: str
    reach: float  # how far the ink can lie from the path


class Style:
    """The class holds SVG's initial values, and an instance only what differs from them."""

    colour: Paint = BLACK
    fill: Paint = BLACK
    stroke: Paint = None
    stop_colour: Paint = BLACK
    fill_opacity = stroke_opacity = stop_opacity = opacity = 1.0
    fill_rule = clip_rule = ""  # "*" makes a PDF operator even-odd
    stroke_width, dash_offset = "1", "0"
    cap: int | None = None
    join: int | None = None
    mitre = 4.0
    dashes: Sequence[str] = ()
    stroke_first = False
    marker_start = marker_mid = marker_end = ""

    family, size = "sans-serif", 16.0
    anchor: float | None = None
    baseline = "auto"
    letter_spacing = word_spacing = "normal"
    bold = italic = small_caps = shifted = decorated = vertical = keeps_spaces = rtl = False
    kerning = ligatures = True

    visible = displayed = True
    isolated = overflows = fixed_stroke = False
    blend = "Normal"
    clip = mask = filter = ""

    def __init__(
        self, viewport: Size, parent: Style | None = None, declared: Mapping[str, str] | None = None
    ) -> None:
        self.viewport, self.parent, self.declared = viewport, parent, declared or {}
        if parent:
            vars(self).update({k: v for k, v in vars(parent).items() if k in _INHERITED_FIELDS})
        for name, text in self.declared.items():
            try:
                self._set(name, text, parent or self)
            except Refusal as refusal:
                message = f"{name}: {refusal.message}" if name in READERS else refusal.message
                raise Refusal(refusal.code, message, refusal.hint) from None
        self.effect = "A filter" if self.filter else "A mask" if self.mask else ""
        self.layered = bool(self.effect or self.clip or self.isolated or self.blend != "Normal")
        self.has_geometry = not STRUCTURE.isdisjoint(self.declared)
        self.markers = [m for m in (self.marker_start, self.marker_mid, self.marker_end) if m]

    def _set(self, name: str, text: str, parent: Style) -> None:
        if name == "font-size":
            self.size = _font_size(text, parent.size)
        elif name not in READERS:
            properties.check_name(name)
        elif text == "inherit" or (name == "color" and text.lower() == "currentcolor"):
            field = READERS[name][0]
            setattr(self, field, getattr(parent, field, None))
        elif text in ("initial", "unset"):
            if text == "initial":
                vars(self).pop(READERS[name][0], None)
        else:
            field, read = READERS[name]
            setattr(self, field, read(text))

    def of(self, child: Element) -> Style:
        return _style(self, tuple([pair for pair in child.items() if pair[0] not in STRUCTURE]))

    def given(self, *attributes: tuple[str, str]) -> Style:
        return _style(self, attributes)

    @lru_cache(256)  # noqa: B019 (styles are shared and cached anyway)
    def within(self, viewport: Size) -> Style:
        """The same style for the children of an element that has a viewport of its own."""
        return Style(viewport, self)

    def but(self, **fields: Any) -> Style:
        other = copy(self)
        vars(other).update(fields)
        vars(other).pop("line", None)
        return other

    def resolved(self, paint: Paint) -> Paint:
        return self.colour if paint is CURRENT else paint

    def length(self, text: str) -> float:
        if text == "normal":
            return 0.0
        return values.length(text, values.diagonal(self.viewport), self.size)

    def point(self, element: Element, x: str, y: str) -> tuple[float, float]:
        return (
            values.length(element.get(x, "0"), self.viewport.width, self.size),
            values.length(element.get(y, "0"), self.viewport.height, self.size),
        )

    @cached_property
    def line(self) -> Stroke | None:
        """How to stroke, or None if nothing is stroked."""
        whole = values.diagonal(self.viewport)
        if not self.stroke or not (width := values.size(self.stroke_width, whole, self.size)):
            return None
        code = f"{width:.7g} w "
        code += f"{self.cap} J " if self.cap else ""
        code += f"{self.join} j " if self.join else f"{self.mitre:.7g} M "
        if sum(dashes := [values.size(dash, whole, self.size) for dash in self.dashes]) > 1e-6:
            phase = self.length(self.dash_offset) % (2 * sum(dashes))
            code += f"[{values.operands(dashes * (1 + len(dashes) % 2))}] {phase:.7g} d "
        return Stroke(values.decimals(code), width * (1 if self.join else max(self.mitre, 2) / 2))


@lru_cache(64)
def initial(viewport: Size) -> Style:
    return Style(viewport)


def inherited(element: Element, root: Style) -> Style:
    """The style of an element where it stands, rather than where it is used."""
    for each in reversed([element, *element.iterancestors()]):
        root = root.of(each)
    return root


@lru_cache(4096)
def _style(parent: Style, attributes: tuple[tuple[str, str], ...]) -> Style:
    declared = {name: text.strip() for name, text in attributes}
    if space := declared.pop(XML_SPACE, None):
        declared["white-space"] = "pre" if space == "preserve" else "normal"
    for name, text, _ in css.declarations(declared.pop("style", "")):
        declared.update(_longhand(name, text))
    return Style(parent.viewport, parent, declared)


def _longhand(name: str, text: str) -> dict[str, str]:
    if name == "marker":
        return dict.fromkeys(("marker-start", "marker-mid", "marker-end"), text)
    if name != "font":
        return {name: text}
    if not (match := _FONT.fullmatch(text)):
        raise bad_value(text, "a font", "Write, for example, font: bold 4px 'Fira Sans'.")
    traits = set(match[1].split())
    return {
        "font-style": "italic" if traits & {"italic", "oblique"} else "normal",
        "font-weight": "bold" if traits & {"bold", "600", "700", "800", "900"} else "normal",
        "font-variant": match[1],
        "font-size": match[2],
        "font-family": match[3],
    }


def _font_size(text: str, around: float) -> float:
    if text in _SIZES:
        return 16 * 1.2 ** (_SIZES.index(text) - 3)
    relative = {"inherit": "100%", "larger": "120%", "smaller": "83.3%"}
    return values.size(relative.get(text, text), around, around)
