"""What the verbs that print and export have in common."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar

import typer

from pnp.cli.console import progress
from pnp.cli.options import refusal
from pnp.content import Fault

if TYPE_CHECKING:
    from pnp.content import Diagnostics, Edition, Game
    from pnp.publish.pdf import Advance
    from pnp.publish.selection import Selection

MOST_BLEED = 10  # mm


def _paper(name: str) -> str:
    from pnp.press.paper import paper_named

    try:
        return paper_named(name).name
    except ValueError as error:
        raise refusal(error, "--paper") from None


PaperName = Annotated[
    str | None,
    typer.Option(
        parser=_paper,
        metavar="a4|letter|a3|legal|tabloid|WxH",
        help="WxH is in mm, or in inches as 8x10in. Default: A4 and Letter.",
    ),
]
FlipEdge = Annotated[
    Literal["long", "short"], typer.Option(help="The edge on which your printer turns a sheet.")
]
Only = Annotated[
    list[str] | None, typer.Option(metavar="COMPONENT[/ID]", help="Just this. May be repeated.")
]
Dpi = Annotated[
    int,
    typer.Option(
        metavar="N", min=0, help="Art above 1.5 times this is reduced to it; 0 keeps every pixel."
    ),
]
Jobs = Annotated[
    int | None, typer.Option(metavar="N", min=1, help="Cores to use. Default: all of them.")
]

R = TypeVar("R")


def each_game(
    games: Sequence["Game"],
    build: Callable[..., R],
    jobs: int | None,
    faults: "Diagnostics",
) -> Iterator[tuple["Game", R]]:
    """Build games side by side. Yields those that succeed, and adds the rest to `faults`.

    `build(game, jobs=…, advance=…)` goes to the workers, and so must pickle.
    """
    from pnp.workers import cores, side_by_side

    # More workers than cores would only draw the same art and shape the same words again.
    share, results = max(1, (jobs or cores()) // len(games)) if games[1:] else jobs, []
    with progress(", ".join(game.title for game in games)) as advance:
        attempt = partial(_attempt, build, share, advance if len(games) == 1 else None)
        for result in side_by_side(attempt, games, jobs):
            results.append(result)
            advance(len(results), len(games))
    for game, result in zip(games, results, strict=True):
        if isinstance(result, Fault):
            faults += result.diagnostics
        else:
            yield game, result


def _attempt(
    build: Callable[..., R], jobs: int | None, advance: "Advance | None", game: "Game"
) -> R | Fault:

    try:
        return build(game, jobs=jobs, advance=advance)
    except Fault as fault:
        return fault


def require_sane(bleed: float | None) -> None:
    if not 0 <= (bleed or 0) <= MOST_BLEED:
        raise refusal(f"Give from 0 to {MOST_BLEED} mm.", "--bleed")


def selected(
    games: list["Game"],
    only: list[str] | None,
    faults: "Diagnostics",
    edition: "Edition | None" = None,
) -> list["Selection"]:
    """What to print: each game's base set and its expansions, or the `edition` alone."""
    from pnp.content.editions import edition_of, printed_sets
    from pnp.publish.selection import SelectionError, select

    sets = []
    for game in games:
        sets += [edition_of(game, edition)] if edition else printed_sets(game)
    try:
        return select(sets, only or ())
    except SelectionError as error:
        faults.raise_errors()  # what it names may be in a game that did not load
        raise refusal(error, "--only") from None
