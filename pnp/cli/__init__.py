"""Arguments in, results out. One verb a file; each imports the heavy parts only when it runs."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

VERBS = (
    "list pdf calibrate export release check play table replay simulate report compare "
    "tune odds new serve schema"
)

app = typer.Typer(
    help="Print-and-play board games from YAML: print them, check them, play them.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # its boxes wrap a remedy mid-phrase, and read brackets as styles
)


def show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"pnp {version('pnp-press')}")
        raise typer.Exit


@app.callback()
def choose_project(
    context: typer.Context,
    folder: Annotated[
        Path | None, typer.Option("-C", metavar="DIR", help="The project to work on.")
    ] = None,
    version: Annotated[
        bool, typer.Option("--version", callback=show_version, help="Show the version.")
    ] = False,
) -> None:
    context.obj = folder
    if context.invoked_subcommand in ("pdf", "check"):  # one pass, which leaves little garbage
        gc.set_threshold(1_000_000)


for verb in VERBS.split():
    app.command(verb)(import_module(f"pnp.cli.{verb}").command)


def main() -> None:
    from pnp.cli.console import show_diagnostics
    from pnp.content import Diagnostic, Fault, Source

    # Nearly all that pnp makes is kept or freed at once, so looking for cycles seldom pays.
    # The older generations keep low thresholds, since `pnp tune` drops whole engines.
    gc.set_threshold(100_000, 2, 2)
    atexit.register(gc.freeze)  # so that exiting does not wait for a last collection
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our matrices are small
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a pipe its local code page, and not every terminal has every letter.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        app(prog_name="pnp")
    except Fault as fault:
        show_diagnostics(fault.diagnostics)
        sys.exit(1)
    except MemoryError:
        message = "There is not enough memory for this."
        hint = "Close other programs, give --jobs 1, or build less at a time with --only."
        show_diagnostics([Diagnostic("limit", Source("pnp"), message, hint)])
        sys.exit(1)
