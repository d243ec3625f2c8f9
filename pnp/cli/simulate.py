import typer

from pnp.cli import playtest
from pnp.cli.console import progress
from pnp.cli.options import Expansions, GameId, Language, Overrides, load_games


def command(
    context: typer.Context,
    game: GameId,
    games: playtest.Games = 1000,
    players: playtest.Players = None,
    bots: playtest.Bots = "heuristic",
    training: playtest.TrainingLength = 1,
    seed: playtest.Seed = 1,
    jobs: playtest.Jobs = None,
    form: playtest.Format = "text",
    language: Language = None,
    expansions: Expansions = None,
    overrides: Overrides = None,
) -> None:
    """Play many games, and say who wins and how long it takes."""
    from pnp.playtest.simulate import simulate
    from pnp.playtest.trials import Arm

    _, (content,) = load_games(context, [game], overrides, language, expansions)
    engine = playtest.engine_of(content, training)
    arm = Arm(content, playtest.seat_bots(engine, bots, players), seed, engine.training)
    playtest.show(simulate(arm, games, jobs, progress), form)
    playtest.warn_if_undertrained(engine, arm.bots)
