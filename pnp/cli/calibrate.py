from operator import lt
from typing import Annotated

import typer

from pnp.cli.console import say, shown
from pnp.cli.options import Out, find_project, output_folder, refusal
from pnp.cli.printing import FlipEdge, PaperName


def command(
    context: typer.Context,
    paper: PaperName = None,
    flip: FlipEdge = "long",
    language: Annotated[
        str | None, typer.Option(metavar="TAG", help="Of its instructions. Default: English.")
    ] = None,
    out: Out = None,
) -> None:
    """Write a sheet that measures how far your printer shifts backs."""
    from pnp.content import suggest
    from pnp.press.guide.calibration import SMALLEST
    from pnp.press.paper import paper_named
    from pnp.press.phrases import LANGUAGES
    from pnp.publish.calibrate import build_calibration

    if paper and any(map(lt, paper_named(paper)[1:], SMALLEST)):
        message = "The scales need {:g} × {:g} mm. Calibrate on A4 or Letter, from the same tray."
        raise refusal(message.format(*SMALLEST), "--paper")
    tag = (language or "en").lower()
    if tag.partition("-")[0] not in LANGUAGES:
        raise refusal(f"pnp has no words in '{language}'. {suggest(tag, LANGUAGES)}", "--language")
    folder = output_folder(find_project(context), out)
    for path in build_calibration(paper, flip, folder, tag.partition("-")[0]):
        say(shown(path))
    say(f"Print at actual size on both sides, flipped on the {flip} edge; then follow the sheet.")
