"""Fits the prices in pnp/rulesfile/analysis/work.py to timed self-play, and prints them.

    python scripts/fit_work.py

It plays and learns from a few seconds of every example and calibration game. Run it on an idle
machine. It keeps every core busy, as training does, since cores slow each other down.
"""

from collections import Counter
from itertools import count
from pathlib import Path
from time import process_time
from typing import Any

import numpy as np

from pnp.content import Game, Project
from pnp.engine.registry import shared_engine
from pnp.rulesfile.analysis.learner.ppo import Optimiser
from pnp.rulesfile.analysis.learner.selfplay import Experience, self_play
from pnp.rulesfile.analysis.learner.training import ROUND, train
from pnp.rulesfile.analysis.work import PRICES
from pnp.workers import side_by_side

ROOT = Path(__file__).parent.parent
PROJECTS = ROOT, ROOT / "examples", ROOT / "tests" / "calibration"
SECONDS = 2  # for each game


def timed(game: Game) -> list[float]:
    """How much of each thing some rounds of training did in a microsecond."""
    engine: Any = shared_engine(game)
    policy, optimiser, done = train([game], 0.01, jobs=1).policy, Optimiser(), Counter[str]()
    tables = [engine.setup(players) for players in engine.player_counts]
    began, seeds = process_time(), count()
    while process_time() < began + SECONDS:
        gained = Experience()
        while gained.decisions < ROUND:
            seed = next(seeds)
            gained.add(self_play(policy, tables[seed % len(tables)], seed, 0.02))
        optimiser.learn(policy.network, gained.episodes, 0.5)
        done += gained.done
    return [done[kind] / 1e6 / (process_time() - began) for kind in PRICES]


def main() -> None:
    games = [game for root in PROJECTS for game in Project.at(root).load_all() if game.rules_file]
    shares = np.array(list(side_by_side(timed, games, None)))
    prices = 1 / shares.mean(0) / len(PRICES)
    for _ in range(20_000):  # least squares on the relative error, with no price below zero
        prices *= shares.sum(0) / (shares.T @ (shares @ prices))
    print({kind: float(f"{price:.2g}") for kind, price in zip(PRICES, prices, strict=True)})
    print("Counted, as a share of the time taken:")
    for game, share in zip(games, shares @ prices, strict=True):
        print(f"  {game.id}: {share:.2f}")


if __name__ == "__main__":
    main()
