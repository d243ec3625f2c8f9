"""From saving a file to the new picture on screen, in Chromium: `python -m benchmarks.preview`."""

import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pnp.content import Project

SAVES = 5
BROWSERS = os.environ.get("PNP_BROWSER", ""), "chromium", "chromium-browser", "google-chrome"
DOT = '<circle cx="30" cy="30" r="1.{n}"/>'


class Edit(NamedTuple):
    """`new`, with the number of the save in it, replaces the last `old`, and shows on `piece`."""

    label: str
    file: str
    old: str
    new: str
    piece: str


def _drawn(label: str, file: str, piece: str, end: str = "</svg>") -> Edit:
    return Edit(label, f"templates/{file}", end, DOT + end, piece)


def _worded(label: str, file: str, old: str, piece: str) -> Edit:
    return Edit(label, f"content/{file}", old, old + " {n}", piece)


EDITS = {
    "chocks-away": [
        _worded("card", "chocks-away/tactical.yaml", "name: Windsock", "tactical/windsock"),
        _drawn("template", "chocks-away/tactical.svg.j2", "tactical/windsock", "{% endblock %}"),
        _drawn("art", "chocks-away/art/tactical/windsock.svg", "tactical/windsock"),
        _drawn("board", "chocks-away/airspace.svg.j2", "airspace/", "{% endblock %}"),
        _worded("rulebook", "chocks-away/rules.md", "## Credits", "rulebook"),
    ],
    "drop-off": [
        _worded("card", "drop-off/game.yaml", "name: Delivered Mail", "mail/delivered"),
        _drawn("template", "drop-off/mail.svg.j2", "mail/delivered"),
        _drawn("art", "drop-off/pictures/delivered.svg.j2", "mail/delivered"),
        _drawn("board", "drop-off/board.svg.j2", "board/"),
        _worded("rulebook", "drop-off/rules.md", "## Credits", "rulebook"),
    ],
}

# The time at which a new picture of the piece has loaded, and a frame has been painted with it.
STOPWATCH = """figure => { window.painted = new Promise(done => figure.addEventListener("load",
    () => requestAnimationFrame(() => setTimeout(() => done(Date.now() / 1000))),
    {capture: true, once: true})) }"""
PAINTED = """() => Promise.race([window.painted,
    new Promise((_, fail) => setTimeout(fail, 20000, new Error("The picture did not change")))])"""


@contextmanager
def serving(root: Path) -> Iterator[str]:
    command = sys.executable, "-m", "pnp", "-C", str(root), "serve", "--port", "0"
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield server.stdout.readline().decode().strip()
        finally:
            server.send_signal(signal.SIGINT)


def time_saves(page, root: Path, edit: Edit) -> Iterator[float]:
    path = root / edit.file
    before, found, after = path.read_text(encoding="utf-8").rpartition(edit.old)
    assert found, f"{edit.file} no longer has {edit.old}"
    figure = page.locator(f'[data-piece^="{edit.piece}"]').first
    picture = figure.locator("img").last if edit.piece == "rulebook" else figure
    for n in range(1, SAVES + 1):
        picture.scroll_into_view_if_needed()
        page.wait_for_timeout(700)
        page.wait_for_selector("#status[data-state=ready]", timeout=120_000)
        figure.evaluate(STOPWATCH)
        saved = time.time()
        path.write_text(before + edit.new.replace("{n}", str(n)) + after, encoding="utf-8")
        yield page.evaluate(PAINTED) - saved


def main() -> None:
    browser = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not browser:
        print("Preview: skipped, since there is no Chromium on PATH.")
        return
    from playwright.sync_api import sync_playwright

    print(f"Preview: seconds from save to picture, median and slowest of {SAVES} saves")
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        root = Path(folder)
        for part in "content", "templates":
            shutil.copytree(Project.bundled_games().root / part, root / part)
        chromium = playwright.chromium.launch(executable_path=browser)
        page = chromium.new_page(viewport={"width": 1440, "height": 900})
        for game, edits in EDITS.items():
            with serving(root) as address:
                page.goto(f"{address}?game={game}")
                page.wait_for_selector("#status[data-state=ready]", timeout=120_000)
                for edit in edits:
                    times = list(time_saves(page, root, edit))
                    row = f"  {game:12} {edit.label:9} {median(times):5.2f} {max(times):5.2f}"
                    print(row, flush=True)


if __name__ == "__main__":
    main()
