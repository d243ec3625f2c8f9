"""Random play, bare and through `pnp simulate`, beside OpenSpiel's Python tic-tac-toe."""

import json
import sys

from benchmarks.measure import PEERS, PNP, peers_python, row, run

PEER = "python_tic_tac_toe"
GAMES = "white_elephant", "tic_tac_toe", "kuhn", "liars_dice", "drop-off", "chocks-away"
SIMULATED = {"drop-off": 5_000, "chocks-away": 300}


def simulate(game: str, games: int, jobs: int) -> tuple[object, ...]:
    options = "--games", games, "--jobs", jobs, "--bots", "random", "--format", "json"
    return *PNP, "simulate", game, *options


def main() -> None:
    commands = {PEER: (peers_python(), PEERS / "tic_tac_toe.py")}
    commands |= {game: (sys.executable, "-m", "benchmarks.random_play", game) for game in GAMES}
    # A busy machine only ever slows a loop, so each is taken at its best.
    rounds = [{name: run(*each).output for name, each in commands.items()} for _ in range(3)]
    rates = {name: max(float(each[name].split()[-1]) for each in rounds) for name in commands}
    row("One core, the loop alone", "decisions/s", "× peer")
    for name, rate in rates.items():
        row(name, f"{rate:,.0f}", rate / rates[PEER])

    print()
    row("pnp simulate, whole process", "decisions/s", "× peer", "peak MB", "two cores")
    for game, games in SIMULATED.items():
        one, two = (run(*simulate(game, games, jobs)) for jobs in (1, 2))
        rate = json.loads(one.output[one.output.index("{") :])["decisions"] / one.cpu
        row(game, f"{rate:,.0f}", rate / rates[PEER], round(one.megabytes), one.wall / two.wall)
