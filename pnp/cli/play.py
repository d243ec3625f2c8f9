import sys
from collections.abc import Sequence
from pathlib import Path
from random import randrange
from typing import TYPE_CHECKING, Annotated

import typer

from pnp.cli.console import progress, say, tell
from pnp.cli.options import Expansions, GameId, Language, Overrides, load_games, refusal
from pnp.cli.playtest import TrainingLength, engine_of

if TYPE_CHECKING:
    from pnp.engine import Engine, Outcome, Step


def command(
    context: typer.Context,
    game: GameId,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="Default: one for each bot, else the most.")
    ] = None,
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B,…",
            help="One name for all seats, or one for each: heuristic, random, search or human.",
        ),
    ] = "heuristic",
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Repeats a game. Default: a new game each time.")
    ] = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the game for 'pnp replay'.")
    ] = None,
    training: TrainingLength = 1,
    language: Language = None,
    expansions: Expansions = None,
    overrides: Overrides = None,
) -> None:
    """Watch a narrated game, or take a seat in it."""
    from rich.console import Console

    from pnp.engine import Seating, SeatingError, Storyteller
    from pnp.engine.human import HUMAN, Human, viewer_among
    from pnp.engine.record import OPENING, play_on_record
    from pnp.output import replace, require_same_kind

    _, (content,) = load_games(context, [game], overrides, language, expansions)
    engine = engine_of(content, training)
    names = [name.strip() for name in bots.split(",")]
    shared = names == [HUMAN] or names.count(HUMAN) > 1
    human = Human(engine, say, _ask, Console().clear if shared else None)
    try:
        table = Seating(engine, names, players, guests={HUMAN: human})
    except SeatingError as error:
        raise refusal(error, error.option) from None

    if record:
        require_same_kind(record, OPENING)
    with progress("The bots are learning the game") as advance:
        table.teach(progress=lambda done: advance(round(100 * done), 100))
    seed = randrange(1_000_000) if seed is None else seed
    viewer = viewer_among(table.names)
    show_opening(engine, table.names, seed)
    outcome, written = play_on_record(table, seed, Storyteller(engine, viewer, show_step))
    show_close(engine, outcome, viewer)
    if record:
        replace(record, written.dump())
        tell(f"Saved {record}")
    if outcome.violations:
        raise typer.Exit(1)


def _ask(prompt: str) -> str:
    try:
        answer = input(prompt)
    except KeyboardInterrupt:  # leaves the table like 'q', so that the record is still saved
        raise EOFError from None
    if not sys.stdin.isatty():
        say(answer)
    return answer


def show_opening(engine: "Engine", names: Sequence[str], seed: int) -> None:
    say(f"{engine.game.as_shown.title}, seed {seed}. In playing order: {', '.join(names)}.\n")


def show_step(step: "Step") -> None:
    for passage in step.narration:
        say(passage)


def show_close(engine: "Engine", outcome: "Outcome", viewer: int | None) -> None:
    say(f"\n{engine.draw(outcome.state, viewer)}")
    for violation in outcome.violations:
        say(f"\nThe game broke its own rules in turn {outcome.turns}: {violation}")
    if not outcome.result and not outcome.violations:
        limit = ", the limit" if outcome.turns == engine.turn_limit else ""
        say(f"\nThe game stopped unfinished in turn {outcome.turns}{limit}.")
