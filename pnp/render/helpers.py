"""The functions that templates call. They are public: docs/templates.md describes them."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from pnp.content import Size, Source
from pnp.drawing.parts import place
from pnp.render import framing
from pnp.render.pictures import finished
from pnp.render.pictures.library import Library
from pnp.render.pictures.outline import LINE_ART, outline
from pnp.render.scenes import DrawFace, Scenes
from pnp.render.templates.runner import Runner
from pnp.render.templates.sandbox import Sandbox, as_text
from pnp.render.templates.views import box_of, find_piece
from pnp.render.text_helpers import TextHelpers
from pnp.typesetting.fonts import Fonts


class _Scenery:
    """The scenery generators, imported on first use since they are slow to load."""

    def __getattr__(self, name: str) -> Any:
        from pnp.render.scenery import GENERATORS

        return getattr(GENERATORS, name)

    def __dir__(self) -> list[str]:
        return list(self.__getattr__("__dict__"))


class Helpers:
    """The templates' helpers. Each notes a fault and carries on, so one run reports them all."""

    def __init__(
        self, runner: Runner, library: Library, fonts: Fonts, scenes: Scenes, face: DrawFace
    ) -> None:
        self._game, self._runner, self._library = library.game, runner, library
        self._text, self._scenes, self._face = TextHelpers(runner, library, fonts), scenes, face
        self._known: set[str] = set()

    def equip(self, sandbox: Sandbox) -> Sandbox:
        sandbox.trusted = self, self._text
        sandbox.filters.update(outline=self._outline)
        sandbox.globals.update(
            text=self._text.text,
            measure=self._text.measure,
            flow=self._text.flow,
            paragraph=self._text.paragraph,
            divider=self._text.divider,
            icons=self._text.icons,
            art=self.art,
            piece=self.piece,
            scene=self.scene,
            example=lambda name: self._scenes.example(name).facts,
            scenery=_Scenery(),
        )
        return sandbox

    def art(
        self,
        path: str,
        x: float,
        y: float,
        width: float,
        height: float,
        outline: bool = False,
        fit: str = "contain",
        focus: Sequence[float] = (0.5, 0.5),
        radius: float = 0,
        bleed: float | None = None,
        own_bleed: float | None = None,
    ) -> Markup:
        name, box = as_text(path), box_of(x, y, width, height)
        if bleed is None and own_bleed is not None:
            raise ValueError("`own_bleed` is for a finished picture, so give `bleed=bleed` too")
        if bleed is not None and (fit != "contain" or radius):
            raise ValueError(
                "with `bleed` the picture fills its box, so it takes no `fit` or `radius`"
            )
        if not name:  # an empty field prints as nothing
            return Markup()
        item, faults = self._runner.job
        with faults.gather():
            source = Source(name)
            if name not in self._known:  # finding the line is slow, and needed only for a fault
                source = self._library.named_at(name, self._caller(), item)
            part = self._library.picture(name, source)
            self._known.add(name)
            whole = framing.whole(part, box, fit, focus)
            if outline and (scale := min(whole.width / part.width, whole.height / part.height)) > 0:
                part = self._library.picture(name, source, float(f"{LINE_ART / scale:.2g}"))
            if bleed is None or not (box.width and box.height):
                return Markup(framing.cropped(part, whole, box, radius))
            if not as_text(own_bleed):  # it may be an empty cell
                own_bleed = finished.own_bleed(Size(part.width, part.height), Size(*box[2:]))
            own = framing.millimetres("own_bleed", own_bleed)
            beyond = 0 if outline else framing.millimetres("bleed", bleed)  # line art is on white
            return Markup(finished.finished(part, box, beyond, own, self._library.share))
        return Markup()

    def piece(
        self,
        component: str,
        item: str | None = None,
        *,
        x: float,
        y: float,
        width: float,
        height: float,
        side: str = "front",
        face: int | None = None,
    ) -> Markup:
        found = find_piece(self._game.components, component, item)
        return Markup(place(self._face(*found, side, face), box_of(x, y, width, height)))

    def scene(self, name: str, x: float, y: float, width: float, height: float) -> Markup:
        drawing = self._library.share(self._scenes.draw(self._scenes.example(name)))
        return Markup(place(drawing, box_of(x, y, width, height)))

    def _caller(self) -> Source:
        return self._runner.templates.caller() or self._game.spec.source

    def _outline(self, svg: str, width: float = LINE_ART) -> str:
        return Markup(outline(svg, width, self._library.outlined)) if width else svg
