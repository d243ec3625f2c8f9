"""`pnp replay`"""

from pathlib import Path
from typing import Annotated

import typer

from pnp.cli.play import show_close, show_opening, show_step


def command(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Saved by 'pnp play --record'.")],
) -> None:
    """Play a recorded game again, exactly as it went."""
    from pnp.engine.replay import replay

    record, engine, steps, outcome = replay(file, Path.cwd())
    show_opening(engine, record.bots, record.seed)
    for step in steps:
        show_step(step)
    show_close(engine, outcome, None)
    if outcome.violations:
        raise typer.Exit(1)
