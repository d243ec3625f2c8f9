"""A game in every language, paper and ink in one zip, with a page that says what to print."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO, cast
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from pnp import output
from pnp.content import Diagnostic, Diagnostics, Game
from pnp.content.editions import in_every_language
from pnp.drawing.parts import Bitmap, within
from pnp.press.guide.calibration import calibration_pdf
from pnp.press.guide.contents import contents_page
from pnp.press.guide.leaflet import leaflet_pdf
from pnp.press.imposition.run import PARTS, PrintOrder
from pnp.press.paper import PAPERS
from pnp.publish.job import PrintJob, start_job
from pnp.publish.pdf import (
    BLEED,
    Advance,
    PrintOptions,
    Progress,
    count_pages,
    pieces_of,
    plan_runs,
)
from pnp.publish.selection import Selection

INKS = {"colour": "colour", "low": "low-ink"}  # and their folders
WAYS = {
    "long": PrintOptions(),
    "short": PrintOptions(flip="short"),
    "fold": PrintOptions(layout="fold"),
    "fronts": PrintOptions(layout="fronts"),
}

File = tuple[str, output.Data, int]  # its name in the zip, and how it is compressed


def build_release(
    game: Game,
    out: Path,
    advance: Advance | None = None,
    jobs: int | None = None,
    one_language: bool = False,
) -> tuple[Path, list[Diagnostic]]:
    """Write a game's zip, or an expansion's. Returns its path, and any warnings and notes."""
    first, *translations = [game] if one_language else in_every_language(game)
    stem = game.file_stem(game.language if one_language and not game.original else "")
    progress = Progress(advance, 0)

    def files() -> Iterator[File]:
        yield from _files(first, [each.language for each in translations], found, progress, jobs)
        for each in translations:
            own = _files(each, [], found, progress, jobs)
            yield from ((f"{each.language}/{name}", data, method) for name, data, method in own)

    def write(archive: BinaryIO) -> None:
        with found.gather(), ZipFile(archive, "w") as zipped:
            for name, data, method in files():
                entry = ZipInfo(f"{stem}/{name}")  # undated, so that a rebuild is the same bytes
                entry.external_attr, entry.compress_type = 0o644 << 16, method
                with zipped.open(entry, "w") as file:
                    data(cast(BinaryIO, file)) if callable(data) else file.write(data)
        found.raise_errors()

    found, path = Diagnostics(), out / (game.output if game.edition.alone else "") / f"{stem}.zip"
    output.replace(path, write)
    return path, list(dict.fromkeys(found))


def _files(
    game: Game, languages: Sequence[str], found: Diagnostics, progress: Progress, jobs: int | None
) -> Iterator[File]:
    """The files of one language. Its first page points to the other `languages`."""
    items = Selection(game).items
    orders = [PrintOrder(component, item, item.copies) for component, item in items]
    ways = _ways(orders, found)
    runs = {(p, way): plan_runs(orders, ways[way].setup(p), found) for p in PAPERS for way in ways}
    progress.total += len(INKS) * (len(items) + len(runs))
    for ink, folder in INKS.items():
        job = start_job(game, ink, BLEED, found, jobs=jobs)
        entries, rules = job.proof(items, progress.step, PAPERS), job.rules
        found.raise_errors()
        parts = (part for drawing in job.faces.values() for part in within(drawing))
        # Bitmaps are most of their PDFs, and deflating them again is slow and gains nothing.
        method = ZIP_STORED if any(isinstance(part, Bitmap) for part in parts) else ZIP_DEFLATED
        for paper in PAPERS:
            # Most files are the same however the cards are made, so they are there once.
            files: dict[str, output.Data] = {}
            plain = PrintOptions(ink=ink)
            names = {part: plain.file_name(game, part, paper) for part in ("rules", *PARTS)}
            if rules:
                files[names["rules"]] = rules[paper]
            pages = count_pages(rules[paper]) if rules else 0
            for way in ways:
                options = replace(ways[way], ink=ink)
                own = runs[paper, way]
                varying = "guide", "cards", *(run.part for run in own if run.duplex)
                names |= {part: options.file_name(game, part, paper) for part in varying}
                files[names["guide"]] = job.guide(options.setup(paper), own, pages, names)
                for run in (run for run in own if names[run.part] not in files):
                    files[names[run.part]] = job.sheets(run, pieces_of(run, entries))
                progress.step()
            yield from ((f"{paper}/{folder}/{name}", data, method) for name, data in files.items())
    yield from ((name, data, ZIP_DEFLATED) for name, data in _front_matter(job, ways, languages))


def _ways(orders: list[PrintOrder], found: Diagnostics) -> dict[str, PrintOptions]:
    """The layouts to offer. Cards without backs need only one, and huge ones cannot fold."""
    backed = [o for o in orders if o.component.kind == "card" and o.component.back]
    if not backed:
        return {"long": WAYS["long"]}
    folding = Diagnostics()
    for paper in PAPERS:
        plan_runs(backed, WAYS["fold"].setup(paper), folding)
    hint = "The release has no fold-over edition."
    found += (replace(each, severity="note", hint=hint) for each in folding[:1])
    return {way: options for way, options in WAYS.items() if way != "fold" or not folding}


def _front_matter(
    job: PrintJob, ways: Mapping[str, PrintOptions], languages: Sequence[str]
) -> Iterator[tuple[str, bytes]]:
    game, painter, phrases = job.game, job.painter, job.phrases
    end = f"-{game.language}.pdf" if game.original else ".pdf"
    for paper in PAPERS if "short" in ways else ():
        for way, variant in ("long", ""), ("short", "-short-edge"):
            sheet = calibration_pdf(painter, phrases, ways[way].setup(paper), game.language)
            yield f"{paper}/calibrate-{paper}{variant}{end}", sheet
    guides = {way: options.file_name(game, "guide", "a4") for way, options in ways.items()}
    calibration = f"calibrate-a4{end}" if "short" in ways else None
    page = contents_page(game, phrases, guides, calibration, languages)
    title = f"{game.title}: {phrases('start')}"
    yield (
        f"start-here{end}",
        leaflet_pdf(
            painter, [page], ways["long"].setup("a4"), title, game.language, phrases.version
        ),
    )
