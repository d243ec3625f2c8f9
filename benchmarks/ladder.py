"""Each bot against the next weaker one, seats rotated, for docs/balance.md. It is slow."""

import sys
from pathlib import Path

from pnp.content import Project
from pnp.playtest.formatting import stated
from pnp.playtest.trials import Arm, match, run_trials

MATCHES = ("heuristic", "random", 4, 10_000), ("search", "heuristic", 2, 100)


def main(names: list[str]) -> None:
    for game in Project.at(Path(__file__).parent.parent).load_all(names):
        for better, worse, players, games in MATCHES:
            arm = Arm(game, (better, *[worse] * (players - 1)), seed=1)
            ((tally,),) = run_trials([match(arm, games)])
            wins = stated(tally.rate(("bot", better)))
            print(
                f"{game.id}: {better} against {players - 1} {worse}, {games:,} games: {wins}",
                flush=True,
            )


if __name__ == "__main__":
    main(sys.argv[1:])
