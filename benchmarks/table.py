"""From a click at the table to its answer on screen, in Chromium: `make bench ARGS=table`."""

import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks.preview import BROWSERS

GAMES = "drop-off", "chocks-away"
SEEDS = 1, 2
CLICKS = 30  # in each game, if it lasts

# The pace is the usual one, but the bots' steps are not sat through.
SKIP = """() => {
  const state = document.querySelector("#turn").dataset.state;
  if (state === "watching") document.querySelector("#skip").click();
  return state === "asking" || state === "over";
}"""

# Seconds until the server's answer has changed the page, and a frame has been painted with it.
CLICK = """number => new Promise(done => {
  const turn = document.querySelector("#turn");
  const buttons = () => turn.querySelectorAll("#options button:not(.turner)");
  if (turn.dataset.state === "over") return done(null);
  const start = performance.now();
  // The first click may only pick a card up.
  while (turn.dataset.state === "asking") buttons()[number % buttons().length].click();
  new MutationObserver((_, watcher) => {
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => done((performance.now() - start) / 1000)));
  }).observe(turn, {attributeFilter: ["data-state"]});
})"""


def time_clicks(page, game: str, seed: int, folder: Path) -> Iterator[float]:
    options = "--port", "0", "--seed", str(seed), "--record", str(folder / f"{game}-{seed}.json")
    command = sys.executable, "-m", "pnp", "table", game, *options
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            page.goto(server.stdout.readline().split()[0].decode())
            for number in range(CLICKS):
                page.wait_for_function(SKIP, polling=100)
                page.wait_for_timeout(500)  # for the pieces to come to rest, as a person would
                if (seconds := page.evaluate(CLICK, number)) is None:
                    break
                yield seconds
        finally:
            server.send_signal(signal.SIGINT)


def main() -> None:
    browser = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not browser:
        print("Table: skipped, since there is no Chromium on PATH.")
        return
    from playwright.sync_api import sync_playwright

    print("Table: seconds from a click to its answer: median, 95th percentile and slowest")
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=browser)
        page = chromium.new_page(viewport={"width": 1440, "height": 900})
        for game in GAMES:
            times = [t for seed in SEEDS for t in time_clicks(page, game, seed, Path(folder))]
            figures = median(times), quantiles(times, n=20, method="inclusive")[-1], max(times)
            row = " ".join(f"{figure:5.3f}" for figure in figures)
            print(f"  {game:12} {row}  in {len(times)} clicks", flush=True)
