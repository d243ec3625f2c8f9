"""A game to a folder of PNG, SVG or virtual tables' files: all of them, or none."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from pnp.content import Component, Diagnostic, Diagnostics, Item
from pnp.content.diagnostic import Severity
from pnp.content.faces import faces
from pnp.output import rebuilding
from pnp.press.export.artwork import Artwork, File, cover, stems
from pnp.press.export.pictures import png_files, require_room, svg_files
from pnp.press.export.shops import DPI, Shop, quantities
from pnp.press.export.tabletop import Tabletop
from pnp.press.export.vtt import vtt_file
from pnp.publish.job import Items, PrintJob, Step, start_job
from pnp.publish.leftovers import Inventory
from pnp.publish.pdf import Advance, Progress
from pnp.publish.selection import Selection
from pnp.workers import batches, in_processes

_MOST_AT_ONCE = 8  # pieces, whose files a worker holds in memory


@dataclass(frozen=True)
class ExportOptions:
    format: Literal["png", "svg", "tts", "vtt"]
    dpi: int = DPI
    bleed: float = 0.0
    shop: Shop | None = None
    base_url: str | None = None
    jobs: int | None = None  # one a core


class Exported(NamedTuple):
    folder: Path
    files: list[str]
    notes: list[Diagnostic]
    removed: int  # files of the export before


def export(
    selection: Selection, options: ExportOptions, out: Path, advance: Advance | None = None
) -> Exported:
    """Write into `out`/GAME/FORMAT, or raise a Fault with every problem and leave it as it was."""
    game, found, shop = selection.game, Diagnostics(), options.shop
    name = "-".join(filter(None, (options.format, game.edition.language)))
    folder, names = out / game.output / name, []
    items = _for_shop(selection, shop, found) if shop else selection.items
    bleed = shop.bleed_for(component for component, _ in items) if shop else options.bleed
    progress = Progress(advance, 2 * len(items))
    with found.gather():
        job = start_job(game, "colour", bleed, found, jobs=options.jobs)
        pieces = list(_pieces(job, items, progress.step))
        for piece in pieces if options.format == "png" else ():
            with found.gather():
                require_room(piece, options.dpi, bleed)
    found.raise_errors()

    inventory = Inventory(folder)
    earlier = [] if selection.only else inventory.clear()
    with rebuilding(earlier) as write:

        def save(file: File) -> None:
            write(folder / file.name, file.data)
            inventory.add(file.name, file.data)
            names.append(file.name)

        counted = _counted(pieces, progress.step)
        if options.format == "tts":
            base_url = options.base_url or folder.resolve().as_uri()
            Tabletop(game, job.painter, job.phrases, options.dpi, base_url, save).export(
                counted, cover(pieces)
            )
        elif options.format == "vtt":
            save(vtt_file(game, counted, cover(pieces), job.painter, job.phrases, options.dpi))
        else:
            pictures = partial(_pictures, job, options, bleed)
            shares = batches(pieces, _MOST_AT_ONCE)
            for files, share in zip(
                in_processes(pictures, shares, options.jobs), shares, strict=True
            ):
                for file in files:
                    save(file)
                progress.step(len(share))
            if shop:
                save(quantities(pieces))
        inventory.save(write)
    removed = sum(not path.exists() for path in earlier)
    return Exported(folder, names, list(dict.fromkeys(found)), removed)


def _pictures(
    job: PrintJob, options: ExportOptions, bleed: float, batch: Sequence[Artwork]
) -> list[File]:
    if options.format == "png":
        return list(png_files(batch, job.painter, options.dpi, bleed, options.shop))
    return list(svg_files(batch, job.renderer.fonts, bleed))


def _for_shop(selection: Selection, shop: Shop, found: Diagnostics) -> list[tuple[Component, Item]]:
    """The items that a shop can print. Others are errors if asked for, or if none is left."""
    items = [(component, item) for component, item in selection.items if shop.pixels(component)]
    refused = [c for c in dict.fromkeys(c for c, _ in selection.items) if not shop.pixels(c)]
    any_card = any(component.kind == "card" for component in refused)
    for component in refused:
        card = component.kind == "card"
        severity: Severity = "warning" if card else "note"
        if selection.only or (not items and (card or not any_card)):
            severity = "error"
        found.append(shop.refusal(component, severity))
    return items


def _pieces(job: PrintJob, items: Items, step: Step) -> Iterator[Artwork]:
    """Draw the items. The painter checks each, so no export holds what could not be printed."""
    names, sound = stems(job.game), job.proof(items, step)
    for component, item in items:
        own = faces(component, item) if item in sound else []
        yield Artwork(component, item, names[item], {f.name: job.faces[f] for f in own})


def _counted(pieces: Sequence[Artwork], step: Step) -> Iterator[Artwork]:
    for piece in pieces:
        yield piece
        step()
