"""Random bots through `pnp simulate`, beside random play of OpenSpiel's Python tic-tac-toe."""

import json

from benchmarks.measure import PEERS, PNP, Cost, median, peers_python, row


def simulate(game: str, games: int, jobs: int, times: int = 3) -> Cost:
    options = "--games", games, "--jobs", jobs, "--bots", "random", "--format", "json"
    return median(times, *PNP, "simulate", game, *options)


def decisions(cost: Cost) -> int:
    count: int = json.loads(cost.output[cost.output.index("{") :])["decisions"]
    return count


def main() -> None:
    peer = median(3, peers_python(), PEERS / "tic_tac_toe.py", 30_000)
    peer_rate = int(peer.output.split()[-1]) / peer.cpu
    row("One core, whole process", "decisions/s", "peak MB", "× peer")
    row("python_tic_tac_toe", f"{peer_rate:,.0f}", round(peer.megabytes))
    for game, games in ("drop-off", 30_000), ("chocks-away", 400):
        cost = simulate(game, games, 1)
        rate = decisions(cost) / cost.cpu
        row(game, f"{rate:,.0f}", round(cost.megabytes), rate / peer_rate)

    print()
    row("Drop-off!", "wall seconds", "peak MB")
    costs = {}
    for games, jobs in (10_000, 2), (100_000, 2), (100_000, 1):
        cost = costs[games, jobs] = simulate("drop-off", games, jobs, times=1)
        row(f"{games:,} games, --jobs {jobs}", cost.wall, cost.megabytes)
    row("Two cores, times one", costs[100_000, 1].wall / costs[100_000, 2].wall)
