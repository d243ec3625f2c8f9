"""The process that simulates for the preview: a pickled game in, lines of JSON out."""

import json
import pickle
import sys
from collections.abc import Sequence

from pnp.content import Fault, Game
from pnp.engine import BRIEF, Seating
from pnp.engine.registry import shared_engine
from pnp.playtest.estimates import Estimate
from pnp.playtest.observing import play_unobserved
from pnp.playtest.tally import Tally
from pnp.playtest.trials import Arm, Trial, run_until_decided
from pnp.preview.problems import problem

GAMES, SEED = 1000, 1  # as `pnp simulate` plays by default
FIRST_LOOK = 32


def _send(**message: object) -> None:
    print(json.dumps(message), flush=True)  # and if the preview has gone, this ends the process


def main(game: Game) -> None:
    """Send figures after each doubling of the games, so that the first come within seconds."""
    try:
        # Always the brief bot: figures from before and after an edit must come from like players.
        seating = Seating(shared_engine(game, BRIEF))
        _send(brief=seating.learns)
        # One game before any bot learns, so that the page soon knows whether the rules run at all.
        Seating(seating.engine, seating.engine.sample_bots[-1:]).play(SEED)
        _send(progress=1 / GAMES)

        def look(_: int, tallies: Sequence[Tally]) -> bool:
            _send(figures=_figures(tallies[0], seating.players), progress=tallies[0].games / GAMES)
            return True

        trial = Trial((Arm(game, seating.names, SEED, BRIEF),), GAMES, play=play_unobserved)
        ((tally,),) = run_until_decided([trial], look, FIRST_LOOK, jobs=1)
        _send(figures=_figures(tally, seating.players), progress=1)
    except Fault as fault:
        _send(problems=[problem(each) for each in fault.diagnostics])


def _figures(tally: Tally, players: int) -> dict[str, Estimate]:
    return {
        "Turns": tally.per_game("turns"),
        **{f"Seat {seat + 1}": tally.rate(("seat", seat)) for seat in range(players)},
        "Unfinished": tally.per_game("unfinished", rate=True),
    }


if __name__ == "__main__":
    main(pickle.load(sys.stdin.buffer))
