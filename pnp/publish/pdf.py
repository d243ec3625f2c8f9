"""A game to its PDFs: all of them, or none."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pnp.content import Diagnostic, Diagnostics, Game, Item, Source
from pnp.drawing.resampling import DPI
from pnp.output import Data, rebuilding
from pnp.press.geometry import EPSILON, bounds
from pnp.press.imposition.backs import Flip
from pnp.press.imposition.layout import Grid, Layout, Setup
from pnp.press.imposition.run import PARTS, PrintOrder, PrintRun, part_of, plan
from pnp.press.paper import MARGIN, PAPERS, paper_named
from pnp.press.reprint.changes import Changes
from pnp.press.reprint.manifest import Entry, Manifest
from pnp.publish import draft, since
from pnp.publish.job import PrintJob, start_job
from pnp.publish.leftovers import is_our_pdf, older_files
from pnp.publish.selection import Selection

BLEED = 2.0

Advance = Callable[[int, int], object]


@dataclass(frozen=True)
class PrintOptions:
    papers: tuple[str, ...] = tuple(PAPERS)
    layout: Layout = "duplex"
    flip: Flip = "long"
    ink: str = "colour"
    bleed: float = BLEED
    back_offset: tuple[float, float] = (0.0, 0.0)
    grid: Grid | None = None
    draft: bool = False  # print in spite of faults in some pieces
    only: tuple[str, ...] = ()
    custom: bool = False  # the content or the bleed was overridden
    since: Manifest | None = None
    booklet: bool = False
    dpi: int = DPI  # 0 keeps every pixel
    jobs: int | None = None  # one a core

    def setup(self, paper: str) -> Setup:
        return Setup(
            paper_named(paper), self.layout, self.flip, self.bleed, self.back_offset, self.grid
        )

    def file_name(self, game: Game, part: str, paper: str) -> str:
        variants = {
            self.layout: self.layout != "duplex",
            "short-edge": self.flip == "short",
            "grid": self.grid,
            "booklet": self.booklet,
            "low-ink": self.ink == "low",
            "custom": self.custom or self.only,
            "changes": self.since,
            "draft": self.draft,
        }
        return game.file_stem(part, paper, *filter(variants.get, variants)) + ".pdf"


class Printed(NamedTuple):
    path: Path
    sheets: int
    duplex: bool = False


@dataclass
class Built:
    files: list[Printed] = field(default_factory=list)
    notes: list[Diagnostic] = field(default_factory=list)
    changes: Changes | None = None
    removed: list[Path] = field(default_factory=list)  # of parts that the game no longer has


class Progress:
    """Counts steps towards a total that grows as the work becomes known."""

    def __init__(self, advance: Advance | None, total: int) -> None:
        self._advance, self._done, self.total = advance, 0, total

    def step(self, steps: int = 1) -> None:
        self._done += steps
        if self._advance:
            self._advance(self._done, max(self.total, self._done))


def build_pdfs(
    game: Game, options: PrintOptions, out: Path, advance: Advance | None = None
) -> Built:
    """Write into `out`/GAME, or raise a Fault with every problem and leave it as it was."""
    found, built, job = Diagnostics(), Built(), None
    is_whole = not (options.only or options.since)
    names = {options.file_name(game, part, p) for part in ("rules", *PARTS) for p in options.papers}
    folder = out / game.output
    earlier = [folder / name for name in sorted(names) if is_whole and is_our_pdf(folder / name)]
    with found.gather():
        job = start_job(
            game, options.ink, options.bleed, found, options.dpi, options.jobs, options.draft
        )
        if options.since:
            files = _changes(job, options, options.since, advance, built)
        else:
            files = whole_set(job, options, advance)
        with rebuilding(earlier) as write:
            for printed, data in files:
                built.files.append(printed._replace(path=folder / printed.path))
                write(built.files[-1].path, data)
    if job and not options.draft:
        draft.offer(found, job.faults)
    found.raise_errors()
    fresh = [each.path for each in built.files]
    found += older_files(game, folder, fresh) if is_whole else ()
    built.notes = list(dict.fromkeys(found))
    built.removed = [path for path in earlier if path not in fresh]
    return built


def whole_set(
    job: PrintJob, options: PrintOptions, advance: Advance | None = None
) -> Iterator[tuple[Printed, Data]]:
    """The guide, the rules and the pieces on each paper."""
    game, found = job.game, job.found
    items = Selection(game, options.only).items
    if backs := options.layout == "backs":  # all else is in the set of fronts
        items = [(component, item) for component, item in items if component.kind == "card"]
        if not any(component.back for component, _ in items):
            return
    orders = [PrintOrder(component, item, item.copies) for component, item in items]
    runs = {paper: plan_runs(orders, options.setup(paper), found) for paper in options.papers}
    progress = Progress(advance, len(items) + sum(len(r.pages) for p in runs for r in runs[p]))
    papers = () if options.only or backs else options.papers
    entries, rules = job.proof(items, progress.step, papers, options.booklet), job.rules
    found.raise_errors()

    for paper in options.papers:
        names = {part: options.file_name(game, part, paper) for part in ("guide", "rules", *PARTS)}
        pages = count_pages(rules[paper]) if rules else 0
        guide = job.guide(options.setup(paper), runs[paper], pages, names, options.booklet)
        yield Printed(Path(names["guide"]), 1), guide
        if rules:
            sheets = pages // 2 if options.booklet else pages
            yield Printed(Path(names["rules"]), sheets, options.booklet), rules[paper]
        for run in runs[paper]:
            data = job.sheets(run, pieces_of(run, entries), progress.step)
            yield Printed(Path(names[run.part]), run.sheets, run.duplex), data


def _changes(
    job: PrintJob, options: PrintOptions, old: Manifest, advance: Advance | None, built: Built
) -> Iterator[tuple[Printed, Data]]:
    game, found = job.game, job.found
    selection = Selection(game, options.only)
    items = since.items_of(old, selection)
    progress = Progress(advance, len(items))
    new = list(job.proof(items, progress.step).values())
    found.raise_errors()

    built.changes, orders, pieces = since.reprint(old, selection, new)
    runs = [run for p in options.papers for run in plan_runs(orders, options.setup(p), found)]
    found.raise_errors()
    progress.total += sum(len(run.pages) for run in runs)
    for run in runs:
        path = Path(options.file_name(game, run.part, run.setup.paper.name))
        data = job.sheets(run, pieces, progress.step, changes=True)
        yield Printed(path, run.sheets, run.duplex), data


def plan_runs(orders: Sequence[PrintOrder], setup: Setup, found: Diagnostics) -> list[PrintRun]:
    """A run for each part that has any pieces. A piece too large for two papers is named once."""
    runs, problems = [], Diagnostics()
    for part in PARTS:
        if own := [order for order in orders if part_of(order.component) == part]:
            with problems.gather():
                if (run := plan(part, own, setup)).pages:  # none, if there are no backs to print
                    runs.append(run)
                    found += _offset_warnings(run)
    known = {(each.code, each.source) for each in found}
    found += (each for each in problems if (each.code, each.source) not in known)
    return runs


def pieces_of(run: PrintRun, entries: Mapping[Item, Entry]) -> list[Entry]:
    return [entries[order.item] for order in run.orders]


def count_pages(pdf: bytes) -> int:
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        return len(document)


def _offset_warnings(run: PrintRun) -> Iterator[Diagnostic]:
    paper = run.setup.paper
    if not (any(run.setup.back_offset) and run.pages[-1].is_reverse):
        return
    x, y, width, height = bounds(back.cut for page in run.pages for back in page.backs)
    nearest = min(x, y, paper.width - x - width, paper.height - y - height)
    if nearest < MARGIN - EPSILON:
        where = f"to {nearest:.1f} mm from" if nearest > 0 else "over"
        message = f"On {paper.title} this moves backs {where} the edge, where some printers stop."
        hint = "Try one sheet first. --layout fold needs no offset."
        yield Diagnostic(
            "back-offset",
            Source("--back-offset"),
            message,
            hint,
            "warning" if nearest > 0 else "error",
        )
