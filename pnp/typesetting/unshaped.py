"""Text measured letter by letter and broken by simple rules, as pnp 0.1 set it. Never change it.

Fingerprints of version 1 describe text that was set so. And a text that fits only so is still
printed so, rather than refused.
"""

import re
from functools import cache

from pnp.typesetting.font import Font
from pnp.typesetting.fonts import INVISIBLE
from pnp.typesetting.markup import ICON

_IDEOGRAPH = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_NEVER_FIRST = (
    "、。，．・：；？！ー〜々ゝゞヽヾぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"
    r"）］｝」』】〕〉》”’…‥％,.:;?!)\]%"
)
_NEVER_LAST = r"（［｛「『【〔〈《“‘(\["
_BREAK = rf"\n|(?<!\d) (?![:;!?»])|(?<=\d) (?![{ICON}:;!?»%])|[\u00ad\u200b]|(?<=\w)[-—](?=[^\W\d])"
_IDEOGRAPHIC_BREAK = (
    rf"{_BREAK}|(?![{_NEVER_LAST}])(?:[{_IDEOGRAPH}](?![\s{_NEVER_FIRST}])"
    rf"|.(?=[{_IDEOGRAPH}])(?![{_NEVER_FIRST}]))"
)


def opportunities(text: str) -> list[int]:
    pattern = _IDEOGRAPHIC_BREAK if max(text) >= _IDEOGRAPH[0] else _BREAK
    return [match.end() for match in re.finditer(pattern, text)]


@cache
def advance(font: Font, character: str) -> float:
    if character in INVISIBLE:
        return 0.0
    glyph = font.harfbuzz.get_nominal_glyph(ord(" " if character == "\u00a0" else character))
    return font.advance(glyph or 0)
