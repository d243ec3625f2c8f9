from pathlib import Path
from typing import Annotated

import typer

from pnp.cli.console import say, show_diagnostics, shown
from pnp.cli.options import refusal
from pnp.content import Diagnostics, Project, suggest
from pnp.content.english import command_line


def command(
    context: typer.Context,
    name: Annotated[
        str, typer.Argument(metavar="NAME", help="The game's folder, such as dragon-market.")
    ],
    original: Annotated[
        str | None,
        typer.Option("--from", metavar="GAME", help="Copy a bundled game or an example."),
    ] = None,
    cards: Annotated[
        str | None,
        typer.Option(
            metavar="PATH", help="Make decks from your spreadsheet, YAML, JSON or pictures."
        ),
    ] = None,
) -> None:
    """Start a game, in this project or in a new folder."""
    from pnp.publish.new import add_game, copy_of, objection, originals, require_free, title_of

    if reason := objection(name):
        raise refusal(reason, "NAME")
    if original is not None and original not in (bundled := originals()):
        message = f"No bundled game is called '{original}'. {suggest(original, bundled, 30)}"
        raise refusal(message, "--from")
    if original is not None and cards is not None:
        raise refusal("A game starts from another or from a file of cards, not both.", "--cards")

    here = Path.cwd()
    nearest = Project.nearest(here)
    if context.obj:
        root = context.obj.resolve()
    elif nearest:
        root = nearest.root
    else:
        require_free(here, name)
        root = here / name
    choices: list[tuple[str, str]] = []
    if cards is None:
        files = copy_of(original, name)
    else:
        from pnp.publish.new.deck import game_from_cards

        files, choices = game_from_cards(name, title_of(name), cards)
    add_game(root, name, files)

    if choices:
        say(f"Read {cards}:")
        for part, chosen in choices:
            say(f"  {part:<14} {chosen}")
    say(f"Made {name}{f', a copy of {original}' if original else ''}:")
    say(f"  {shown(root / 'content' / name)}/    its {'cards' if cards else 'pieces and rules'}")
    say(f"  {shown(root / 'templates' / name)}/  how they look")
    if choices:
        say("If a guess is wrong: game.yaml lists the decks, and each deck's template its columns.")
        say("To take one tab or key alone, put its name after the file's, as in cards.xlsx#Spells.")
    if not (nearest and nearest.root == root):
        say(f"Go to its folder:  {command_line(['cd', shown(root)])}")
    say("See it as you edit:  pnp serve")
    say(f"Print it:  {command_line(['pnp', 'pdf', name])}")
    if cards is not None:
        _check_the_cards(Project(root), name)


def _check_the_cards(project: Project, name: str) -> None:
    """The game stays even if it has errors, as their remedies go in its own files."""
    from pnp.check import check_content

    found = Diagnostics(check_content(project.load(name), None))
    found.raise_errors()
    show_diagnostics([each for each in found if each.code != "unread-field"])  # listed above
