"""Seeded games at every player count, with the invariants checked after each action."""

import shlex
from collections.abc import Callable, Iterator
from itertools import cycle

from pnp.content import Diagnostic
from pnp.engine import Engine, Seating


def sample_games(
    engine: Engine, games: int, play_command: str, advance: Callable[[int, int], None]
) -> Iterator[Diagnostic]:
    """The first game that fails at each player count, with the command that replays it."""
    counts = engine.player_counts
    for index, players in enumerate(counts):
        for seed, bot in zip(range(1, games + 1), cycle(engine.sample_bots)):
            failure = _play(Seating(engine, [bot], players), seed, play_command)
            if failure and failure.code == "game-never-ends" and bot != "heuristic":
                # A poor player's dawdling is no fault of the content.
                failure = _play(Seating(engine, players=players), seed, play_command)
            if failure:
                yield failure
                break
            advance(index * games + seed, len(counts) * games)


def _play(seating: Seating, seed: int, play_command: str) -> Diagnostic | None:
    bots = [] if seating.names[0] == "heuristic" else ["--bots", seating.names[0]]
    options = shlex.join(["--players", str(seating.players), *bots, "--seed", str(seed)])
    hint = f"Watch it with: {play_command} {options}"
    spec = seating.engine.game.spec
    source = spec.source_of("rules" if "rules" in spec else "engine")
    game = f"A sample game for {seating.players} players"
    try:
        outcome = seating.play(seed, check=True)
    except Exception as error:  # content that the engine's own checks did not foresee
        message = f"{game} stopped its engine: {type(error).__name__}: {error}."
        return Diagnostic("engine-failed", source, message, hint)
    if outcome.violations:
        message = f"{game} broke a rule in turn {outcome.turns}: {' '.join(outcome.violations)}"
        return Diagnostic("broken-invariant", source, message, hint)
    if outcome.result is None:
        message = f"{game} had not ended by turn {outcome.turns}."
        return Diagnostic("game-never-ends", source, message, hint)
    return None
