"""What `simulate`, `report`, `compare` and `tune` have in common."""

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal, Protocol

import typer

from pnp.cli.console import say, tell
from pnp.cli.options import refusal

if TYPE_CHECKING:
    from pnp.content import Game
    from pnp.engine import Engine

Games = Annotated[int, typer.Option(metavar="N", min=1, max=10**9, help="Games for each figure.")]
Players = Annotated[
    int | None, typer.Option(metavar="N", help="Default: one for each bot, else the most.")
]
Bots = Annotated[
    str,
    typer.Option(
        metavar="A,B,…", help="One name for all seats, or one for each: heuristic, random, search."
    ),
]
TrainingLength = Annotated[
    float,
    typer.Option(
        "--training",
        metavar="N",
        min=0.001,
        max=1000,
        help="Self-taught bots learn N times as long as by default.",
    ),
]
Seed = Annotated[
    int, typer.Option(metavar="N", min=0, help="The same seed gives the same figures.")
]
Jobs = Annotated[
    int | None, typer.Option(metavar="N", min=1, help="Processes. Default: one for each core.")
]
Format = Annotated[
    Literal["text", "json"], typer.Option("--format", help="For people or programs.")
]


class Results(Protocol):
    def as_json(self) -> dict[str, Any]: ...

    def as_text(self) -> str: ...


def engine_of(game: "Game", training: float) -> "Engine":
    from pnp.engine import Training
    from pnp.engine.registry import shared_engine

    return shared_engine(game, Training(training))


def seat_bots(engine: "Engine", bots: str, players: int | None) -> tuple[str, ...]:
    from pnp.engine import Seating, SeatingError

    try:
        return Seating(engine, [name.strip() for name in bots.split(",")], players).names
    except SeatingError as error:
        raise refusal(error, error.option) from None


def tables(engine: "Engine", bots: str, players: int | None) -> list[tuple[str, ...]]:
    """The bots for every number of players, unless the command line asks for one."""
    counts = [players] if players is not None or "," in bots else list(engine.player_counts)
    return [seat_bots(engine, bots, count) for count in counts]


def warn_if_undertrained(engine: "Engine", bots: Sequence[str]) -> None:
    """For after the games, when the bots have learnt. A report says so in its findings."""
    learns = any(bot in engine.self_taught for bot in bots) and engine.has_learnt()
    if learns and (learnt := engine.learn()) and not learnt.enough:
        tell(
            f"Do not trust these figures: the bots had time to learn from only {learnt.games:,} "
            f"games. Give --training {4 * engine.training.length:g}, or write a hint."
        )


def show(results: Results, form: str) -> None:
    say(json.dumps(results.as_json(), indent=2) if form == "json" else results.as_text())
