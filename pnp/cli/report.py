import json
from typing import TYPE_CHECKING, Annotated

import typer

from pnp.cli import playtest
from pnp.cli.console import progress, say, shown
from pnp.cli.options import Expansions, GameIds, Language, Out, Overrides, load_games, output_folder

if TYPE_CHECKING:
    from pnp.playtest.findings import Finding


def command(
    context: typer.Context,
    ids: GameIds = None,
    games: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=10**9, help="Games for each figure. Default: as time allows."
        ),
    ] = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="Default: every number of players.")
    ] = None,
    bots: playtest.Bots = "heuristic",
    training: playtest.TrainingLength = 1,
    seed: playtest.Seed = 1,
    jobs: playtest.Jobs = None,
    ladder: Annotated[
        bool, typer.Option("--ladder", help="Play the search bot however slow it is.")
    ] = False,
    form: playtest.Format = "text",
    out: Out = None,
    language: Language = None,
    expansions: Expansions = None,
    overrides: Overrides = None,
) -> None:
    """Write a page for each game on its balance, length and cards, or else on its decks."""
    from pnp.output import replace
    from pnp.playtest.lab import Lab
    from pnp.playtest.report import Report

    project, contents = load_games(context, ids, overrides, language, expansions)
    reports = []
    for game in contents:
        lab = None
        if game.engine is not None:
            engine = playtest.engine_of(game, training)
            tables = playtest.tables(engine, bots, players)
            lab = Lab(engine, tables, games, seed, jobs, ladder, progress)
        reports.append(Report(game, lab, seed))

    written = []
    for report in reports:
        game, (findings, data, html) = report.game, report.make()
        path = output_folder(project, out) / game.id / f"{game.file_stem('report')}.html"
        replace(path, html)
        said = [
            {"text": _text(f, " "), "verdict": f.verdict, "warning": f.warning} for f in findings
        ]
        written.append({"game": game.id, "file": str(path), "findings": said, **data})
        if form == "text":
            marks = ("!" if each.warning else "-" if each.verdict else "·" for each in findings)
            texts = (_text(each, "\n      ") for each in findings)
            lines = [f"  {mark} {text}" for mark, text in zip(marks, texts, strict=True)]
            say("\n".join([game.title, *lines, f"  Wrote {shown(path)}", ""]))
    if form == "json":
        say(json.dumps({"reports": written}, indent=2))


def _text(finding: "Finding", gap: str) -> str:
    return finding.text + f"{gap}To test a fix: {finding.command}" * bool(finding.command)
