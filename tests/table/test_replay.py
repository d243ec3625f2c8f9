"""`pnp replay --html`, in a real browser."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support import ROOT, copy_game, edit, pnp
from tests.table.hosted import visit

RECORD = ROOT / "tests/records/drop-off.json"


def show(page, record, folder):
    run = pnp("replay", record, "--html", folder / "game.html", cwd=folder)
    assert run.code == 0
    page.route("http*://**", lambda route: pytest.fail(f"It fetched {route.request.url}"))
    visit(page, (folder / "game.html").as_uri())
    return run


@pytest.mark.parametrize("game", ["drop-off", "chocks-away"])
def test_it_steps_through_a_game_at_one_scale(game, tmp_path, page):
    show(page, ROOT / f"tests/records/{game}.json", tmp_path)
    board = page.locator("#world .board").first
    board.locator("img").evaluate("image => image.decode()")
    place, opening = board.bounding_box(), page.locator("#world").inner_html()
    page.get_by_role("button", name="Next").click()
    expect(page.locator("#count")).to_contain_text("Step 2 of")
    page.keyboard.press("End")
    winner = page.locator("#seats .winner .name").first.inner_text()
    expect(page.locator("#log [aria-current] strong")).to_contain_text(winner)
    assert page.locator("#world").inner_html() != opening
    assert board.bounding_box() == place
    if game == "chocks-away":  # the hand of the player to move is large enough to read
        page.set_viewport_size({"width": 1280, "height": 720})
        page.keyboard.press("Home")
        expect(page.locator("#hand")).to_have_attribute("data-holder", "Biplane")
        assert page.locator("#hand .piece").first.bounding_box()["height"] > 100
    page.set_viewport_size({"width": 390, "height": 720})
    assert page.locator("#stage").bounding_box()["height"] > 720 / 3
    page.evaluate("document.adoptedStyleSheets = []")  # so that it is painted
    assert len(Image.open(io.BytesIO(board.screenshot())).getcolors(10**6)) > 1000


def test_zoomed_all_is_in_reach_and_a_stopped_game_says_so(tmp_path, page):
    options = "--bots", "human,random", "--seed", 1, "--record", tmp_path / "game.json"
    pnp("play", "drop-off", *options, typed="1\n1\nq\n")
    assert "warning" not in show(page, tmp_path / "game.json", tmp_path).err
    expect(page.locator("#log")).to_contain_text("stopped unfinished")
    for _ in range(3):
        page.get_by_label("Zoom in").click()
    stage, world = page.locator("#stage"), page.locator("#world")
    stage.evaluate("stage => stage.scrollTo(0, 0)")
    assert [world.bounding_box()[axis] - stage.bounding_box()[axis] for axis in "xy"] == [0, 0]
    stage.evaluate("stage => stage.scrollTo(200, 300)")
    page.keyboard.press("ArrowRight")
    assert stage.evaluate("stage => [stage.scrollLeft, stage.scrollTop]") == [200, 300]


def test_a_record_outlives_its_templates(tmp_path, page):
    project = copy_game(ROOT, "drop-off", tmp_path)
    edit(project / "templates/drop-off/board.svg.j2", "{{", "{{ game.rules.newer }}{{")
    assert "as text instead" in show(page, RECORD, project).err
    expect(page.locator("#text")).to_contain_text("USPS")

    edit(project / "templates/drop-off/board.svg.j2", "rules.newer", "data.newer")
    edit(project / "content/drop-off/game.yaml", "\ndata:\n", "\ndata:\n  newer: ''\n")
    assert "today's design instead" in show(page, RECORD, project).err
    expect(page.locator("#world .board")).to_be_visible()
