"""The functions that templates call. They are public: docs/templates.md describes them."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from pnp.content import Box, Diagnostic, Diagnostics, Fault, Item, Source
from pnp.drawing.parts import place
from pnp.render.pictures.outline import LINE_ART
from pnp.render.templates.meters import LimitError, check_steps
from pnp.render.templates.sandbox import Sandbox, as_text
from pnp.render.templates.views import find_piece, origin
from pnp.typesetting.fonts import TextError
from pnp.typesetting.text import no_icon, typeset

if TYPE_CHECKING:
    from pnp.render.renderer import Renderer

_NESTING = 12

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

    def __init__(self, renderer: "Renderer") -> None:
        self._renderer = renderer
        self._jobs: list[tuple[Item | None, Diagnostics]] = []
        self._known: set[str] = set()

    def equip(self, sandbox: Sandbox) -> Sandbox:
        renderer = self._renderer
        sandbox.trusted = self
        sandbox.globals.update(
            game=renderer.view,
            ink=renderer.ink,
            bleed=renderer.bleed,
            text=self.text,
            art=self.art,
            piece=self.piece,
            scene=self.scene,
            example=lambda name: renderer.example(name).facts,
            scenery=_Scenery(),
            engine=SimpleNamespace(**(renderer.engine.helpers() if renderer.engine else {})),
        )
        return sandbox

    @contextmanager
    def serving(self, item: Item | None, faults: Diagnostics) -> Iterator[bool]:
        """Direct faults to `faults` while a template runs. Yields whether it is the outermost."""
        if len(self._jobs) > _NESTING:
            raise LimitError("shows itself inside itself")
        self._jobs.append((item, faults))
        try:
            yield len(self._jobs) == 1
        finally:
            self._jobs.pop()

    def text(
        self, value: Any, x: float, y: float, width: float, height: float, *more: Any, **style: Any
    ) -> Markup:
        renderer, box = self._renderer, _box(x, y, width, height)
        words = value.unescape() if isinstance(value, Markup) else as_text(value)
        check_steps(len(words))
        # An empty field may leave the style undefined, which the cache would trip on.
        setter = _typeset_again if words.strip() else typeset
        # Without an icon, the result is the same in every ink.
        icon = renderer.icon if "{" in words else no_icon
        try:
            return Markup(setter(renderer.fonts, words, *box, *more, **style, icon=icon))
        except TextError as error:
            self._jobs[-1][1].append(self._locate(error, words))
        except Fault as fault:
            self._jobs[-1][1].extend(fault.diagnostics)
        except TypeError as error:
            raise TypeError(str(error).replace("typeset", "text")) from None
        return Markup()

    def _locate(self, error: TextError, words: str) -> Diagnostic:
        """The designer mends a text where it was written, and a font where it was chosen."""
        item, call = self._jobs[-1][0], self._caller()
        if error.code == "unknown-font":
            return Diagnostic(error.code, call, error.message, error.hint)
        fields = [item.fields] if item else []
        written = origin(words, *fields) or origin(words, self._renderer.game.spec)
        if written is None and item and words not in self._renderer.templates.line(call):
            written = item.source
        hint = f"{error.hint} It is printed by {call}." if written else error.hint
        return Diagnostic(error.code, written or call, error.message, hint)

    def art(
        self, path: str, x: float, y: float, width: float, height: float, outline: bool = False
    ) -> Markup:
        name, box = as_text(path), _box(x, y, width, height)
        if not name:  # an empty field prints as nothing
            return Markup()
        item, faults = self._jobs[-1]
        with faults.gather():
            source = Source(name)
            if name not in self._known:  # finding the line is slow, and needed only for a fault
                source = (item and origin(name, item.fields)) or self._caller()
            part = self._renderer.picture(name, source)
            self._known.add(name)
            if outline and (scale := min(box.width / part.width, box.height / part.height)) > 0:
                part = self._renderer.picture(name, source, float(f"{LINE_ART / scale:.2g}"))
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
        found = find_piece(self._renderer.game.components, component, item)
        return Markup(place(self._renderer.face(*found, side, face), _box(x, y, width, height)))

    def scene(self, name: str, x: float, y: float, width: float, height: float) -> Markup:
        renderer = self._renderer
        drawing = renderer.share(renderer.scene(renderer.example(name)))
        return Markup(place(drawing, _box(x, y, width, height)))

    def _caller(self) -> Source:
        return self._renderer.templates.caller() or self._renderer.game.spec.source


def _box(*sides: Any) -> Box:
    for side in sides:
        if not isinstance(side, (int, float)) or not math.isfinite(side):
            name = next(n for n, each in zip(Box._fields, sides, strict=True) if each is side)
            raise ValueError(f"`{name}` must be a number of millimetres, not '{side}'")
    return Box(*sides)
