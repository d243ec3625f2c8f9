"""SVG as editors save it, printed by pnp and shown by Chromium."""

import io
from pathlib import Path
from urllib.parse import quote

import numpy as np
import pytest
from PIL import Image

from pnp.content import Fault, Project
from pnp.press.painter import Painter
from pnp.render import Renderer
from tests.press.painter.judge import NAMESPACES, by_pdfium, mismatch
from tests.support import write

PIXELS = 192
MM = PIXELS / 96 * 25.4  # so that a pixel on the screen is a pixel on paper
GAME = f"""format: 1
title: Pictures
language: LANGUAGE
components:
  card: {{kind: card, size: [{MM}, {MM}], front: card.svg.j2}}
"""
CARD = f'<svg {NAMESPACES}>{{{{ art("picture.svg", 0, 0, width, height) }}}}</svg>'


def svg(body):
    return f'<svg {NAMESPACES} viewBox="0 0 10 10">{body}</svg>'


def square(more=""):
    return f'<rect x="2" y="2" width="6" height="4" {more}/>'


GREEN, RED = square('fill="green"'), square('fill="red"')
HTML = 'xmlns="http://www.w3.org/1999/xhtml"'

FILES = {file.stem: file.read_text() for file in Path(__file__).with_name("files").glob("*.svg")}
# Chromium sets text in the machine's fonts, so these are judged by where their ink lies.
LETTERED = {name: FILES.pop(name) for name in ("generic-font", "serif-font", "text-percent")}


@pytest.fixture
def printed(tmp_path):
    def printed(picture, language="en"):
        files = {
            "content/pictures/game.yaml": GAME.replace("LANGUAGE", language),
            "templates/card.svg.j2": CARD,
            "templates/picture.svg": picture,
        }
        renderer = Renderer(Project.at(write(tmp_path, files)).load("pictures"))
        card = renderer.game.components["card"]
        face = renderer.face(card, card.items[0])
        notes = Painter(renderer.fonts).prepare(face).notes
        return by_pdfium(face, 3 * PIXELS / MM, renderer.fonts).reduce(3), notes

    return printed


@pytest.fixture(scope="module")
def shown(browser):
    """Every picture as Chromium shows it, cut from one screenshot."""
    page = browser.new_page(viewport={"width": PIXELS, "height": PIXELS}, locale="en-US")
    tags = "".join(
        f'<img src="data:image/svg+xml,{quote(picture)}" width={PIXELS} height={PIXELS}>'
        for picture in FILES.values()
    )
    page.set_content(f"<style>*{{margin:0}} img{{display:block;object-fit:contain}}</style>{tags}")
    strip = Image.open(io.BytesIO(page.screenshot(full_page=True))).convert("RGB")
    page.close()
    return {
        name: strip.crop((0, at * PIXELS, PIXELS, (at + 1) * PIXELS))
        for at, name in enumerate(FILES)
    }


@pytest.mark.parametrize("name", sorted(FILES))
def test_it_prints_as_chromium_shows_it(printed, shown, name):
    ours, _ = printed(FILES[name])
    # Chromium measures a circle a little short, which moves its dashes.
    assert mismatch(ours, shown[name]) < (0.012 if name == "pathlength" else 0.005)
    mean = [np.asarray(each, float).mean(axis=(0, 1)) for each in (ours, shown[name])]
    assert abs(mean[0] - mean[1]).max() < 3


@pytest.mark.parametrize("name", ["generic-font", "serif-font"])
def test_a_font_that_we_lack_is_replaced_with_a_warning(printed, name):
    ours, [warning] = printed(LETTERED[name])
    assert warning.severity == "warning" and "Fira Sans" in warning.message
    assert np.asarray(ours).min() < 50


def test_text_may_be_placed_by_percentages(printed):
    ours, _ = printed(LETTERED["text-percent"])
    left, _, right, bottom = ours.convert("L").point(lambda level: level < 128).getbbox()
    assert ((left + right) / 2, bottom) == pytest.approx((PIXELS / 2, PIXELS / 2), abs=3)


def test_the_games_language_chooses_in_a_switch(printed):
    picture = svg(f'<switch><g systemLanguage="pt">{GREEN}</g>{RED}</switch>')
    assert printed(picture, "pt-BR")[0].getpixel((96, 80)) == (0, 128, 0)
    assert printed(picture, "en")[0].getpixel((96, 80)) == (255, 0, 0)


def test_html_in_a_switch_gives_way_to_the_plain_text_after_it(printed):
    html = f'<foreignObject width="9" height="9"><p {HTML}>Gate</p></foreignObject>'
    ours, _ = printed(svg(f'<switch>{html}<text y="5" font-size="4">Gate</text></switch>'))
    assert np.asarray(ours).min() < 50


@pytest.mark.parametrize(
    ("name", "code", "severity"),
    [("dangling-clip", "dead-link", "note"), ("figma-bgblur", "left-out", "warning")],
)
def test_what_is_left_out_is_named(printed, name, code, severity):
    _, [note] = printed(FILES[name])
    assert (note.code, note.severity, note.source.line) == (code, severity, 1)


@pytest.mark.parametrize(
    ("body", "remedy"),
    [
        ("<flowRoot><flowPara>Gate</flowPara></flowRoot>", "Convert to Text"),
        (f"<foreignObject><p {HTML}>Gate</p></foreignObject>", "Remove it"),
        ('<filter id="f"><feImage href="data:text/html,x"/></filter>', "Remove it"),
        (square('transform="scale(2)" transform-origin="middle"'), "Write one such as"),
    ],
)
def test_what_paper_cannot_show_is_refused_at_its_line(printed, body, remedy):
    skipped = '<g systemLanguage="fr">\n</g>\n'
    with pytest.raises(Fault) as caught:
        printed(svg(skipped + body))
    [fault] = caught.value.diagnostics
    assert fault.source.line == 3 and remedy in fault.hint
