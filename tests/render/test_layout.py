"""`measure`, `flow`, `icons`, and pictures cropped to their frames."""

import pytest
from lxml import etree

from tests.render.faces import face, faults, renderer, runs, words
from tests.typesetting.faces import ink, printed, texts

LONG = "Take two coins from the bank, and then pass one of them to your left. "
FLOW = "[item.text, divider(), paragraph(item.flavour, size=8, min_size=5, italic=true)]"


def test_a_text_fits_the_box_that_measure_gives(tmp_path):
    body = (
        "{% set m = measure(item.text, 40, size=9) %}<desc>{{ m.lines }} {{ m.width }}</desc>"
        "{{ text(item.text, 0, 0, m.width, m.height, size=9, min_size=9) }}"
        '<rect y="{{ m.height }}" width="9" height="9" fill="red"/>'
    )
    made = renderer(tmp_path, body, text=LONG)
    lines, width = etree.fromstring(face(made).svg).findtext("{*}desc").split()
    boxes = [each.box for each in texts(made)]
    assert int(lines) == len(boxes) == 3
    assert float(width) == pytest.approx(max(box.width for box in boxes), abs=0.01)
    assert 0 < ink(made, (255, 0, 0))[1] - (boxes[-1].y + boxes[-1].height) + 0.1 < 0.5


def test_nothing_measures_nothing(tmp_path):
    body = "{% set m = measure('', 40) %}<text>{{ m.lines }} {{ m.height }}</text>"
    assert words(face(renderer(tmp_path, body))) == ["0 0"]


def flowed(root, height=60, more="", **fields):
    return renderer(root, f"{{{{ flow({FLOW}, 5, 5, 50, {height}{more}) }}}}", **fields)


@pytest.mark.parametrize("times", [1, 3])
def test_flavour_follows_the_rules_text(tmp_path, times):
    made = flowed(tmp_path, text=LONG * times, flavour="Hum")
    *_, rules, flavour = (each.box for each in texts(made))
    divider = float(etree.fromstring(face(made).svg).find("{*}rect").get("y"))
    assert rules.y + rules.height < divider < flavour.y < rules.y + rules.height + 5


@pytest.mark.parametrize(("text", "flavour"), [("Go", ""), ("", "Hum"), ("", "")])
def test_empty_blocks_leave_no_gap_and_no_divider(tmp_path, text, flavour):
    made = flowed(tmp_path, text=text, flavour=flavour)
    assert "<rect" not in face(made).svg and "".join(words(face(made))) == text + flavour
    assert all(each.box.y < 6 for each in texts(made))


def test_blocks_shrink_together(tmp_path):
    made = flowed(tmp_path, 24, ", valign='bottom'", text=LONG * 2, flavour=LONG)
    first, *_, last = texts(made)
    assert first.size < 9.9 and last.size / first.size == pytest.approx(0.8, abs=0.001)
    assert first.box.y > 5 and 28 < last.box.y + last.box.height < 29.1


def test_a_flow_that_cannot_fit_is_blamed_on_its_longest_text(tmp_path):
    (fault,) = faults(flowed(tmp_path, 20, text="Go", flavour=LONG * 12))
    assert (fault.code, str(fault.source)) == ("text-overflow", "content/test/game.yaml:11")


@pytest.mark.parametrize(
    ("call", "cost", "count", "printed_words"),
    [
        ("icons('coin', item.cost)", 3, 3, []),
        ("icons('coin', item.cost)", "", 0, []),
        ("icons(item.cost)", "2, Coin, coin", 2, ["2"]),
        ("icons(item.cost)", ["coin", "X"], 1, ["X"]),
    ],
)
def test_a_row_of_icons(tmp_path, call, cost, count, printed_words):
    drawing = face(renderer(tmp_path, f"{{{{ flow([{call}], 5, 5, 50, 9) }}}}", cost=cost))
    assert drawing.svg.count("<use") == count
    assert [word.strip() for word in words(drawing)] == printed_words


def test_a_long_row_of_icons_wraps_but_a_cost_stays_whole(tmp_path):
    def rows(text, width):
        body = f"{{{{ text('{text}', 0, 0, {width}, 70) }}}}"
        drawing = face(renderer(tmp_path / str(width), body))
        uses = etree.fromstring(drawing.svg).iter("{*}use")
        return len({use.get("transform").split()[1] for use in uses}), runs(drawing)

    assert rows("{coin}" * 18, 30)[0] == 3
    count, (pay, two) = rows("Pay 2 " + "{coin}" * 3, 17)
    assert count == 1 and pay.get("y") != two.get("y")


def test_a_misspelt_icon_in_a_row_is_blamed_on_its_field(tmp_path):
    (fault,) = faults(renderer(tmp_path, "{{ text(icons(item.cost), 5, 5, 50, 9) }}", cost="coim"))
    assert (fault.code, fault.source.line) == ("unknown-icon", 10) and "'coin'" in fault.hint


STRIPES = (
    '<svg viewBox="0 0 30 10"><path d="M0 0h10v10H0" fill="red"/>'
    '<path d="M10 0h10v10H10" fill="lime"/><path d="M20 0h10v10H20" fill="blue"/></svg>'
)


def framed(root, arguments):
    body = f"{{{{ art('stripes.svg', 10, 10, 20, 20, {arguments}) }}}}"
    return renderer(root, body, {"templates/stripes.svg": STRIPES})


@pytest.mark.parametrize(
    ("focus", "colour"),
    [("[0.5, 0.5]", (0, 255, 0)), ("[0.1, 0]", (255, 0, 0)), ("'1, 1'", (0, 0, 255))],
)
def test_a_picture_is_cropped_around_its_focus(tmp_path, focus, colour):
    made = framed(tmp_path, f"fit='cover', focus={focus}")
    assert ink(made) == pytest.approx((10, 10, 30, 30), abs=0.15)
    assert ink(made, colour) == pytest.approx((10, 10, 30, 30), abs=0.15)


@pytest.mark.parametrize(("fit", "top"), [("cover", 100), ("contain", 167)])
def test_corners_are_rounded(tmp_path, fit, top):
    picture = printed(framed(tmp_path, f"fit='{fit}', radius=3"))
    assert picture.getpixel((103, top + 3)) == (255, 255, 255) != picture.getpixel((130, top + 3))


@pytest.mark.parametrize(
    ("call", "phrase"),
    [
        ("art('coin.svg', 0, 0, 9, 9, fit='covr')", "Did you mean 'cover'?"),
        ("art('coin.svg', 0, 0, 9, 9, fit='cover', focus=[50, 50])", "from 0 to 1"),
        ("art('coin.svg', 0, 0, 9, 9, radius=-1)", "0 or more"),
        ("flow('words', 0, 0, 9, 9)", "takes a list"),
        ("flow([paragraph('a', rotate=9)], 0, 0, 9, 9)", "give it to `flow`"),
        ("flow(['a', divider(width=40), 'b'], 0, 0, 9, 9)", "share of the box"),
        ("paragraph('a')", "only in the list"),
        ("icons('coin', 1.5)", "whole number"),
        ("text('a', 0, 0, 9, 9, strok='red')", "Did you mean 'stroke'?"),
    ],
)
def test_a_helper_that_is_misused_says_how_to_use_it(tmp_path, call, phrase):
    (fault,) = faults(renderer(tmp_path, f"{{{{ {call} }}}}"))
    assert (fault.code, fault.source.line) == ("template-error", 2) and phrase in fault.message
