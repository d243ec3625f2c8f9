from functools import partial

import typer

from pnp.cli.console import say, show_diagnostics, shown
from pnp.cli.options import GameIds, Language, Out, Overrides, load_each, output_folder
from pnp.cli.printing import Jobs, each_game, selected


def command(
    context: typer.Context,
    games: GameIds = None,
    language: Language = None,
    out: Out = None,
    jobs: Jobs = None,
    overrides: Overrides = None,
) -> None:
    """Zip each game and each expansion, in every language, paper, ink and layout."""
    from pnp.publish.release import build_release

    project, loaded, faults = load_each(context, games, overrides, language)
    build = partial(build_release, out=output_folder(project, out), one_language=bool(language))
    sets = [each.game for each in selected(loaded, None, faults)]
    for _, (path, notes) in each_game(sets, build, jobs, faults):
        show_diagnostics(notes)
        say(f"{shown(path)}  {path.stat().st_size / 1e6:.1f} MB")
    faults.raise_errors()
