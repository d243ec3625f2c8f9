"""Refits the weights of Chocks Away's bots to the content, and writes them to bots/weights.json.

    python scripts/fit_chocks_bots.py heuristic [--project FOLDER] [--game ID]
    python scripts/fit_chocks_bots.py prospects

Fit the heuristic first: the prospects are fitted to its games.
"""

import json
from math import exp
from pathlib import Path
from random import Random
from typing import Annotated, Any

import numpy as np
import typer

from pnp.content import Project
from pnp.engine import State, win_share
from pnp.engine.runner import run
from pnp.games.chocks_away import ChocksAway
from pnp.games.chocks_away.bots import weights
from pnp.games.chocks_away.bots.heuristic import Heuristic
from pnp.games.chocks_away.bots.prospects import holdings, phase
from pnp.games.chocks_away.rules.position import Position

ROOT = Path(__file__).parent.parent
FIRST_SEED = 5 * 10**14  # far from those of any report
NUDGE = 0.25  # of a weight, up or down, in each seat of each game
RATE = 0.003  # of learning, at first
SHARES = {"crowding", "second_chance"}  # these stay below 1
EXPLORATION = 0.05  # the share of random choices, so that the prospects meet poor positions too
RIDGE = 1.0

Games = Annotated[int, typer.Option(min=100)]
app = typer.Typer(add_completion=False)


@app.command()
def heuristic(games: Games = 20_000, project: Path = ROOT, game: str = "chocks-away") -> None:
    """Self-play: every seat nudges every weight, and the weights drift the way of the winners."""
    engine, random = ChocksAway(Project.at(project).load(game)), Random(1)
    now = weights.HEURISTIC._asdict()
    for number in range(games):
        signs = [
            {name: random.choice((-1, 1)) for name in now}
            for _ in range(random.choice(engine.player_counts))
        ]
        bots = [Heuristic(weights.Weights(**_moved(now, each, NUDGE))) for each in signs]
        if result := run(engine, bots, FIRST_SEED + number).result:
            for seat, each in enumerate(signs):
                surprise = win_share(result, seat) - 1 / len(signs)
                now = _moved(now, each, surprise * RATE * (1 - number / games))
    _save("heuristic", {name: round(value, 3) for name, value in now.items()})


def _moved(values: dict[str, float], signs: dict[str, int], step: float) -> dict[str, float]:
    moved = {name: value * exp(signs[name] * step) for name, value in values.items()}
    return moved | {name: min(0.95, moved[name]) for name in SHARES}


@app.command()
def prospects(games: Games = 3000) -> None:
    """A softmax regression of who won on what each seat held, once in every round."""
    engine, random = ChocksAway(Project.at(ROOT).load("chocks-away")), Random(1)
    samples: dict[int, list[tuple[Any, list[float]]]] = {n: [] for n in engine.player_counts}
    for number in range(games):
        players = random.choice(engine.player_counts)
        samples[players] += _positions(engine, players, FIRST_SEED + number, random)
    tables = [[np.array(column) for column in zip(*each, strict=True)] for each in samples.values()]
    fitted = np.zeros(2 * len(weights.PROSPECTS))
    for _ in range(12):  # Newton's method
        slope, curve = -RIDGE * fitted, RIDGE * np.eye(len(fitted))
        for held, won in tables:
            odds = np.exp(held @ fitted - (held @ fitted).max(axis=1, keepdims=True))
            shares = odds / odds.sum(axis=1, keepdims=True)
            centred = held - np.einsum("gs,gsf->gf", shares, held)[:, None]
            slope += np.einsum("gs,gsf->f", won, centred)
            curve += np.einsum("gs,gsf,gsh->fh", shares, centred, centred, optimize=True)
        fitted += np.linalg.solve(curve, slope)
    pairs = fitted.reshape(2, -1).T.round(3).tolist()
    _save("prospects", dict(zip(weights.PROSPECTS, pairs, strict=True)))


def _positions(
    engine: ChocksAway, players: int, seed: int, random: Random
) -> list[tuple[Any, list[float]]]:
    seen, bot = [], engine.bots()["heuristic"]

    def see(state: State[Any]) -> None:
        assert isinstance(state, Position)
        if random.random() < 1 / players:
            held = [[each[name] for name in weights.PROSPECTS] for each in holdings(state)]
            seen.append(np.kron(phase(state), held))

    def exploring(actions: Any, look: Any, random: Random) -> Any:
        return (
            random.choice(actions) if random.random() < EXPLORATION else bot(actions, look, random)
        )

    result = run(engine, [exploring] * players, seed, on_turn=see).result
    return [(held, [win_share(result, seat) for seat in range(players)]) for held in seen if result]


def _save(part: str, fitted: dict[str, Any]) -> None:
    everything = json.loads(weights.FILE.read_bytes())
    everything[part] |= fitted
    weights.FILE.write_text(json.dumps(everything, indent=2) + "\n", encoding="utf-8")
    typer.echo(json.dumps(fitted))


if __name__ == "__main__":
    app()
