from collections import Counter
from typing import TYPE_CHECKING, Annotated

import typer

from pnp.cli import playtest
from pnp.cli.console import progress, show_diagnostics, tell
from pnp.cli.options import Expansions, GameId, Language, Overrides, load_games, loading, refusal
from pnp.content.english import command_line

if TYPE_CHECKING:
    from pnp.content import Game


def command(
    context: typer.Context,
    game: GameId,
    vary: Annotated[
        list[str] | None,
        typer.Option(metavar="PATH=LOW..HIGH", help="Numbers that may change; * is every item."),
    ] = None,
    write: Annotated[
        bool, typer.Option("--write", help="Make the changes in the game's files.")
    ] = False,
    strict: Annotated[
        bool, typer.Option("--strict", help="Also exit 1 if a target is still undecided.")
    ] = False,
    games: Annotated[
        int, typer.Option(metavar="N", min=30, max=10**7, help="The most games for each figure.")
    ] = 2000,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="Default: every number that has a target.")
    ] = None,
    bots: playtest.Bots = "heuristic",
    training: playtest.TrainingLength = 1,
    seed: playtest.Seed = 1,
    jobs: playtest.Jobs = None,
    form: playtest.Format = "text",
    language: Language = None,
    expansions: Expansions = None,
    overrides: Overrides = None,
) -> None:
    """Test the game's targets, and seek the fewest changes that meet them."""
    from pnp.playtest.lab import Lab
    from pnp.playtest.tuning.numbers import numbers_of
    from pnp.playtest.tuning.summary import Summary
    from pnp.playtest.tuning.targets import targets_of, untested
    from pnp.playtest.tuning.tuner import Tuner, Variants
    from pnp.playtest.tuning.writing import require_text, write_changes

    if write and not vary:
        raise refusal("Say with --vary which numbers may change.", "--write")
    if write and overrides:
        message = "It would write only part of what was tested. Put the values of --set in the "
        raise refusal(f"{message}game's files first, or leave out --write.", "--write")
    project, (content,) = load_games(context, [game], overrides, language, expansions)
    if write and project.bundled:
        raise refusal(f"Edit a copy: pnp new NAME --from {game}.", "--write")
    with loading("--vary"):
        numbers = numbers_of(content, vary or ())
    if write:
        require_text(numbers)
    engine = playtest.engine_of(content, training)
    lab = Lab(engine, playtest.tables(engine, bots, players), games, seed, jobs, progress=progress)
    show_diagnostics(untested(engine))
    if not (targets := targets_of(lab)):
        raise refusal(f"No target is for {lab.players} players.", "--players")

    known = _problems(content)
    variants = Variants(
        load=lambda changes: project.load(game, [*(overrides or ()), *changes]),
        passes=lambda variant: _problems(variant) <= known,
    )
    summary = Summary(lab, Tuner(lab, targets, numbers, variants).tune())
    playtest.show(summary, form)
    playtest.warn_if_undertrained(engine, lab.bots)
    changes = summary.tuning.changes
    if write and changes and summary.status != "missed":
        tell(f"Wrote {', '.join(write_changes(project, game, changes)) or 'nothing new'}")
    elif changes:
        flags = (word for number, value in changes for word in ("--set", number.set_to(value)))
        tell(f"Nothing was written. To try the changes: {command_line(flags)}")
    if summary.status == "missed" or (strict and summary.status == "undecided"):
        raise typer.Exit(1)


def _problems(game: "Game") -> Counter[str]:
    """The errors and warnings that `pnp check --strict` finds in the content, by code."""
    from pnp.check.content import check_content
    from pnp.engine.registry import shared_engine

    found = check_content(game, shared_engine(game))
    return Counter(each.code for each in found if each.severity != "note")
