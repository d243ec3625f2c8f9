import typer

from pnp.cli.console import say, shown
from pnp.cli.options import Out, find_project, output_folder
from pnp.cli.printing import FlipEdge, PaperName


def command(
    context: typer.Context, paper: PaperName = None, flip: FlipEdge = "long", out: Out = None
) -> None:
    """Write a sheet that measures how far your printer shifts backs."""
    from pnp.publish.calibrate import build_calibration

    folder = output_folder(find_project(context), out)
    for path in build_calibration(paper, flip, folder):
        say(shown(path))
    say(f"Print at actual size on both sides, flipped on the {flip} edge; then follow the sheet.")
