import numpy as np
import pytest

from pnp.content import Source
from pnp.drawing.parts import Drawing
from pnp.render.scenery import landscape
from pnp.typesetting.fonts import Fonts
from tests.pixels import rasterise

COURSE = [(20, 10), (50, 50), (70, 90)]
ARGUMENTS = {
    "canopy": (10, 40, 80, 30, "green", 5, "lime"),
    "cloud": (10, 50, 80, "grey"),
    "contours": (50, 50, 35, ["tan", "brown"]),
    "forest": (50, 50, 30, "green"),
    "palm": (50, 90, 60, "green"),
    "ridge": (10, 30, 80, 40, "tan", 15, 3, "brown"),
    "river": (COURSE, 1, 6, "blue"),
    "route": (COURSE, "red", 2),
}


def inked(name, seed):
    shapes = getattr(landscape, name)(seed, *ARGUMENTS[name])
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{shapes}</svg>'
    return np.asarray(rasterise(Drawing(svg, 100, 100, Source("")), Fonts(), 1))[..., 3] > 0


@pytest.mark.parametrize("name", landscape.__all__)
def test_the_seed_alone_decides_the_picture(name):
    assert inked(name, "a").sum() > 100
    assert (inked(name, "a") == inked(name, "a")).all()
    assert (inked(name, "a") != inked(name, "b")).any()


@pytest.mark.parametrize("name", ["river", "route"])
def test_a_course_passes_through_its_points(name):
    assert all(inked(name, seed)[50, 50] for seed in range(10))
