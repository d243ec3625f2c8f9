"""Right-to-left and mixed text: its direction, and the order of its runs on a line."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar

from fontTools import unicodedata

from pnp.typesetting.bidi_levels import bidi_class, levels

__all__ = ["is_needed", "is_rtl", "levels", "mirrored", "starts_right", "visual_order"]

_T = TypeVar("_T")
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_LANGUAGES = frozenset(["ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"])


def is_needed(text: str) -> bool:
    """Whether any of `text` may run from the right."""
    return not text.isascii() and bool(_RIGHT_TO_LEFT.search(text))


def is_rtl(language: str) -> bool:
    return language.partition("-")[0] in _LANGUAGES


def starts_right(text: str, language: str) -> bool:
    """Whether a paragraph runs from the right: its first letter does, or the game's language.

    The language counts because a Hebrew sentence may open with a Latin name.
    """
    if not is_needed(text):
        return False
    letters = (kind for kind in map(bidi_class, text) if kind in ("L", "R", "AL"))
    return is_rtl(language) or next(letters, "L") != "L"


def visual_order(runs: Sequence[_T], levels: Sequence[int]) -> list[_T]:
    """A line's runs from left to right, given the embedding level of each (rule L2)."""
    order = list(range(len(runs)))
    for depth in range(max(levels, default=0), 0, -1):
        groups = groupby(order, lambda index: levels[index] >= depth)  # noqa: B023 (used at once)
        order = [index for deep, group in groups for index in list(group)[:: -1 if deep else 1]]
    return [runs[index] for index in order]


def mirrored(character: str) -> str:
    """The character that is shown in its place in right-to-left text, such as ) for (."""
    return chr(unicodedata.mirrored(ord(character)) or ord(character))
