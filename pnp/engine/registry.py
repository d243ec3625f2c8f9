"""Finds a game's code through the `pnp.games` entry point."""

from importlib.metadata import entry_points

from pnp.content import Diagnostic, Fault, Game, suggest
from pnp.engine.protocol import Engine


def load_engine(game: Game) -> Engine | None:
    """The engine that `game` names, bound to its content; `None` if it names none."""
    if game.engine is None:
        return None
    installed = entry_points(group="pnp.games")
    if game.engine not in installed.names:
        message = f"No installed engine is called '{game.engine}'."
        hint = suggest(game.engine, sorted(installed.names))
        raise Fault(Diagnostic("unknown-engine", game.spec.source_of("engine"), message, hint))
    engine: Engine = installed[game.engine].load()(game)
    return engine


def require_engine(game: Game) -> Engine:
    """For the commands that play."""
    if engine := load_engine(game):
        return engine
    message = f"{game.title} has no engine, so it can be printed and checked, but not played."
    hint = "Name one with 'engine:' in game.yaml; docs/engines.md shows how to write it."
    raise Fault(Diagnostic("no-engine", game.spec.source, message, hint))
