"""What a person owns and what has happened, read from the screen in a real browser."""

from playwright.sync_api import expect

from tests.support import ROOT
from tests.table.hosted import hosting, settled, sit

EXAMPLES = ROOT / "examples"


def press(page, label):
    page.get_by_role("button", name=label).first.press("Enter")
    settled(page)


def test_goods_are_counted_on_a_mat_and_every_owned_card_can_be_read(page, tmp_path):
    options = "--bots", "human,random", "--seed", 3
    with hosting("millrace", tmp_path / "game.json", *options, cwd=EXAMPLES) as (seat,):
        settled(sit(page, seat, (375, 667)))
        backs = page.locator("#world").get_by_alt_text("Face down")
        assert len({each.get_attribute("src") for each in backs.all()}) == 2
        for good in "wood", "clay", "wool":
            press(page, f"Gather {good}")
        expect(page.locator("#log")).to_contain_text("Player 1 gains 2 wool.")
        expect(page.locator("#seats")).to_contain_text("goods: 2 wood, 2 clay, 2 wool")
        mat = page.locator("#world .board").first.bounding_box()
        wool = page.locator("#world .piece.target", has=page.get_by_alt_text("Wool")).bounding_box()
        assert mat["x"] < wool["x"] < mat["x"] + mat["width"] and wool["y"] > mat["y"]

        name = page.get_by_role("button", name="Build ").first.text_content().removeprefix("Build ")
        press(page, f"Build {name}")
        expect(page.locator("#log")).to_contain_text(f"Player 1 builds {name}.")
        for status in page.locator("#seats .status").all():
            assert status.evaluate("status => status.scrollHeight <= status.clientHeight + 1")
        page.locator("#seats button").first.click()
        expect(page.locator("#sheet").get_by_alt_text(name)).to_be_visible()


def test_a_route_is_opened_by_clicking_it_and_told_by_name(page, tmp_path):
    options = "--bots", "human,random", "--seed", 3
    with hosting("skerries", tmp_path / "game.json", *options, cwd=EXAMPLES) as (seat,):
        settled(sit(page, seat, (375, 667)))
        page.locator(".place.target").first.click()
        expect(page.locator("#log")).to_contain_text("Auk opens North Passage for 2.")
        expect(page.locator("#world").get_by_alt_text("Auk")).to_have_count(1)
        rivals_move = page.locator("#log li", has_text="Eider").last.locator("p").first
        expect(rivals_move).to_be_in_viewport(ratio=0.9)
