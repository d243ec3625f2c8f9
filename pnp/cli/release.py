from functools import partial

import typer

from pnp.cli.console import say, show_diagnostics, shown
from pnp.cli.options import GameIds, Out, Overrides, load_each, output_folder
from pnp.cli.printing import Jobs, each_game


def command(
    context: typer.Context,
    games: GameIds = None,
    out: Out = None,
    jobs: Jobs = None,
    overrides: Overrides = None,
) -> None:
    """Zip every edition of each game."""
    from pnp.publish.release import build_release

    project, loaded, faults = load_each(context, games, overrides)
    build = partial(build_release, out=output_folder(project, out))
    for _, (path, notes) in each_game(loaded, build, jobs, faults):
        show_diagnostics(notes)
        say(f"{shown(path)}  {path.stat().st_size / 1e6:.1f} MB")
    faults.raise_errors()
