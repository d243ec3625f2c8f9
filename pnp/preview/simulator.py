"""The process that simulates for the preview: a pickled game in, lines of JSON out."""

import json
import pickle
import sys

from pnp.content import Fault, Game
from pnp.engine import Seating
from pnp.engine.registry import shared_engine
from pnp.playtest.simulate import simulate
from pnp.playtest.trials import Arm
from pnp.preview.problems import problem

GAMES, SEED = 1000, 1  # as `pnp simulate` plays by default


def _send(**message: object) -> None:
    print(json.dumps(message), flush=True)  # and if the preview has gone, this ends the process


def main(game: Game) -> None:
    try:
        seating = Seating(shared_engine(game))
        arm = Arm(game, seating.names, SEED)
        tally = simulate(arm, GAMES, 1, lambda done, total: _send(progress=done / total)).tally
    except Fault as fault:
        _send(problems=[problem(each) for each in fault.diagnostics])
        return
    _send(
        figures={
            "Turns": tally.per_game("turns"),
            **{f"Seat {seat + 1}": tally.rate(("seat", seat)) for seat in range(len(arm.bots))},
            "Unfinished": tally.per_game("unfinished", rate=True),
        }
    )


if __name__ == "__main__":
    main(pickle.load(sys.stdin.buffer))
