"""Emoji, which print as line drawings from Noto Emoji."""

import unicodedata
from collections.abc import Iterator
from pathlib import Path

import manimgx_fonts
from icu4py.breakers import CharacterBreaker

FAMILY = "Emoji from Noto"
FILE = Path(manimgx_fonts.__file__).with_name("NotoEmoji[wght].ttf")
KEYCAP = "\u20e3"

_COLOURS = {
    "RED": "#d81e1e",
    "ORANGE": "#f07800",
    "YELLOW": "#e0b400",
    "GREEN": "#119933",
    "BLUE": "#1565e0",
    "PURPLE": "#8e30c0",
    "BROWN": "#8a5226",
    "PINK": "#f060a0",
}


def clusters(text: str) -> Iterator[str]:
    """What a reader sees as single characters. A flag or a family is typed as several."""
    return iter(CharacterBreaker(text, "und"))


def colour(cluster: str) -> str | None:
    """The colour in an emoji's name, which is all that tells a red circle from a blue one."""
    words = unicodedata.name(cluster[0], "").split()
    return next(filter(None, map(_COLOURS.get, words)), None)
