"""`art` with `bleed`, and bitmaps as line art, judged by the pixels of the PDF."""

import io

import numpy as np
import pytest
from PIL import Image, ImageDraw

from pnp.content import Box, Size
from pnp.press.painter import Painter, pixels
from pnp.render.pictures.finished import own_bleed
from tests.render.faces import face, faults, renderer

RED, GREEN, BLUE, GOLD, GREY = (200, 0, 0), (0, 160, 0), (0, 0, 200), (230, 180, 0), (90, 90, 90)
FULL = "{{ art('card.png', 0, 0, width, height, bleed=bleed%s) }}"


def framed(width, height, rim=12, corners=0):
    """Grey, with a rim of another colour on each side."""
    picture = Image.new("RGB", (width, height), GREY)
    picture.paste(RED, (0, 0, rim, height))
    picture.paste(GREEN, (width - rim, 0, width, height))
    picture.paste(BLUE, (0, 0, width, rim))
    picture.paste(GOLD, (0, height - rim, width, height))
    if corners:
        mask = Image.new("L", picture.size)
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, width - 1, height - 1), corners, 255)
        picture.putalpha(mask)
    picture.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def print_of(root, picture, body=FULL % "", files=None):
    """The 60 × 80 mm card with its bleed, as a function from mm to a colour."""
    made = renderer(root, body, {"templates/card.png": picture, **(files or {})})
    shown = pixels(Painter(made.fonts), face(made), Box(-2, -2, 64, 84), 640, 840)
    return lambda x, y: pytest.approx(shown.getpixel((int(10 * x + 20), int(10 * y + 20))), abs=12)


@pytest.mark.parametrize("size", [(600, 800), (585, 800)])
def test_a_finished_picture_fills_its_card_and_its_edges_fill_the_bleed(tmp_path, size):
    at = print_of(tmp_path, framed(*size))
    for out in 1.8, 0, -0.9:
        sides = at(-out, 40), at(60 + out, 40), at(30, -out), at(30, 80 + out)
        assert sides == (RED, GREEN, BLUE, GOLD)
    assert (at(1.6, 40), at(30, 78.4), at(-1.8, -1.8)) == (GREY, GREY, BLUE)


def test_a_picture_of_another_shape_is_whole_and_undistorted(tmp_path):
    at = print_of(tmp_path, framed(600, 600))
    assert [at(30, y) for y in (-1, 10.8, 12, 68, 69.2, 81)] == [BLUE] * 2 + [GREY] * 2 + [GOLD] * 2


def test_a_landscape_picture_is_turned(tmp_path):
    at = print_of(tmp_path, framed(800, 600))
    assert (at(-1, 40), at(30, 81), at(2, 2)) == (BLUE, RED, GREY)


def test_round_corners_are_filled(tmp_path):
    at = print_of(tmp_path, framed(600, 800, rim=40, corners=35))
    assert (at(0.2, 0.2), at(-1, -1), at(59.8, 79.8)) == (BLUE, BLUE, GOLD)


@pytest.mark.parametrize(("given", "inside"), [("", GREY), (", own_bleed=0", RED)])
def test_a_picture_s_own_bleed_lies_outside_the_cut(tmp_path, given, inside):
    at = print_of(tmp_path, framed(780, 1016, rim=35), FULL % given)  # 3 mm at 300 dpi
    assert (at(-0.5, 40), at(0.5, 40)) == (RED, inside)


@pytest.mark.parametrize(
    ("picture", "card", "bleed"),
    [
        ((750, 1050), (63.5, 88.9), 0),
        ((745, 1040), (63, 88), 0),
        ((800, 1100), (63.5, 88.9), 0),
        ((825, 1125), (63.5, 88.9), 3.175),
        ((1122, 822), (63.5, 88.9), 3.048),
        ((1100, 1500), (63.5, 88.9), 3.175),
        ((750, 1125), (57.15, 88.9), 3.175),
        ((1024, 1536), (57.15, 88.9), 0),
        ((898, 898), (70, 70), 3),
        ((1000, 1000), (70, 70), 0),
    ],
)
def test_bleed_is_told_only_from_a_plain_sign_of_it(picture, card, bleed):
    assert own_bleed(Size(*picture), Size(*card)) == bleed


def test_a_finished_svg_has_bleed_and_its_text_once(tmp_path):
    picture = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 80">'
        '<rect width="60" height="80" fill="#c80000"/>'
        '<text x="4" y="9" font-size="4">Fox</text></svg>'
    )
    body, files = FULL.replace("png", "svg") % "", {"templates/card.svg": picture}
    assert print_of(tmp_path, b"", body, files)(-1.8, 81.8) == RED
    made = renderer(tmp_path, body, files)
    assert [run.text for run in Painter(made.fonts).prepare(face(made)).texts] == ["Fox"]


@pytest.mark.parametrize("wrong", [", fit='cover'", ", own_bleed='wide'"])
def test_an_argument_that_cannot_be_obeyed_is_named(tmp_path, wrong):
    made = renderer(tmp_path, FULL % wrong, {"templates/card.png": framed(60, 80)})
    (fault,) = faults(made)
    assert f"`{wrong[2:].partition('=')[0]}`" in fault.message and fault.source.line == 2


@pytest.mark.parametrize(
    "body",
    [
        "{{ art('card.png', 0, 0, 60, 80, outline=true) }}",
        "{{ art('holder.svg', 0, 0, 60, 80, outline=true) }}",
        "{% filter outline %}{{ art('card.png', 0, 0, 60, 80) }}{% endfilter %}",
        '{% filter outline %}<image href="card.png" width="60" height="80"/>{% endfilter %}',
    ],
)
def test_an_outlined_bitmap_prints_as_its_edges(tmp_path, body):
    holder = '<svg viewBox="0 0 6 8"><image href="card.png" width="6" height="8"/></svg>'
    files = {"templates/card.png": framed(900, 1200, rim=150), "templates/holder.svg": holder}
    made = renderer(tmp_path, body, files)
    shown = np.asarray(pixels(Painter(made.fonts), face(made), Box(0, 0, 60, 80), 600, 800), int)
    assert (shown.max(2) - shown.min(2)).max() < 3 and shown.mean() > 240
    assert shown[400, 90:110].min() < 60
