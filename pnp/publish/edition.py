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
from pnp.press.painter import Document, Painter
from pnp.press.paper import Paper
from pnp.press.phrases import Phrasebook
from pnp.press.reprint import fingerprint
from pnp.press.reprint.manifest import Entry, Manifest, attach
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
        self.words = Phrasebook(self.renderer.fonts)
        with found.gather():
            self.words = Phrasebook(self.renderer.fonts, game)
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
                    mark = self._fingerprints.piece(component, map(self._as_standard, sides))
                    name = " ".join(str(item.fields.get("name", "")).split())
                    entries[item] = Entry(component.id, item.id, name, item.copies, mark)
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
        """A cards or boards PDF. `pieces` is the set that its owner has, once it is printed."""
        game, paper = self.game, run.setup.paper
        title = f"{game.title} ({self.words('changes')})" if changes else game.title
        document = Document(self.painter, f"{title}: {self.words(run.part)}", game.language)
        Sheets(run, self._faces, self.words, title).paint(document, step)
        manifest = Manifest.model_construct(
            game=game.id, part=run.part, paper=paper.name, pieces=pieces
        )
        attach(manifest, document.canvas)
        return document.save

    def rules(self, paper: Paper) -> bytes:
        from pnp.press.rulebook import rulebook_pdf  # slow to import, and not every game has one

        return rulebook_pdf(self.renderer, self.painter, paper)

    def guide(
        self, setup: Setup, runs: Sequence[PrintRun], rules_pages: int, files: Mapping[str, str]
    ) -> bytes:
        game = self.game
        guide = Guide(game, setup, self.ink, runs, rules_pages, files, self._faces, self.words)
        title = f"{game.title}: {self.words('guide')}"
        return leaflet_pdf(self.painter, [guide.drawing()], setup, title, game.language)
