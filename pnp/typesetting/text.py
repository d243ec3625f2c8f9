"""Sets marked-up text in a box, and gives its SVG or its measurements."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from pnp.content import Box
from pnp.drawing.parts import Part
from pnp.typesetting.errors import TextError
from pnp.typesetting.fitting import Divider, Fitted, TextStack, fit, overflow
from pnp.typesetting.fonts import Fonts
from pnp.typesetting.markup import Span, parse
from pnp.typesetting.paragraph import FindIcon, Paragraph
from pnp.typesetting.styles import POINT, StyleSheet, TextStyle
from pnp.typesetting.writing import write_stack

__all__ = ["POINT", "Extent", "Passage", "Typesetter", "by_name", "measure", "typeset"]

DEFAULT = TextStyle()
_BY_POSITION = "size", "min_size", "font", "fill", "align", "valign"


class Passage(NamedTuple):
    text: str
    style: TextStyle


class Extent(NamedTuple):
    width: float
    height: float
    lines: int
    size: float


def no_icon(name: str, colour: str) -> Part:
    raise TextError("unknown-icon", f"There is no icon '{name}' here.", rf"Write \{{{name}}}.")


class Typesetter:
    def __init__(
        self, fonts: Fonts, sheet: StyleSheet | None = None, icon: FindIcon = no_icon
    ) -> None:
        self.fonts, self.sheet, self._icon = fonts, sheet or StyleSheet(fonts), icon

    def paragraph(self, spans: list[Span], style: TextStyle, plain: bool = False) -> Paragraph:
        return Paragraph(self.sheet.apply(spans, style), style, self.fonts, self._icon, plain)

    def write(
        self, blocks: Sequence[Passage | Divider], box: Box, style: TextStyle, gap: float = 0
    ) -> str:
        """SVG for the blocks, stacked in `box`. `style` aligns and rotates the whole stack."""
        stack = self._fit(blocks, gap, box.width, box.height)
        return write_stack(stack, box, style) if stack else ""

    def measure(self, passage: Passage, width: float, height: float = math.inf) -> Extent:
        stack = self._fit([passage], 0, width, height)
        if stack and isinstance(text := stack.blocks[0], Fitted):
            return Extent(text.width, text.height, len(text.lines), text.size)
        return Extent(0, 0, 0, passage.style.size)

    def _fit(
        self, blocks: Sequence[Passage | Divider], gap: float, width: float, height: float
    ) -> TextStack | None:
        failures = []
        # Kerning widens a few pairs, so a text that overflows is tried again without it.
        for plain in False, True:
            prepared, texts = self._prepare(blocks, plain)
            if not texts:
                return None
            if (stack := fit(prepared, gap, width, height)).fits(width, height):
                return stack
            error, paragraph = overflow(stack, width, height)
            error.text = texts[paragraph]
            failures.append(error)
        raise failures[0]

    def _prepare(
        self, blocks: Sequence[Passage | Divider], plain: bool
    ) -> tuple[list[Paragraph | Divider], dict[Paragraph, str]]:
        """Measure the passages. Empty ones are dropped, and dividers not between two texts."""
        prepared: list[Paragraph | Divider] = []
        texts: dict[Paragraph, str] = {}
        waiting: list[Divider] = []
        for block in blocks:
            if isinstance(block, Divider):
                waiting = [block] if texts else []
                continue
            try:
                paragraph = self.paragraph(parse(block.text), block.style, plain)
            except TextError as error:
                error.text = block.text
                raise
            if paragraph.text:
                prepared += [*waiting, paragraph]
                texts[paragraph], waiting = block.text, []
        return prepared, texts


def by_name(positional: Sequence[Any], named: dict[str, Any]) -> dict[str, Any]:
    """The arguments of `text` that follow its box, each under its name."""
    if len(positional) > len(_BY_POSITION):
        raise TypeError("the arguments after `valign` need their names, as in leading=1.3")
    if twice := named.keys() & _BY_POSITION[: len(positional)]:
        raise TypeError(f"`{min(twice)}` is given twice, by its place and by its name")
    return dict(zip(_BY_POSITION, positional, strict=False)) | named


def typeset(
    fonts: Fonts,
    value: str,
    x: float,
    y: float,
    width: float,
    height: float,
    *positional: Any,
    **named: Any,
) -> str:
    """The template's `text`, for our own labels, which have no icons or named styles."""
    setter = Typesetter(fonts)
    style = setter.sheet.style(DEFAULT, **by_name(positional, named))
    return setter.write([Passage(value, style)], Box(x, y, width, height), style)


def measure(fonts: Fonts, value: str, width: float, **named: Any) -> Extent:
    setter = Typesetter(fonts)
    return setter.measure(Passage(value, setter.sheet.style(DEFAULT, **named)), width)
