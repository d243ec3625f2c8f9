"""Finds a game's code: its rules file, or an entry point in `pnp.games`."""

from importlib.metadata import entry_points
from pkgutil import resolve_name
from weakref import WeakValueDictionary

from pnp.content import Diagnostic, Fault, Game, suggest
from pnp.engine.learning import Training
from pnp.engine.protocol import Engine

RULES_FILE = "pnp.rulesfile.engine:RulesFile"  # a plug-in like the others, in a layer above

_in_use = WeakValueDictionary[tuple[Game, Training], Engine]()


def load_engine(game: Game) -> Engine | None:
    """The engine that `game` names, bound to its content; `None` if it names none."""
    game = game.as_played
    if game.engine is None:
        return None
    if game.engine.endswith(".py") and game.rules_file is not None:
        by_rules_file: Engine = resolve_name(RULES_FILE)(game)
        return by_rules_file
    installed = entry_points(group="pnp.games")
    if game.engine not in installed.names:
        message = f"No installed engine is called '{game.engine}'."
        hint = suggest(game.engine, sorted(installed.names))
        hint += " For a rules file, write its whole name: 'engine: play.py'."
        raise Fault(Diagnostic("unknown-engine", game.spec.source_of("engine"), message, hint))
    engine: Engine = installed[game.engine].load()(game)
    return engine


def require_engine(game: Game) -> Engine:
    """For the commands that play."""
    if engine := load_engine(game):
        return engine
    message = f"{game.title} has no engine, so it can be printed and checked, but not played."
    hint = "Write its rules in play.py, and add 'engine: play.py': docs/rules-files.md shows how."
    raise Fault(Diagnostic("no-engine", game.spec.source, message, hint))


def shared_engine(game: Game, training: Training = Engine.training) -> Engine:
    """The same, but one that is still in use if there is one. Change only a copy of it.

    A rules file is slow to compile and to search for secrets. A command that holds on to its
    engines hands them to its forked workers, which halves a short `pnp compare`.
    """
    if not (engine := _in_use.get((game, training))):
        usual = _in_use.get((game, Engine.training)) or require_engine(game)
        engine = _in_use[game, training] = _in_use[usual.game, training] = usual.taught(training)
    return engine
