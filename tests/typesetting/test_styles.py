import pytest

from pnp.press.painter import Painter
from pnp.press.painter.collisions import collisions
from pnp.typesetting.text import POINT
from tests.render.faces import face, faults, renderer, runs, words
from tests.typesetting.faces import ink, printed, square_font, texts, with_font

STYLES = """styles:
  danger: {fill: "#ff0000", bold: true}
  aside: {extends: danger, italic: true, size: 20}
keywords: {Poison: danger, First strike: aside}
"""
RED, BLUE = (255, 0, 0), (0, 0, 255)


def card(root, text, arguments="", top=STYLES):
    return renderer(root, f"{{{{ text(item.text, 2, 2, 56, 70{arguments}) }}}}", top=top, text=text)


@pytest.mark.parametrize(
    ("text", "red"),
    [
        ("Poison, Poisonous, antiPoison, poison, (Poison)", ["Poison", "Poison"]),
        ("Has First\u00a0strike.", ["First\u00a0strike"]),
        ("A **First** strike", ["First strike"]),
        ("Take [two *big* [hits]]{danger} now", ["two", "big", "[hits]"]),
        ("[2]{coin} [x]{Other} [y] {coin}", []),
    ],
)
def test_keywords_and_named_words_take_their_style(tmp_path, text, red):
    styled = [run for run in runs(face(card(tmp_path, text))) if run.get("fill") == "#ff0000"]
    assert [run.text for run in styled] == red
    assert all(run.get("font-weight") == "bold" for run in styled)


def test_brackets_that_name_no_style_print_as_typed(tmp_path):
    assert words(face(card(tmp_path, "[2]{coin} [x]{Other}"))) == ["[2]", "[x]{Other}"]


def test_an_argument_beats_the_style_and_can_switch_keywords_off(tmp_path):
    made = card(tmp_path, "Poison", ", style='aside', fill='blue', keywords=false")
    (run,) = runs(face(made))
    assert (run.get("fill"), run.get("font-style")) == ("blue", "italic")
    assert texts(made)[0].size == pytest.approx(20, abs=0.01)


def test_a_larger_word_makes_room_for_itself(tmp_path):
    above, big, below = (each.box for each in texts(card(tmp_path, "gypsy\n[Élan]{aside}\nHall")))
    assert above.y + above.height < big.y and big.y + big.height < below.y


@pytest.mark.parametrize(
    ("text", "arguments", "source"),
    [("[a]{dangr}", "", "content/test/game.yaml:10"), ("a", ", style='dangr'", "card.svg.j2:2")],
)
def test_an_unknown_style_is_blamed_where_it_is_named(tmp_path, text, arguments, source):
    (fault,) = faults(card(tmp_path, text, arguments))
    assert fault.code == "unknown-style" and str(fault.source).endswith(source)
    assert "Did you mean 'danger'?" in fault.hint


@pytest.mark.parametrize(
    ("value", "code", "phrase"),
    [
        ("fill: rde", "bad-style", "Write a colour"),
        ("shadow: [1, 2]", "bad-style", "[0.4, 0.4"),
        ("font: Fira Snas", "unknown-font", "Did you mean 'Fira Sans'?"),
    ],
)
def test_a_bad_style_is_blamed_at_its_line(tmp_path, value, code, phrase):
    (fault,) = faults(card(tmp_path, "a", top=f"styles:\n  odd:\n    bold: true\n    {value}"))
    assert (fault.code, str(fault.source)) == (code, "content/test/game.yaml:15")
    assert phrase in fault.hint


def squares(root, arguments):
    """Two squares of 8 by 7 mm, from x = 11 to 29 and y = 12.1 to 19.1 unless they are moved."""
    body = f"{{{{ text('aa', 10, 10, 40, 20, size={10 / POINT}, font='Mine', {arguments}) }}}}"
    return with_font(root, body, square_font("a"))


@pytest.mark.parametrize(
    ("arguments", "colour", "expected"),
    [
        ("fill='red', stroke='blue', stroke_width=1", RED, (11, 12.1, 29, 19.1)),
        ("fill='red', stroke='blue', stroke_width=1", BLUE, (10, 11.1, 30, 20.1)),
        ("fill='red', shadow=[2, 3, 'blue']", BLUE, (13, 15.1, 31, 22.1)),
        ("spacing=3, align='right'", None, (28, 12.1, 49, 19.1)),
        ("rotate=90", None, (30.9, 1, 37.9, 19)),
    ],
)
def test_effects_are_vectors_in_the_right_place(tmp_path, arguments, colour, expected):
    made = squares(tmp_path, arguments)
    assert ink(made, colour) == pytest.approx(expected, abs=0.15)
    plate = Painter(made.fonts).prepare(face(made))
    assert not plate.notes and not plate.bitmaps


def test_a_translucent_shadow_is_even(tmp_path):
    picture = printed(squares(tmp_path, "stroke='red', stroke_width=1, shadow=[0, 20, '#0008']"))
    assert (
        picture.getpixel((105, 350))
        == picture.getpixel((115, 350))
        == pytest.approx((119,) * 3, abs=2)
    )


@pytest.mark.parametrize(("language", "shown"), [("en", "STRASSE IKI"), ("tr", "STRASSE İKİ")])
def test_capitals_follow_the_language(tmp_path, language, shown):
    made = card(tmp_path, "straße iki", ", caps=true", top=f"language: {language}")
    assert words(face(made)) == [shown]


def test_justified_lines_end_level_but_for_the_last(tmp_path):
    text = "Take **two** coins from the bank, and then pass one of them to your left. " * 2
    ends = {}
    for run in texts(card(tmp_path, text + "Go", ", align='justify'")):
        ends[round((run.box.y + run.box.height / 2 - 2) // 4.233)] = run.box.x + run.box.width
    *full, last = ends.values()
    assert len(full) > 2 and full == pytest.approx([58] * len(full), abs=0.01) and last < 57


def test_an_icon_takes_the_colour_of_its_text_if_it_asks(tmp_path):
    icon = '<svg viewBox="0 0 2 1"><path d="M0 0h1v1H0" fill="currentColor"/><path d="M1 0h1v1H1"/></svg>'  # noqa: E501
    body = "{{ text('{coin}[{coin}]{danger}', 0, 0, 60, 20, size=30, fill='blue') }}"
    picture = printed(renderer(tmp_path, body, {"templates/coin.svg": icon}, top=STYLES))
    black = 0, 0, 0
    assert [picture.getpixel((x, 60)) for x in (60, 180, 300, 420)] == [BLUE, black, RED, black]


@pytest.mark.parametrize("text", ["{Coin}", "{ coin }", ":coin:", "<u>Attack</u>", "<b>Attack"])
def test_another_programs_markup_prints_as_typed_with_a_note(tmp_path, text):
    drawing = face(card(tmp_path, f"Pay {text}"))
    (note,) = drawing.notes
    assert words(drawing) == [f"Pay {text}"]
    assert (note.code, note.severity, note.source.line) == ("foreign-markup", "note", 10)
    assert "{coin}" in note.hint or "**bold**" in note.hint


@pytest.mark.parametrize(
    ("second", "expected"),
    [("'Other', 8, 5.5", [("Words", "Other")]), ("'Other', 5, 8", []), ("'Words', 5.2, 5.2", [])],
)
def test_texts_that_print_over_each_other_are_found(tmp_path, second, expected):
    made = renderer(
        tmp_path, f"{{{{ text('Words', 5, 5, 50, 9) }}}}{{{{ text({second}, 40, 9) }}}}"
    )
    assert [each[:2] for each in collisions(Painter(made.fonts).prepare(face(made)))] == expected
