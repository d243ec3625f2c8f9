"""`<text>` and `<tspan>`, laid out as runs in the game's own fonts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from fontTools.misc.transform import Transform
from lxml.etree import _Element as Element

from pnp.press.painter import values
from pnp.press.painter.objects import TextRun
from pnp.press.painter.refusal import Refusal
from pnp.press.painter.style import Style
from pnp.press.painter.tree import PASSIVE, name, unknown
from pnp.typesetting.fonts import INVISIBLE, TEXT_FONT, Font, Fonts, TextError

_MOVES = ("x", "y", "dx", "dy")
_FANCY = frozenset(["dx", "dy", "rotate", "textLength"])
# Visible characters that are written from left to right.
_PLAIN = re.compile("[ -~\u00a0-\u00ac\u00ae-\u052f\u2010-\u2027\u2190-\u9fff]+")
_BREAKS = str.maketrans("\t\n\r", "   ", INVISIBLE.replace("\n", ""))


class Word(NamedTuple):
    """Characters that share a font and a style, and follow on from each other."""

    run: TextRun
    style: Style
    opacity: float


@dataclass
class _Reading:
    """The characters of a `<text>`, and the positions given for some of them."""

    spans: list[tuple[str, Style, float]] = field(default_factory=list)
    moves: dict[int, dict[str, float]] = field(default_factory=dict)
    count: int = 0
    effect: str = ""

    def read(self, element: Element, style: Style, opacity: float) -> None:
        start = self.count
        self.effect = self.effect or _effect(element, style)
        self._add(element.text, style, opacity)
        for child in element:
            if (tag := name(child)) in ("tspan", "a", "textPath"):
                if (inner := style.of(child)).displayed:
                    self.read(child, inner, opacity * inner.opacity)
            elif tag not in PASSIVE:
                raise unknown(tag)
            self._add(child.tail, style, opacity)
        for key in _MOVES:
            whole = style.viewport[key[-1] == "y"]
            listed = values.words(element.get(key, ""))
            for index, word in zip(range(start, self.count), listed, strict=False):
                move = values.length(word, whole, style.size)
                self.moves.setdefault(index, {}).setdefault(key, move)  # the innermost wins

    def _add(self, text: str | None, style: Style, opacity: float) -> None:
        text = (text or "").translate(_BREAKS)
        if not style.keeps_spaces:
            text = re.sub(" +", " ", text)
            if not self.spans or self.spans[-1][0].endswith(" "):
                text = text.lstrip(" ")
        if text:
            self.spans.append((text, style, opacity))
            self.count += len(text)

    def pieces(self) -> Iterator[tuple[str, Style, float, dict[str, float]]]:
        """The spans, cut wherever a character has a position of its own."""
        start = 0
        for number, (text, style, opacity) in enumerate(self.spans, 1):
            if number == len(self.spans) and not style.keeps_spaces:
                text = text.rstrip(" ")
            cuts = [at for at in range(len(text)) if not at or start + at in self.moves]
            for at, end in zip(cuts, [*cuts[1:], len(text)], strict=False):
                yield text[at:end], style, opacity, self.moves.get(start + at, {})
            start += len(text)


def lay_out(
    element: Element, style: Style, fonts: Fonts, matrix: Transform
) -> tuple[list[Word], str]:
    """The words, and the effect, if there is one, that only resvg can give them."""
    reading = _Reading()
    reading.read(element, style, 1.0)
    lines: list[list[Word]] = []
    x = y = 0.0
    for text, span, opacity, move in reading.pieces():
        if not lines or "x" in move or "y" in move:
            lines.append([])
        x, y = move.get("x", x) + move.get("dx", 0), move.get("y", y) + move.get("dy", 0)
        lines[-1] += _set(text, span, fonts, matrix, x, y, opacity)
        x = lines[-1][-1].run.x + lines[-1][-1].run.width
    return [word for line in lines for word in _anchored(line)], reading.effect


def plain_run(element: Element, style: Style, fonts: Fonts, matrix: Transform) -> TextRun | None:
    """The quick way to lay out what `text()` writes, which is nearly all of a deck."""
    text, font = element.text, _plain_font(style, fonts)
    if not (text and font) or len(element) or not _FANCY.isdisjoint(element.keys()):
        return None
    if "  " in text or text.strip() != text or not _PLAIN.fullmatch(text):
        return None
    try:
        x, y = float(element.get("x", 0)), float(element.get("y", 0))
        width = font.width(text, style.size)
    except (ValueError, KeyError):  # units, or a glyph from another font
        return None
    if not abs(x) + abs(y) < values.LARGEST:
        return None
    return TextRun(text, font, style.size, x - width * (style.anchor or 0), y, width, matrix)


@lru_cache(1024)
def _plain_font(style: Style, fonts: Fonts) -> Font | None:
    chosen = family(style.family, fonts)
    if style.line or any(spacing(style)) or style.baseline != "auto" or _is_ornate(style):
        return None
    if not (style.visible and style.size and chosen in fonts.families):
        return None
    return fonts.get(chosen, style.bold, style.italic)


def _set(
    text: str,
    style: Style,
    fonts: Fonts,
    matrix: Transform,
    x: float,
    y: float,
    opacity: float,
) -> list[Word]:
    try:
        runs = fonts.runs(text, family(style.family, fonts), style.bold, style.italic)
    except TextError as error:
        raise Refusal(error.code, error.message, error.hint) from None
    words = []
    letters, spaces = spacing(style)
    for font, run in runs:
        width = font.width(run, style.size) + letters * len(run) + spaces * run.count(" ")
        drop = 0 if style.baseline == "auto" else _drop(style.baseline, font) * style.size
        words.append(
            Word(TextRun(run, font, style.size, x, y + drop, width, matrix), style, opacity)
        )
        x += width
    return words


def _anchored(line: list[Word]) -> list[Word]:
    if not (anchor := line[0].style.anchor):
        return line
    last = line[-1]
    shift = (last.run.x + last.run.width - spacing(last.style)[0] - line[0].run.x) * anchor
    return [word._replace(run=word.run._replace(x=word.run.x - shift)) for word in line]


@lru_cache(1024)
def spacing(style: Style) -> tuple[float, float]:
    """What is added after each letter, and after each space."""
    return style.length(style.letter_spacing), style.length(style.word_spacing)


@lru_cache(256)
def family(choices: str, fonts: Fonts) -> str:
    """The first of a CSS list that the game has. The system's fonts are never used."""
    known = {"sans-serif": TEXT_FONT, "sans": TEXT_FONT}
    known |= {each.casefold(): each for each in fonts.families}
    names = [each.strip().strip("'\"") for each in choices.split(",")]
    return next((known[each.casefold()] for each in names if each.casefold() in known), names[0])


def _drop(baseline: str, font: Font) -> float:
    """How far below the given y the alphabetic baseline lies, per unit of size."""
    ascent, descent = font.ascent, -font.descent
    if baseline.endswith(("before-edge", "top")):
        return ascent
    if baseline.endswith(("after-edge", "bottom", "ideographic")):
        return descent
    return {
        "middle": font.cap_height * 0.38,  # half the height of an x
        "central": (ascent + descent) / 2,
        "hanging": ascent * 0.8,
        "mathematical": ascent / 2,
    }.get(baseline, 0.0)


def _effect(element: Element, style: Style) -> str:
    if name(element) == "textPath":
        return "Text on a path"
    if element.get("rotate") or element.get("textLength"):
        return "Text with turned or stretched letters"
    if _is_ornate(style):
        return "Vertical, raised, underlined or small-capital text"
    return ""


def _is_ornate(style: Style) -> bool:
    return style.vertical or style.shifted or style.decorated or style.small_caps
