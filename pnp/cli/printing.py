"""What the verbs that make PDFs share."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from pnp.cli.options import find_project

if TYPE_CHECKING:
    from pnp.content import Diagnostics, Game, Project

PaperName = Annotated[
    Literal["a4", "letter"] | None, typer.Option(case_sensitive=False, help="Default: both.")
]
FlipEdge = Annotated[
    Literal["long", "short"], typer.Option(help="The edge on which your printer turns a sheet.")
]


def load_each(
    context: typer.Context, ids: Sequence[str] | None, overrides: Sequence[str] | None
) -> tuple["Project", list["Game"], "Diagnostics"]:
    """The games that load and the faults of the rest, so that one game cannot hold up another."""
    from pnp.content import OverrideError

    project = find_project(context)
    try:
        return project, *project.load_each(ids or (), overrides or ())
    except OverrideError as error:
        raise typer.BadParameter(str(error), param_hint="--set") from None


def shown(path: Path) -> str:
    """From the current folder, if it is inside it."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)
