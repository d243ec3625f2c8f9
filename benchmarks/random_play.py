"""Random play of one game, with nothing noted. Prints its decisions a second, as the peer does."""

import sys
from collections.abc import Iterator
from itertools import count, islice
from time import process_time

from pnp.content import Project
from pnp.engine import Engine, Seating, require_engine
from tests.rulesfile.support import game
from tests.support import ROOT


def engine_of(name: str) -> Engine:
    if name in (project := Project.at(ROOT)).game_ids:
        return require_engine(project.load(name))
    return game(name, cards=33, players=(4, 4) if name == "white_elephant" else (2, 2))


def spell(seating: Seating, seeds: Iterator[int]) -> float:
    began, decisions = process_time(), 0
    while process_time() < began + 0.1:
        decisions += sum(seating.play(seed).decisions for seed in islice(seeds, 20))
    return decisions / (process_time() - began)


if __name__ == "__main__":
    seating, seeds = Seating(engine_of(sys.argv[1]), ["random"]), count()
    print(max(spell(seating, seeds) for _ in range(10)))
