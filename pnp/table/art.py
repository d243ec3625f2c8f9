"""The pictures of a game's pieces and rulebook, kept by keys that are hashes of them."""

from base64 import b64encode
from contextlib import suppress

import svgwrite

from pnp.content import Diagnostics, Fault
from pnp.content.faces import faces
from pnp.content.scene import Piece
from pnp.drawing.parts import Drawing, digest
from pnp.engine import Engine
from pnp.press.export.pictures import dots, photograph, png
from pnp.press.painter import Painter, for_screen
from pnp.press.paper import PAPERS, Paper
from pnp.press.rulebook import rulebook_pages
from pnp.render import Renderer
from pnp.render.templates.views import find_piece

_PHONE = Paper("phone", 210, 260)  # folds into a booklet's pages with next to no side margins
_BACK_PIXELS = 600  # along its longer side


class Art:
    def __init__(self, engine: Engine) -> None:
        self.game = engine.game.as_shown
        self._renderer = Renderer(self.game, engine, bleed=0)
        self._pictures: dict[str, Drawing | str] = {}
        self._backs: dict[str, str | None] = {}  # a picture's key, by its drawing's

    def draw_all(self) -> None:
        """Draw every face, so that a broken template is found before the game begins."""
        faults = Diagnostics()
        for component in self.game.components.values():
            for item in component.items if component.kind not in ("box", "sheet") else ():
                for face in faces(component, item):
                    with faults.gather():
                        self._renderer.face(*face)
        faults.raise_errors()

    def face(self, piece: Piece) -> str | None:
        """The key of the side that is up, or None if that side is blank."""
        component, item = find_piece(self.game.components, piece.component, piece.item)
        number = piece.face if component.kind == "die" else None
        if not piece.back:
            return self._keep(self._renderer.face(component, item, "front", number))
        if not component.back:
            return None
        drawing = self._renderer.face(component, item, "back", number)
        if drawing.key not in self._backs:
            self._backs[drawing.key] = self._photograph(drawing)
        return self._backs[drawing.key]

    def rulebook(self) -> list[str]:
        try:
            pages = rulebook_pages(self._renderer, _PHONE, booklet=True)
        except Fault:  # something in it needs a whole sheet
            pages = rulebook_pages(self._renderer, PAPERS["a4"])
        return [self._keep(page.drawing) for page in pages]

    def svg(self, key: str) -> str:
        picture = self._pictures[key]
        return picture if isinstance(picture, str) else for_screen(picture, self._renderer.fonts)

    def _keep(self, drawing: Drawing) -> str:
        self._pictures[drawing.key] = drawing
        return drawing.key

    def _photograph(self, back: Drawing) -> str | None:
        """Keep only the pixels that a back prints. Its SVG may name the card, as in an `id`."""
        dpi = _BACK_PIXELS * 25.4 / max(back.width, back.height)
        size = dots(back.width, dpi), dots(back.height, dpi)
        with suppress(Fault):  # a back that cannot be printed is shown blank
            data = png(photograph(Painter(self._renderer.fonts), back, size))
            svg = svgwrite.Drawing(size=size, viewBox=f"0 0 {size[0]} {size[1]}", debug=False)
            svg.add(svg.image(f"data:image/png;base64,{b64encode(data).decode()}", size=size))
            self._pictures[key := digest(data)] = svg.tostring()
            return key
        return None
