"""Circles, hexes, boxes and pads in real PDFs, and what the guide says of them."""

from math import pi

import numpy as np
import pytest
from pypdf import PdfReader

from tests.press.imposition.test_sheets import assert_back_behind
from tests.press.proofs import (
    BLEED,
    CORNER,
    back,
    boxes,
    build,
    component,
    front,
    paths,
    pictures,
    project,
    texts,
    where,
)
from tests.support import pnp, write

HEX = [40, 34.64]


@pytest.mark.parametrize(
    ("kind", "shape", "size", "area", "bled"),
    [
        ("token", "circle", [30, 30], pi * 15**2, pi * 17**2),
        ("card", "hex", HEX, 0.866 * 34.64**2, 0.866 * 38.64**2),
        ("token", "hex", HEX[::-1], 0.866 * 34.64**2, 0.866 * 38.64**2),
    ],
)
def test_art_stops_at_the_bleed_round_an_outline(tmp_path, kind, shape, size, area, bled):
    points = " ".join(f"{x},{y}" for x, y in corners(shape, *size))
    art = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size[0]} {size[1]}">
      <rect x="-30" y="-30" width="200" height="200" fill="rgb{BLEED}"/>
      <polygon points="{points}" fill="rgb{front(1)}"/></svg>"""
    project(tmp_path, {"bits": component(kind, size, [1], copies=7, shape=shape)})
    write(tmp_path, {"templates/front.svg.j2": art})
    files = build(tmp_path, "--paper", "letter")
    [page] = pictures(files["cards" if kind == "card" else "boards"], per_mm=8)

    # Pixels on an edge or a mark are blends. A neighbour's bleed, or a mark on a piece, takes more.
    assert where(page, front(1)).sum() / 64 / 7 == pytest.approx(area, rel=0.02)
    assert 0.7 < where(page, BLEED).sum() / 64 / 7 / (bled - area) <= 1


def corners(shape, width, height):
    """Of a regular shape that fills a size."""
    count, start = (90, 0) if shape == "circle" else (6, pi / 6 * (height > width))
    angles, radius = start + np.arange(count) * 2 * pi / count, max(width, height) / 2
    return zip(
        width / 2 + radius * np.cos(angles), height / 2 + radius * np.sin(angles), strict=True
    )


def marked(tmp_path):
    """Move the cyan square in from the corner, which a shape cuts off."""
    for name in "front", "back":
        file = tmp_path / f"templates/{name}.svg.j2"
        file.write_text(file.read_text().replace('x="1" y="1"', 'x="11" y="9"'))


@pytest.mark.parametrize(("shape", "flip"), [("hex", "long"), ("circle", "short")])
def test_a_shaped_card_has_its_back_behind_it(tmp_path, shape, flip):
    deck = component("card", [60, 52], range(1, 6), backed=True, shape=shape)
    marked(project(tmp_path, {"deck": deck}))
    fronts, backs = paths(file := build(tmp_path, "--paper", "a4", "--flip", flip)["cards"])
    for number in range(1, 6):
        [(x, y, width, height)] = boxes(fronts, front(number))
        mirrored = (210 - x - width, y) if flip == "long" else (x, 297 - y - height)
        assert boxes(backs, back(number))[0][:2] == pytest.approx(mirrored, abs=0.02)
    face, reverse = pictures(file)
    assert_back_behind(face, (np.fliplr if flip == "long" else np.flipud)(reverse), 4)


def test_two_sided_coins_fold_over_together_at_the_dotted_line(tmp_path):
    coins = component("token", [40, 40], [1, 2, 3], backed=True, shape="circle")
    marked(project(tmp_path, {"coins": coins}))
    files = build(tmp_path, "--paper", "a4")
    [drawn], [page] = paths(files["boards"]), pictures(files["boards"], per_mm=4)
    [(_, crease, width, _)] = [p.box for p in drawn if p.stroke == (0, 0, 0) and p.box[2] > 200]
    page = page[: round(8 * crease)]
    for number in 1, 2, 3:
        assert_back_behind(page, np.flipud(page), number, per_mm=6)
    assert width == pytest.approx(210)
    assert "Coins: Fold on the dotted line and glue, before you cut" in texts(files["guide"])[0]


def test_a_round_board_is_tiled_with_its_rim_marked(tmp_path):
    project(tmp_path, {"arena": component("board", [300, 300], [1], shape="circle")})
    files = build(tmp_path, "--paper", "a4")
    rim = 0
    for page in paths(files["boards"]):
        [(x, y, width, height)] = boxes(page, front(1))
        for mark in (path for path in page if path.stroke == (0, 0, 0)):
            points = np.array(mark.points)
            if np.allclose(np.hypot(*(points - (x + width / 2, y + height / 2)).T), 150, atol=0.15):
                rim += np.hypot(*(points[::2] - points[1::2]).T).sum()
    assert rim == pytest.approx(300 * pi, rel=0.01)
    assert "Trim it to its outline last." in texts(files["guide"])[0]


PANELS = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {{ width }} {{ height }}">
  {% set n = ["front", "back", "left", "right", "top", "bottom"].index(face) + 10 %}
  <rect width="{{ width }}" height="{{ height }}" fill="rgb({{ 10 * n }}, 60, 0)"/></svg>"""


@pytest.fixture(scope="module")
def everything(tmp_path_factory):
    components = {
        "deck": component("card", "poker", [1], copies=40, backed=True),
        "chits": component("token", [20, 20], [2], copies=5),
        "tiles": component("token", HEX, [3], copies=4, shape="hex"),
        "pawns": component("standee", [20, 30], [4]),
        "die": {"kind": "die", "size": [16, 16], "front": "face.svg.j2"}
        | {"items": [{"faces": [1, 2, 3, 4, 5, 6]}]},
        "scores": component("sheet", [90, 130], [5], copies=5, backed=True),
        "box": {"kind": "box", "holds": "deck", "front": "panels.svg.j2"},
    }
    root = project(tmp_path_factory.mktemp("everything"), components, version="1.10")
    write(root, {"templates/panels.svg.j2": PANELS})
    return root, build(root, "--paper", "a4", "--layout", "fold")


def test_a_box_has_a_file_of_its_own_with_panels_sized_for_the_deck(everything):
    [page] = paths(everything[1]["box"])
    sizes = [boxes(page, front(n))[0][2:] for n in range(10, 16)]
    wanted = [(65.5, 90.9)] * 2 + [(14, 90.9)] * 2 + [(65.5, 14)] * 2
    assert np.allclose(sizes, wanted, atol=0.02)


def test_pads_have_a_file_of_their_own_and_keep_their_backs_in_any_layout(everything):
    pages = paths(everything[1]["sheets"])
    found = [(len(boxes(page, front(5))), len(boxes(page, back(5)))) for page in pages]
    assert found == [(4, 0), (0, 4), (1, 0), (0, 1)]


def test_what_folds_is_apart_and_the_first_cuts_are_numbered(everything):
    _, files = everything
    flat, folding = paths(files["boards"])
    assert [len(boxes(flat, front(n))) for n in (2, 3)] == [5, 4]
    assert boxes(flat, CORNER)[9:] == []  # nothing else
    assert ["do not mount" in page for page in texts(files["boards"])] == [False, True]
    for page, text in zip((flat, folding), texts(files["boards"]), strict=True):
        [cut] = [p.box for p in page if abs(p.width - 0.3) < 0.01 and max(p.box[2:]) > 200]
        assert min(cut[2:]) == 0
        assert text.split()[0] == "1"


def test_the_guide_says_what_to_mount_and_needs_nothing_but_the_pdfs(everything):
    [guide] = texts(everything[1]["guide"])
    assert "Sheet 1: Thin card, or plain paper glued to cardboard" in guide
    assert "Sheet 2: Thin card only" in guide
    assert "Make any numbered cuts first" in guide
    assert "swatch-box-a4-fold.pdf An extra." in guide
    assert guide.index("an ordinary die") < guide.index("A real die rolls truer")
    [duplex] = texts(build(everything[0], "--paper", "a4", "--only", "deck")["guide"])
    assert "off centre" in duplex
    assert not any(word in duplex for word in ("pnp", "calibrate", "fold-over"))


def test_the_version_is_on_every_sheet_and_in_the_metadata(everything):
    _, files = everything
    assert len(files) == 5
    for file in files.values():
        assert all("version 1.10" in page for page in texts(file)), file.name
        assert PdfReader(file).metadata.subject == "version 1.10"


def test_a_two_sided_shape_too_large_to_fold_says_what_to_do(tmp_path):
    project(tmp_path, {"lid": component("token", [160, 160], [1], backed=True, shape="circle")})
    run = pnp("pdf", cwd=tmp_path)
    assert run.code == 1
    assert "does not fit on half of a sheet" in run.err
    assert "`kind: card`" in run.err


def test_a_deck_too_deep_for_one_box_gets_several(tmp_path):
    deck = component("card", "poker", [1], copies=700)
    project(tmp_path, {"deck": deck, "box": {"kind": "box", "holds": "deck", "front": "p.svg.j2"}})
    write(tmp_path, {"templates/p.svg.j2": PANELS})
    pages = paths(build(tmp_path, "--paper", "letter", "--only", "box")["box"])
    sides = [min(side[2:]) for page in pages for side in boxes(page, front(12))]
    assert sides == pytest.approx([234 * 0.3 + 2] * 3, abs=0.02)
