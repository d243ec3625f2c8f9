import pickle

import numpy as np
import pytest

from pnp.content import Fault
from pnp.press.painter import Painter
from pnp.typesetting.text import POINT
from tests.press.painter.judge import by_poppler, pdf_of
from tests.render.faces import face, renderer, runs, words
from tests.typesetting.faces import ink, packaged, printed, square_font, texts, with_font

EM = f"size={10 / POINT}, font='Mine'"  # of 10 mm


@pytest.mark.parametrize("kind", ["ttf", "otf", "woff", "woff2"])
def test_each_kind_of_file_prints_kerned(tmp_path, kind):
    font = square_font("ab", kind, kerning=-100)
    made = with_font(tmp_path, f"{{{{ text('aba', 5, 5, 50, 20, {EM}) }}}}", font, f"mine.{kind}")
    left, top, right, bottom = ink(made)
    assert (left, right, bottom - top) == pytest.approx((6, 32, 7), abs=0.15)
    poppler = by_poppler(pdf_of(face(made), painter=Painter(made.fonts)), (600, 800))
    assert abs(np.asarray(poppler, dtype=int) - np.asarray(printed(made))).mean() < 1


@pytest.mark.parametrize("effect", ["", 'filter="blur(0.01)"'])
def test_a_variable_font_has_its_own_regular_and_bold(tmp_path, effect):
    def stem(weight):
        body = f'<text y="60" font-size="60" font-family="Mine" font-weight="{weight}" {effect}>I'
        left, _, right, _ = ink(with_font(tmp_path / weight, f"{body}</text>", packaged("rubik")))
        return right - left

    # The file's default is its lightest weight, whose stem is under 4 mm at this size.
    assert 5 < stem("normal") < 7 and 10 < stem("bold") < 12.5


@pytest.mark.parametrize(
    ("font", "phrase"),
    [
        (b"", "damaged"),
        (b"<html>Not found</html>", "damaged"),
        (square_font("a")[:-40], "damaged"),
        (square_font("a", "woff2")[:-20], "damaged"),
        (square_font("a", rights=2), "licence"),
    ],
    ids=["empty", "web page", "cut short", "cut woff2", "restricted"],
)
def test_an_unusable_font_is_refused_at_its_line(tmp_path, font, phrase):
    with pytest.raises(Fault) as caught:
        with_font(tmp_path, "", font)
    (fault,) = caught.value.diagnostics
    assert (fault.code, str(fault.source)) == ("bad-font", "content/test/game.yaml:11")
    assert "mine.ttf" in fault.message and phrase in fault.message and fault.hint


@pytest.mark.parametrize("font", ["Fira Sans", "Black Ops One"])
def test_symbols_need_no_font_of_ones_own(tmp_path, font):
    text = "♥ ♠ ♦ ♣ ★ ☆ ✓ ✗ ← ↑ → ↓ re‑roll"
    made = renderer(tmp_path, f"{{{{ text('{text}', 2, 5, 56, 30, font='{font}') }}}}")
    assert "".join(words(face(made))).replace(" ", "") == text.replace(" ", "")
    assert all(run.box.height > 1 for run in texts(made) if run.text != "‑")


def test_an_emoji_that_has_only_colours_is_not_printed_blank(tmp_path):
    made = with_font(tmp_path, "{{ text('🐉', 5, 5, 50, 9) }}", square_font("🐉", emoji=True))
    assert runs(face(made))[0].get("font-family") == "Emoji from Noto" and ink(made)


def test_a_variation_selector_changes_nothing(tmp_path):
    plain, selected = (
        face(renderer(tmp_path / str(len(heart)), f"{{{{ text('{heart} two', 5, 5, 50, 9) }}}}"))
        for heart in ("❤", "❤\ufe0f")
    )
    assert plain.svg == selected.svg


@pytest.mark.parametrize("family", ["Arial", "serif", "monospace", "'Times New Roman', Times"])
@pytest.mark.parametrize("effect", ["", 'filter="blur(0.01)"'])
def test_a_font_that_we_lack_is_replaced_with_a_warning(tmp_path, family, effect):
    text = '<text x="5" y="20" font-size="9" font-family="{}" {}>Hello</text>'
    made = renderer(tmp_path / "a", text.format(family, effect))
    notes = Painter(made.fonts).prepare(face(made)).notes
    (warning,) = (note for note in notes if note.severity == "warning")
    assert (warning.code, str(warning.source)) == ("font-substituted", "templates/card.svg.j2:2")
    assert family.split(",")[0] in warning.message and "Fira Sans" in warning.message
    usual = renderer(tmp_path / "b", text.format("Fira Sans", ""))
    assert ink(made) == pytest.approx(ink(usual), abs=0.2)


def test_a_text_that_fits_only_without_kerning_is_set_so(tmp_path):
    body = f"{{{{ text('aaaa', 5, 5, 40.5, 20, {EM}, min_size={10 / POINT}) }}}}"
    made = with_font(tmp_path, body, square_font("a", kerning=200))
    assert ink(made)[::2] == pytest.approx((6, 44), abs=0.15)
    assert len(runs(face(made))) == 1


def test_a_plate_gives_the_same_pdf_after_a_journey_between_processes(tmp_path):
    made = with_font(
        tmp_path, "{{ text('**fin** ★', 5, 5, 50, 9, font='Mine') }}", packaged("rubik")
    )
    plate = Painter(made.fonts).prepare(face(made))
    copy = pickle.loads(pickle.dumps(plate))
    assert copy.form.stream == plate.form.stream and copy.form.runs == plate.form.runs


@pytest.mark.parametrize("emoji", ["💰", "⚔️", "👍🏽", "🇫🇷", "1️⃣", "❤️‍🔥", "👨‍👩‍👧"])
def test_an_emoji_prints_as_one_picture_with_no_font_of_one_s_own(tmp_path, emoji):
    made = renderer(tmp_path, "{{ text(item.text, 5, 5, 50, 30, size=28.35) }}", text=emoji)
    left, top, right, bottom = ink(made)
    assert len(texts(made)) == 1 and 7 < right - left < 13 and 6 < bottom - top < 13


def test_an_emoji_that_is_named_for_a_colour_has_it(tmp_path):
    made = renderer(tmp_path, "{{ text('🔴🔵💰', 5, 5, 50, 30, size=28) }}")
    red, blue, black = (ink(made, each) for each in ((216, 30, 30), (21, 101, 224), (0, 0, 0)))
    assert red[2] < blue[0] and blue[2] < black[0]
