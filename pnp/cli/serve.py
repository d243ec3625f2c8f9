import sys
from typing import Annotated

import typer

from pnp.cli.console import say, tell
from pnp.cli.options import Overrides, find_project, loading


def command(
    context: typer.Context,
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 picks a free one.")
    ] = 8000,
    overrides: Overrides = None,
) -> None:
    """Show the games in a browser, redrawn whenever you save a file."""
    project = find_project(context, or_bundled=False)
    with loading():
        project.load_each((), overrides or ())  # faults in the content are for the page to show

    from pnp.preview.server import serve

    serve(project, overrides or (), port, _announce)


def _announce(address: str) -> None:
    say(address)
    sys.stdout.flush()
    tell("Open that address in a browser, then edit and save. Ctrl-C stops the preview.")
