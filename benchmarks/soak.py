"""Many games at random tables, with the invariants checked after every action. It is slow."""

import sys
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random

from pnp.content import Project
from pnp.engine import Engine, Seating, require_engine

GAMES = 10_000


def variants(project: Project, game: str) -> list[Engine]:
    """One for each way to set the game's options."""
    options = [name for name, value in project.load(game).rules.items() if isinstance(value, bool)]
    switches = [(f"rules.{name}=false", f"rules.{name}=true") for name in options]
    return [require_engine(project.load(game, each)) for each in product(*switches)]


def soak(engines: list[Engine]) -> Counter[str]:
    random, unfinished = Random(1), Counter()
    for seed in range(GAMES):
        engine = random.choice(engines)
        bots = random.choices(["random", *engine.bots()], k=random.choice(engine.player_counts))
        outcome = Seating(engine, bots).play(seed, check=True)
        if outcome.violations:
            sys.exit(f"Seed {seed}, {bots}, {engine.game.overrides}: {outcome.violations}")
        if not outcome.result:
            unfinished[",".join(bots)] += 1
    return unfinished


if __name__ == "__main__":
    project = Project.at(Path(__file__).parent.parent)
    for game in sys.argv[1:] or project.game_ids:
        unfinished = soak(variants(project, game))
        print(f"{game}: {GAMES:,} games broke no invariant. Unfinished: {dict(unfinished) or 0}")
