from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pnp.cli.console import say, show_diagnostics
from pnp.cli.options import Language, find_project, loading
from pnp.cli.play import show_close, show_opening, show_step

if TYPE_CHECKING:
    from pnp.content import Game, Project


def command(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Saved by 'pnp play --record'.")],
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a page to step through instead.")
    ] = None,
    language: Language = None,
) -> None:
    """Play a recorded game again, exactly as it went."""
    from pnp.content import Edition
    from pnp.content.editions import edition_of
    from pnp.engine.replay import replay

    like = None
    if html or language:
        project, game = _project_of(context, file)
    if language:  # a record holds no translation, so today's is laid over it
        with loading():
            like = edition_of(project.load(game), Edition(language))
    if html:
        _write_page(project, file, html, like)
        return
    record, engine, steps, outcome = replay(file, Path.cwd(), like)
    show_opening(engine, record.bots, record.seed)
    for step in steps:
        show_step(step)
    show_close(engine, outcome, None)
    if outcome.violations:
        raise typer.Exit(1)


def _project_of(context: typer.Context, file: Path) -> tuple["Project", str]:
    """The project that has a record's game, or else the bundled games; and that game's id."""
    from pnp.content import Project
    from pnp.engine.record import read_record

    project, game = find_project(context), read_record(file).game
    return project if game in project.game_ids else Project.bundled_games(), game


def _write_page(project: "Project", file: Path, html: Path, like: "Game | None") -> None:
    from pnp.engine.replay import replay
    from pnp.output import replace, require_same_kind
    from pnp.table.replay import replay_page

    require_same_kind(html, b"<!doctype html>")
    page, warnings = replay_page(replay(file, project.root, like), project)
    show_diagnostics(warnings)
    replace(html, page)
    say(f"Wrote {html}")
