"""The same deck of distinct cards, nine to an A4 page, by pnp, protograf and bare reportlab."""

import csv
import shutil
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.measure import PEERS, PNP, ROOT, Cost, median, peers_python, row, run

WORDS = (
    "draw a card and then pay two coins to move your scout one space toward the nearest "
    "river if it is still there at dawn gain three points or discard every spare token"
)
PRINT = *PNP, "pdf", "--paper", "a4", "--bleed", 0


def make_deck(folder: Path, count: int) -> Path:
    shutil.copytree(ROOT / "benchmarks/deck", folder)
    random = Random(count)
    with (folder / "cards.csv").open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["name", "text", "cost", "power"])
        for number in range(count):
            text = " ".join(random.choices(WORDS.split(), k=25))
            table.writerow([f"Card {number + 1}", text, random.randint(0, 9), random.randint(0, 9)])
    shutil.copy(folder / "cards.csv", folder / "content/deck")
    for file in folder / "templates/icon.svg", PEERS / "protograf_deck.py":
        shutil.copy(file, folder)
    return folder


def require_pages(pdf: Path, cards: int) -> None:
    """In another process: a child's peak memory starts from its parent's."""
    script = "import sys, pypdfium2; print(len(pypdfium2.PdfDocument(sys.argv[1])))"
    if int(run(sys.executable, "-c", script, pdf).output) != -(-cards // 9):
        sys.exit(f"{pdf.name} does not hold {cards} cards, nine to a page.")


def protograf(deck: Path, cards: int) -> Cost:
    cost = median(1 if cards > 1000 else 3, peers_python(), "protograf_deck.py", cwd=deck)
    require_pages(deck / "protograf.pdf", cards)
    return cost


def main() -> None:
    with TemporaryDirectory() as scratch:
        row("CPU seconds (peak MB)", "pnp", "protograf", "floor", "× faster", "× floor")
        ours = {}
        for cards in 54, 540, 5400:
            deck = make_deck(Path(scratch, str(cards)), cards)
            ours[cards] = median(3, *PRINT, cwd=deck)
            require_pages(next(deck.glob("output/deck/deck-cards-*.pdf")), cards)
            floor = median(3, sys.executable, PEERS / "reportlab_deck.py", cwd=deck)
            require_pages(deck / "floor.pdf", cards)
            peer = protograf(deck, cards)
            costs = ours[cards], peer, floor
            cells = (f"{cost.cpu:.2f} ({cost.megabytes:.0f})" for cost in costs)
            row(f"{cards:,} cards", *cells, peer.cpu / costs[0].cpu, costs[0].cpu / floor.cpu)
        row("Ten times the cards, times the cost", ours[5400].cpu / ours[540].cpu)

        yardstick = protograf(make_deck(Path(scratch, "150"), 150), 150)
        print()
        row("The bundled games", "CPU seconds", "peak MB", "× protograf")
        for name, cost in {
            "protograf, 150 cards": yardstick,
            "pnp pdf": median(3, *PNP, "pdf", "--out", scratch),
            "pnp check": median(3, *PNP, "check"),
        }.items():
            row(name, cost.cpu, round(cost.megabytes), cost.cpu / yardstick.cpu)
