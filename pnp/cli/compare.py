import re
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pnp.cli import playtest
from pnp.cli.console import progress
from pnp.cli.options import Expansions, GameId, Language, Overrides, load_games, loading, refusal

if TYPE_CHECKING:
    from pnp.content import Game, Project


def command(
    context: typer.Context,
    game: GameId,
    vary: Annotated[
        str | None,
        typer.Option(metavar="PATH=V1,V2,…", help="Values to try, each against the first."),
    ] = None,
    against: Annotated[
        Path | None,
        typer.Option(metavar="PROJECT_DIR", help="Another copy of the project, as the baseline."),
    ] = None,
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
    """Play variants on the same seeds, and say what differs."""
    from pnp.content import Project
    from pnp.content.editions import edition_of
    from pnp.engine import Training
    from pnp.engine.registry import shared_engine
    from pnp.playtest.compare import compare
    from pnp.playtest.trials import Arm

    if (vary and against) or not (vary or against or expansions):
        raise typer.BadParameter("Give one of --vary, --against and --with.")
    project, (content,) = load_games(context, [game], overrides, language, expansions)
    with loading("--set" if against else "--vary"):
        if against:
            if game not in (other := Project.at(against)).game_ids:
                raise refusal(f"{against} has no game called '{game}'.", "--against")
            baseline = replace(other, edition=project.edition).load(game, overrides or ())
            variants = [(str(against), baseline), ("this project", content)]
        elif vary:
            variants = _varied(project, content, overrides or [], vary)
        else:
            base = edition_of(content, content.edition._replace(expansions=()))
            added = " and ".join(content.edition.expansions)
            variants = [("the base game", base), (f"the game with {added}", content)]
    engines = [shared_engine(each) for _, each in variants]
    players = len(playtest.seat_bots(engines[0], bots, players))
    arms = [
        (
            label,
            Arm(each, playtest.seat_bots(engine, bots, players), seed, Training(training, content)),
        )
        for (label, each), engine in zip(variants, engines, strict=True)
    ]
    playtest.show(compare(arms, games, jobs, progress), form)
    playtest.warn_if_undertrained(playtest.engine_of(content, training), arms[0][1].bots)


def _varied(
    project: "Project", game: "Game", fixed: list[str], vary: str
) -> list[tuple[str, "Game"]]:
    """A single value is compared with the content as it stands. A list goes in brackets."""
    path, _, typed = vary.partition("=")
    values = re.findall(r'(?:\[[^\]]*\]|\{[^}]*\}|"[^"]*"|[^,])+', typed)
    changes = [f"{path}={value}" for value in values] or [path]
    variants = [(change, project.load(game.id, [*fixed, change])) for change in changes]
    return variants if len(variants) > 1 else [("the content as written", game), *variants]
