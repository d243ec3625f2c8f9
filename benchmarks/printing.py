"""The same deck of distinct cards, nine to an A4 page, by pnp, protograf and bare reportlab."""

import csv
import shutil
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.measure import PEERS, PNP, ROOT, Cost, by_turns, peers_python, row, run

WORDS = (
    "draw a card and then pay two coins to move your scout one space toward the nearest "
    "river if it is still there at dawn gain three points or discard every spare token"
)
PRINT = *PNP, "pdf", "--paper", "a4", "--bleed", 0
FLOOR = sys.executable, PEERS / "reportlab_deck.py"
# A new temporary folder holds no compiled templates.
FIRST_RUN = "sh", "-c", 'TMPDIR=$(mktemp -d "$PWD/tmp.XXXX") exec "$@"', "sh"


def make_deck(folder: Path, count: int, art: str = "") -> Path:
    """`art` names each card's picture, with {} for its number."""
    shutil.copytree(ROOT / "benchmarks/deck", folder)
    random = Random(count)
    with (folder / "cards.csv").open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["name", "text", "cost", "power", "art"])
        for number in range(count):
            text = " ".join(random.choices(WORDS.split(), k=25))
            cost, power = random.randint(0, 9), random.randint(0, 9)
            table.writerow([f"Card {number + 1}", text, cost, power, art.format(number)])
    shutil.copy(folder / "cards.csv", folder / "content/deck")
    for path in folder / "templates/icon.svg", PEERS / "protograf_deck.py":
        shutil.copy(path, folder)
    return folder


def require_pages(pdf: Path, cards: int) -> None:
    """In another process: a child's peak memory starts from its parent's."""
    script = "import sys, pypdfium2; print(len(pypdfium2.PdfDocument(sys.argv[1])))"
    if int(run(sys.executable, "-c", script, pdf).output) != -(-cards // 9):
        sys.exit(f"{pdf.name} does not hold {cards} cards, nine to a page.")


def compare(deck: Path, cards: int) -> list[Cost]:
    """pnp, protograf and the floor."""
    peer = peers_python(), "protograf_deck.py"
    if cards < 1000:
        return by_turns(PRINT, peer, FLOOR, times=3, cwd=deck)
    # protograf takes minutes over these, so its one run stands among the others'.
    rounds = [by_turns(PRINT, FLOOR, times=1, cwd=deck) for _ in range(2)]
    theirs = run(*peer, cwd=deck)
    rounds += [by_turns(PRINT, FLOOR, times=1, cwd=deck) for _ in range(3)]
    ours, floor = (sorted(costs)[2] for costs in zip(*rounds, strict=True))
    return [ours, theirs, floor]


def decks() -> None:
    with TemporaryDirectory() as scratch:
        row("CPU seconds (peak MB)", "pnp", "protograf", "floor", "× faster", "× floor")
        ours = {}
        for cards in 54, 540, 5400:
            deck = make_deck(Path(scratch, str(cards)), cards)
            ours[cards], peer, floor = costs = compare(deck, cards)
            require_pages(next(deck.glob("output/deck/deck-cards-*.pdf")), cards)
            require_pages(deck / "floor.pdf", cards)
            require_pages(deck / "protograf.pdf", cards)
            cells = (f"{cost.cpu:.2f} ({cost.megabytes:.0f})" for cost in costs)
            row(f"{cards:,} cards", *cells, peer.cpu / costs[0].cpu, costs[0].cpu / floor.cpu)
        row("Ten times the cards, times the cost", ours[5400].cpu / ours[540].cpu)


def games() -> None:
    with TemporaryDirectory() as scratch:
        deck, bundled = make_deck(Path(scratch, "150"), 150), (*PNP, "-C", ROOT)
        commands = {
            "protograf, 150 cards": (peers_python(), "protograf_deck.py"),
            "pnp pdf": (*bundled, "pdf", "--out", scratch),
            "pnp check": (*bundled, "check"),
            "pnp pdf, first run": (*FIRST_RUN, *bundled, "pdf", "--out", scratch),
            "pnp check, first run": (*FIRST_RUN, *bundled, "check"),
        }
        yardstick, *_ = measured = by_turns(*commands.values(), times=3, cwd=deck)
        require_pages(deck / "protograf.pdf", 150)
        row("The bundled games", "wall s", "CPU s", "peak MB", "× protograf")
        for name, cost in zip(commands, measured, strict=True):
            row(name, cost.wall, cost.cpu, round(cost.megabytes), cost.cpu / yardstick.cpu)


def main() -> None:
    # pip compiled the peers as it installed them, but leaves a checkout as it is.
    run(sys.executable, "-m", "compileall", "-q", "pnp")
    decks()
    print()
    games()
