"""Our PDF against Chromium's setting of the same paragraph in the same font."""

import io
import subprocess
from base64 import b64encode

import numpy as np
import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageFilter

from pnp.press.painter import Painter
from pnp.render import standalone
from pnp.typesetting.text import POINT
from tests.press.painter.judge import pdf_of
from tests.render.faces import face, renderer, runs, words
from tests.support import program
from tests.typesetting.faces import packaged, printed, with_font

SAMPLES = {
    "latin": ("en", "AVATAR, the office’s fluffy Toy: “Way off!” Take two cards from Yvette."),
    "arabic": ("ar", "اسحب بطاقتين ثم ادفع 35 (إن أمكن) إلى اللاعب السَّابِقِ، لا غير."),
    "rubik": ("he", "שלם 12 {coin} וקח שני קלפים (אם אפשר), ואז Fog Bank פועל על שָׁלוֹם."),
    "devanagari": ("hi", "दो कार्ड खींचिए और प्रत्येक खिलाड़ी को दीजिए। क्षत्रिय की शक्ति द्विगुणित होती है।"),
    "thai": ("th", "จั่วการ์ดสองใบแล้วจ่ายเหรียญให้ผู้เล่นที่อยู่ทางซ้ายมือของคุณน้ำที่ป่าใหญ่"),
    "japanese": ("ja", "カードを2枚引く。次に「山札」をシャッフルし、𠮷田に直接渡す。"),
}
DENSITY, SIZE, WIDTH, LEADING = 10, 5, 56, 1.8  # pixels a mm; mm; mm; ems
PAGE = """<html lang="{language}"><style>
@font-face {{ font-family: Mine; font-weight: 100 900; src: url(/font) }}
body {{ margin: 0 }}
p {{ position: absolute; margin: 0; left: 20px; width: {width}px; font: {size}px/{leading} Mine;
     line-break: strict; text-spacing-trim: space-all; text-rendering: geometricPrecision }}
i {{ display: inline-block }}
b {{ display: inline-block; width: 1.1em; height: 1.1em; margin: -1em .05em; background: red;
     vertical-align: .8em }}
</style><p dir="auto"><i></i>{text}</p>"""


def chromium(page, font, language, text, baseline, extra=""):
    html = PAGE.format(
        language=language,
        width=WIDTH * DENSITY,
        size=SIZE * DENSITY,
        leading=LEADING,
        text=text.replace(" {coin}", "&nbsp;<b></b>"),
    ).replace("url(/font)", f"url(data:font/ttf;base64,{b64encode(font).decode()})")
    page.set_viewport_size({"width": 60 * DENSITY, "height": 80 * DENSITY})
    page.set_content(f"{html}<style>p {{ {extra} }}</style>")
    page.evaluate(
        """async baseline => {
            await document.fonts.ready
            const found = document.querySelector("i").getBoundingClientRect().bottom
            document.querySelector("p").style.top = `${baseline - found}px`
        }""",
        baseline * DENSITY,
    )
    return Image.open(io.BytesIO(page.screenshot()))


def difference(first, second):
    """The most that any spot differs, from 0 to 255, once edges are smoothed."""
    blurred = (each.convert("L").filter(ImageFilter.GaussianBlur(2)) for each in (first, second))
    a, b = (np.asarray(each, dtype=int) for each in blurred)
    return abs(a - b).max()


def ours(root, name):
    language, text = SAMPLES[name]
    style = f"size={SIZE / POINT}, leading={LEADING}, font='Mine'"
    body = f"{{{{ text(item.text, 2, 5, {WIDTH}, 70, {style}) }}}}"
    made = with_font(root, body, packaged(name), top=f"language: {language}", text=text)
    return made, float(runs(face(made))[0].get("y"))


@pytest.mark.parametrize("name", SAMPLES)
def test_a_paragraph_looks_as_chromium_sets_it(tmp_path, page, name):
    made, baseline = ours(tmp_path, name)
    font = made.fonts.get("Mine").for_text(SAMPLES[name][1]) if name == "japanese" else None
    judged = chromium(page, font or packaged(name), *SAMPLES[name], baseline)
    assert difference(printed(made, DENSITY), judged) < 80


@pytest.mark.parametrize("without", ["font-kerning: none", "font-variant-ligatures: none"])
def test_the_comparison_notices_kerning_and_ligatures(tmp_path, page, without):
    made, baseline = ours(tmp_path, "latin")
    judged = chromium(page, packaged("latin"), *SAMPLES["latin"], baseline, without)
    assert difference(printed(made, DENSITY), judged) > 100


@pytest.mark.parametrize("name", ["arabic", "rubik", "devanagari"])
def test_an_exported_svg_looks_like_the_print(tmp_path, page, name):
    made, _ = ours(tmp_path, name)
    page.set_viewport_size({"width": 60 * DENSITY, "height": 80 * DENSITY})
    style = "<style>body { margin: 0 } body > svg { width: 100vw; height: 100vh }</style>"
    page.set_content(style + standalone(face(made), made.fonts))
    assert difference(printed(made, DENSITY), Image.open(io.BytesIO(page.screenshot()))) < 80


def by_pdfium(pdf):
    return pdfium.PdfDocument(pdf)[0].get_textpage().get_text_range()


def by_poppler(pdf):
    command = [program("pdftotext"), "-", "-"]
    return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout.decode()


@pytest.mark.parametrize("reader", [by_pdfium, by_poppler])
@pytest.mark.parametrize(
    ("name", "word"),
    [
        ("latin", "office"),
        ("rubik", "קלפים"),
        ("arabic", "اللاعب"),
        ("devanagari", "क्षत्रिय"),
        ("thai", "ผู้เล่น"),
        ("japanese", "𠮷田"),
    ],
)
def test_text_can_be_searched(tmp_path, reader, name, word):
    made, _ = ours(tmp_path, name)
    assert word in reader(pdf_of(face(made), painter=Painter(made.fonts)))


@pytest.mark.parametrize("reader", [by_pdfium, by_poppler])
def test_an_outlined_and_shadowed_word_is_found_once(tmp_path, reader):
    made = renderer(tmp_path, "{{ text('office', 5, 5, 50, 9, stroke='red', shadow='blue') }}")
    assert reader(pdf_of(face(made))).split() == ["office"]


def test_right_to_left_text_keeps_the_side_that_it_is_given(tmp_path):
    body = "{{ text('שלום', 5, 5, 50, 9, font='Mine') }}"
    body += "{{ text('שלום', 5, 25, 50, 9, font='Mine', align='left') }}"
    drawing = face(with_font(tmp_path, body, packaged("rubik")))
    default, left = (float(run.get("x")) for run in runs(drawing))
    assert words(drawing) == ["שלום"] * 2 and default > 45 and left == 5
