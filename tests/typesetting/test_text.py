import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from pnp.content import Box
from pnp.render.text_helpers import typesetter
from pnp.typesetting.fonts import Fonts, TextError
from pnp.typesetting.markup import parse
from pnp.typesetting.shaping import Setting, shaper
from pnp.typesetting.text import DEFAULT, POINT, Passage
from tests.pixels import rasterise
from tests.render.faces import face, faults, renderer, runs, words
from tests.typesetting.faces import square_font


def shown(text):
    return "".join(
        f"<{span.icon}>" if span.icon else f"{'B' * span.bold}{'I' * span.italic}[{span.text}]"
        for span in parse(text)
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a **b** c", "[a ]B[b][ c]"),
        ("*a*, ***b***", "I[a][, ]BI[b]"),
        ("**a *b* c**", "B[a ]BI[b]B[ c]"),
        ("<b>S</b>ly<br><EM>a **b**</EM>", "B[S][ly\n]I[a ]BI[b]"),
        ("a <s>3 <b>x</b></s> 2 <b>open", "[a 2 <b>open]"),
        (r"\<b>a</b> < 3", "[<][b>a</b> < 3]"),
        ("<i>a</i> &amp; b", "I[a][ & b]"),
        ("a &amp; b", "[a &amp; b]"),
        ("2*3 or 4*5", "[2][*][3 or 4][*][5]"),
        ("5 * 3 and **open", "[5 ][*][ 3 and ][**][open]"),
        (r"\*a\* \{coin}", "[*][a][*][ ][{][coin}]"),
        ("**{coin}** {Coin} {1}", "<coin>[ {Coin} {1}]"),
        (r"a\nb", "[a][\n][b]"),
        (r"C:\temp", r"[C:\temp]"),
        ("これは**太字**です", "[これは]B[太字][です]"),
    ],
)
def test_markup(text, expected):
    assert shown(text) == expected


def set_in(root, text, box="5, 5, 30, 60", **more):
    return renderer(root, f"{{{{ text(item.text, {box}) }}}}", text=text, **more)


def test_text_wraps_at_spaces_and_breaks_where_told(tmp_path):
    drawing = face(set_in(tmp_path, "Take two coins from the bank.\nThen pass."))
    assert words(drawing) == ["Take two coins", "from the bank.", "Then pass."]


def test_a_soft_hyphen_shows_only_at_a_break(tmp_path):
    drawing = face(
        set_in(
            tmp_path, "Donau\u00addampf\u00adschiff\u00adfahrts\u00adgesellschaft", "0, 0, 34, 60"
        )
    )
    assert words(drawing) == ["Donaudampfschiff-", "fahrtsgesellschaft"]


def test_text_shrinks_only_as_far_as_it_must(tmp_path):
    drawing = face(set_in(tmp_path, "Extraordinary", "0, 0, 20, 10, size=14"))
    (run,) = runs(drawing)
    ems = shaper(Fonts().get("Fira Sans"), Setting()).width(run.text)
    size = float(run.get("font-size"))
    assert ems * size <= 20 < ems * (size + 0.25 * POINT)


@pytest.mark.parametrize("align", ["left", "center", "right"])
@pytest.mark.parametrize("valign", ["top", "middle", "bottom"])
def test_ink_stays_in_the_box(tmp_path, align, valign):
    box = f"10, 20, 30, 16, size=18, align='{align}', valign='{valign}'"
    made = set_in(tmp_path, "Élan pays **2** {coin} quickly, *Wow*", box)
    left, top, right, bottom = rasterise(face(made), made.fonts, 10).getbbox()
    assert left >= 99 and top >= 198 and right <= 402 and bottom <= 361


@pytest.mark.parametrize(
    ("text", "code", "phrase"),
    [
        ("word " * 200, "text-overflow", "mm tall"),
        ("m" * 40, "text-overflow", "mm wide"),
        ("Worth 3 𓆌", "missing-glyph", "U+1318C"),
        ("Pay {coim}", "unknown-icon", "Did you mean 'coin'?"),
        ("שלום", "missing-glyph", "under `fonts`"),
    ],
)
def test_text_that_cannot_print_is_blamed_on_its_field(tmp_path, text, code, phrase):
    (fault,) = faults(set_in(tmp_path, text))
    assert (fault.code, str(fault.source)) == (code, "content/test/game.yaml:10")
    assert phrase in fault.message + fault.hint
    assert "templates/card.svg.j2:2" in fault.hint


def test_a_misspelt_font_is_blamed_on_the_template(tmp_path):
    (fault,) = faults(set_in(tmp_path, "Hi", "0, 0, 9, 9, font='Fira Snas'"))
    assert str(fault.source) == "templates/card.svg.j2:2"
    assert "Did you mean 'Fira Sans'?" in fault.hint


def test_the_display_font_falls_back_for_greek_and_cyrillic(tmp_path):
    drawing = face(set_in(tmp_path, "Łódź Ωμέγα Жук", "0, 0, 60, 9, font='Black Ops One'"))
    assert "".join(words(drawing)).replace(" ", "") == "ŁódźΩμέγαЖук"
    assert {run.get("font-family") for run in runs(drawing)} == {"Black Ops One", "Fira Sans"}


def test_japanese_wraps_between_characters_but_not_before_punctuation(tmp_path):
    text = "カードを引く。次に「山札」を切る。"
    made = set_in(
        tmp_path,
        text,
        f"0, 0, {6.5 * 10 * POINT}, 60, font='Mine'",
        files={"templates/mine.ttf": square_font(text)},
        top="fonts: {Mine: {regular: mine.ttf}}",
    )
    assert words(face(made)) == ["カードを引", "く。次に「山", "札」を切る。"]
    assert rasterise(face(made), made.fonts, 4).getbbox()


def test_users_text_stays_text(tmp_path):
    hostile = '<b>&"{{ 7*7 }}</svg><script>'
    body = "{{ text(item.text, 0, 0, 60, 9) }}<text>{{ item.text }}</text>"
    assert words(face(renderer(tmp_path, body, text=hostile))) == [hostile, hostile]


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    made = renderer(tmp_path_factory.mktemp("plain"), "")
    return typesetter(made.library, made.fonts)


@settings(max_examples=200)
@given(st.text("ab 1*\\n{}\n\u00ad\u200b-<&é\u0301\ufffc\t", max_size=40) | st.text(max_size=9))
def test_any_text_is_set_whole_or_refused(plain, text):
    try:
        fragment = plain.write([Passage(text, DEFAULT)], Box(0, 0, 12, 200), DEFAULT)
    except TextError as error:
        assert error.hint
    else:
        printed = "".join(etree.fromstring(f"<g>{fragment}</g>").itertext())
        assert printed.count("b") == text.count("b") or "b\u0301" in text
