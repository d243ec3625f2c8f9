import typer

from pnp.cli.console import progress, say, show_diagnostics, shown
from pnp.cli.options import GameIds, Out, Overrides, load_each, output_folder
from pnp.cli.printing import Jobs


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
    for game in loaded:
        with faults.gather():
            with progress(game.title) as advance:
                path, notes = build_release(game, output_folder(project, out), advance, jobs)
            show_diagnostics(notes)
            say(f"{shown(path)}  {path.stat().st_size / 1e6:.1f} MB")
    faults.raise_errors()
