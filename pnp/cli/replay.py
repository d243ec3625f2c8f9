from pathlib import Path
from typing import Annotated

import typer

from pnp.cli.console import say, show_diagnostics
from pnp.cli.options import find_project
from pnp.cli.play import show_close, show_opening, show_step


def command(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Saved by 'pnp play --record'.")],
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a page to step through instead.")
    ] = None,
) -> None:
    """Play a recorded game again, exactly as it went."""
    from pnp.engine.replay import replay

    if html:
        _write_page(context, file, html)
        return
    record, engine, steps, outcome = replay(file, Path.cwd())
    show_opening(engine, record.bots, record.seed)
    for step in steps:
        show_step(step)
    show_close(engine, outcome, None)
    if outcome.violations:
        raise typer.Exit(1)


def _write_page(context: typer.Context, file: Path, html: Path) -> None:
    from pnp.content import Project
    from pnp.engine.record import read_record
    from pnp.engine.replay import replay
    from pnp.output import replace, require_same_kind
    from pnp.table.replay import replay_page

    project, game = find_project(context), read_record(file).game
    require_same_kind(html, b"<!doctype html>")
    if game not in project.game_ids:
        project = Project.bundled_games()
    page, warnings = replay_page(replay(file, project.root), project)
    show_diagnostics(warnings)
    replace(html, page)
    say(f"Wrote {html}")
