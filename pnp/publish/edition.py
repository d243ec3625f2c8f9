"""A game in one ink and bleed: rendered once, then printed on any paper in any layout."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from pnp.check import check_content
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
from pnp.press.painter import Painter
from pnp.press.paper import Paper
from pnp.press.phrases import Phrasebook
from pnp.press.reprint import fingerprint
from pnp.press.reprint.manifest import Entry, attach
from pnp.render import Renderer

Step = Callable[[], object]  # called after each item and each page, for the progress bar


class Edition:
    """Faults that need not stop the search for others are gathered in `found`."""

    def __init__(
        self,
        game: Game,
        ink: str,
        bleed: float,
        found: Diagnostics,
        dpi: int = DPI,
        jobs: int | None = None,
    ) -> None:
        self.game, self.ink, self.found = game, ink, found
        engine, loading = None, Diagnostics()
        with loading.gather():
            engine = load_engine(game)
        found += check_content(game, engine)
        loading.raise_errors()  # templates that ask the engine would only repeat its faults
        self.renderer = Renderer(game, engine, ink, bleed)
        self.painter = Painter(self.renderer.fonts, dpi, jobs)
        self.phrases = Phrasebook(self.renderer.fonts)
        with found.gather():
            self.phrases = Phrasebook(self.renderer.fonts, game)
        self._standard = self.renderer.variant(fingerprint.INK, fingerprint.BLEED)
        self._fingerprints = fingerprint.Fingerprints(game)
        self._faces: dict[Face, Drawing] = {}
        self._distinct: dict[str, Drawing] = {}

    def proof(self, items: Iterable[tuple[Component, Item]], step: Step) -> dict[Item, Entry]:
        """Render and fingerprint some items. Those at fault are left out."""
        entries = {}
        for component, item in items:
            sides = faces(component, item)
            for face in sides:
                with self.found.gather():
                    self._faces[face] = self._prepare(face)
            if all(face in self._faces for face in sides):
                with self.found.gather():
                    drawn = [self._as_standard(face) for face in sides]
                    entries[item] = Entry.of(component, item, drawn, self._fingerprints)
            step()
        return entries

    def _prepare(self, face: Face) -> Drawing:
        drawing = self.renderer.face(*face)
        if drawing.key not in self._distinct:
            allowed = self.game.allow | face.component.allow | face.item.allow
            notes = self.painter.prepare(drawing).notes
            self.found += (note for note in notes if note.code not in allowed)
        return self._distinct.setdefault(drawing.key, drawing)

    def _as_standard(self, face: Face) -> Drawing:
        alike = self.renderer.draws_like(self._standard)
        return self._faces[face] if alike else self._standard.face(*face)

    def sheets(
        self,
        run: PrintRun,
        pieces: list[Entry],
        step: Step = lambda: None,
        *,
        changes: bool = False,
    ) -> Data:
        """A PDF of pieces. `pieces` is the set that its owner has, once it is printed."""
        sheets = Sheets(self.game, run, self._faces, self.phrases, changes=changes)
        document = sheets.paint(self.painter, step)
        attach(document.canvas, self.game, run.part, run.setup.paper.name, pieces)
        return document.save

    def rules(self, paper: Paper, booklet: bool = False) -> bytes:
        from pnp.press.rulebook import rulebook_pdf  # slow to import, and not every game has one

        return rulebook_pdf(self.renderer, self.painter, paper, booklet)

    def guide(
        self,
        setup: Setup,
        runs: Sequence[PrintRun],
        rules_pages: int,
        files: Mapping[str, str],
        booklet: bool = False,
    ) -> bytes:
        game, phrases = self.game, self.phrases
        guide = Guide(
            game, setup, self.ink, runs, rules_pages, files, self._faces, phrases, booklet
        )
        title, pages = f"{game.title}: {phrases('guide')}", [guide.drawing()]
        return leaflet_pdf(self.painter, pages, setup, title, game.language, phrases.version)
