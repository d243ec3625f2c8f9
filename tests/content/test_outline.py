"""Outlines, and grids of places."""

import pytest

from pnp.content.grid import cells
from pnp.content.outline import Outline


@pytest.mark.parametrize(
    ("shape", "size", "point", "clearance"),
    [
        ("rect", (60, 40), (5, 3), 3),
        ("rect", (60, 40), (62, 20), -2),
        ("circle", (20, 20), (13, 14), 5),
        ("circle", (20, 20), (1, 1), 10 - 9 * 2**0.5),
        ("hex", (40, 34.64), (20, 1), 1),  # flat-topped
        ("hex", (40, 34.64), (2, 17.32), 2 * 0.866),
        ("hex", (34.64, 40), (20, 20), 14.64),
        ("hex", (34.64, 40), (17.32, 2), 2 * 0.866),
    ],
)
def test_how_far_a_point_is_inside_the_cut(shape, size, point, clearance):
    assert Outline(shape, *size).clearance(*point) == pytest.approx(clearance, abs=0.03)


@pytest.mark.parametrize("shape", ["rect", "circle", "hex"])
@pytest.mark.parametrize("bleed", [-1, 0, 3])
def test_bleed_keeps_its_distance_all_the_way_round(shape, bleed):
    outline = Outline(shape, 50, 30)
    assert all(
        outline.clearance(*point) == pytest.approx(-bleed) for point in outline.points(bleed)
    )


def test_a_grid_is_named_as_a_spreadsheet_is():
    grid = dict(cells("{letter}{row}", (1, 2, 10, 20), 28, 2, (0.1, 5)))
    assert list(grid)[24:29] == ["y1", "z1", "aa1", "ab1", "a2"]
    assert grid["d2"] == (31.3, 27, 10, 20)
