from collections import Counter
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from pnp.cli.console import describe, progress, say
from pnp.cli.options import GameIds, Overrides, find_project, loading
from pnp.cli.printing import Jobs
from pnp.content.english import command_line, plural

if TYPE_CHECKING:
    from pnp.content import Diagnostic, Game


def command(
    context: typer.Context,
    ids: GameIds = None,
    format: Annotated[
        Literal["text", "json", "github"], typer.Option(help="github annotates a pull request.")
    ] = "text",
    strict: Annotated[bool, typer.Option("--strict", help="Warnings fail too.")] = False,
    games: Annotated[
        int, typer.Option(metavar="N", min=0, help="Sample games per player count; 0 for none.")
    ] = 25,
    jobs: Jobs = None,
    overrides: Overrides = None,
) -> None:
    """Check the content, proof every face, and play sample games."""
    from pnp.check.formats import as_annotation, as_json, passes
    from pnp.content import Diagnostics
    from pnp.publish.checking import check_games

    found, root = Diagnostics(), Path.cwd()
    loaded: list[Game] = []
    with found.gather():
        project = find_project(context, or_bundled=bool(ids))
        root = project.root
        with loading():
            loaded, problems = project.load_each(ids or (), overrides or ())
        found += problems

    with found.gather(), progress(", ".join(game.title for game in loaded)) as advance:
        found += check_games(loaded, games, partial(_play_command, context), advance, jobs)

    diagnostics = list(dict.fromkeys(found))
    ok = passes(diagnostics, strict)
    if format == "json":
        say(as_json(diagnostics, ok))
    else:
        for each in diagnostics:
            say(as_annotation(each, root) if format == "github" else describe(each))
        say(_summary(diagnostics, ok))
    raise typer.Exit(0 if ok else 1)


def _play_command(context: typer.Context, game: "Game") -> str:
    words = ["pnp", *(["-C", str(context.obj)] if context.obj else []), "play", game.id]
    return command_line([*words, *game.options])


def _summary(diagnostics: list["Diagnostic"], ok: bool) -> str:
    counts = Counter(each.severity for each in diagnostics)
    listed = ", ".join(f"{n} {plural(n, name)}" for name, n in sorted(counts.items()))
    return f"{'Passed' if ok else 'Failed'}: {listed or 'nothing to report'}."
