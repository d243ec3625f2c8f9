"""What the printed pieces promise a player, measured on their pixels."""

import re
from dataclasses import replace
from itertools import combinations
from math import dist

import pytest
from PIL import ImageColor, ImageStat

from pnp.content import Project
from pnp.press.painter import Painter
from pnp.render import Renderer
from tests.pixels import rasterise
from tests.support import ROOT

PROJECT = Project.at(ROOT)
GAME = PROJECT.load("drop-off")
BOARD = GAME.components["board"]
FACES = [
    pytest.param(component, item, side, id=f"{component.id}-{item.id}-{side}")
    for component in GAME.components.values()
    for item in component.items
    for side in ("front", "back")[: 2 if component.back else 1]
    if component.kind != "die"
]
LUMINANCE = (0.2126, 0.7152, 0.0722)
# Machado, Oliveira and Fernandes (2009), on linear RGB.
DEUTERANOPIA = ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969))


@pytest.fixture(scope="module")
def renderer():
    return Renderer(GAME, bleed=3.2)


def seen(colour, weights=LUMINANCE):
    linear = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour[:3])
    return max(0, sum(weight * light for weight, light in zip(weights, linear, strict=True)))


def contrast(one, other):
    dark, light = sorted((seen(one), seen(other)))
    return (light + 0.05) / (dark + 0.05)


def words(renderer, component, side="front", item=0):
    pieces = renderer.game.components[component]
    drawing = renderer.face(pieces, pieces.items[item], side)
    return " ".join(" ".join(re.findall(r"<text[^>]*>([^<]*)", drawing.svg)).split())


@pytest.mark.parametrize(("component", "item", "side"), FACES)
def test_text_stands_out_from_a_ground_that_fills_the_bleed(renderer, component, item, side):
    drawing = renderer.face(component, item, side)
    runs = re.findall(r'<text[^>]* fill="([^"]+)"', drawing.svg)
    texts = Painter(renderer.fonts).prepare(drawing).texts
    bare = replace(drawing, svg=re.sub(r"<text.*?</text>", "", drawing.svg))
    ground = rasterise(bare, renderer.fonts, 2, bleed=3)
    assert ground.getchannel("A").crop(
        (1, 1, ground.width - 1, ground.height - 1)
    ).getextrema() == (255, 255)
    for fill, text in zip(runs, texts, strict=True):
        x, y, width, height = text.box
        behind = ground.crop([round(2 * (edge + 3)) for edge in (x, y, x + width, y + height)])
        for _, colour in behind.getcolors(10**6):
            assert contrast(ImageColor.getrgb(fill), colour) >= 4.5, text.text


def test_logos_differ_in_grey_and_under_deuteranopia(renderer):
    logos = GAME.components["logos"]
    images = (rasterise(renderer.face(logos, item), renderer.fonts, 2) for item in logos.items)
    for one, other in combinations((ImageStat.Stat(image).median for image in images), 2):
        assert contrast(one, other) > 1.4
        red_green_blind = (
            [seen(c, row) ** (1 / 2.2) for row in DEUTERANOPIA] for c in (one, other)
        )
        assert dist(*red_green_blind) > 0.3


def test_every_space_has_its_own_name_and_picture(renderer):
    drawing = renderer.face(BOARD, BOARD.items[0])
    assert len(set(re.findall(r'url\(#block\)">\s*<use href="#(\w+)', drawing.svg))) == 36
    names = {site["name"] for site in (*GAME.data["town"].values(), *GAME.data["homebases"])}
    assert len(names) == 36
    assert all(name in words(renderer, "board") for name in names)


def test_seams_miss_the_text_and_the_spaces(renderer):
    plate = Painter(renderer.fonts).prepare(renderer.face(BOARD, BOARD.items[0]))
    for x, y, width, height in (*BOARD.places.values(), *(text.box for text in plate.texts)):
        assert not any(x - 3 < seam < x + width + 3 for seam in BOARD.seams.x)
        assert not any(y - 3 < seam < y + height + 3 for seam in BOARD.seams.y)


def test_a_translated_title_replaces_the_drawn_logo(renderer):
    translated = Renderer(PROJECT.load("drop-off", ["title=Доставка!"]))
    assert words(renderer, "mail", "back") == ""
    assert words(translated, "mail", "back") == "Доставка!"


def test_reference_cards_follow_the_rules():
    edited = Renderer(PROJECT.load("drop-off", ["rules.logos_to_win=7", "rules.usps_penalty=true"]))
    usps, rival = (words(edited, "reference", "back", item) for item in (0, 1))
    assert "First to 7 logos" in usps
    assert "take 1 off" in usps
    assert "take 1 off" not in rival
