"""Draws and checks a game's faces on demand, in one ink, as its files stood after one save."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from threading import Event

from pnp import cache
from pnp.check.preflight import face_flaws, rulebook_flaws, unless_allowed
from pnp.check.translations import printed_untranslated
from pnp.content import Diagnostic, Diagnostics, Game, Source
from pnp.content.faces import Face
from pnp.drawing.parts import Bitmap, Drawing, Part, digest, within
from pnp.engine import Engine
from pnp.press.painter import Painter, Plate, for_screen
from pnp.press.paper import PAPERS
from pnp.press.rulebook import rulebook_pages
from pnp.preview.reuse import WatchedLibrary, WatchedRenderer
from pnp.publish.pdf import BLEED
from pnp.typesetting.fonts import Fonts

PAGE = PAPERS["a4"]


class Superseded(BaseException):
    """Stops work that a later save has outdated. It passes through `except Exception`."""


@dataclass(frozen=True, eq=False)
class Proof:
    """A face, or a page of the rulebook, as the browser is sent it."""

    key: str
    drawing: Drawing
    fonts: Fonts
    bleed: float

    @property
    def has_bitmaps(self) -> bool:
        """Whether it still needs files, which may be deleted before a page asks for it."""
        return any(isinstance(part, Bitmap) for part in within(self.drawing))

    def svg(self) -> str:
        draw = partial(for_screen, self.drawing, self.fonts, self.bleed)
        return kept_svg(self.key, draw) if self.has_bitmaps else draw()


def kept_svg(key: str, draw: Callable[[], str]) -> str:
    """A proof's SVG from the cache, which outlasts its art's files and this process."""
    return cache.remember(f"proof {key}", lambda: [draw().encode()])[0].decode()


Drawn = tuple[list[Proof], list[Diagnostic]]  # no proofs if it could not be drawn


class _Library(WatchedLibrary):
    """Stops at the next picture after a save, so that a slow board cannot hold up an edit."""

    superseded: Event

    def picture(self, name: str, source: Source, outline: float = 0) -> Part:
        if self.superseded.is_set():
            raise Superseded
        return super().picture(name, source, outline)


class _Renderer(WatchedRenderer):
    library: _Library
    library_type = _Library


class _Painter(Painter):
    superseded: Event

    def prepare(self, part: Part, scale: float = 1.0) -> Plate:
        if self.superseded.is_set():
            raise Superseded
        return super().prepare(part, scale)


class Proofer:
    def __init__(
        self,
        game: Game,
        engine: Engine | None,
        ink: str,
        superseded: Event,
        earlier: "Proofer | None" = None,
    ) -> None:
        """Faces that the `earlier` proofer drew are reused, unless the save affects them."""
        self._game = game
        self._renderer: _Renderer = _Renderer(game, engine, ink, BLEED)
        self._renderer.follow(earlier._renderer if earlier else None)
        self._painter = _Painter(self._renderer.fonts)
        self._renderer.library.superseded = self._painter.superseded = superseded
        self._drawn: dict[Face | None, Drawn] = {}
        # The proof of each face, when it was last found to be without a flaw.
        self._flawless: dict[object, object] = earlier._flawless if earlier else {}

    def draw(self, face: Face | None) -> Drawn:
        """Draw a face, or for `None` the pages of the rulebook."""
        if face not in self._drawn:
            proofs, found = [], Diagnostics()
            with found.gather():
                if face:
                    proofs = [self._proof(self._renderer.face(*face), BLEED)]
                else:
                    pages = rulebook_pages(self._renderer, PAGE)
                    proofs = [self._proof(page.drawing, 0) for page in pages]
            self._drawn[face] = proofs, found
        return self._drawn[face]

    def flaws(self, face: Face | None) -> list[Diagnostic]:
        """The problems that `pnp check` would find in a face, or in the rulebook."""
        proofs, _ = self.draw(face)
        allowed, found = self._game.allow, Diagnostics()
        with found.gather():
            if proofs and face:
                allowed |= face.component.allow | face.item.allow
                drawing, state = proofs[0].drawing, (proofs[0].key, face.outline)
                name = face.component.id, face.item.id, face.name
                if drawing.notes or self._flawless.get(name) != state:
                    found += face_flaws(self._game, face, drawing, self._painter.prepare(drawing))
                    self._flawless[name] = None if found else state
                if self._game.original:
                    found += printed_untranslated(self._game, face, self._painter.prepare(drawing))
            elif proofs:
                found += rulebook_flaws(self._renderer, self._painter)
        return list(unless_allowed(allowed, found))

    def _proof(self, drawing: Drawing, bleed: float) -> Proof:
        # A drawing names its fonts, so its key cannot tell when a font's file has changed.
        key = digest(f"{drawing.key} {self._renderer.fonts_key}".encode())
        return Proof(key, drawing, self._renderer.fonts, bleed)
