"""The page, in a real browser."""

import io

import pypdfium2
import pytest
from lxml import etree
from PIL import Image
from playwright.sync_api import expect

from tests.preview.served import eventually
from tests.support import edit, pnp

STALLS = "content/night-market/stalls.yaml"
STALL = "templates/night-market/stall.svg.j2"
HOSTILE = '<b>&"{{ 7*7 }}</svg><script>'

expect.set_options(timeout=60_000)


@pytest.fixture
def page(page, preview):
    """Open on the example game. A reload, or anything that the page's policy blocks, fails."""
    complaints = []
    page.on("console", lambda line: "Security Policy" in line.text and complaints.append(line.text))
    page.goto(f"{preview.address}?game=night-market")
    expect(page.locator("#status")).to_have_text("No problems")
    page.on("load", lambda _: complaints.append("reloaded"))
    yield page
    assert not complaints


def card(page, id="noodle-cart"):
    return page.locator(f'[data-piece="stalls/{id}"]')


def front(page):
    return card(page).locator("[data-side=front]")


def printed(page):
    """The words of the picture that is on screen, once it has loaded."""
    loaded = "image => image.complete && image.naturalWidth && image.currentSrc"
    url = eventually(lambda: front(page).locator("img").evaluate(loaded))
    response = page.request.get(url)  # the server forgets a picture once it is replaced
    return " ".join(etree.fromstring(response.body()).xpath("//@aria-label")) if response.ok else ""


def ground(page):
    """The colour on screen near a corner of the card."""
    return Image.open(io.BytesIO(front(page).screenshot())).convert("RGB").getpixel((6, 150))


def test_edit_break_and_mend_a_card(page, preview):
    stalls = preview.root / STALLS
    edit(stalls, "Take 1", "Take 7")
    eventually(lambda: "Take 7" in printed(page))

    line = edit(stalls, "copies: 5", "copies: [5")
    expect(card(page).locator(".error")).to_contain_text(f"{STALLS}:{line}")
    expect(page.locator("#status")).to_have_text("1 error")
    assert "Take 7" in printed(page)

    edit(stalls, "copies: [5", "copies: 5")
    expect(page.locator("#status")).to_have_text("No problems")
    expect(page.locator(".error")).to_have_count(0)
    edit(stalls, "Take 7", "Take 8")
    eventually(lambda: "Take 8" in printed(page))


def test_a_broken_template_keeps_the_last_good_picture(page, preview):
    line = edit(preview.root / STALL, "item.text", "item.txet")
    expect(card(page).locator(".error")).to_contain_text(f"{STALL}:{line}")
    expect(card(page).locator(".error")).to_contain_text("Did you mean 'text'?")
    expect(front(page)).to_contain_class("stale")
    assert "Take 1" in printed(page)

    edit(preview.root / STALL, "item.txet", "item.text | upper | replace('COIN', 'coin')")
    eventually(lambda: "TAKE 1" in printed(page))
    expect(page.locator(".error, .stale")).to_have_count(0)


def test_hostile_text_stays_text(page, preview):
    stalls = preview.root / STALLS
    edit(preview.root / "content/night-market/game.yaml", "Night Market", f"'{HOSTILE}'")
    edit(stalls, "name: Noodle Cart", f"id: noodle-cart\n  name: '{HOSTILE}'")
    eventually(lambda: HOSTILE.replace(" ", "") in printed(page).replace(" ", ""))
    expect(card(page).locator(".name")).to_have_text(HOSTILE)
    expect(page.locator("h1")).to_have_text(HOSTILE)
    front(page).click()
    expect(page.locator("#loupe dl")).to_contain_text(HOSTILE)
    edit(stalls, "copies: 5", f"copies: '{HOSTILE}'")
    expect(card(page).locator(".error")).to_contain_text(HOSTILE)
    expect(page.locator("body b, body script")).to_have_count(0)


def test_search_sides_and_zoom(page):
    expect(page.get_by_alt_text("Rulebook, page 1")).to_be_visible()
    page.get_by_label("Search").fill("QUEUE crepes")
    expect(page.locator("figure:visible .name")).to_have_text(["Crêpes & Tea"])
    page.get_by_label("Search").fill("")
    page.get_by_label("Backs").check()
    expect(page.locator(".face:visible")).to_have_count(3)
    page.get_by_label("Fronts").check()
    expect(page.locator(".face:visible")).to_have_count(6)
    page.get_by_label("Zoom").fill("200")
    assert front(page).bounding_box()["width"] == pytest.approx(2 * 63.5 / 25.4 * 96, abs=1)


def test_inks_vision_and_overlays(page):
    eventually(lambda: ground(page) == (0xFB, 0xE3, 0xB8))
    page.get_by_label("Colour vision").select_option("grey")
    eventually(lambda: len(set(ground(page))) == 1)
    page.get_by_label("Colour vision").select_option("typical")
    page.get_by_label("Low ink").check()
    eventually(lambda: ground(page) == (255, 255, 255))

    page.get_by_label("Cut", exact=True).check()
    page.get_by_label("Safe area").check()
    left = "(face, line) => parseFloat(getComputedStyle(face, line).left) / 96 * 25.4"
    assert front(page).evaluate(left, "::before") == 0
    assert front(page).evaluate(left, "::after") == pytest.approx(3, abs=0.05)


def test_download(page):
    page.get_by_role("button", name="Download PDF").click()
    page.get_by_label("Paper").select_option("a4")
    with page.expect_download(timeout=60_000) as download:
        page.get_by_text("night-market-cards-a4.pdf").click(timeout=60_000)
    pdf = pypdfium2.PdfDocument(download.value.path())
    assert "Noodle Cart" in pdf[0].get_textpage().get_text_range()


def test_a_new_game_appears(page, preview):
    pnp("new", "star-party", cwd=preview.root)
    page.get_by_label("Game").select_option("star-party")
    expect(page.get_by_alt_text("Comet, front")).to_be_visible()
    expect(card(page)).to_have_count(0)
