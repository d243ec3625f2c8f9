import re
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from pnp.cli.console import say, show_diagnostics, shown
from pnp.cli.options import GameIds, Language, Out, Overrides, load_each, output_folder, refusal
from pnp.cli.printing import Dpi, FlipEdge, Jobs, Only, PaperName, each_game, require_sane, selected

if TYPE_CHECKING:
    from pnp.content import Game
    from pnp.press.imposition.layout import Grid
    from pnp.press.reprint.changes import Changes
    from pnp.publish.pdf import Advance, Built, Printed, PrintOptions
    from pnp.publish.selection import Selection

MOST_OFFSET, MOST_GAP = 20, 100  # mm


def command(
    context: typer.Context,
    games: GameIds = None,
    paper: PaperName = None,
    layout: Annotated[
        Literal["duplex", "fold", "fronts", "backs"],
        typer.Option(help="Card backs behind the fronts, beside them to fold, left out, or alone."),
    ] = "duplex",
    flip: FlipEdge = "long",
    ink: Annotated[
        Literal["colour", "color", "low"],
        typer.Option(metavar="colour|low", help="Full art, or line art on white."),
    ] = "colour",
    bleed: Annotated[
        float | None,
        typer.Option(
            metavar="MM", help="Art beyond each cut. With 0, cards share cuts. Default: 2."
        ),
    ] = None,
    back_offset: Annotated[
        str | None,
        typer.Option(metavar="X,Y", help="Move the backs right and down, in mm: see calibrate."),
    ] = None,
    grid: Annotated[
        str | None,
        typer.Option(metavar="COLUMNSxROWS", help="For pre-cut stock: these cards, centred."),
    ] = None,
    gap: Annotated[
        float | None,
        typer.Option(metavar="MM", help="Between the cards of a --grid. Default: 0."),
    ] = None,
    booklet: Annotated[
        bool, typer.Option("--booklet", help="The rules as sheets to fold into a booklet.")
    ] = False,
    draft: Annotated[
        bool, typer.Option("--draft", help="Print though some pieces have faults, and mark those.")
    ] = False,
    dpi: Dpi = 300,
    only: Only = None,
    since: Annotated[
        Path | None,
        typer.Option(metavar="OLD.pdf", help="Print just what has changed since this file."),
    ] = None,
    language: Language = None,
    out: Out = None,
    jobs: Jobs = None,
    overrides: Overrides = None,
) -> None:
    """Write each game's guide, rules, cards and other pieces as PDFs."""
    require_sane(bleed)
    offset = _offset(back_offset or "0,0")
    if any(offset) and layout not in ("duplex", "backs"):
        message = f"--layout {layout} has no back pages to move."
        raise refusal(message, "--back-offset")

    stock = _grid(grid, gap, layout)

    from pnp.press.paper import PAPERS
    from pnp.press.reprint.manifest import bad_baseline, read_manifest
    from pnp.publish.pdf import BLEED, PrintOptions

    baseline = read_manifest(since) if since else None
    edition = (
        baseline.edition._replace(language=language or baseline.language) if baseline else None
    )
    project, loaded, faults = load_each(context, games, overrides, None if since else language)
    if since and baseline:
        if baseline.game not in (ids := games or project.game_ids):
            message = f"This PDF is of the game '{baseline.game}', not of {' or '.join(ids)}."
            raise bad_baseline(since, message)
        loaded = [game for game in loaded if game.id == baseline.game]
        if loaded:
            faults.clear()  # they are other games'
    selections = selected(loaded, only, faults, edition)

    if booklet and (only or since or (selections and not any(s.game.rulebook for s in selections))):
        why = "--only and --since leave it out" if only or since else "game.yaml names none"
        raise refusal(f"There is no rulebook to fold: {why}.", "--booklet")

    if layout == "backs":
        _require_backs(selections, booklet)

    chosen = paper or (baseline and baseline.paper)
    options = PrintOptions(
        papers=(chosen,) if chosen else tuple(PAPERS),
        layout=layout,
        flip=flip,
        ink="low" if ink == "low" else "colour",
        bleed=BLEED if bleed is None else bleed,
        back_offset=offset,
        grid=stock,
        draft=draft,
        only=tuple(only or ()),
        custom=bool(overrides) or bleed is not None,
        since=baseline,
        booklet=booklet,
        dpi=dpi,
    )

    build = partial(_build, options, output_folder(project, out))
    for game, built in each_game([each.game for each in selections], build, jobs, faults):
        with faults.gather():
            show_diagnostics(built.notes)
            if built.changes:
                _list_changes(built.changes, since)
            _list_files(game.title, built.files)
            for path in built.removed:
                say(f"  Removed {shown(path)}: the game no longer has that part.")
    faults.raise_errors()


def _build(
    options: "PrintOptions", out: Path, game: "Game", jobs: int | None, advance: "Advance | None"
) -> "Built":
    from pnp.publish.pdf import build_pdfs

    return build_pdfs(game, replace(options, jobs=jobs), out, advance)


def _offset(text: str) -> tuple[float, float]:
    try:
        x, y = map(float, text.replace("−", "-").split(","))
    except ValueError:
        message = f"Give two numbers of mm, such as 1.5,-1, not '{text}'."
        raise refusal(message, "--back-offset") from None
    if not (abs(x) <= MOST_OFFSET and abs(y) <= MOST_OFFSET):
        message = f"Give at most {MOST_OFFSET} mm each way. Is the printer scaling the page?"
        raise refusal(message, "--back-offset")
    return x, y


def _grid(text: str | None, gap: float | None, layout: str) -> "Grid | None":
    from pnp.press.imposition.layout import Grid

    if text is None:
        if gap is not None:
            raise refusal("It is for the cards of a --grid. Otherwise use --bleed.", "--gap")
        return None
    if not (given := re.fullmatch(r" *([1-9][0-9]{0,2}) *[xX×] *([1-9][0-9]{0,2}) *", text)):
        raise refusal(f"Give the columns and the rows, such as 3x3, not '{text}'.", "--grid")
    if not 0 <= (gap or 0) <= MOST_GAP:
        raise refusal(f"Give from 0 to {MOST_GAP} mm.", "--gap")
    if layout == "fold":
        raise refusal("Pre-cut stock cannot be folded over. Choose another --layout.", "--grid")
    return Grid(int(given[1]), int(given[2]), gap or 0)


def _require_backs(selections: "list[Selection]", booklet: bool) -> None:
    if booklet:
        raise refusal(
            "--layout backs leaves out the rules. Give it to --layout fronts.", "--booklet"
        )
    cards = (c for each in selections for c, _ in each.items if c.kind == "card")
    if selections and not any(component.back for component in cards):
        raise refusal("None of these cards has a `back` to print.", "--layout")


def _list_files(title: str, files: "list[Printed]") -> None:
    from pnp.content.english import plural

    if not files:
        return
    say(title)
    width = max(len(shown(file.path)) for file in files)
    for path, sheets, duplex in files:
        count = f"{sheets:3} {plural(sheets, 'sheet')}{', both sides' * duplex}"
        say(f"  {shown(path):{width}} {count}")


def _list_changes(changes: "Changes", since: Path | None) -> None:
    if not (changes.added or changes.removed):
        say(f"No change since {since}: nothing to print.")
    elif not changes.added:
        say(f"Nothing to print since {since}.")
    for heading, entries in ("Print and add:", changes.added), ("Take out:", changes.removed):
        if entries:
            say(heading)
        for component, item, name, copies, *_ in entries:
            say(f"  {copies:3} × {component}/{item}{f' ({name})' if name else ''}")
            for edit in (
                changes.edits.get((component, item), ()) if entries is changes.added else ()
            ):
                say(f"        {edit}")
