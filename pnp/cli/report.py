import json
from typing import Annotated

import typer

from pnp.cli import playtest
from pnp.cli.console import progress, say, shown
from pnp.cli.options import Expansions, GameIds, Language, Out, Overrides, load_games, output_folder


def command(
    context: typer.Context,
    ids: GameIds = None,
    games: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=10**9, help="Games for each figure. Default: up to 1,000."
        ),
    ] = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="Default: every number of players.")
    ] = None,
    bots: playtest.Bots = "heuristic",
    seed: playtest.Seed = 1,
    jobs: playtest.Jobs = None,
    ladder: Annotated[
        bool, typer.Option("--ladder", help="Add the slow games of the search bot.")
    ] = False,
    form: playtest.Format = "text",
    out: Out = None,
    language: Language = None,
    expansions: Expansions = None,
    overrides: Overrides = None,
) -> None:
    """Write a page for each game on its balance, length and cards, or else on its decks."""
    from pnp.engine.registry import shared_engine
    from pnp.output import replace
    from pnp.playtest.lab import Lab, usual_games
    from pnp.playtest.report import Report

    project, contents = load_games(context, ids, overrides, language, expansions)
    reports = []
    for game in contents:
        lab = None
        if game.engine is not None:
            engine = shared_engine(game)
            tables = playtest.tables(engine, bots, players)
            with progress(f"{game.title}: the bots are learning"):
                most = games or usual_games(engine, tables)
            lab = Lab(engine, tables, most, seed, jobs, ladder, progress, frugal=not games)
        reports.append(Report(game, lab, seed))

    written = []
    for report in reports:
        game, (findings, html) = report.game, report.make()
        path = output_folder(project, out) / game.id / f"{game.file_stem('report')}.html"
        replace(path, html)
        said = [{"text": each.text, "warning": each.warning} for each in findings]
        written.append({"game": game.id, "file": str(path), "findings": said})
        if form == "text":
            lines = [f"  {'!' if each.warning else '-'} {each.text}" for each in findings]
            say("\n".join([game.title, *lines, f"  Wrote {shown(path)}", ""]))
    if form == "json":
        say(json.dumps({"reports": written}, indent=2))
