"""How strong the self-taught bot and `search` are, against rules of thumb whose strength is known.

It takes about twenty minutes. For a part: `python -m benchmarks.bots [GAME…]`.
"""

import sys
from time import perf_counter

from benchmarks.measure import ROOT
from pnp.content import Project
from pnp.engine.registry import shared_engine
from pnp.playtest.formatting import stated
from pnp.playtest.trials import Arm, match, run_trials

GAMES = {
    "tests/calibration": ("deck-builder", "facets", "nim", "four-in-a-row", "pig", "sleuth"),
    "examples": ("millrace", "parterre", "skerries"),
}
HINT_GAMES = 400
SEARCH_GAMES = {"four-in-a-row": 30, "sleuth": 300}  # it is slow
SEED = 7000


def main(names: tuple[str, ...] = ()) -> None:
    for project, ids in GAMES.items():
        for id in (each for each in ids if each in (names or ids)):
            engine, began = shared_engine(Project.at(ROOT / project).load(id)), perf_counter()
            print(f"{id}: {engine.learn().games:,} games learnt in {perf_counter() - began:.0f} s")
            matches = [("learner", "heuristic", HINT_GAMES)]
            matches += [("search", "learner", SEARCH_GAMES[id])] if id in SEARCH_GAMES else []
            for better, worse, games in matches:
                ((tally,),) = run_trials([match(Arm(engine.game, (better, worse), SEED), games)])
                wins = stated(tally.rate(("bot", better)))
                print(f"  {better} against {worse}, {games} games: {wins}", flush=True)


if __name__ == "__main__":
    main(tuple(sys.argv[1:]))
