"""Directions, capitals and line breaks, against the answers of ICU 77."""

import pytest

from pnp.typesetting import bidi
from pnp.typesetting.capitals import capitals
from pnp.typesetting.line_breaking import opportunities


@pytest.mark.parametrize(
    ("text", "rtl", "levels"),
    [
        ("אב 12 (ab) גד", True, "1112211221111"),
        ("ab (אב) cd", False, "0000110000"),
        ("אב (גד ab) cd", True, "1111111221122"),
        ("אב +2, -3%", True, "1111211122"),
        ("אב 1,200.5 $3", True, "1112222222122"),
        ("اب 1+2 %5", True, "111212112"),
        ("اب ١٢,٣ ab", True, "1112222122"),
        ("ab אב 2–4!", False, "0001112120"),
        ("אב \ufffc 3 \nab. ", True, "111112112211"),
        ("ab שָ\xadל.", False, "00011110"),
        ("אב \u2066a, b!\u2069 3", True, "111122222112"),
        ("a \u2068אב!\u2069 3", False, "000111000"),
        ("a \u202eb1\u202c \u202bc!\u202c.", False, "001111122100"),
        ("a 𐤀𐤁 1", False, "001112"),
    ],
)
def test_embedding_levels(text, rtl, levels):
    assert "".join(map(str, bidi.levels(text, rtl))) == levels


@pytest.mark.parametrize(
    ("language", "text", "shown"),
    [
        ("az", "iki ılıq", "İKİ ILIQ"),
        ("el-GR", "Μάιος ή ΐ άυλος, ἡ ψυχῆς ᾠδή", "ΜΑΪΟΣ Ή Ϊ ΑΫΛΟΣ, Η ΨΥΧΗΣ ΩΙΔΗ"),
        ("hy", "բարև", "ԲԱՐԵՎ"),
        ("lt", "i\u0307\u0301", "I\u0301"),
    ],
)
def test_capitals(language, text, shown):
    assert capitals(text, language) == shown


@pytest.mark.parametrize(
    ("language", "words"),
    [("th", "จั่ว|การ์ด|สอง|ใบ"), ("zh", "抽|两|张|牌，|“弃”"), ("ja", "𠮷|田|シャッ|フ|ル。")],
)
def test_scripts_without_spaces_break_between_words(language, words):
    text = words.replace("|", "")
    ends = opportunities(text, language)
    assert "|".join(text[a:b] for a, b in zip([0, *ends], ends, strict=False)) == words
