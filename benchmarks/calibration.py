"""Default reports on games whose answers are known, each with no hint and an empty cache.

It takes about half an hour. For a part: `python -m benchmarks.calibration [GAME…]`. The name of an
example gives the time of its report, and `seeds` gives how often a verdict is wrong.
"""

import json
import os
import shutil
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from benchmarks.measure import PNP, ROOT, run

CASES = ROOT / "tests" / "calibration"
SEEDS = range(101, 121)


class Answer(NamedTuple):
    favoured: int | None = None  # with the fewest players, counting from 0, if it is known
    strong: tuple[str, ...] = ()
    weak: tuple[str, ...] = ()
    only: bool = True  # whether all the other cards are known to be neither


ANSWERS = {
    "nim": Answer(0),
    "twenty": Answer(1),
    "hexapawn": Answer(1),
    "chomp": Answer(0),
    "deck-builder": Answer(0, only=False),
    "facets": Answer(None, ("mother-lode",), ("dry-hole",), only=False),
    "jackpot": Answer(None, ("jackpot",), only=False),
    "supply": Answer(None, ("key",)),
    "auction": Answer(None, ("crown",), ("fake",)),
    "equal-deck": Answer(),
    "rich-buyer": Answer(),
}


def report(project: Path, game: str, *options: object) -> tuple[dict[str, Any], str]:
    cost = run(*PNP, "report", game, "--format", "json", *options, cwd=project)
    (found,) = json.JSONDecoder().raw_decode(cost.output, cost.output.index("{"))[0]["reports"]
    spent = f"{cost.cpu:.0f} CPU seconds, {cost.wall:.0f} s on the clock, {cost.megabytes:.0f} MB"
    return found, spent


def named(found: dict[str, Any], verdict: str) -> list[str]:
    return [card["id"] for card in found["cards"] if card["verdict"] == verdict]


def is_right(found: dict[str, Any], answer: Answer) -> bool:
    for verdict, planted in ("strong", answer.strong), ("weak", answer.weak):
        cards = set(named(found, verdict))
        if not (cards == set(planted) if answer.only else cards >= set(planted)):
            return False
    return answer.favoured in (None, found["seats"][0]["favoured"] if found["seats"] else None)


def calibrate(project: Path, game: str) -> None:
    rules = project / "content" / game / "play.py"
    rules.write_text(rules.read_text("utf-8").partition("def hint")[0], "utf-8")
    found, spent = report(project, game, "--seed", SEEDS[0])
    mark = "" if game not in ANSWERS else "right, " if is_right(found, ANSWERS[game]) else "WRONG, "
    print(f"{game}: {mark}{spent}")
    print(
        *(f"  {each['text']}" for each in found["findings"] if each["verdict"]),
        sep="\n",
        flush=True,
    )


def over_seeds(project: Path) -> None:
    for edge in 560, 500:
        options = "--set", f"rules.edge={edge}", "--bots", "random"  # no choice matters in it
        reports = (report(project, "seat-edge", "--seed", seed, *options)[0] for seed in SEEDS)
        verdicts = Counter(each["seats"][0]["verdict"] for each in reports)
        print(f"A first seat that wins {edge / 10:g}%: {dict(verdicts)}", flush=True)
    reports = (report(project, "equal-deck", "--seed", seed, "--games", 900)[0] for seed in SEEDS)
    wrong = sum(not is_right(each, ANSWERS["equal-deck"]) for each in reports)
    print(f"Reports that name an outlier in a deck of equal cards: {wrong} of {len(SEEDS)}")


def main(names: tuple[str, ...] = ()) -> None:
    for name in names or (*ANSWERS, "seeds"):
        with TemporaryDirectory() as folder:
            os.environ["PNP_CACHE_DIR"] = str(Path(folder, "cache"))
            source = CASES if name in (*ANSWERS, "seeds") else ROOT / "examples"
            project = Path(shutil.copytree(source, Path(folder, "project")))
            over_seeds(project) if name == "seeds" else calibrate(project, name)


if __name__ == "__main__":
    main(tuple(sys.argv[1:]))
