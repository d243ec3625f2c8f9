"""Photographs `pnp table` in Chromium, at a desk and on a phone. Run it with `make pictures`."""

import io
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

HERE = Path(__file__).resolve().parent
HEIGHT, GAP = 760, 14


def photograph(browser: Browser, game: str, width: int, choices: int) -> Image.Image:
    """A game of three, after so many choices."""
    page = browser.new_page(viewport={"width": width, "height": HEIGHT})
    with TemporaryDirectory() as folder:
        options = "--players", "3", "--seed", "4", "--port", "0", "--record", f"{folder}/game.json"
        command = sys.executable, "-m", "pnp", "table", game, *options
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            try:
                page.goto(server.stdout.readline().split()[0].decode())
                page.get_by_label("Pace").select_option("0")
                for _ in range(choices):
                    page.locator("[data-state=asking] #options button").first.dispatch_event(
                        "click"
                    )
                page.wait_for_selector("[data-state=asking]")
                page.locator("#cancel").dispatch_event("click")
                page.get_by_label("Pace").select_option("1")
                page.wait_for_timeout(6000)  # for the pictures to load, and all to come to rest
                return Image.open(io.BytesIO(page.screenshot()))
            finally:
                server.send_signal(signal.SIGINT)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("google-chrome")
        chromium = playwright.chromium.launch(executable_path=path)
        desk = photograph(chromium, "chocks-away", 1280, 24)
        phone = photograph(chromium, "drop-off", 390, 3)
    both = Image.new("RGB", (desk.width + GAP + phone.width, HEIGHT), "#d9dce1")
    both.paste(desk)
    both.paste(phone, (desk.width + GAP, 0))
    both.save(HERE / "table.jpg", quality=84, optimize=True)
    print(HERE / "table.jpg")
