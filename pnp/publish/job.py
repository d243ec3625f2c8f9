"""A print job: a game in one ink and bleed, drawn once and then printed on any paper."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from operator import call
from typing import NamedTuple

from pnp.check import check_content
from pnp.check.preflight import face_flaws, misprints, page_flaws, unless_allowed
from pnp.check.translations import printed_untranslated
from pnp.content import Component, Diagnostic, Diagnostics, Game, Item
from pnp.content.faces import Face, faces
from pnp.drawing.parts import Drawing
from pnp.drawing.resampling import DPI
from pnp.engine.registry import load_engine
from pnp.output import Data
from pnp.press.guide.instructions import Guide
from pnp.press.guide.leaflet import leaflet_pdf
from pnp.press.imposition.layout import Setup
from pnp.press.imposition.run import PrintRun
from pnp.press.imposition.sheets import Sheets
from pnp.press.painter import Painter, Plate
from pnp.press.paper import paper_named
from pnp.press.phrases import Phrasebook
from pnp.press.reprint import fingerprint
from pnp.press.reprint.manifest import Entry, attach
from pnp.publish import draft as drafts
from pnp.publish.low_ink import full_colour
from pnp.render import Renderer
from pnp.workers import batches, in_processes

_BATCH = 32  # items; one at a time takes two fifths longer

Items = Sequence[tuple[Component, Item]]
Step = Callable[[], object]  # called after each item and each page, for the progress bar


class Done(NamedTuple):
    """What a worker hands back."""

    pieces: list[tuple[Entry, list[tuple[Drawing, Plate]]] | None]  # None for an item at fault
    rules: dict[str, bytes]
    found: Diagnostics
    depends_on_ink: bool


def start_job(
    game: Game,
    ink: str,
    bleed: float,
    found: Diagnostics,
    dpi: int = DPI,
    jobs: int | None = None,
    draft: bool = False,
) -> "PrintJob":
    """Check a game's content, and load its engine and templates."""
    engine, loading = None, Diagnostics()
    with loading.gather():
        engine = load_engine(game)
    for each in check_content(
        game, engine
    ):  # a missing file shows again on the pieces that need it
        found.append(drafts.as_warning(each) if draft and each.code == "missing-file" else each)
    loading.raise_errors()  # templates that ask the engine would only repeat its faults
    return PrintJob(Renderer(game, engine, ink, bleed, draft=draft), found, dpi, jobs)


class PrintJob:
    """Problems are gathered in `found`. With `inspect`, so is whatever would print badly."""

    def __init__(
        self,
        renderer: Renderer,
        found: Diagnostics,
        dpi: int = DPI,
        jobs: int | None = None,
        inspect: bool = False,
    ) -> None:
        self.renderer, self.found, self._inspect = renderer, found, inspect
        self.game, self.ink = game, _ = renderer.game, renderer.ink
        self.draft = renderer.runner.draft
        self.faults: set[Diagnostic] = set()  # those found in pieces and the rulebook
        self.painter = Painter(renderer.fonts, dpi, jobs)
        self.phrases = Phrasebook(self.renderer.fonts)
        with found.gather():
            self.phrases = Phrasebook(self.renderer.fonts, game)
        # What is only inspected is thrown away, so it is not drawn again for its fingerprint.
        self._standard = (
            renderer if inspect else renderer.variant(fingerprint.INK, fingerprint.BLEED)
        )
        self._fingerprints = fingerprint.Fingerprints(game)
        self._colour = self._standard
        if renderer.bleed != fingerprint.BLEED:
            self._colour = renderer.variant("colour", renderer.bleed)
        self.depends_on_ink = False  # whether any template that has been used asks for the ink
        self.faces: dict[Face, Drawing] = {}
        self.rules: dict[str, bytes] = {}  # the rulebook's PDF, by paper

    def __reduce__(self) -> tuple[object, ...]:
        """Fonts and templates do not pickle, so a spawned worker loads its own."""
        return _reopened, (
            self.game,
            self.ink,
            self.renderer.bleed,
            self.painter.dpi,
            self._inspect,
            self.draft,
        )

    def proof(
        self, items: Items, step: Step, rules: Collection[str] = (), booklet: bool = False
    ) -> dict[Item, Entry]:
        """Draw and fingerprint some items, and set the `rules` on those papers, on every core.

        Items at fault are left out.
        """
        samples = set(dict(reversed(items)).values())  # the first of each component
        papers = rules if self.game.rulebook else ()
        boards, others = _boards_apart(items) if papers else ([], items)
        shares = batches(others)
        tasks = [partial(self._pieces, share, samples) for share in shares]
        if papers:  # it is the longest, so it starts early
            shares.insert(1, boards)
            tasks.insert(1, partial(self._rulebook, boards, samples, papers, booklet))
        entries, distinct = {}, dict[str, Drawing]()
        for done, share in zip(in_processes(call, tasks, self.painter.jobs), shares, strict=True):
            self.found += map(drafts.as_warning, done.found) if self.draft else done.found
            self.faults.update(done.found)
            self.rules |= done.rules
            self.depends_on_ink |= done.depends_on_ink
            for (component, item), piece in zip(share, done.pieces, strict=True):
                if piece:
                    entries[item], drawn = piece
                    for face, (drawing, plate) in zip(faces(component, item), drawn, strict=True):
                        self.faces[face] = distinct.setdefault(drawing.key, drawing)
                        self.painter.adopt(drawing, plate)
                step()
        return entries

    def _pieces(self, items: Items, samples: Collection[Item]) -> Done:
        done = Done([], {}, Diagnostics(), False)
        for start in range(0, len(items), _BATCH):
            self._in_stages(items[start : start + _BATCH], samples, done)
        return done._replace(depends_on_ink=self.renderer.reads_ink)

    def _in_stages(self, items: Items, samples: Collection[Item], done: Done) -> None:
        """Draw all the items, then compile them, then fingerprint them: see `_BATCH`."""
        found = {face: Diagnostics() for piece in items for face in faces(*piece)}
        drawings, compiled = {}, {}
        for face, own in found.items():
            with own.gather():
                drawings[face] = self.renderer.face(*face)
                own += self.renderer.faults.get(face, ())
        for face, drawing in drawings.items():
            with (own := found[face]).gather():
                plate = self.painter.prepare(drawing)
                own += (face_flaws if self._inspect else misprints)(self.game, face, drawing, plate)
                own += printed_untranslated(self.game, face, plate)
                if self.ink == "low" and face.item in samples and not self._inspect:
                    own += full_colour(face, drawing, self._colour.face(*face), self.painter)
                compiled[face] = drawing, plate
        for component, item in items:
            sides, piece, marked = faces(component, item), None, False
            allowed = self.game.allow | component.allow | item.allow
            with done.found.gather():
                for face in sides:
                    done.found.extend(kept := list(unless_allowed(allowed, found[face])))
                    if self.draft and (faults := [d for d in kept if d.severity == "error"]):
                        drawn = drawings[face] if face in compiled else None
                        drawing = drafts.marked(face, drawn, faults, self.renderer, self.phrases)
                        compiled[face], marked = (drawing, self.painter.prepare(drawing)), True
                if all(face in compiled for face in sides):
                    plates = [compiled[face] for face in sides]
                    piece = self._entry(component, item, plates if marked else None), plates
            done.pieces.append(piece)

    def _entry(
        self, component: Component, item: Item, marked: Sequence[tuple[Drawing, Plate]] | None
    ) -> Entry:
        """A draft's piece is known as it was `marked`, so that `--since` replaces it later."""
        renderer = self.renderer if self.renderer.draws_like(self._standard) else self._standard
        if marked:
            drawn = [drawing for drawing, _ in marked]
        else:
            drawn = [renderer.face(*face) for face in faces(component, item)]
        return Entry.of(component, item, drawn, self._fingerprints)

    def _rulebook(
        self, boards: Items, samples: Collection[Item], papers: Iterable[str], booklet: bool
    ) -> Done:
        from pnp.press.rulebook import Rulebook, bound  # slow to import, and not every game has one

        done, found = self._pieces(boards, samples), Diagnostics()
        with found.gather():
            rulebook, files = Rulebook(self.renderer, booklet), {}
            for paper in map(paper_named, papers):
                pages = rulebook.pages(paper)
                files[paper.name] = bound(rulebook, pages, paper, self.painter)
                flaws = page_flaws(pages, self.painter)
                found += (each for each in flaws if self._inspect or each.code == "left-out")
            done.rules.update(files)
        found += self.renderer.runner.take_notes()
        done.found.extend(unless_allowed(self.game.allow, found))
        return done._replace(depends_on_ink=self.renderer.reads_ink)

    def sheets(
        self,
        run: PrintRun,
        pieces: list[Entry],
        step: Step = lambda: None,
        *,
        changes: bool = False,
    ) -> Data:
        """A PDF of a run. It records `pieces` for `--since`: the whole set, not only the run."""
        sheets = Sheets(self.game, run, self.faces, self.phrases, changes=changes)
        document = sheets.paint(self.painter, step)
        attach(document.canvas, self.game, run.part, run.setup.paper.name, pieces)
        return document.save

    def guide(
        self,
        setup: Setup,
        runs: Sequence[PrintRun],
        rules_pages: int,
        files: Mapping[str, str],
        booklet: bool = False,
    ) -> bytes:
        game, phrases = self.game, self.phrases
        guide = Guide(game, setup, self.ink, runs, rules_pages, files, self.faces, phrases, booklet)
        title, pages = f"{game.title}: {phrases('guide')}", [guide.drawing()]
        return leaflet_pdf(self.painter, pages, setup, title, game.language, phrases.version)


def _boards_apart(items: Items) -> tuple[Items, Items]:
    """Boards are slow to draw and a rulebook's scenes show them, so one worker takes both."""
    boards = [each for each in items if each[0].kind == "board"]
    return boards, [each for each in items if each[0].kind != "board"]


def _reopened(game: Game, ink: str, bleed: float, dpi: int, inspect: bool, draft: bool) -> PrintJob:
    renderer = Renderer(game, load_engine(game), ink, bleed, draft=draft)
    return PrintJob(renderer, Diagnostics(), dpi, 1, inspect)
