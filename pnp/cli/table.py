from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pnp.cli.console import say, show_diagnostics, shown, tell
from pnp.cli.options import (
    Expansions,
    GameId,
    Language,
    Overrides,
    load_games,
    output_folder,
    refusal,
)
from pnp.cli.playtest import TrainingLength, engine_of

if TYPE_CHECKING:
    from pnp.table.server import Invitation

_OPEN = """\
The table is open to the network at {host}. Whoever has a link plays that seat and sees its cards.
Nothing is encrypted, so use a network that you trust. No file of the project is served."""


def command(
    context: typer.Context,
    game: GameId,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="Default: one for each bot, else two.")
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="A,B,…",
            help="One name for all seats, or one for each: human (at this screen), guest (at their "
            "own), heuristic, random or search. Default: you, against heuristic.",
        ),
    ] = None,
    training: TrainingLength = 1,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Repeats a deal. Default: a secret one.")
    ] = None,
    record: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Where the game is saved and resumed. Default: under output/."
        ),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help="0 picks a free one. Default: 8001."),
    ] = None,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Open the table to your network at this address.")
    ] = "127.0.0.1",
    language: Language = None,
    expansions: Expansions = None,
    overrides: Overrides = None,
) -> None:
    """Play in a browser, against bots or with friends."""
    from pnp.content import Fault
    from pnp.content.english import command_line
    from pnp.engine import SeatingError
    from pnp.table.bots import LEARNING, must_learn
    from pnp.table.opening import Options, open_match, seating_for
    from pnp.table.server import serve
    from pnp.table.storage import Storage, claim

    project, (content,) = load_games(context, [game], overrides, language, expansions)
    engine = engine_of(content, training)
    saved = "-".join(["game", *content.edition.expansions]) + ".json"
    usual = record or output_folder(project, None) / game / "table" / saved
    names = [name.strip() for name in bots.split(",")] if bots is not None else None
    options = Options(names, players, seed)

    def pnp(*words: str) -> str:
        return command_line(["pnp", *(["-C", str(context.obj)] if context.obj else []), *words])

    def set_aside(kept: Path) -> None:
        tell(f"The last game is kept as {shown(kept)}.")
        tell(f"  To resume it: {pnp('table', game, '--record', shown(kept))}")
        tell(f"  To replay it: {pnp('replay', shown(kept), '--html', f'{kept.stem}.html')}")

    def announce(invitations: Sequence["Invitation"]) -> None:
        _invite(invitations, host)
        if resumed:
            tell(f"Resuming {shown(path)} in turn {match.state.turn}.")
        elif path == usual:
            tell(f"The game is saved in {shown(path)}. The same command resumes it.")
        if path != usual:
            tell(f"Another table has {usual.name}, so this game is saved in {shown(path)}.")
            tell(f"  To resume it: {pnp('table', game, '--record', shown(path))}")
        if must_learn(match.seating):
            tell(LEARNING)
        if match.engine is not engine:
            tell("It keeps the content that it began with, which has since been changed.")

    def report(fault: Fault) -> None:
        show_diagnostics(fault.diagnostics)

    try:
        seating_for(engine, options)  # so that a mistyped option leaves nothing on disk
        with claim(usual, bool(record)) as path:
            storage = Storage(path, set_aside)
            match, resumed = open_match(engine, options, storage, bool(record))
            serve(match, storage, resumed, host, port, announce, report)
    except SeatingError as error:
        raise refusal(error, error.option) from None


def _invite(invitations: Sequence["Invitation"], host: str) -> None:
    from pnp.web.guard import LOOPBACK

    for address, seated in invitations:
        say(f"{address}  {' and '.join(seated) or 'To watch'}")
    if len(invitations) == 1:
        tell("Open that address in a browser. Ctrl-C stops the table.")
    else:
        tell("Open the first address, and send each guest their own. Ctrl-C stops the table.")
    if not LOOPBACK.fullmatch(host):
        tell(_OPEN.format(host=host))
    elif len(invitations) > 1:
        tell("These work on this computer alone. For guests at another, give --host.")
