import sys
from typing import Annotated

import typer

from pnp.cli.console import say, tell
from pnp.cli.options import Language, Overrides, find_project, loading, refusal


def command(
    context: typer.Context,
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 picks a free one.")
    ] = 8000,
    overrides: Overrides = None,
    language: Language = None,
) -> None:
    """Show the games in a browser, redrawn whenever you save a file."""
    project = find_project(context, or_bundled=False)
    with loading():
        games, faults = project.load_each((), overrides or ())  # the page shows the faults
    known = {tag.lower() for game in games for tag in (game.language, *game.translations)}
    if language and not faults and language.lower() not in known:
        raise refusal(f"No game here has '{language}' among its `languages`.", "--language")

    from pnp.preview.server import serve

    serve(project, overrides or (), language or "", port, _announce)


def _announce(address: str) -> None:
    say(address)
    sys.stdout.flush()
    tell("Open that address in a browser, then edit and save. Ctrl-C stops the preview.")
