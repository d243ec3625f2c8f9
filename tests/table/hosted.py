"""`pnp table` in a process of its own, and a player who uses only the mouse."""

import json
import signal
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.support import ROOT

PARLOUR = ROOT / "tests/table/project"

expect.set_options(timeout=120_000)


class Seat:
    """One link, used as the page uses it."""

    def __init__(self, address):
        self.address, self.url = address, urlsplit(address)

    @contextmanager
    def request(self, path, body=None, headers=None):
        path = path if path.startswith("/") else self.url.path + path
        with closing(HTTPConnection(self.url.netloc, timeout=120)) as connection:
            connection.request("GET" if body is None else "POST", path, body, headers or {})
            yield connection.getresponse()

    def status(self, *request):
        with self.request(*request) as response:
            return response.status

    def listen(self, query="", **options):
        return connect(f"ws://{self.url.netloc}{self.url.path}news{query}", proxy=None, **options)

    def news(self, query=""):
        """The first message that comes once the bots have played."""
        with self.listen(query) as socket:
            return next(news for news in map(json.loads, socket) if {"undo", "over"} & set(news))

    def click(self, moment, choice):
        return self.status("click", json.dumps({"moment": moment, "choice": choice}))


@contextmanager
def hosting(game, record, *options, links=1, cwd=ROOT):
    """Yields a Seat for each link. The first has the server's `pid`, and later `stderr`."""
    saving = ("--record", record, "--port", 0) if record else ()
    command = sys.executable, "-m", "pnp", "table", game, *saving, *options
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(list(map(str, command)), cwd=cwd, **pipes) as process:
        try:
            lines = [process.stdout.readline() for _ in range(links)]
            assert all(lines), process.stderr.read()
            seats = [Seat(line.split()[0]) for line in lines]
            seats[0].pid = process.pid
            yield seats
            process.send_signal(signal.SIGINT)
            seats[0].stderr = errors = process.communicate(timeout=120)[1]
            assert process.returncode == 0 and "Traceback" not in errors, errors
        finally:
            process.kill()


_UNPAINTED = """document.adoptedStyleSheets = [new CSSStyleSheet()];
document.adoptedStyleSheets[0].insertRule("body { opacity: 0 }");"""


def visit(page, address, size=(720, 420)):
    """With nothing sliding about under the mouse.

    Painting is most of what these tests would cost, so the window is small, and the pictures are
    fetched and laid out but not painted.
    """
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.emulate_media(reduced_motion="reduce")
    page.set_default_timeout(120_000)
    page.add_init_script(_UNPAINTED)
    page.goto(address)


def sit(page, seat, *size):
    """With the bots at full speed."""
    visit(page, seat.address, *size)
    page.get_by_label("Pace").select_option("0")
    return page


def settled(page):
    states = ", ".join(f"[data-state={each}]" for each in ("asking", "handing", "waiting", "over"))
    return page.wait_for_selector(states).get_attribute("data-state")


# Once there is a choice: a point on something that glows and is not covered, or else on a button.
# Later it passes when it can, which shortens the game.
_AIM = """async (n) => {
  const turn = document.querySelector("#turn");
  while (!turn.matches("[data-state=asking], [data-state=handing], [data-state=over]")) {
    await new Promise((changed, fail) => {
      setTimeout(fail, 120_000, "No choice came.");
      const watcher = new MutationObserver(() => changed(watcher.disconnect()));
      watcher.observe(turn, {attributeFilter: ["data-state"]});
    });
  }
  if (turn.dataset.state === "over") return null;
  const buttons = [...document.querySelectorAll("#options button")];
  const glowing = [...document.querySelectorAll(".target:not(.chosen)")];
  const pass = buttons.filter(each => each.matches(".apart, .confirm"));
  const all = pass.length && (n % 3 === 0 || n > 24) ? pass : glowing.length ? glowing : buttons;
  for (const element of [all[n % all.length], pass[0] ?? buttons[0]]) {
    element.scrollIntoView({block: "nearest", inline: "nearest"});
    const box = element.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (element.contains(document.elementFromPoint(x, y))) {
      return {x, y, on: element.matches(".target") ? "table" : "button"};
    }
  }
  throw new Error("The first button is covered.");
}"""


def click_something(page, number):
    """Says what was clicked, "table" or "button"; or None, if there is nothing to do."""
    if aim := page.evaluate(_AIM, number):
        page.mouse.click(aim["x"], aim["y"])
    return aim and aim["on"]


def play_out(page):
    clicks = []
    while on := click_something(page, len(clicks)):
        clicks.append(on)
        assert len(clicks) < 2000
    return clicks
