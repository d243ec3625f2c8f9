"""One game in one ink, as its files stood after one save: drawn and checked on demand."""

from collections.abc import Collection, Iterator
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from threading import Event

from pnp.check.preflight import face_flaws, rulebook_flaws
from pnp.content import Diagnostic, Diagnostics, Game, Source
from pnp.drawing.parts import Drawing, Part, digest
from pnp.engine import Engine
from pnp.press.imposition.blanks import Face
from pnp.press.painter import Plate, Skimmer
from pnp.press.paper import PAPERS
from pnp.press.rulebook import rulebook_pages
from pnp.publish.pdf import BLEED
from pnp.render import Renderer, standalone
from pnp.typesetting.fonts import Fonts

PAGE = PAPERS["a4"]


class Superseded(BaseException):
    """A later save has made this work pointless. No `except Exception` may swallow that."""


@dataclass(frozen=True, eq=False)
class Picture:
    key: str
    drawing: Drawing
    fonts: Fonts
    bleed: float

    def svg(self) -> str:
        return standalone(self.drawing, self.fonts, self.bleed)

    @cached_property
    def files(self) -> frozenset[str]:
        """Its template and its art, though not the macros that they import."""
        return frozenset(_files(self.drawing))


def _files(part: Part) -> Iterator[str]:
    yield part.source.file
    if isinstance(part, Drawing):
        for inner in part.parts.values():
            yield from _files(inner)


Proof = tuple[list[Picture], list[Diagnostic]]  # no pictures if it could not be drawn


class _Renderer(Renderer):
    """Gives up at its next picture, so that a board or a rulebook cannot hold up an edit."""

    superseded: Event

    def picture(self, name: str, source: Source, outline: float = 0) -> Part:
        if self.superseded.is_set():
            raise Superseded
        return super().picture(name, source, outline)


class _Painter(Skimmer):
    superseded: Event

    def prepare(self, part: Part, scale: float = 1.0) -> Plate:
        if self.superseded.is_set():
            raise Superseded
        return super().prepare(part, scale)


class Proofs:
    def __init__(self, game: Game, engine: Engine | None, ink: str, superseded: Event) -> None:
        self._game = game
        self._renderer = self._typesetter = _Renderer(game, engine, ink, BLEED)
        self._painter = _Painter(self._renderer.fonts)
        self._renderer.superseded = self._painter.superseded = superseded
        # A drawing names its fonts, so its key cannot tell when a font's file has changed.
        self._fonts = str([path.stat().st_mtime_ns for path in self._renderer.fonts.files()])
        self._proofs: dict[Face | None, Proof] = {}

    def outlive(self, changed: Collection[str], superseded: Event) -> bool:
        """Serve the next save too, if it changed only the rulebook's text, which no piece shows."""
        if set(changed) != {f"content/{self._game.id}/{self._game.rulebook}"}:
            return False
        self._renderer.superseded = self._painter.superseded = superseded
        # A rulebook is set once for each renderer. A copy sets it anew, with the same pictures.
        self._typesetter = copy(self._renderer)
        self._proofs.pop(None, None)
        return True

    def draw(self, face: Face | None) -> Proof:
        """A face, or for `None` the pages of the rulebook."""
        if face not in self._proofs:
            pictures, found = [], Diagnostics()
            with found.gather():
                if face:
                    pictures = [self._picture(self._renderer.face(*face), BLEED)]
                else:
                    pages = rulebook_pages(self._typesetter, PAGE)
                    pictures = [self._picture(page.drawing, 0) for page in pages]
            self._proofs[face] = pictures, found
        return self._proofs[face]

    def flaws(self, face: Face | None) -> list[Diagnostic]:
        """What `pnp check` would say of what has been drawn."""
        pictures, _ = self.draw(face)
        allowed, found = self._game.allow, Diagnostics()
        with found.gather():
            if pictures and face:
                component, item, drawing = face.component, face.item, pictures[0].drawing
                allowed |= component.allow | item.allow
                plate = self._painter.prepare(drawing)
                found += face_flaws(self._game, component, item, drawing, plate)
            elif pictures:
                found += rulebook_flaws(self._typesetter, self._painter)
        return [each for each in found if each.severity == "error" or each.code not in allowed]

    def _picture(self, drawing: Drawing, bleed: float) -> Picture:
        key = digest(f"{drawing.key} {self._fonts}".encode())
        return Picture(key, drawing, self._renderer.fonts, bleed)
