from collections.abc import Sequence
from pathlib import Path
from threading import Timer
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
    from pnp.engine import SeatingError, require_engine
    from pnp.table.opening import Options, open_match
    from pnp.table.server import serve
    from pnp.table.storage import Storage
    from pnp.web.guard import LOOPBACK

    project, (content,) = load_games(context, [game], overrides, language, expansions)
    engine = require_engine(content)
    saved = "-".join(["game", *content.edition.expansions]) + ".json"
    storage = Storage(record or output_folder(project, None) / game / "table" / saved)
    names = [name.strip() for name in bots.split(",")] if bots is not None else None
    try:
        match, resumed = open_match(engine, Options(names, players, seed), storage, bool(record))
    except SeatingError as error:
        raise refusal(error, error.option) from None

    notice = Timer(2, tell, ["Waiting for the bots, which may first have to learn this game…"])
    notice.start()
    try:
        match.warm_bots()
    finally:
        notice.cancel()

    def announce(invitations: Sequence["Invitation"]) -> None:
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
        if not resumed:
            tell(f"The game is saved in {shown(storage.path)}. The same command resumes it.")
            return
        tell(f"Resuming {shown(storage.path)} in turn {match.state.turn}.")
        if match.engine is not engine:
            tell("It keeps the content that it began with, which has since been changed.")

    serve(match, storage, resumed, host, port, announce, lambda f: show_diagnostics(f.diagnostics))
