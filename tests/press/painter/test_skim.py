"""A skim must come to the painter's verdict, whatever it is given."""

import random

import pytest

from pnp.content import Box, Fault, Project, Size
from pnp.drawing.parts import place
from pnp.engine import load_engine
from pnp.press.imposition.blanks import faces
from pnp.press.painter import Painter, Skimmer
from pnp.press.painter.plain import is_plain, most_code
from pnp.press.painter.shapes import Shape, outline
from pnp.render import Renderer
from tests.press.painter.judge import drawing, fonts
from tests.press.painter.samples import RASTERS, VECTORS
from tests.press.painter.test_faults import FAULTS, bomb, mutant
from tests.support import ROOT


def verdict(painter, picture):
    try:
        plate = painter.prepare(picture)
    except Fault as fault:
        return list(fault.diagnostics)
    return plate.notes, plate.texts, plate.images


def agree(*pictures, fonts_used=None):
    painter, skimmer = (kind(fonts_used or fonts()) for kind in (Painter, Skimmer))
    for picture in pictures:
        assert verdict(skimmer, picture) == verdict(painter, picture), picture.svg


def test_samples_and_faults():
    bodies = [*VECTORS.values(), *RASTERS.values(), *(body for body, _, _ in FAULTS)]
    parts = list(map(drawing, bodies))
    agree(*parts, *(drawing(place(part, Box(5, 5, 20, 20)), part) for part in parts))


def test_mutants():
    chance = random.Random(2)
    agree(*(drawing(mutant(chance)) for _ in range(150)))


def test_an_effect_over_a_plain_picture_is_noted():
    part = drawing('<rect width="9" height="9"/>')
    picture = drawing(f'<g filter="blur(1)">{place(part, Box(0, 0, 9, 9))}</g>', part)
    agree(part, picture)
    assert [note.code for note in Skimmer(fonts()).prepare(picture).notes] == ["rasterised"]


@pytest.mark.parametrize(("uses", "refused"), [(4, False), (5, True)])
def test_the_limit_on_elements_is_the_painters(uses, refused):
    picture = drawing(bomb(f'<path d="M0 0{"h1v1" * 30}"/>', uses))
    agree(picture)
    assert isinstance(verdict(Skimmer(fonts()), picture), list) == refused


@pytest.mark.parametrize("id", ["chocks-away", "drop-off"])
def test_the_bundled_games(id):
    game = Project.at(ROOT).load(id)
    renderer = Renderer(game, load_engine(game))
    sides = [face for each in game.components.values() for face in faces(each, each.items[0])]
    agree(*(renderer.face(*face) for face in sides), fonts_used=renderer.fonts)


def path(chance):
    numbers = [
        "0",
        "1",
        "-1",
        ".5",
        "-.5",
        "0.1",
        "0.2",
        "0.3",
        "1.9",
        "5.8",
        "7.7",
        "99.9",
        "999",
        "-999",
        ".0000001",
    ]
    odd = ["05", "5.", "1e9", "1000", "-", ".", ",", "1.2.3", "X"]
    takes = dict(zip("mlthvcqsaz", (2, 2, 2, 1, 1, 6, 4, 4, 7, 0), strict=True))
    data = ""
    for letter in ["m", *chance.choices(list(takes), k=chance.randint(0, 4))]:
        data += chance.choice([letter, letter.upper()])
        for at in range(takes[letter] * chance.randint(1, 2) - (chance.random() < 0.02)):
            words = ["0", "1"] if letter == "a" and at % 7 in (3, 4) else numbers
            data += chance.choice(odd if chance.random() < 0.01 else words)
            data += chance.choices([" ", ",", ""], [30, 1, 1])[0]
    return data


def test_a_plain_path_can_be_traced_and_is_never_weighed_too_light():
    chance = random.Random(3)
    plain = [data for _ in range(6000) if is_plain("d", data := path(chance))]
    assert 1000 < len(plain) < 5000
    for data in plain:
        traced = outline(Shape("path", (data,), Size(40, 40), 16))
        assert not traced or len(traced.code) <= most_code(data)
