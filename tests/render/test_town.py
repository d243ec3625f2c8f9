import pytest
from lxml import etree
from PIL import Image

from pnp.content import Source
from pnp.drawing.parts import Drawing
from pnp.render.scenery import town
from pnp.typesetting.fonts import Fonts
from tests.pixels import rasterise


def picture(fragment):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 40">{fragment}</svg>'
    return rasterise(Drawing(svg, 60, 40, Source("town")), Fonts(), 4)


GENERATORS = {
    "building": lambda seed: town.building(seed, 5, 30, 12, 6),
    "car": lambda seed: town.car(seed, 5, 30),
    "grove": lambda seed: town.grove(seed, 5, 20, 40, 10),
    "housing": lambda seed: town.housing(seed, 5, 30, 45, 3),
    "tree": lambda seed: town.tree(seed, 10, 30),
}


@pytest.mark.parametrize("name", town.__all__)
def test_the_seed_alone_decides_the_picture(name):
    draw = GENERATORS[name]
    assert draw("elm") == draw("elm")
    assert len({draw(seed) for seed in range(10)}) > 2


def test_every_roof_tree_and_house_style_looks_different():
    fragments = [town.building(1, 5, 30, 16, 8, roof=roof) for roof in town.PROFILES]
    fragments += [town.tree(1, 10, 30, kind=kind) for kind in town.FOLIAGE]
    fragments += [town.housing(1, 5, 30, 45, 3, style) for style in town.STYLES]
    assert len({picture(each).tobytes() for each in fragments}) == len(fragments)


def test_a_building_stands_on_its_point_at_its_size():
    image = picture(town.building(1, 10, 30, 20, 8, roof="flat", wall="#ff0000", bays=0))
    red = [
        255 * (pixel == (255, 0, 0, 255))
        for pixel in zip(*[iter(image.tobytes())] * 4, strict=True)
    ]
    box = Image.frombytes("L", image.size, bytes(red)).getbbox()
    assert [edge / 4 for edge in box] == pytest.approx([10, 22, 30, 30], abs=0.6)


def test_a_colour_cannot_break_out_of_its_attribute():
    car = etree.fromstring(town.car(1, 0, 0, '"/><script/>'))
    assert {each.tag for each in car.iter()} == {"g", "path"}


@pytest.mark.parametrize(
    ("options", "remedy"), [({"roof": "dome"}, "one of gable"), ({"wall": "red"}, "#rrggbb")]
)
def test_a_wrong_option_names_the_remedy(options, remedy):
    with pytest.raises(ValueError, match=remedy):
        town.building(1, 0, 0, 10, 5, **options)
