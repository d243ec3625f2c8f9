"""The arguments that several verbs share, and the project and games they lead to."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pnp.cli.console import printable, tell

if TYPE_CHECKING:
    from pnp.content import Diagnostics, Game, Project

GameId = Annotated[str, typer.Argument(metavar="GAME", help="A folder name under content/.")]
GameIds = Annotated[
    list[str] | None,
    typer.Argument(metavar="GAME", help="Folder names under content/. Default: every game."),
]
Overrides = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="PATH=VALUE", help="Override one value for this run."),
]
Language = Annotated[
    str | None,
    typer.Option(metavar="TAG", help="One of the game's `languages`. Default: its own."),
]
Expansions = Annotated[
    list[str] | None,
    typer.Option("--with", metavar="EXPANSION", help="Play with this expansion. May be repeated."),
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


def refusal(message: object, option: str) -> typer.BadParameter:
    """An error in the command line, which exits with status 2."""
    return typer.BadParameter(printable(str(message)), param_hint=option)


@contextmanager
def loading(overridden_by: str = "--set") -> Iterator[None]:
    """Blame the command line for a game or a path that is not there."""
    from pnp.content import OverrideError, UnknownGame

    try:
        yield
    except OverrideError as error:
        raise refusal(error, overridden_by) from None
    except UnknownGame as error:
        (problem,) = error.diagnostics
        raise refusal(f"{problem.message} {problem.hint}", "GAME") from None


def load_each(
    context: typer.Context,
    ids: Sequence[str] | None,
    overrides: Sequence[str] | None,
    language: str | None = None,
    expansions: Sequence[str] | None = None,
) -> tuple["Project", list["Game"], "Diagnostics"]:
    """The games that load and the faults of the rest, so that one game cannot hold up another.

    The project goes on to load its games in the same language, and with the same expansions.
    """
    from pnp.content import Edition

    edition = Edition(language or "", tuple(expansions or ()))
    project = replace(find_project(context), edition=edition)
    with loading():
        return project, *project.load_each(ids or (), overrides or ())


def load_games(
    context: typer.Context,
    ids: Sequence[str] | None,
    overrides: Sequence[str] | None,
    language: str | None = None,
    expansions: Sequence[str] | None = None,
) -> tuple["Project", list["Game"]]:
    project, games, faults = load_each(context, ids, overrides, language, expansions)
    faults.raise_errors()
    return project, games


def output_folder(project: "Project", out: Path | None) -> Path:
    return out or (Path.cwd() if project.bundled else project.root) / "output"
