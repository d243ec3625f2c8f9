"""resvg is the judge: what it makes of an SVG is what the PDF must look like."""

import base64
import io

import pypdfium2 as pdfium
import pytest
from PIL import Image

from pnp.content import Project
from pnp.content.faces import faces
from pnp.engine.registry import load_engine
from pnp.press.painter import Painter
from pnp.render import Renderer
from tests.press.painter.judge import (
    by_pdfium,
    by_poppler,
    by_resvg,
    drawing,
    mismatch,
    pdf_of,
    prepare,
)
from tests.press.painter.samples import BLUR, INKSCAPE, RASTERS, SQUARE, VECTORS
from tests.support import ROOT, write

SAMPLES = VECTORS | RASTERS
# A gradient's hard edge is not smoothed, and resvg rounds a pattern's tile to whole pixels.
TOLERANCE = dict.fromkeys(["hard-stops", "steep-end", "dodge", "pattern", "clip-by-text"], 0.01)
CLOSE = 0.001


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_prints_as_resvg_draws_it(name):
    picture = drawing(SAMPLES[name])
    expected = by_resvg(picture)
    assert mismatch(expected, Image.new("RGB", expected.size, "white")) > 0.03
    assert mismatch(expected, by_pdfium(picture)) < TOLERANCE.get(name, CLOSE)


def test_poppler_agrees_and_has_no_warning():
    parts = [drawing(body) for body in (*VECTORS.values(), RASTERS["blended-blur"])]
    uses = (
        f'<use href="#{p.key}" x="{n % 7 * 40}" y="{n // 7 * 40}"/>' for n, p in enumerate(parts)
    )
    sheet = drawing("".join(uses), *parts, side=280)
    expected = by_pdfium(sheet, 4)
    assert mismatch(expected, by_poppler(pdf_of(sheet), expected.size)) < CLOSE


def test_the_judge_sees_a_small_difference():
    one, other = (drawing(f'<circle cx="{x}" cy="20" r="4"/>') for x in (20, 20.5))
    assert mismatch(by_resvg(one), by_pdfium(other)) > CLOSE


@pytest.mark.parametrize("name", VECTORS)
def test_vectors_stay_vectors(name):
    assert b"/Image" not in pdf_of(drawing(VECTORS[name])).replace(b"/ImageB /ImageC /ImageI", b"")


@pytest.mark.parametrize("name", RASTERS)
def test_rasterising_is_noted(name):
    (note,) = prepare(RASTERS[name]).notes
    assert (note.code, note.severity, note.source.file) == ("rasterised", "note", "art.svg.j2")


def test_a_glut_of_effects_becomes_one_picture():
    dots = "".join(
        f'<circle cx="{n % 9 * 5}" cy="{n // 9 * 5}" r="2" filter="url(#f)"/>' for n in range(81)
    )
    picture = drawing(BLUR + dots)
    assert pdf_of(picture).count(b"/SMask") == 1
    assert mismatch(by_resvg(picture), by_pdfium(picture)) < CLOSE


def test_an_effect_has_print_resolution_at_any_size():
    art = drawing(SQUARE.format('fill="red" filter="grayscale(1)"'))

    def pixels_across(scale):
        pdf = pdf_of(drawing(f'<use href="#{art.key}" transform="scale({scale})"/>', art, side=80))
        return int(pdf.partition(b"/Width ")[2].partition(b"/")[0])

    for scale in 0.1, 1.5:
        inches = 40 * scale / 25.4
        assert 300 <= pixels_across(scale) / inches < 450


@pytest.mark.parametrize(
    ("deviation", "dpi"), [("2", 150), (".381", 200), (".1", 300), ("2 0", 300)]
)
def test_a_blur_has_only_the_pixels_that_it_needs(deviation, dpi):
    plate = prepare(BLUR.replace("1.5", deviation) + SQUARE.format('filter="url(#f)"'))
    assert [round(min(each.dpi)) for each in plate.bitmaps] == [dpi]


def test_what_casts_a_shadow_stays_text_over_a_coarser_picture():
    picture = drawing(RASTERS["shadowed-text"])
    plate, pdf = prepare(RASTERS["shadowed-text"]), pdf_of(picture)
    assert [text.text for text in plate.texts] == ["Ace"]
    assert [round(min(each.dpi)) for each in plate.bitmaps] == [150]
    assert pdfium.PdfDocument(pdf)[0].get_textpage().get_text_bounded() == "Ace"


def test_a_designers_own_art_prints_right(market):
    photo = Image.radial_gradient("L").resize((64, 48))
    files = {}
    for kind, mode in ("PNG", "RGBA"), ("JPEG", "RGB"):
        bands = [
            photo,
            photo.rotate(180).point(lambda v: 255 - v),
            Image.linear_gradient("L").resize(photo.size),
            photo,
        ]
        Image.merge(mode, bands[: len(mode)]).save(buffer := io.BytesIO(), kind)
        files[kind] = buffer.getvalue()
    art = INKSCAPE.replace("EMBEDDED", base64.b64encode(files["PNG"]).decode())
    write(market / "templates/night-market/icons", {"lantern.svg": art, "photo.jpg": files["JPEG"]})
    game = Project.at(market).load("night-market")
    renderer, stalls = Renderer(game), game.components["stalls"]
    back = renderer.face(stalls, stalls.items[0], "back")
    assert mismatch(by_resvg(back, 12), by_pdfium(back, 12)) < CLOSE
    plate = Painter(renderer.fonts).prepare(back)
    assert {note.source.file for note in plate.notes} == {
        "templates/night-market/icons/lantern.svg"
    }
    assert "Open late" in [text.text for text in plate.texts]
    assert files["JPEG"] in pdf_of(back)


@pytest.mark.parametrize("game_id", Project.at(ROOT).game_ids)
def test_the_bundled_pieces_print_as_resvg_draws_them(game_id):
    game = Project.at(ROOT).load(game_id)
    renderer = Renderer(game, load_engine(game))
    for component in game.components.values():
        picture = renderer.face(*faces(component, component.items[0])[0])
        density = 4 if component.kind == "board" else 7
        both = (by(picture, density, renderer.fonts) for by in (by_resvg, by_pdfium))
        assert mismatch(*both) < 0.01, component.id
