"""What a shared screen and a face-down card give away, in a real browser."""

import io
import re

from PIL import Image
from playwright.sync_api import expect

from pnp.content import Project
from pnp.content.scene import Piece
from pnp.engine import require_engine
from pnp.table.art import Art
from tests.table.hosted import PARLOUR, hosting, settled, sit


def test_a_shared_screen_shows_nothing_hidden_at_any_hand_over(page, tmp_path):
    art = Art(require_engine(Project.at(PARLOUR).load("parlour")))
    fronts = [art.face(Piece("secrets", item.id)) for item in art.game.components["secrets"].items]
    hidden, taken = re.compile("|".join(["Secret [A-Z]", "Psst", *fronts])), []

    def look_at_everything():
        """Leaves the mouse resting on a card of the hand."""
        page.locator("#seats button").nth(int(taken[-1]) - 1).click()
        page.locator("#sheet").get_by_alt_text("Secret").first.click()
        for _ in range(2):
            page.keyboard.press("Escape")
        page.locator("#hand .piece").first.hover()
        expect(page.locator("#peek img")).to_have_count(1)
        assert hidden.search(page.content())

    with hosting(
        "parlour", tmp_path / "game.json", "--bots", "human", "--players", 2, cwd=PARLOUR
    ) as (seat,):
        sit(page, seat)
        while len(taken) < 4:
            if (state := settled(page)) == "handing":
                assert not hidden.search(page.content())  # closed dialogs and all
                taken.append(page.locator("#whose").inner_text()[-1])
            elif state == "asking":
                look_at_everything()
            else:
                assert len(taken) == 3
            page.locator("#options button").first.press("Enter")
            if state == "handing":
                page.wait_for_selector("[data-state=asking]")
    assert "".join(taken) == "1211"  # the last of them in the next game


def test_a_back_is_its_own_and_sends_only_what_it_prints(page, tmp_path):
    art = Art(require_engine(Project.at(PARLOUR).load("parlour")))
    items = art.game.components["secrets"].items
    *low, high, other = (art.face(Piece("secrets", item.id, back=True)) for item in items)
    assert len(set(low)) == 1 and high == other != low[0]

    with hosting("parlour", tmp_path / "game.json", cwd=PARLOUR) as (seat,):
        settled(sit(page, seat))
        expect(page.locator("#notice")).to_contain_text("still learning")  # the game has no hint
        backs = page.locator("#world").get_by_alt_text("Face down")
        assert set(backs.evaluate_all("all => all.map(each => each.src)")) == {
            f"{seat.address}pictures/{key}.svg" for key in (low[0], high)
        }
        for key, colour in (low[0], (0, 0, 255)), (high, (255, 0, 0)):
            page.set_viewport_size({"width": 200, "height": 200})
            sent = page.goto(f"{seat.address}pictures/{key}.svg").text()
            assert "secret" not in sent.lower() and "<text" not in sent
            assert Image.open(io.BytesIO(page.screenshot())).getpixel((99, 99))[:3] == colour
