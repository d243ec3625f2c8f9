"""The arguments that several verbs share, and the project and games they lead to."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pnp.cli.console import printable, tell

if TYPE_CHECKING:
    from pnp.content import Game, Project

GameId = Annotated[str, typer.Argument(metavar="GAME", help="A folder name under content/.")]
GameIds = Annotated[
    list[str] | None,
    typer.Argument(metavar="[GAME]...", help="Folder names under content/. Default: every game."),
]
Overrides = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="PATH=VALUE", help="Override one value for this run."),
]
Out = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Where to write. Default: the project's output/.")
]


def find_project(context: typer.Context, *, or_bundled: bool = True) -> "Project":
    from pnp.content import Project

    if context.obj is not None:
        project = Project.at(context.obj)
    elif nearest := Project.nearest(Path.cwd()):
        project = nearest
    else:
        project = Project.bundled_games() if or_bundled else Project.at(Path.cwd())
    tell("Project: the bundled games" if project.bundled else f"Project: {project.root}")
    return project


def load_games(
    context: typer.Context, ids: Sequence[str] | None, overrides: Sequence[str] | None
) -> tuple["Project", list["Game"]]:
    from pnp.content import OverrideError, UnknownGame

    project = find_project(context)
    try:
        return project, project.load_all(ids or (), overrides or ())
    except OverrideError as error:
        raise typer.BadParameter(printable(str(error)), param_hint="--set") from None
    except UnknownGame as error:
        (problem,) = error.diagnostics
        remedy = printable(f"{problem.message} {problem.hint}")
        raise typer.BadParameter(remedy, param_hint="GAME") from None


def output_folder(project: "Project", out: Path | None) -> Path:
    return out or (Path.cwd() if project.bundled else project.root) / "output"
