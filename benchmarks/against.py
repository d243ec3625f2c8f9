"""This checkout beside another: `python -m benchmarks.against FOLDER`, which has its own .venv.

Each builds its own bundled games, and both build the same decks.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import PNP, ROOT, Cost, row, run
from benchmarks.pictures import ART, SHADOW, deck_of, first_build, median
from benchmarks.printing import PRINT

ROUNDS = 15


def report(name: str, rounds: list[tuple[Cost, Cost]]) -> None:
    ours, theirs = map(median, zip(*rounds, strict=True))
    row(name, ours.wall, theirs.wall, ours.wall / theirs.wall)


def main(folder: Path) -> None:
    other = folder / ".venv/bin/python", "-I", "-m", "pnp"
    run(sys.executable, "-m", "compileall", "-q", ROOT / "pnp", folder / "pnp")
    ART.mkdir(parents=True, exist_ok=True)
    row("Wall seconds", "this", "the other", "× the other")
    with deck_of(54, ground=SHADOW) as deck:
        same = *other, *PRINT[len(PNP) :]
        rounds = [(first_build(deck), run(*same, cwd=deck)) for _ in range(ROUNDS)]
    report("54 cards, each with a blurred shadow", rounds)
    with TemporaryDirectory() as scratch:
        for name, verb in {
            "pnp pdf": ("pdf", "--out", scratch),
            "pnp check": ("check",),
            "pnp check --games 0": ("check", "--games", 0),
        }.items():
            rounds = [(run(*PNP, *verb), run(*other, *verb, cwd=folder)) for _ in range(ROUNDS)]
            report(f"The bundled games: {name}", rounds)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
