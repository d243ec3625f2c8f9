import json
from typing import Annotated

import typer

from pnp.cli import playtest
from pnp.cli.console import progress, say, shown, tell
from pnp.cli.options import GameIds, Out, Overrides, load_games, output_folder


def command(
    context: typer.Context,
    ids: GameIds = None,
    games: playtest.Games = 1000,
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
    overrides: Overrides = None,
) -> None:
    """Write a page for each game on its balance, length and cards."""
    from pnp.engine import require_engine
    from pnp.output import replace
    from pnp.playtest.lab import Lab
    from pnp.playtest.report import report

    project, contents = load_games(context, ids, overrides)
    # Games that are only printed are passed over, unless they were asked for or are all there is.
    playable = [game for game in contents if game.engine or ids] or contents
    for game in (game for game in contents if game not in playable):
        tell(f"{game.title} has no engine, so no report.")
    labs = []
    for engine in map(require_engine, playable):
        counts = [players] if players is not None or "," in bots else list(engine.player_counts)
        tables = [playtest.seat_bots(engine, bots, count) for count in counts]
        labs.append(Lab(engine, tables, games, seed, jobs, ladder, progress))

    written = []
    for lab in labs:
        game = lab.engine.game
        findings, html = report(lab, overrides or ())
        path = output_folder(project, out) / game.id / f"{game.id}-report.html"
        replace(path, html)
        said = [{"text": each.text, "warning": each.warning} for each in findings]
        written.append({"game": game.id, "file": str(path), "findings": said})
        if form == "text":
            lines = [f"  {'!' if each.warning else '-'} {each.text}" for each in findings]
            say("\n".join([game.title, *lines, f"  Wrote {shown(path)}", ""]))
    if form == "json":
        say(json.dumps({"reports": written}, indent=2))
