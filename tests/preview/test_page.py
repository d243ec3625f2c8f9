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
    page.set_viewport_size({"width": 1600, "height": 900})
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
    left = "line => line.getBBox().x * line.getScreenCTM().a + line.getScreenCTM().e"
    box = front(page).bounding_box()
    for line, inset in ("cut", 0), ("safe", 3):
        drawn = front(page).locator(f".{line}")
        expect(drawn).not_to_have_css("stroke", "none")
        assert drawn.evaluate(left) == pytest.approx(box["x"] + box["width"] * inset / 63.5, abs=1)


def test_a_piece_is_shown_in_its_shape(page, preview):
    edit(
        preview.root / "content/night-market/game.yaml",
        "kind: token",
        "kind: token\n    shape: hex",
    )
    coin = page.locator('[data-piece="coins/coin"] .face').first
    expect(coin).to_contain_class("shaped")
    shot = Image.open(io.BytesIO(coin.screenshot())).convert("RGB")
    assert shot.getpixel((3, 3)) == (0xEF, 0xED, 0xE7)  # the page, where a corner would be


def test_an_enlarged_card_follows_edits_errors_and_a_new_name(page, preview):
    stalls, loupe = preview.root / STALLS, page.locator("#loupe")
    front(page).click()
    picture = loupe.locator("img").get_attribute("src")
    edit(stalls, "Take 1", "Take 7")
    expect(loupe.locator("dl")).to_contain_text("Take 7")
    expect(loupe.locator("img")).not_to_have_attribute("src", picture)
    edit(stalls, "Noodle Cart", "Noodle Bar")
    expect(loupe.locator("h2")).to_have_text("Noodle Bar, front")
    edit(stalls, "copies: 5", "copies: [5")
    expect(loupe.locator(".error")).to_contain_text(STALLS)
    edit(stalls, "copies: [5", "copies: 0")
    expect(loupe).to_contain_text("no longer in the game")
    edit(stalls, "copies: 0", "copies: 5")
    expect(loupe.locator(".warning")).to_have_count(0)
    edit(stalls, "Take 7", "Take 8")
    expect(loupe.locator("dl")).to_contain_text("Take 8")


def test_a_name_that_grows_too_long_keeps_its_last_good_picture(page, preview):
    picture = front(page).locator("img").get_attribute("src")
    edit(preview.root / STALLS, "Noodle Cart", "Noodle Cart" + " and Dumplings" * 12)
    expect(page.locator(".stale")).to_have_count(1)
    expect(page.locator(".stale img")).to_have_attribute("src", picture)
    slots = preview.look("night-market").pictures  # and for a page that is opened only now
    assert next(iter(slots.values())) == [picture.removeprefix("pictures/").removesuffix(".svg")]


def test_a_board_is_reached_enlarged_and_zoomed_by_keyboard(page):
    page.set_viewport_size({"width": 1280, "height": 500})
    board, large = page.locator("[data-kind=board] .face"), page.locator("#loupe .face")
    page.locator("#contents button", has_text="street").press("Enter")
    page.keyboard.press("Tab")
    expect(board).to_be_focused()
    expect(board).to_be_in_viewport()
    page.keyboard.press("Enter")
    zoomed = large.bounding_box()["width"]
    assert zoomed > 1.3 * board.bounding_box()["width"]
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    assert large.bounding_box()["width"] < 0.7 * zoomed


def test_the_page_suits_its_window(page, preview):
    page.set_viewport_size({"width": 1280, "height": 500})
    tops = [card(page, id).bounding_box()["y"] for id in ("noodle-cart", "crepes-tea")]
    assert tops[0] == tops[1]

    page.evaluate("scrollTo(0, 700)")
    page.get_by_label("Cut", exact=True).check()
    scrolled = page.evaluate("scrollY")
    for _ in range(2):
        page.keyboard.press("Tab")
        assert page.evaluate("scrollY") == scrolled > 600

    page.set_viewport_size({"width": 700, "height": 500})
    page.evaluate("scrollTo(0, 99999)")
    edit(preview.root / STALLS, "Take 1", "Take {nothing}")
    expect(page.locator("#status")).to_have_text("1 error")
    expect(page.locator("#status")).to_be_in_viewport()
    page.evaluate("scrollTo(0, 0)")
    count, button = (page.locator(each).bounding_box() for each in ("#status", "#print"))
    assert count["x"] + count["width"] <= button["x"]

    page.get_by_label("Backs").check()
    page.locator("#status").click()
    expect(front(page)).to_be_visible()
    front(page).click()
    expect(page.locator("#loupe .face")).to_be_in_viewport(ratio=1)


def test_search_finds_what_only_the_template_prints(page, preview):
    page.get_by_label("Search").fill("tuck path's")
    expect(page.locator("figure:visible")).to_have_count(0)
    edit(preview.root / STALL, "item.text", '"Tuck the Path’s in. " ~ item.text')
    expect(page.locator("figure:visible")).to_have_count(3)


def test_the_download_follows_each_save(page, preview):
    edit(preview.root / STALLS, "copies: 5", "copies: many")
    page.get_by_role("button", name="Download PDF").click()
    page.get_by_label("Paper").select_option("a4")
    expect(page.locator("#files")).to_contain_text(STALLS)
    edit(preview.root / STALLS, "Take 1", "Take 7")
    edit(preview.root / STALLS, "copies: many", "copies: 5")
    with page.expect_download(timeout=60_000) as download:
        page.get_by_text("night-market-cards-a4.pdf").click(timeout=60_000)
    pdf = pypdfium2.PdfDocument(download.value.path())
    assert "Take 7" in pdf[0].get_textpage().get_text_range()


@pytest.mark.parametrize(
    "use",
    [
        '{{ art("night-market/icons/" ~ item.art ~ ".svg", 0, 0, 9, 9) }}',
        '<image href="night-market/icons/{{ item.art }}.svg" width="9" height="9"/>',
    ],
    ids=["art", "image"],
)
def test_a_wrong_picture_name_is_blamed_on_its_row(page, preview, use):
    folder = preview.root / "content/night-market"
    rows = "name,trade,cost,text,art\nNoodle Cart,food,1,Hot,coin\nTea,food,1,Wet,cion\n"
    (folder / "stalls.csv").write_text(rows)
    edit(folder / "game.yaml", "stalls.yaml", "stalls.csv")
    edit(preview.root / STALL, "</svg>", f"{use}</svg>")
    expect(card(page, "tea").locator(".error", has_text="cion")).to_contain_text("stalls.csv:3")


def test_a_language_and_an_expansion_are_shown_as_they_print(page, preview):
    editions = "languages: [fr]\nexpansions: {dawn: {title: Dawn}}\nrulebook:"
    edit(preview.root / "content/night-market/game.yaml", "rulebook:", editions)
    edit(preview.root / STALLS, "  cost: 1\n", "  cost: 1\n  name_fr: Nouilles\n")
    edit(preview.root / STALLS, "  cost: 6\n", "  cost: 6\n  expansion: dawn\n")
    page.get_by_label("Language").select_option("fr")
    eventually(lambda: "Nouilles" in printed(page))
    expect(card(page, "crepes-tea")).to_contain_text("no translation into fr")
    expect(card(page, "lantern-maker")).to_have_count(0)
    page.get_by_label("Set", exact=True).select_option("Dawn")
    expect(page.locator("figure .name")).to_have_text(["Lantern Maker"])


def test_a_new_game_appears_and_a_crash_in_its_rules_is_a_problem(page, preview):
    pnp("new", "star-party", cwd=preview.root)
    page.get_by_label("Game").select_option("star-party")
    expect(page.get_by_alt_text("Comet, front")).to_be_visible()
    expect(card(page)).to_have_count(0)
    edit(preview.root / "content/star-party/game.yaml", "goal: ", "goal: twenty # ")
    expect(page.locator("#status")).to_have_text("1 error")
    expect(page.locator("#problems")).to_contain_text("rules.goal is the text")
