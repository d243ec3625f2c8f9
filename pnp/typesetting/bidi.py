"""Right-to-left and mixed text, by ICU's bidirectional algorithm."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar

import icu

_T = TypeVar("_T")
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_LANGUAGES = frozenset(["ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"])


def is_needed(text: str) -> bool:
    return not text.isascii() and bool(_RIGHT_TO_LEFT.search(text))


def is_rtl(language: str) -> bool:
    return language.partition("-")[0] in _LANGUAGES


def starts_right(text: str, language: str) -> bool:
    """By its first letter, but a Hebrew game's sentence may well open with a Latin name."""
    if not is_needed(text):
        return False
    base = icu.Bidi.getBaseDirection(icu.UnicodeString(text))
    return is_rtl(language) or base == icu.UBiDiDirection.RTL


def levels(text: str, rtl: bool) -> list[int]:
    """Each character's depth of nesting. Odd ones read from the right."""
    paragraph, units = icu.Bidi(), icu.UnicodeString(text)
    paragraph.setPara(units, int(rtl))
    found = paragraph.getLevels()
    return [found[at] for at in utf16_offsets(text)[:-1]]


def from_the_left(runs: Sequence[_T], levels: Sequence[int]) -> list[_T]:
    """From the deepest level outwards, each stretch at that level or deeper is reversed."""
    order = list(range(len(runs)))
    for depth in range(max(levels, default=0), 0, -1):
        groups = groupby(order, lambda index: levels[index] >= depth)  # noqa: B023 (used at once)
        order = [index for deep, group in groups for index in list(group)[:: -1 if deep else 1]]
    return [runs[index] for index in order]


def mirrored(character: str) -> str:
    return str(icu.Char.charMirror(character))


def utf16_offsets(text: str) -> list[int]:
    """Where ICU finds each character, and the end."""
    offsets = [0]
    for character in text:
        offsets.append(offsets[-1] + 1 + (character > "\uffff"))
    return offsets
