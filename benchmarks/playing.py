"""Random bots through `pnp simulate`, beside random play of OpenSpiel's Python tic-tac-toe."""

import json

from benchmarks.measure import PEERS, PNP, Cost, by_turns, peers_python, row, run

GAMES = {"drop-off": 30_000, "chocks-away": 400}  # about as long as the peer's run


def simulate(game: str, games: int, jobs: int) -> tuple[object, ...]:
    options = "--games", games, "--jobs", jobs, "--bots", "random", "--format", "json"
    return *PNP, "simulate", game, *options


def decisions(cost: Cost) -> int:
    count: int = json.loads(cost.output[cost.output.index("{") :])["decisions"]
    return count


def main() -> None:
    peer, *ours = by_turns(
        (peers_python(), PEERS / "tic_tac_toe.py", 30_000),
        *(simulate(game, games, 1) for game, games in GAMES.items()),
    )
    peer_rate = int(peer.output.split()[-1]) / peer.cpu
    row("One core, whole process", "decisions/s", "peak MB", "× peer")
    row("python_tic_tac_toe", f"{peer_rate:,.0f}", round(peer.megabytes))
    for game, cost in zip(GAMES, ours, strict=True):
        rate = decisions(cost) / cost.cpu
        row(game, f"{rate:,.0f}", round(cost.megabytes), rate / peer_rate)

    print()
    row("Drop-off!", "wall seconds", "peak MB")
    costs = {}
    for games, jobs in (10_000, 2), (100_000, 2), (100_000, 1):
        cost = costs[games, jobs] = run(*simulate("drop-off", games, jobs))
        row(f"{games:,} games, --jobs {jobs}", cost.wall, cost.megabytes)
    row("Two cores, times one", costs[100_000, 1].wall / costs[100_000, 2].wall)
