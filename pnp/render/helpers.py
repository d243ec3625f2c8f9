"""The functions that templates call. They are public: docs/templates.md describes them."""

import math
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from pnp.content import Box, Diagnostic, Fault, Source
from pnp.drawing.parts import place
from pnp.render.pictures.library import Library
from pnp.render.pictures.outline import LINE_ART, outline
from pnp.render.scenes import DrawFace, Scenes
from pnp.render.templates.meters import check_steps
from pnp.render.templates.runner import Runner
from pnp.render.templates.sandbox import Sandbox, as_text
from pnp.render.templates.views import find_piece, origin
from pnp.typesetting.fonts import Fonts, TextError
from pnp.typesetting.text import no_icon, typeset

_typeset_again = lru_cache(1024)(typeset)  # labels, costs and keywords recur all through a deck


class _Scenery:
    """The generators are slow to import, and most games have no use for them."""

    def __getattr__(self, name: str) -> Any:
        from pnp.render.scenery import GENERATORS

        return getattr(GENERATORS, name)

    def __dir__(self) -> list[str]:
        return list(self.__getattr__("__dict__"))


class Helpers:
    """They note a fault and carry on, so that one run reports all that is wrong with a face."""

    def __init__(
        self, runner: Runner, library: Library, fonts: Fonts, scenes: Scenes, face: DrawFace
    ) -> None:
        self._game, self._runner, self._library = library.game, runner, library
        self._fonts, self._scenes, self._face = fonts, scenes, face
        self._known: set[str] = set()

    def equip(self, sandbox: Sandbox) -> Sandbox:
        sandbox.trusted = self
        sandbox.filters.update(outline=_outline)
        sandbox.globals.update(
            text=self.text,
            art=self.art,
            piece=self.piece,
            scene=self.scene,
            example=lambda name: self._scenes.example(name).facts,
            scenery=_Scenery(),
        )
        return sandbox

    def text(
        self, value: Any, x: float, y: float, width: float, height: float, *more: Any, **style: Any
    ) -> Markup:
        box = _box(x, y, width, height)
        words = value.unescape() if isinstance(value, Markup) else as_text(value)
        check_steps(len(words))
        # An empty field may leave the style undefined, which the cache would trip on.
        setter = _typeset_again if words.strip() else typeset
        # Without an icon, the result is the same in every ink.
        icon = self._library.icon if "{" in words else no_icon
        try:
            return Markup(setter(self._fonts, words, *box, *more, **style, icon=icon))
        except TextError as error:
            self._runner.job.faults.append(self._locate(error, words))
        except Fault as fault:
            self._runner.job.faults.extend(fault.diagnostics)
        except TypeError as error:
            raise TypeError(str(error).replace("typeset", "text")) from None
        return Markup()

    def _locate(self, error: TextError, words: str) -> Diagnostic:
        """The designer mends a text where it was written, and a font where it was chosen."""
        item, call = self._runner.job.item, self._caller()
        if error.code == "unknown-font":
            return Diagnostic(error.code, call, error.message, error.hint)
        fields = [item.fields] if item else []
        written = origin(words, *fields) or origin(words, self._game.spec)
        if written is None and item and words not in self._runner.templates.line(call):
            written = item.source
        hint = f"{error.hint} It is printed by {call}." if written else error.hint
        return Diagnostic(error.code, written or call, error.message, hint)

    def art(
        self, path: str, x: float, y: float, width: float, height: float, outline: bool = False
    ) -> Markup:
        name, box = as_text(path), _box(x, y, width, height)
        if not name:  # an empty field prints as nothing
            return Markup()
        item, faults = self._runner.job
        with faults.gather():
            source = Source(name)
            if name not in self._known:  # finding the line is slow, and needed only for a fault
                source = (item and origin(name, item.fields)) or self._caller()
            part = self._library.picture(name, source)
            self._known.add(name)
            if outline and (scale := min(box.width / part.width, box.height / part.height)) > 0:
                part = self._library.picture(name, source, float(f"{LINE_ART / scale:.2g}"))
            return Markup(place(part, box))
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
        return Markup(place(self._face(*found, side, face), _box(x, y, width, height)))

    def scene(self, name: str, x: float, y: float, width: float, height: float) -> Markup:
        drawing = self._library.share(self._scenes.draw(self._scenes.example(name)))
        return Markup(place(drawing, _box(x, y, width, height)))

    def _caller(self) -> Source:
        return self._runner.templates.caller() or self._game.spec.source


def _outline(svg: str, width: float = LINE_ART) -> str:
    return Markup(outline(svg, width)) if width else svg


def _box(*sides: Any) -> Box:
    for side in sides:
        if not isinstance(side, (int, float)) or not math.isfinite(side):
            name = next(n for n, each in zip(Box._fields, sides, strict=True) if each is side)
            raise ValueError(f"`{name}` must be a number of millimetres, not '{side}'")
    return Box(*sides)
