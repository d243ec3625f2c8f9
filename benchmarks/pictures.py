"""Decks with a different picture on every card, by pnp and by protograf, in wall time.

`python -m benchmarks.pictures jpeg shadows` runs just those parts. The art, 5.3 GB of it, is
made once and kept in output/benchmark-art.
"""

import json
import os
import re
import shutil
import signal
import sys
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from benchmarks.measure import PNP, ROOT, Cost, peers_python, row, run
from benchmarks.printing import PRINT, make_deck, require_pages

ART = ROOT / "output/benchmark-art"
CARDS = 100
KINDS = {
    "jpeg": "JPEGs of 1 to 4 megapixels",
    "large": "JPEGs at 1200 dpi",
    "png": "PNGs of 1 to 4 megapixels",
    "alpha": "The same, with alpha",
}
GROUND = '<rect x="2" y="2" width="59" height="84" rx="3" fill="#fbe3b8"/>'
SHADOW = """<filter id="shadow"><feDropShadow dx=".4" dy=".4" stdDeviation=".5"/></filter>
  <g filter="url(#shadow)">{{ text(item.name, x=5, y=14, width=53, height=8, size=16) }}</g>"""
CAPPED = "sh", "-c", 'ulimit -v 1464843 && exec "$@"', "sh"  # 1.5 GB, in KiB


@contextmanager
def deck_of(cards: int, kind: str = "", ground: str = "") -> Iterator[Path]:
    """With a cache of its own, and a picture of that `kind` on each card in place of its ground."""
    with TemporaryDirectory(dir=ART) as scratch:
        suffix = "png" if kind in ("png", "alpha") else "jpg"
        deck = make_deck(Path(scratch, "deck"), cards, f"{{}}.{suffix}" if kind else "")
        template = deck / "templates/card.svg.j2"
        ground = ground or "{{ art(item.art, x=0, y=0, width=63, height=88) }}"
        template.write_text(template.read_text().replace(GROUND, ground))
        if kind:
            run(sys.executable, "-m", "benchmarks.pictures_art", kind, ART / kind, CARDS)
            for number in range(cards):
                original = ART / kind / f"{number % CARDS}.{suffix}"
                copy = deck / f"templates/{number}.{suffix}"
                if number < CARDS:
                    copy.hardlink_to(original)
                else:
                    copy.write_bytes(_another_png(original.read_bytes(), number))
        os.environ["PNP_CACHE_DIR"] = str(deck / "cache")
        try:
            yield deck
        finally:
            del os.environ["PNP_CACHE_DIR"]


def _another_png(png: bytes, number: int) -> bytes:
    """A comment makes it a different file, which shares no work with the first."""
    chunk = b"tEXtComment\0%d" % number
    comment = (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
    return png[:-12] + comment + png[-12:]


def first_build(deck: Path, *command: object) -> Cost:
    shutil.rmtree(deck / "cache", ignore_errors=True)
    return run(*(command or PRINT), cwd=deck)


def edit_a_card(deck: Path) -> None:
    cards = deck / "content/deck/cards.csv"
    text = cards.read_text()
    name = f"\nCard {zlib.crc32(text.encode())},"
    cards.write_text(re.sub(r"\nCard \d+,", name, text, count=1))


def rebuild(deck: Path) -> Cost:
    edit_a_card(deck)
    return run(*PRINT, cwd=deck)


def median(costs: tuple[Cost, ...] | list[Cost]) -> Cost:
    return sorted(costs, key=lambda cost: cost.wall)[len(costs) // 2]


def megabytes(pdf: Path, cards: int = CARDS) -> int:
    require_pages(pdf, cards)
    return round(pdf.stat().st_size / 1e6)


def our_pdf(deck: Path) -> Path:
    return next(deck.glob("output/deck/deck-cards-*.pdf"))


def against_protograf(kind: str) -> None:
    with deck_of(CARDS, kind) as deck:
        command = peers_python(), "protograf_deck.py"
        rounds, peers = [], []
        for turn in range(3):
            rounds.append((first_build(deck), rebuild(deck)))
            if not turn or kind not in ("png", "alpha"):  # protograf takes a minute over those
                peers.append(run(*command, cwd=deck))
        first, again, peer = map(median, (*zip(*rounds, strict=True), peers))
        check = first_build(deck, *PNP, "check")
        ours, theirs = megabytes(our_pdf(deck)), megabytes(deck / "protograf.pdf")
    row(f"{CARDS} cards: {KINDS[kind]}", "wall s", "CPU s", "peak MB", "file MB", "× faster")
    for name, cost, size in (
        ("protograf", peer, theirs),
        ("pnp pdf", first, ours),
        ("pnp pdf, after one edit", again, ours),
    ):
        row(f"  {name}", cost.wall, cost.cpu, round(cost.megabytes), size, peer.wall / cost.wall)
    row("  pnp check", check.wall, check.cpu, round(check.megabytes))


def thousand() -> None:
    row("PNG cards under a 1.5 GB cap", "wall s", "CPU s", "peak MB", "file MB", "× 100 cards")
    walls = []
    for cards in CARDS, 10 * CARDS:
        with deck_of(cards, "png") as deck:
            os.sync()  # or writing the art would be timed too
            cost = first_build(deck, *CAPPED, *PRINT)
            walls.append(cost.wall)
            size, times = megabytes(our_pdf(deck), cards), cost.wall / walls[0]
        row(f"  {cards:,}", cost.wall, cost.cpu, round(cost.megabytes), size, times)


def shadows() -> None:
    with deck_of(54, ground=SHADOW) as deck:
        rounds = [(first_build(deck), rebuild(deck)) for _ in range(5)]
    row("54 cards, each with a blurred shadow", "wall s", "CPU s", "peak MB")
    for name, costs in zip(("pnp pdf", "after one edit"), zip(*rounds, strict=True), strict=True):
        cost = median(costs)
        row(f"  {name}", cost.wall, cost.cpu, round(cost.megabytes))


def saves() -> None:
    """By turns a card's words and a card's picture, with the new proofs fetched as a page would."""

    def fetch(path: str, body: bytes | None = None) -> bytes:
        with urlopen(f"{address}{path}", body) as answer:
            return answer.read()

    def new_proofs() -> set[str]:
        lines = map(json.loads, fetch("proofs", b'{"game": "deck"}').splitlines())
        return {key for line in lines for key in line.get("pictures", ())} - seen

    command = *PNP, "serve", "--port", "0"
    with (
        deck_of(20, "png") as deck,
        Popen(command, cwd=deck, stdout=PIPE, stderr=DEVNULL, text=True) as server,
    ):
        row("The preview of 20 PNG cards", "resident MB")
        address, seen = server.stdout.readline().strip(), set()
        try:
            for save in range(201):
                picture = deck / f"templates/{save // 2 % 20}.png"
                if save % 2:
                    edit_a_card(deck)
                elif save:
                    data = _another_png(picture.read_bytes(), save)
                    picture.unlink()  # it is a link to the art that is kept
                    picture.write_bytes(data)
                while not (keys := new_proofs()):
                    time.sleep(0.02)
                seen |= keys
                for key in keys:
                    fetch(f"pictures/{key}.svg")
                if save in (0, 20, 100, 200):
                    kilobytes = int(run("ps", "-o", "rss=", "-p", server.pid).output)
                    row(f"  after {save} saves", round(kilobytes * 1024 / 1e6))
        finally:
            server.send_signal(signal.SIGINT)


PARTS: dict[str, Callable[[], None]] = {
    **{kind: partial(against_protograf, kind) for kind in KINDS},
    "thousand": thousand,
    "shadows": shadows,
    "saves": saves,
}


def main(*parts: str) -> None:
    if unknown := set(parts) - set(PARTS):
        sys.exit(f"No part is called {', '.join(unknown)}. Choose from: {', '.join(PARTS)}.")
    run(sys.executable, "-m", "compileall", "-q", "pnp")
    ART.mkdir(parents=True, exist_ok=True)
    for part in parts or PARTS:
        PARTS[part]()
        print()


if __name__ == "__main__":
    main(*sys.argv[1:])
