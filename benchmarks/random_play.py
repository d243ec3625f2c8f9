"""Random play of one game, with nothing noted. Prints its decisions a second, as the peer does."""

import sys
from time import process_time

from pnp.content import Project
from pnp.engine import Engine, Seating, require_engine
from tests.rulesfile.support import game
from tests.support import ROOT

SECONDS = 1.5


def engine_of(name: str) -> Engine:
    if name in (project := Project.at(ROOT)).game_ids:
        return require_engine(project.load(name))
    return game(name, cards=33, players=(4, 4) if name == "white_elephant" else (2, 2))


if __name__ == "__main__":
    seating = Seating(engine_of(sys.argv[1]), ["random"])
    began, games, decisions = process_time(), 0, 0
    while process_time() < began + SECONDS:
        decisions += sum(seating.play(seed).decisions for seed in range(games, games + 50))
        games += 50
    print(decisions / (process_time() - began))
