"""One game in one ink, as its files stood after one save: drawn and checked on demand."""

from collections.abc import Collection
from copy import copy
from dataclasses import dataclass
from threading import Event

from pnp.check.preflight import face_flaws, rulebook_flaws
from pnp.content import Diagnostic, Diagnostics, Game, Source
from pnp.content.faces import Face
from pnp.drawing.parts import Drawing, Part, digest
from pnp.engine import Engine
from pnp.press.painter import Painter, Plate
from pnp.press.paper import PAPERS
from pnp.press.rulebook import rulebook_pages
from pnp.publish.pdf import BLEED
from pnp.render import Renderer, standalone
from pnp.render.pictures.library import Library
from pnp.typesetting.fonts import Fonts

PAGE = PAPERS["a4"]


class Superseded(BaseException):
    """A later save has made this work pointless. No `except Exception` may swallow that."""


@dataclass(frozen=True, eq=False)
class Proof:
    """A face, or a page of the rulebook, as the browser is sent it."""

    key: str
    drawing: Drawing
    fonts: Fonts
    bleed: float

    def svg(self) -> str:
        return standalone(self.drawing, self.fonts, self.bleed)


Drawn = tuple[list[Proof], list[Diagnostic]]  # no proofs if it could not be drawn


class _Library(Library):
    """Gives up at its next picture, so that a board or a rulebook cannot hold up an edit."""

    superseded: Event

    def picture(self, name: str, source: Source, outline: float = 0) -> Part:
        if self.superseded.is_set():
            raise Superseded
        return super().picture(name, source, outline)


class _Renderer(Renderer):
    library: _Library
    library_type = _Library


class _Painter(Painter):
    superseded: Event

    def prepare(self, part: Part, scale: float = 1.0) -> Plate:
        if self.superseded.is_set():
            raise Superseded
        return super().prepare(part, scale)


class Proofer:
    def __init__(self, game: Game, engine: Engine | None, ink: str, superseded: Event) -> None:
        self._game = game
        self._renderer = self._typesetter = _Renderer(game, engine, ink, BLEED)
        self._painter = _Painter(self._renderer.fonts)
        self._renderer.library.superseded = self._painter.superseded = superseded
        # A drawing names its fonts, so its key cannot tell when a font's file has changed.
        self._fonts = str([path.stat().st_mtime_ns for path in self._renderer.fonts.files()])
        self._drawn: dict[Face | None, Drawn] = {}

    def reuse(self, changed: Collection[str], superseded: Event) -> bool:
        """Serve the next save too, if it changed only the rulebook's text, which no piece shows."""
        if set(changed) != {f"content/{self._game.id}/{self._game.rulebook}"}:
            return False
        self._renderer.library.superseded = self._painter.superseded = superseded
        # A rulebook is set once for each renderer. A copy sets it anew, with the same pictures.
        self._typesetter = copy(self._renderer)
        self._drawn.pop(None, None)
        return True

    def draw(self, face: Face | None) -> Drawn:
        """A face, or for `None` the pages of the rulebook."""
        if face not in self._drawn:
            proofs, found = [], Diagnostics()
            with found.gather():
                if face:
                    proofs = [self._proof(self._renderer.face(*face), BLEED)]
                else:
                    pages = rulebook_pages(self._typesetter, PAGE)
                    proofs = [self._proof(page.drawing, 0) for page in pages]
            self._drawn[face] = proofs, found
        return self._drawn[face]

    def flaws(self, face: Face | None) -> list[Diagnostic]:
        """What `pnp check` would say of what has been drawn."""
        proofs, _ = self.draw(face)
        allowed, found = self._game.allow, Diagnostics()
        with found.gather():
            if proofs and face:
                component, item, drawing = face.component, face.item, proofs[0].drawing
                allowed |= component.allow | item.allow
                plate = self._painter.prepare(drawing)
                found += face_flaws(self._game, face, drawing, plate)
            elif proofs:
                found += rulebook_flaws(self._typesetter, self._painter)
        return [each for each in found if each.severity == "error" or each.code not in allowed]

    def _proof(self, drawing: Drawing, bleed: float) -> Proof:
        key = digest(f"{drawing.key} {self._fonts}".encode())
        return Proof(key, drawing, self._renderer.fonts, bleed)
