"""How faces were drawn when their fingerprints were of version 1. Never change it.

Text was measured letter by letter and broken by simple rules, and a bitmap was known by its pixels.
"""

import io
import re
from functools import cache
from hashlib import sha256
from pathlib import Path

from PIL import ImageOps

from pnp.drawing.bitmaps import Bitmap, decoding, eight_bits, opened
from pnp.typesetting.font import Font
from pnp.typesetting.fonts import INVISIBLE, Fonts
from pnp.typesetting.markup import ICON
from pnp.typesetting.shaping import Setting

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


class UnshapedFonts(Fonts):
    tints_icons = False

    def advances(self, font: Font, setting: Setting, text: str) -> list[float]:
        return [_advance(font, character) for character in text]

    def breaks(self, text: str) -> list[int]:
        pattern = _IDEOGRAPHIC_BREAK if max(text) >= _IDEOGRAPH[0] else _BREAK
        return [match.end() for match in re.finditer(pattern, text)]

    def _axes(self, path: Path, bold: bool, italic: bool) -> tuple[tuple[str, float], ...]:
        return ()


def bitmap_digest(bitmap: Bitmap) -> str:
    """The digest of a bitmap once it is upright and has 8 bits of RGB or RGBA."""
    if bitmap.plain or bitmap.format == "WEBP":
        return bitmap.digest
    with decoding(bitmap.source):
        image = eight_bits(ImageOps.exif_transpose(opened(bitmap.read())))
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
        file = io.BytesIO()
        image.save(file, bitmap.format, quality=95, subsampling=0, icc_profile=None)
    return sha256(file.getvalue()).hexdigest()


@cache
def _advance(font: Font, character: str) -> float:
    if character in INVISIBLE:
        return 0.0
    glyph = font.harfbuzz.get_nominal_glyph(ord(" " if character == "\u00a0" else character))
    return font.advance(glyph or 0)
