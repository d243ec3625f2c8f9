from typing import Annotated, Literal
from urllib.parse import urlsplit

import typer

from pnp.cli.console import progress, say, show_diagnostics, shown
from pnp.cli.options import GameIds, Language, Out, Overrides, load_each, output_folder, refusal
from pnp.cli.printing import Jobs, Only, require_sane, selected

_FORMATS_OF = {"--dpi": "png tts vtt", "--bleed": "png svg", "--preset": "png", "--base-url": "tts"}


def command(
    context: typer.Context,
    format: Annotated[
        Literal["png", "svg", "tts", "vtt"],
        typer.Argument(metavar="png|svg|tts|vtt", help="Pictures, or a game for a virtual table."),
    ],
    games: GameIds = None,
    dpi: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=10_000, help="Pixels an inch. Default: 300, or for vtt 150."
        ),
    ] = None,
    bleed: Annotated[
        float | None, typer.Option(metavar="MM", help="Art beyond each cut. Default: 0.")
    ] = None,
    preset: Annotated[
        Literal["tgc", "mpc"] | None,
        typer.Option(help="Cards as The Game Crafter or MakePlayingCards wants them."),
    ] = None,
    base_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where you will host the pictures for other players."),
    ] = None,
    only: Only = None,
    jobs: Jobs = None,
    language: Language = None,
    out: Out = None,
    overrides: Overrides = None,
) -> None:
    """Write the pieces as PNG or SVG, or for Tabletop Simulator or VirtualTabletop."""
    given = {"--dpi": dpi, "--bleed": bleed, "--preset": preset, "--base-url": base_url}
    for option in (option for option, value in given.items() if value is not None):
        if format not in (formats := _FORMATS_OF[option].split()):
            message = f"It is for {', '.join(formats)}, not {format}."
            raise refusal(message, option)
        if preset and option != "--preset":
            raise refusal("--preset sets this itself.", option)
    require_sane(bleed)
    if base_url is not None and not _is_folder_url(base_url):
        message = "Give the address of a folder, such as https://example.org/my-game/."
        raise refusal(message, "--base-url")

    from pnp.content.english import plural
    from pnp.press.export.shops import DPI, SHOPS
    from pnp.publish.export import ExportOptions, export

    project, loaded, faults = load_each(context, games, overrides, language)
    selections = selected(loaded, only, faults)

    dpi = dpi or (DPI // 2 if format == "vtt" else DPI)  # every player downloads every picture
    options = ExportOptions(format, dpi, bleed or 0.0, SHOPS.get(preset or ""), base_url, jobs)
    for selection in (each for each in selections if each.items or not each.game.edition.alone):
        with faults.gather():
            with progress(selection.game.title) as advance:
                folder, files, notes, removed = export(
                    selection, options, output_folder(project, out), advance
                )
            show_diagnostics(notes)
            say(selection.game.title)
            say(f"  {shown(folder)}  {len(files)} {plural(len(files), 'file')}")
            if removed:
                say(f"  Removed {removed} {plural(removed, 'file')} of the export before.")
            if format == "tts":
                saved = " and ".join(reversed(files[-2:]))
                say(f"  Copy {saved} into Tabletop Simulator's Saves/Saved Objects folder.")
                if base_url:
                    say(f"  Upload the other pictures to {base_url}")
            elif format == "vtt":
                say(f"  In a room of VirtualTabletop, add {files[0]} as a game.")
    faults.raise_errors()


def _is_folder_url(text: str) -> bool:
    try:
        url = urlsplit(text)
    except ValueError:
        return False
    hosted = url.scheme in ("http", "https") and bool(url.netloc)
    return (hosted or url.scheme == "file") and not (url.query or url.fragment)
