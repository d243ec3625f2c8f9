"""The last good picture of a piece that is out of view, in a real browser."""

import re

from PIL import Image
from playwright.sync_api import expect

from tests.preview.served import eventually, serving
from tests.support import EXAMPLE, copy_game, edit

STALLS = "content/night-market/stalls.yaml"

expect.set_options(timeout=60_000)


def test_a_picture_out_of_view_is_kept_when_its_file_goes_and_comes_back(page, tmp_path):
    root = copy_game(EXAMPLE, "night-market", tmp_path)
    art, coin = (
        root / "templates/night-market/coin.png",
        page.locator("[data-kind=token] img").first,
    )
    Image.new("RGB", (300, 300), "red").save(art)
    image = '{{ art("night-market/coin.png", x=0, y=0, width=18, height=18) }}</svg>'
    edit(root / "templates/night-market/coin.svg.j2", "</svg>", image)
    rows = (f"- {{name: Stall {n}, trade: food, cost: 1, text: Far}}\n" for n in range(25))
    (root / STALLS).write_text("".join(rows))
    edit(root / "content/night-market/game.yaml", "rulebook: rules.md", "")
    page.set_viewport_size({"width": 700, "height": 400})

    def width():
        return coin.evaluate("image => image.naturalWidth")

    with serving(root) as preview:
        page.goto(preview.address)
        expect(page.locator("#status")).to_have_attribute("data-state", "ready")
        assert not width()  # the browser has not asked for it yet
        art.rename(tmp_path / "coin.png")
        expect(page.locator("[data-kind=token] .error")).to_contain_text("coin.png")
        coin.scroll_into_view_if_needed()
        eventually(width)

        # A picture that could not be fetched, as during a restart, is asked for again.
        page.route("**/pictures/*", lambda route: route.abort())
        Image.new("RGB", (300, 300), "blue").save(art)
        expect(coin).not_to_have_attribute("src", re.compile("."))
        page.unroute_all()
    with serving(root, "--port", str(preview.port)):
        eventually(width)
        expect(page.locator("[data-kind=token] :is(.error, .stale)")).to_have_count(0)
