"""`<text>` and `<tspan>`, laid out as runs in the game's own fonts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from fontTools.misc.transform import Transform
from lxml.etree import _Element as Element

from pnp.content import suggest
from pnp.press.painter import values
from pnp.press.painter.fonts import TextRun
from pnp.press.painter.refusal import Refusal
from pnp.press.painter.style import Style
from pnp.press.painter.tree import PASSIVE, name, unknown
from pnp.typesetting import bidi
from pnp.typesetting.fonts import INVISIBLE, TEXT_FONT, Font, Fonts, TextError
from pnp.typesetting.shaping import Setting, shaper

_MOVES = ("x", "y", "dx", "dy")
_FANCY = frozenset(["dx", "dy", "rotate", "textLength"])
_USUAL = Setting()
_BREAKS = str.maketrans("\t\n\r", "   ", INVISIBLE.replace("\n", ""))

_PICTURE_FONT = re.compile(r"(?i)(wing|web)dings|dingbat|awesome|\bicons?\b|^(material )?symbol")


class Word(NamedTuple):
    """Characters that share a font and a style, and follow on from each other."""

    run: TextRun
    style: Style
    opacity: float


@dataclass
class _Characters:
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


class Lettering(NamedTuple):
    words: list[Word]
    effect: str  # if there is one that only resvg can give them
    stand_ins: list[tuple[str, str]]  # a warning and its remedy for each font that we lack


_Piece = tuple[str, Style, float, dict[str, float]]


def lay_out(element: Element, style: Style, fonts: Fonts, matrix: Transform) -> Lettering:
    reading = _Characters()
    reading.read(element, style, 1.0)
    lines: list[list[_Piece]] = []
    for piece in reading.pieces():
        if not lines or "x" in piece[3] or "y" in piece[3]:
            lines.append([])
        lines[-1].append(piece)
    words: list[Word] = []
    x = y = 0.0
    for line in lines:
        _, first, _, move = line[0]
        start, y = move.get("x", x), move.get("y", y)
        set_words, x, y = _set(line, style.rtl, fonts, matrix, start, y)
        anchor = 1 - (first.anchor or 0) if style.rtl else first.anchor or 0
        last = set_words[-1].run
        shift = (x - last.setting.spacing * last.size - set_words[0].run.x) * anchor
        words += [word._replace(run=word.run._replace(x=word.run.x - shift)) for word in set_words]
    lacking = dict.fromkeys(each.family for _, each, _ in reading.spans)
    stand_ins = [_stand_in(each, fonts) for each in lacking if not family(each, fonts)]
    return Lettering(words, reading.effect, stand_ins)


def plain_run(element: Element, style: Style, fonts: Fonts, matrix: Transform) -> TextRun | None:
    """The quick way to lay out what `text()` writes, which is nearly all of a deck."""
    text, font = element.text, _plain_font(style, fonts)
    if not (text and font) or len(element) or not _FANCY.isdisjoint(element.keys()):
        return None
    if "  " in text or text.strip() != text or not (text.isascii() and text.isprintable()):
        return None
    try:
        x, y = float(element.get("x", 0)), float(element.get("y", 0))
    except ValueError:  # units
        return None
    if not abs(x) + abs(y) < values.LARGEST:
        return None
    width = shaper(font, _USUAL).width(text) * style.size
    return TextRun(text, font, style.size, x - width * (style.anchor or 0), y, width, matrix)


@lru_cache(1024)
def _plain_font(style: Style, fonts: Fonts) -> Font | None:
    if not (style.visible and style.size and (chosen := family(style.family, fonts))):
        return None
    if style.line or style.baseline != "auto" or _is_ornate(style):
        return None
    font = fonts.get(chosen, style.bold, style.italic)
    usual = _setting(style, style.rtl) == _USUAL and not style.length(style.word_spacing)
    return font if usual and font.has_ascii else None


def _setting(style: Style, rtl: bool) -> Setting:
    spacing = style.length(style.letter_spacing) / (style.size or 1)
    return Setting(rtl, spacing, style.kerning, style.ligatures)


def _set(
    line: list[_Piece], rtl: bool, fonts: Fonts, matrix: Transform, x: float, y: float
) -> tuple[list[Word], float, float]:
    """A line's words from left to right, and where it ends."""
    whole = "".join(text for text, _, _, _ in line)
    levels = iter(bidi.levels(whole, rtl) if rtl or bidi.is_needed(whole) else [0] * len(whole))
    runs = []
    for text, style, opacity, move in line:
        for font, characters in _runs(text, style, fonts):
            for level, same in groupby(characters, lambda _: next(levels)):
                runs.append(("".join(same), font, level, style, opacity, move))
                move = {}
    words = []
    for text, font, level, style, opacity, move in bidi.visual_order(runs, [r[2] for r in runs]):
        size, setting = style.size, _setting(style, bool(level % 2))
        stretch = style.length(style.word_spacing) / (size or 1)
        width = (shaper(font, setting).width(text) + stretch * text.count(" ")) * size
        x, y = x + move.get("dx", 0), y + move.get("dy", 0)
        baseline = y + _drop(style.baseline, font) * size
        run = TextRun(text, font, size, x, baseline, width, matrix, setting, stretch)
        words.append(Word(run, style, opacity))
        x += width
    return words, x, y


def _runs(text: str, style: Style, fonts: Fonts) -> list[tuple[Font, str]]:
    try:
        return fonts.runs(text, family(style.family, fonts) or TEXT_FONT, style.bold, style.italic)
    except TextError as error:
        raise Refusal(error.code, error.message, error.hint) from None


def family(choices: str, fonts: Fonts) -> str | None:
    """The first of a CSS list that the game has. The system's fonts are never used."""
    known = {"sans-serif": TEXT_FONT, "sans": TEXT_FONT}
    known |= {each.casefold(): each for each in fonts.families}
    return next(filter(None, (known.get(each.casefold()) for each in _names(choices))), None)


def _names(choices: str) -> list[str]:
    return [each.strip().strip("'\"") for each in choices.split(",")]


def _stand_in(choices: str, fonts: Fonts) -> tuple[str, str]:
    wanted = _names(choices)[0][:60]
    hint = "Add it under `fonts` in game.yaml, or turn the text into outlines."
    if _PICTURE_FONT.search(wanted):
        message = f"There is no font '{wanted}', whose letters stand for pictures."
        raise Refusal("unknown-font", message, hint)
    return (
        f"There is no font '{wanted}', so this text is set in {TEXT_FONT}.",
        f"{suggest(wanted, fonts.offered)} {hint}",
    )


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
