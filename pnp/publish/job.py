"""A print job: a game in one ink and bleed, drawn once and then printed on any paper."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from operator import call
from typing import NamedTuple

from pnp.check import check_content
from pnp.check.preflight import face_flaws, page_flaws
from pnp.check.translations import printed_untranslated
from pnp.content import Component, Diagnostics, Game, Item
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
from pnp.press.paper import PAPERS
from pnp.press.phrases import Phrasebook
from pnp.press.reprint import fingerprint
from pnp.press.reprint.manifest import Entry, attach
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
    game: Game, ink: str, bleed: float, found: Diagnostics, dpi: int = DPI, jobs: int | None = None
) -> "PrintJob":
    """Check a game's content, and load its engine and templates."""
    engine, loading = None, Diagnostics()
    with loading.gather():
        engine = load_engine(game)
    found += check_content(game, engine)
    loading.raise_errors()  # templates that ask the engine would only repeat its faults
    return PrintJob(Renderer(game, engine, ink, bleed), found, dpi, jobs)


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
            self.found += done.found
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
        found = {item: Diagnostics() for _, item in items}
        drawings, compiled = {}, {}
        for face in (face for piece in items for face in faces(*piece)):
            with found[face.item].gather():
                drawings[face] = self.renderer.face(*face)
        for face, drawing in drawings.items():
            with (own := found[face.item]).gather():
                plate = self.painter.prepare(drawing)
                own += face_flaws(self.game, face, drawing, plate) if self._inspect else plate.notes
                own += printed_untranslated(self.game, face, plate)
                if self.ink == "low" and face.item in samples and not self._inspect:
                    own += full_colour(face, drawing, self._colour.face(*face), self.painter)
                compiled[face] = drawing, plate
        for component, item in items:
            sides, piece = faces(component, item), None
            if all(face in compiled for face in sides):
                with found[item].gather():
                    piece = self._entry(component, item), [compiled[face] for face in sides]
            done.pieces.append(piece)
            done.found.extend(_unless(self.game.allow | component.allow | item.allow, found[item]))

    def _entry(self, component: Component, item: Item) -> Entry:
        renderer = self.renderer if self.renderer.draws_like(self._standard) else self._standard
        drawn = [renderer.face(*face) for face in faces(component, item)]
        return Entry.of(component, item, drawn, self._fingerprints)

    def _rulebook(
        self, boards: Items, samples: Collection[Item], papers: Iterable[str], booklet: bool
    ) -> Done:
        from pnp.press.rulebook import Rulebook, bound  # slow to import, and not every game has one

        done, found = self._pieces(boards, samples), Diagnostics()
        with found.gather():
            rulebook = Rulebook(self.renderer, booklet)
            for paper in papers:
                pages = rulebook.pages(PAPERS[paper])
                done.rules[paper] = bound(rulebook, pages, self.painter)
                if self._inspect:
                    found += page_flaws(pages, self.painter)
        found += self.renderer.runner.take_notes()
        done.found.extend(_unless(self.game.allow, found))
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


def _reopened(game: Game, ink: str, bleed: float, dpi: int, inspect: bool) -> PrintJob:
    return PrintJob(Renderer(game, load_engine(game), ink, bleed), Diagnostics(), dpi, 1, inspect)


def _unless(allowed: Collection[str], found: Diagnostics) -> Diagnostics:
    return Diagnostics(d for d in found if d.severity == "error" or d.code not in allowed)
