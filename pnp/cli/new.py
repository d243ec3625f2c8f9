import shlex
from pathlib import Path
from typing import Annotated

import typer

from pnp.cli.console import say, shown
from pnp.cli.options import refusal


def command(
    context: typer.Context,
    name: Annotated[
        str, typer.Argument(metavar="NAME", help="The game's folder, such as dragon-market.")
    ],
    original: Annotated[
        str | None,
        typer.Option("--from", metavar="GAME", help="Copy a bundled game, with its templates."),
    ] = None,
) -> None:
    """Start a game, in this project or in a new folder."""
    from pnp.content import Project, suggest
    from pnp.publish.new import new_game, objection, require_free

    if reason := objection(name):
        raise refusal(reason, "NAME")
    if original is not None and original not in (bundled := Project.bundled_games().game_ids):
        message = f"No bundled game is called '{original}'. {suggest(original, bundled)}"
        raise refusal(message, "--from")

    here = Path.cwd()
    nearest = Project.nearest(here)
    if context.obj:
        root = context.obj.resolve()
    elif nearest:
        root = nearest.root
    else:
        require_free(here, name)
        root = here / name
    new_game(root, name, original)

    say(f"Made {name}{f', a copy of {original}' if original else ''}:")
    say(f"  {shown(root / 'content' / name)}/    its pieces and rules")
    say(f"  {shown(root / 'templates' / name)}/  how they look")
    say("Next:")
    if not (nearest and nearest.root == root):
        say(f"  cd {shlex.quote(shown(root))}")
    steps = {"pnp serve": "see it in a browser while you edit", f"pnp pdf {name}": "print it"}
    for step, purpose in steps.items():
        say(f"  {step:{max(map(len, steps))}}  # {purpose}")
