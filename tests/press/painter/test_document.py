import ctypes
import io
import os
import random
import signal
from functools import partial

import pypdfium2
import pypdfium2 as pdfium
import pytest
from PIL import Image
from pypdf import PdfReader

from pnp.content import Box, Source
from pnp.drawing.bitmaps import read_bitmap
from pnp.press.painter import Document, Painter
from pnp.press.painter.document import pixels
from tests.press.painter.judge import by_pdfium, by_resvg, drawing, fonts, mismatch, pdf_of, prepare
from tests.press.painter.samples import BLUR, RASTERS, SQUARE, VECTORS


def read(pdf):
    return PdfReader(io.BytesIO(pdf), strict=True)


def bitmap(kind, mode="RGB", side=60):
    noise = random.Random(1).randbytes(6 * 6 * len(mode))
    Image.frombytes(mode, (6, 6), noise).resize((side, side)).save(buffer := io.BytesIO(), kind)
    return read_bitmap(buffer.getvalue(), Source("photo"))


def test_text_is_selectable_in_embedded_fonts():
    body = '<text y="9" font-size="4">(Zażółć) \\ 100% &lt;b&gt;</text>' + VECTORS["text"]
    pdf = pdf_of(drawing(body))
    (page,) = read(pdf).pages
    assert "(Zażółć) \\ 100% <b>" in page.extract_text()
    used = [font.get_object() for font in page["/Resources"]["/Font"].values()]
    assert len(used) == 4
    assert all("/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"] for font in used)
    assert b"Helvetica" not in pdf


def test_text_survives_hundreds_of_different_letters():
    letters = "".join(
        c for c in map(chr, range(0x100, 0x460)) if c.isalpha() and fonts().get("Fira Sans").has(c)
    )
    lines = [letters, "late ascii", "late ascii"]
    body = "".join(f'<text y="{9 * n}" font-size="1">{line}</text>' for n, line in enumerate(lines))
    assert len(letters) > 256
    found = pdfium.PdfDocument(pdf_of(drawing(body)))[0].get_textpage().get_text_range()
    assert found.split() == " ".join(lines).split()


def test_title_and_language_are_set():
    document = Document(Painter(fonts()), "Żółw (1)", "pl")
    with document.page(210, 297):
        pass
    pdf = read(document.finish())
    assert (pdf.metadata.title, pdf.root_object["/Lang"]) == ("Żółw (1)", "pl")
    assert [round(side, 1) for side in pdf.pages[0].mediabox[2:]] == [595.3, 841.9]


def test_the_bytes_do_not_depend_on_what_was_painted_before():
    pictures = [drawing(body) for body in (VECTORS["text"], VECTORS["radial"], RASTERS["blur"])]
    used = Painter(fonts())
    pdf_of(drawing('<text y="9">Ξένος</text>'), *reversed(pictures), painter=used)
    assert pdf_of(*pictures, painter=used) == pdf_of(*pictures)


def test_a_matrix_places_and_a_clip_cuts():
    document = Document(Painter(fonts()), "", "en")
    with document.page(100, 80):
        ground = drawing('<rect x="-9" y="-9" width="99" height="99"/>')
        document.draw(ground, (0, 1, -1, 0, 70, 10), Box(-2, -2, 44, 24))
    page = pypdfium2.PdfDocument(document.finish())[0].render(scale=254 / 72).to_pil()
    inked = page.convert("L").point(lambda value: 255 * (value < 128)).getbbox()
    assert inked == pytest.approx((480, 80, 720, 520), abs=1)


def test_a_photograph_on_every_card_is_stored_once_as_it_is():
    photo = bitmap("JPEG")
    cards = [drawing(f'<use href="#{photo.key}"/><text y="9">{n}</text>', photo) for n in range(50)]
    assert pdf_of(*cards).count(photo.read()) == 1


def test_copies_share_one_form_and_cards_one_shadow():
    assert pdf_of(*[drawing(VECTORS["shapes"])] * 100).count(b"/Subtype/Form") == 1
    shadow = BLUR + SQUARE.format('filter="url(#f)"')
    cards = [drawing(f'{shadow}<text y="9">{n}</text>') for n in range(20)]
    assert pdf_of(*cards).count(b"/SMask") == 1


@pytest.mark.parametrize(
    "kind, mode", [("PNG", "RGBA"), ("PNG", "RGB"), ("PNG", "L"), ("JPEG", "L")]
)
def test_bitmaps_keep_their_colours_and_alpha(kind, mode):
    photo = bitmap(kind, mode, 320)
    use = f'<use href="#{photo.key}" transform="scale(.125)"/>'
    picture = drawing(SQUARE.format('fill="red"') + use, photo)
    assert mismatch(by_resvg(picture), by_pdfium(picture)) < 0.001


def test_a_plate_knows_its_text_as_printed():
    label = drawing('<text x="8" y="20" font-size="10">Égypte</text>')
    body = f'<use href="#{label.key}" transform="translate(30 5) rotate(90) scale(.5)"/>'
    (text,) = prepare(body, label).texts
    assert (text.text, text.size) == ("Égypte", pytest.approx(5 * 72 / 25.4))
    printed = by_pdfium(drawing(body, label), 20).convert("L").point(lambda v: 255 * (v < 128))
    x, y, width, height = text.box
    assert [edge / 20 for edge in printed.getbbox()] == pytest.approx(
        [x, y, x + width, y + height], abs=0.5
    )


def test_a_plate_knows_text_that_was_rasterised_or_used_twice():
    body = BLUR + '<g filter="url(#f)"><text id="t" y="9">Hi</text></g><use href="#t" y="20"/>'
    first, second = prepare(body).texts
    assert second.box.y - first.box.y == pytest.approx(20)


def test_a_plate_knows_the_resolution_of_its_pictures():
    photo = bitmap("PNG", side=100)
    plate = prepare(f'<use href="#{photo.key}" transform="scale(.254)"/>', photo)
    assert plate.images == [(photo.source, pytest.approx(100))]


@pytest.mark.parametrize(
    "body",
    [
        '<linearGradient id="a"><stop stop-color="{0}"/></linearGradient>'
        '<g fill="url(#a)"><rect width="9" height="9"/></g>',
        '<clipPath id="a"><circle r="{1}"/></clipPath><circle r="9" clip-path="url(#a)"/>',
        '<g fill="{0}"><rect width="9" height="9"/></g>',
        '<style>rect {{fill: {0}}}</style><rect width="9" height="9"/>',
        '<g transform="scale({1})"><text y="2" font-size="2">Same</text></g>',
    ],
)
def test_an_element_seen_on_another_card_takes_nothing_from_there(body):
    first, second = drawing(body.format("red", 2)), drawing(body.format("blue", 5))
    painter = Painter(fonts())
    before, after = painter.prepare(first), painter.prepare(second)
    fresh = Painter(fonts()).prepare(second)
    assert before.form.name != after.form.name == fresh.form.name
    assert after.texts == fresh.texts


@pytest.mark.skipif(os.name != "posix", reason="sends itself a signal from C")
def test_ctrl_c_while_pdfium_renders_is_not_lost(monkeypatch):
    interrupt = partial(ctypes.CDLL(None).kill, os.getpid(), signal.SIGINT)
    monkeypatch.setattr(pypdfium2.raw, "FPDF_RenderPageBitmap", interrupt)
    with pytest.raises(KeyboardInterrupt):
        pixels(Painter(fonts()), drawing(SQUARE.format("")), Box(0, 0, 10, 10), 10, 10)
