"""Fonts that a designer might own, and the ink of a card that uses them."""

import io
from functools import cache
from importlib.resources import files

import numpy as np
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from pnp.content import Box
from pnp.press.painter import Painter, pixels
from tests.render.faces import face, renderer

PACKAGED = {
    "latin": ("fontpkg_fira_sans", "files/FiraSans-Regular.ttf"),
    "rubik": ("fontpkg_rubik", "files/Rubik[wght].ttf"),
    "arabic": ("fontpkg_noto_sans_arabic", "files/NotoSansArabic[wdth,wght].ttf"),
    "devanagari": ("fontpkg_noto_sans_devanagari", "files/NotoSansDevanagari[wdth,wght].ttf"),
    "thai": ("fontpkg_noto_sans_thai", "files/NotoSansThai[wdth,wght].ttf"),
    "japanese": ("noto_cjk_sans_jp_regular", "NotoSansCJKjp-Regular.otf"),
}


@cache
def packaged(name):
    package, path = PACKAGED[name]
    return files(package).joinpath(path).read_bytes()


def square_font(characters, kind="ttf", kerning=0, rights=0, emoji=False):
    """Every character is a square of 0.8 by 0.7 em, in a cell of one em."""
    truetype = kind in ("ttf", "woff")
    blank, square = (TTGlyphPen(None) if truetype else T2CharStringPen(1000, None) for _ in "ab")
    square.moveTo((100, 0))
    for point in (100, 700), (900, 700), (900, 0):
        square.lineTo(point)
    square.closePath()
    builder, file = FontBuilder(1000, isTTF=truetype), io.BytesIO()
    builder.setupGlyphOrder([".notdef", "square", "emoji"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, characters), "emoji" if emoji else "square"))
    if truetype:
        builder.setupGlyf(
            {".notdef": blank.glyph(), "square": square.glyph(), "emoji": blank.glyph()}
        )
    else:
        outlines = {".notdef": blank.getCharString(), "square": square.getCharString()}
        builder.setupCFF("Squares", {}, outlines | {"emoji": outlines[".notdef"]}, {})
    builder.setupHorizontalMetrics(
        {".notdef": (1000, 0), "square": (1000, 100), "emoji": (1000, 0)}
    )
    builder.setupHorizontalHeader(ascent=880, descent=-120)
    builder.setupNameTable({"familyName": "Squares", "styleName": "Regular", "psName": "Squares"})
    builder.setupOS2(fsType=rights)
    builder.setupPost()
    if emoji:
        builder.setupCOLR({"emoji": [("square", 0)]})
        builder.setupCPAL([[(1, 0, 0, 1)]])
    if kerning:
        builder.addOpenTypeFeatures(f"feature kern {{ pos square square {kerning}; }} kern;")
    builder.font.flavor = kind if kind.startswith("woff") else None
    builder.save(file)
    return file.getvalue()


def with_font(root, body, font, name="mine.ttf", top="", **fields):
    """A card that may use the family `Mine`."""
    top = f"fonts: {{Mine: {{regular: {name}}}}}\n{top}"
    return renderer(root, body, {f"templates/{name}": font}, top=top, **fields)


def printed(made, density=10):
    """The card as pdfium shows its PDF, at so many pixels a millimetre."""
    size = 60 * density, 80 * density
    return pixels(Painter(made.fonts), face(made), Box(0, 0, 60, 80), *size)


def ink(made, colour=None):
    """The left, top, right and bottom, in mm, of all the ink or of one colour's."""
    picture = np.asarray(printed(made), dtype=int)
    marked = picture.min(2) < 128 if colour is None else abs(picture - colour).max(2) < 40
    rows, columns = np.nonzero(marked)
    return columns.min() / 10, rows.min() / 10, (columns.max() + 1) / 10, (rows.max() + 1) / 10


def texts(made):
    return Painter(made.fonts).prepare(face(made)).texts
