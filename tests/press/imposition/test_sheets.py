"""Real PDFs: their geometry, their pixels and their structure."""

import subprocess
import sys

import numpy as np
import pytest
from pypdf import PdfReader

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
from tests.support import EXAMPLE, pnp, write

PAPER = {"a4": (210, 297), "letter": (215.9, 279.4)}


@pytest.mark.parametrize("paper", PAPER)
@pytest.mark.parametrize("bleed", [0, 2])
def test_pieces_and_their_crop_marks_are_true_to_a_tenth_of_a_millimetre(tmp_path, paper, bleed):
    sizes = {1: (63.5, 88.9), 2: (44, 68), 3: (18, 25.5), 4: (100, 150)}
    components = {
        "poker": component("card", "poker", [1], copies=11),
        "small": component("card", "mini-euro", [2], copies=2),
        "chits": component("token", [18, 25.5], [3], copies=13),
        "mat": component("board", [100, 150], [4]),
    }
    files = build(project(tmp_path, components), "--paper", paper, "--bleed", bleed)

    counts = dict.fromkeys(sizes, 0)
    for page in paths(files["cards"]) + paths(files["boards"]):
        marks = [p for p in page if p.stroke == (0, 0, 0) and abs(p.width - 0.15) < 0.01]
        ends = np.array([point for mark in marks for point in mark.points])
        for number, size in sizes.items():
            for x, y, width, height in boxes(page, front(number)):
                counts[number] += 1
                assert sorted((width, height)) == pytest.approx(size, abs=0.1)
                assert min(x, y, PAPER[paper][0] - x - width, PAPER[paper][1] - y - height) > 5.99
                for axis, edge in (0, x), (0, x + width), (1, y), (1, y + height):
                    assert abs(ends[:, axis] - edge).min() < 0.05
    assert counts == {1: 11, 2: 2, 3: 13, 4: 1}
    for page in PdfReader(files["cards"]).pages:
        size = [side * 25.4 / 72 for side in (page.mediabox.width, page.mediabox.height)]
        assert size == pytest.approx(PAPER[paper], abs=0.01)


def cut_out(picture, colour):
    rows, columns = np.nonzero(where(picture, colour))
    return slice(rows.min(), rows.max() + 1), slice(columns.min(), columns.max() + 1)


def corner(piece):
    """Which corner the cyan square is in, counted clockwise from the top left."""
    rows, columns = np.nonzero(where(piece, CORNER))
    low, right = rows.mean() > piece.shape[0] / 2, columns.mean() > piece.shape[1] / 2
    return [(False, False), (False, True), (True, True), (True, False)].index((low, right))


def assert_back_behind(face, seen_through, number, per_mm=2):
    """`seen_through` is the back as it lies behind `face`, so it is a mirror image."""
    place = cut_out(face, front(number))
    for ours, theirs in zip(place, cut_out(seen_through, back(number)), strict=True):
        assert (ours.start, ours.stop) == pytest.approx((theirs.start, theirs.stop), abs=per_mm / 2)
    # Upright, and turned over left to right: its top left is behind the front's top right.
    assert corner(seen_through[place]) == (corner(face[place]) + 1) % 4


@pytest.mark.parametrize(
    ("size", "count", "paper", "bleed", "flip"),
    [
        ("poker", 11, "a4", 2, "long"),
        ("poker", 11, "letter", 2, "short"),
        ("poker", 10, "letter", 0, "long"),
        ("poker", 4, "a4", 0, "short"),
        ("tarot", 5, "a4", 3, "short"),
        ([90, 40], 3, "letter", 2, "long"),
    ],
)
def test_each_back_is_upright_behind_its_own_front(tmp_path, size, count, paper, bleed, flip):
    numbers = range(1, count + 1)
    project(tmp_path, {"deck": component("card", size, numbers, backed=True)})
    pages = pictures(build(tmp_path, "--paper", paper, "--bleed", bleed, "--flip", flip)["cards"])

    assert len(pages) % 2 == 0
    for number in numbers:
        [index] = [n for n, page in enumerate(pages) if where(page, front(number)).sum() > 50]
        assert index % 2 == 0
        flipped = np.fliplr if flip == "long" else np.flipud
        assert_back_behind(pages[index], flipped(pages[index + 1]), number)


@pytest.mark.parametrize(
    ("size", "paper", "fold"),
    [("poker", "a4", np.fliplr), ("mini", "letter", np.fliplr), ([120, 130], "a4", np.flipud)],
)
def test_a_folded_sheet_puts_each_back_behind_its_front(tmp_path, size, paper, fold):
    project(tmp_path, {"deck": component("card", size, range(1, 6), backed=True)})
    pages = pictures(build(tmp_path, "--paper", paper, "--layout", "fold")["cards"])
    for number in range(1, 6):
        [page] = [page for page in pages if where(page, front(number)).sum() > 50]
        assert_back_behind(page, fold(page), number)


def test_a_deck_without_backs_shares_sheets_and_keeps_the_pairing(tmp_path):
    components = {
        "plain": component("card", "poker", [1], copies=9),
        "backed": component("card", "poker", [2], backed=True),
    }
    project(tmp_path, components)
    pages = paths(build(tmp_path, "--paper", "a4")["cards"])
    count = [[len(boxes(page, c)) for c in (front(1), front(2), back(2))] for page in pages]
    assert count == [[8, 0, 0], [0, 0, 0], [1, 1, 0], [0, 0, 1]]
    pages = paths(build(tmp_path, "--paper", "a4", "--layout", "fronts")["cards"])
    assert [len(boxes(page, back(2))) for page in pages] == [0, 0]


def test_no_mark_and_no_neighbour_prints_on_a_card(tmp_path):
    project(tmp_path, {"deck": component("card", "poker", range(1, 9))})
    [page] = pictures(build(tmp_path, "--paper", "letter")["cards"], per_mm=8)
    for number in 1, 4, 8:
        place = cut_out(page, front(number))
        card = page[place][1:-1, 1:-1]
        assert (where(card, front(number)) | where(card, CORNER)).all()
        left = page[place[0].start + 80, place[1].start - 15 : place[1].start - 1]
        assert (left == BLEED).all()


@pytest.mark.parametrize("size", [[20, 30], [30, 20]])
@pytest.mark.parametrize("kind", ["token", "standee"])
def test_two_sided_pieces_fold_back_to_back(tmp_path, kind, size):
    project(tmp_path, {"bits": component(kind, size, [1], backed=True)})
    file = build(tmp_path, "--paper", "a4")["boards"]
    [page], [drawn] = pictures(file, per_mm=4), paths(file)
    [a], [b] = boxes(drawn, front(1)), boxes(drawn, back(1))
    axis = 0 if abs(a[0] - b[0]) > 1 else 1
    crease = max(a[axis], b[axis])
    assert min(a[axis], b[axis]) + a[axis + 2] == pytest.approx(crease, abs=0.01)
    if kind == "standee":
        assert axis == 1
    # Crop the page so that the crease is in its middle, and fold it.
    page = page[:, : round(8 * crease)] if axis == 0 else page[: round(8 * crease)]
    assert_back_behind(page, np.flip(page, 1 - axis), 1, per_mm=4)


def test_a_die_folds_up_with_opposite_faces_adding_to_seven(tmp_path):
    die = {"kind": "die", "size": [20, 20], "front": "face.svg.j2"}
    project(tmp_path, {"die": die | {"items": [{"faces": [1, 2, 3, 4, 5, 6]}]}})
    [page] = paths(build(tmp_path, "--paper", "a4")["boards"])
    squares = {number: boxes(page, front(number))[0] for number in range(1, 7)}
    x, y = squares[1][:2]
    net = {(round((s[0] - x) / 20), round((s[1] - y) / 20)): n for n, s in squares.items()}
    assert all(square[2:] == pytest.approx((20, 20), abs=0.1) for square in squares.values())

    # Fold it away from the reader, following each face's right, up and outward directions.
    facing, waiting = {}, [((0, 0), *np.eye(3))]
    while waiting:
        (x, y), right, up, out = waiting.pop()
        if (x, y) in net and net[x, y] not in facing:
            facing[net[x, y]] = out
            waiting += [((x + 1, y), -out, up, right), ((x - 1, y), out, up, -right)]
            waiting += [((x, y - 1), right, -out, up), ((x, y + 1), right, out, -up)]
    assert all((facing[number] == -facing[7 - number]).all() for number in range(1, 7))
    assert (np.cross(facing[1], facing[2]) == facing[3]).all()  # as on a Western die


CHEQUERS = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {{ width }} {{ height }}">
{% for x in range(0, width, 30) %}{% for y in range(0, height, 30) %}
<rect x="{{ x }}" y="{{ y }}" width="30" height="30" fill="rgb({{ x // 3 }}, {{ y // 3 }}, 250)"/>
{% endfor %}{% endfor %}</svg>"""


@pytest.mark.parametrize(
    ("paper", "seams"),
    [("a4", {}), ("letter", {}), ("letter", {"seams": {"x": [170, 315], "y": [75]}})],
)
def test_no_part_of_a_tiled_board_is_lost(tmp_path, paper, seams):
    board = {"kind": "board", "size": [450, 300], "front": "chequers.svg.j2", **seams}
    write(project(tmp_path, {"map": board}), {"templates/chequers.svg.j2": CHEQUERS})
    files = build(tmp_path, "--paper", paper, "--bleed", 0)

    pixels = np.concatenate([page.reshape(-1, 3) for page in pictures(files["boards"], per_mm=3)])
    red, green, _ = pixels[pixels[:, 2] == 250].astype(int).T
    areas = np.bincount(256 * red + green, minlength=65536) / 9
    for x in range(0, 450, 30):
        for y in range(0, 300, 30):
            # Pixels on an edge are blended, and a chequer on a seam runs 3 mm onto the flap.
            assert 29 * 29 < areas[256 * (x // 3) + y // 3] < 34 * 34
    printed = " ".join(texts(files["boards"]))
    assert "Tile 1 · glue under tile 2" in printed
    assert f"Tile 1 · glue under tile {4 if seams else 3}" in printed  # the one below
    assert "Map, tile 1" in printed


@pytest.fixture(scope="module")
def market(tmp_path_factory):
    out = tmp_path_factory.mktemp("market")
    assert pnp("-C", EXAMPLE, "pdf", "--out", out).code == 0
    return out / "night-market"


def test_every_font_is_embedded(market):
    for file in market.iterdir():
        pdf = PdfReader(file)
        objects = [pdf.get_object(number) for number in pdf.xref[0]]
        fonts = [each for each in objects if isinstance(each, dict) and "/BaseFont" in each]
        fonts = [font["/DescendantFonts"][0] if "/Encoding" in font else font for font in fonts]
        assert fonts
        assert all(font["/FontDescriptor"]["/FontFile2"].get_data() for font in fonts)


def test_another_process_builds_the_same_bytes(market, tmp_path):
    command = [sys.executable, "-m", "pnp", "-C", EXAMPLE, "pdf", "--out", tmp_path]
    subprocess.run(command, check=True, capture_output=True)
    again = {file.name: file.read_bytes() for file in (tmp_path / "night-market").iterdir()}
    assert again == {file.name: file.read_bytes() for file in market.iterdir()}
    assert len(again) == 8


def test_sheets_are_labelled_and_their_text_can_be_selected(market):
    for paper in PAPER:
        pages = texts(market / f"night-market-cards-{paper}.pdf")
        assert "Night Market · Cards · sheet 2 of 2 · back" in pages[3]
        assert all("50 mm" in page for page in pages)
        assert pages[0].count("Crêpes & Tea") == 3


def test_files_have_a_title_a_language_and_bookmarks(market):
    pdf = PdfReader(market / "night-market-boards-a4.pdf")
    assert pdf.metadata.title == "Night Market: Boards and pieces"
    assert pdf.root_object["/Lang"] == "en"
    assert [entry.title for entry in pdf.outline] == ["Street", "Coins"]


@pytest.mark.parametrize(
    ("options", "duplex"),
    [
        ([], "/DuplexFlipLongEdge"),
        (["--flip", "short"], "/DuplexFlipShortEdge"),
        (["--layout", "fold"], None),
        (["--layout", "fronts"], None),
    ],
)
def test_only_duplex_files_ask_for_duplex_and_none_for_scaling(tmp_path, options, duplex):
    components = {
        "deck": component("card", "poker", [1], backed=True),
        "bits": component("token", [20, 20], [2], backed=True),
    }
    for part, file in build(project(tmp_path, components), "--paper", "a4", *options).items():
        preferences = PdfReader(file).root_object["/ViewerPreferences"]
        assert preferences["/PrintScaling"] == "/None"
        assert preferences.get("/Duplex") == (duplex if part == "cards" else None)


def test_a_thousand_copies_store_their_art_once(tmp_path):
    project(tmp_path, {"deck": component("card", "poker", [1], copies=1000)})
    pdf = PdfReader(build(tmp_path, "--paper", "a4")["cards"])
    uses = [set(page["/Resources"]["/XObject"]) for page in pdf.pages]
    assert len(uses) == 125
    # Besides each page's own label there are just the card and the crop marks.
    assert len(set.union(*uses)) == 125 + 2


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_calibration_sheet_reads_the_offset_that_mends_a_drift(tmp_path, flip):
    project(tmp_path, {"deck": component("card", "poker", [1], backed=True)})
    assert pnp("calibrate", "--paper", "a4", "--flip", flip, cwd=tmp_path).code == 0
    sheet = tmp_path / "output" / "calibrate-a4.pdf"
    face, reverse = paths(sheet)

    def through(x, y):
        return (210 - x, y) if flip == "long" else (x, 297 - y)

    def middle(box):
        return box[0] + box[2] / 2, box[1] + box[3] / 2

    [dot] = [p.box for p in face if p.fill == (0, 0, 0)]
    [ring] = [p.box for p in reverse if p.box[2:] == pytest.approx((18, 18), abs=0.1)]
    assert through(*middle(dot)) == pytest.approx(middle(ring), abs=0.05)

    [cross] = [p.box for p in face if p.box[3] > 100]
    scales = [p for p in reverse if abs(p.width - 0.1) < 0.01]
    x_scale = next(p.box for p in scales if p.box[2] > p.box[3])
    y_scale = next(p.box for p in scales if p.box[2] < p.box[3])
    drift = (-1.5, 2)
    zero = middle(x_scale)[0] + drift[0], middle(y_scale)[1] + drift[1]
    reading = np.subtract(through(*middle(cross)), zero)

    offset = "{:.2f},{:.2f}".format(*reading)
    file = build(tmp_path, "--paper", "a4", "--flip", flip, f"--back-offset={offset}")["cards"]
    fronts, backs = paths(file)
    printed = np.add(middle(*boxes(backs, back(1))), drift)
    assert through(*printed) == pytest.approx(middle(*boxes(fronts, front(1))), abs=0.05)
