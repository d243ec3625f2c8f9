"""The templates' helpers for text. They are public: docs/typography.md describes them."""

import math
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from markupsafe import Markup

from pnp.content import Diagnostic, Fault, suggest
from pnp.content.diagnostic import Severity
from pnp.drawing import svg
from pnp.drawing.parts import Drawing, Part
from pnp.render.pictures.library import Library
from pnp.render.templates.meters import check_steps
from pnp.render.templates.runner import Runner
from pnp.render.templates.sandbox import as_text, marked
from pnp.render.templates.views import box_of, origin
from pnp.typesetting.errors import TextError, excerpt
from pnp.typesetting.fitting import Divider
from pnp.typesetting.fonts import Fonts
from pnp.typesetting.markup import foreign_markup
from pnp.typesetting.styles import StyleSheet, TextStyle
from pnp.typesetting.text import DEFAULT, Extent, Passage, Typesetter, by_name

_T = TypeVar("_T")
SMALLEST_IN_A_DRAFT = 3  # points

Stack = tuple[Any, ...]  # of passages and dividers
_NOTHING = Extent(0, 0, 0, 0)


def typesetter(library: Library, fonts: Fonts) -> Typesetter:
    """With the game's styles, keywords and icons."""

    @lru_cache(1024)
    def icon(name: str, colour: str) -> Part:
        part = library.icon(name)
        plain = colour == "black" or colour.startswith(("url(", "none", "current"))
        if plain or not fonts.tints_icons:
            return part
        if not isinstance(part, Drawing) or "currentcolor" not in part.svg.lower():
            return part
        root = svg.parse(part.svg, part.source_of)
        root.set("color", root.get("color", colour))
        size = part.width, part.height
        return library.share(library.drawing(svg.serialise(root), *size, part.source, part.trace))

    return Typesetter(fonts, StyleSheet(fonts, library.game), icon)


class FlowBlock:
    """What `paragraph` and `divider` give to `flow`."""

    def __init__(self, content: str | Divider, **arguments: Any) -> None:
        self._content, self._arguments = content, arguments

    def __str__(self) -> str:
        raise ValueError("`paragraph` and `divider` print only in the list that `flow` is given")


class TextHelpers:
    def __init__(self, runner: Runner, library: Library, fonts: Fonts) -> None:
        self._game, self._runner = library.game, runner
        self._setter = typesetter(library, fonts)
        self._write = lru_cache(1024)(self._setter.write)  # labels and costs recur through a deck
        self._style = lru_cache(1024)(self._setter.sheet.style)

    def text(
        self, value: Any, x: float, y: float, width: float, height: float, *more: Any, **named: Any
    ) -> Markup:
        box, words = box_of(x, y, width, height), self._words(value)
        if not words:  # an empty field may leave the style undefined
            return Markup()

        def write() -> str:
            style = self._styled(DEFAULT, by_name(more, named))
            return self._fitted(lambda one: self._write(one, box, style), (Passage(words, style),))

        return Markup(self._noting(write, ""))

    def measure(
        self, value: Any, width: float, *more: Any, height: float | None = None, **named: Any
    ) -> Extent:
        box, words = box_of(0, 0, width, 1e6 if height is None else height), self._words(value)

        def measure() -> Extent:
            passage = Passage(words, self._styled(DEFAULT, by_name(more, named)))
            return self._fitted(lambda one: self._setter.measure(one[0], *box[2:]), (passage,))

        return self._noting(measure, _NOTHING) if words else _NOTHING

    def flow(
        self,
        blocks: Sequence[Any],
        x: float,
        y: float,
        width: float,
        height: float,
        gap: float = 1.5,
        **named: Any,
    ) -> Markup:
        box = box_of(x, y, width, height)
        if isinstance(blocks, str | FlowBlock):
            raise ValueError("`flow` takes a list, as in flow([item.text, item.flavour], …)")
        _require("gap", gap, 0, math.inf, "0 or more millimetres")
        given = [each if isinstance(each, FlowBlock) else self.paragraph(each) for each in blocks]
        check_steps(len(given))

        def write() -> str:
            style = self._styled(DEFAULT, named)
            stack = tuple(
                Passage(each._content, self._styled(style, each._arguments))
                if isinstance(each._content, str)
                else each._content
                for each in given
                if each._content
            )
            return self._fitted(lambda blocks: self._write(blocks, box, style, gap), stack)

        return Markup(self._noting(write, ""))

    def paragraph(self, value: Any, **named: Any) -> FlowBlock:
        if whole := named.keys() & {"valign", "rotate"}:
            raise ValueError(f"`{min(whole)}` is for the whole box, so give it to `flow`")
        return FlowBlock(self._words(value), **named)

    def divider(self, fill: Any = None, width: float = 0.6, thickness: float = 0.2) -> FlowBlock:
        _require("width", width, 0, 1, "a share of the box, from 0 to 1")
        _require("thickness", thickness, 0, 1000, "0 or more millimetres")
        return FlowBlock(Divider(str(fill) if fill else None, width, thickness))

    def icons(self, value: Any, count: Any = 1) -> str:
        """Numbers and single letters, as in “2, fire” or “X, fire”, stay as they are."""
        times = as_text(count).removesuffix(".0") or "0"
        if not times.isdecimal():
            raise ValueError(f"`count` must be a whole number of icons, not '{times}'")
        words, row = as_text(value), ""
        for token in re.findall(r"[^\s,;{}]+", words):
            if token.lower() in self._game.icons:
                row += f"{{{token.lower()}}}"
            elif len(token) == 1 or token.isdecimal():
                row += " " + token.replace("*", r"\*") + " "
            else:
                message, hint = f"There is no icon '{token}'.", suggest(token, self._game.icons)
                self._report(TextError("unknown-icon", message, hint), words)
        check_steps(len(row) * int(times))
        return (row * int(times)).strip()

    def _words(self, value: Any) -> str:
        words: str = value.unescape() if isinstance(value, Markup) else marked(value)
        check_steps(len(words))
        if found := foreign_markup(words, self._game.icons):
            message = f"“{found[0]}” prints just as it is typed, in “{excerpt(words)}”."
            self._report(TextError("foreign-markup", message, found[1]), words, "note")
        return words if words.strip(" \t\r\n") else ""

    def _fitted(self, work: Callable[[Stack], _T], stack: Stack) -> _T:
        """In a draft, a text that is too long is noted, and tried again at a far smaller size."""
        try:
            return work(stack)
        except TextError as error:
            if not (self._runner.draft and error.code == "text-overflow"):
                raise
            self._report(error, error.text)
        return work(tuple(map(_shrinkable, stack)))

    def _styled(self, base: TextStyle, arguments: dict[str, Any]) -> TextStyle:
        try:
            return self._style(base, **arguments)
        except TypeError:  # a list cannot be a key of the cache
            return self._setter.sheet.style(base, **arguments)

    def _noting(self, work: Callable[[], _T], instead: _T) -> _T:
        """Note a fault and carry on, so that one run reports all that is wrong with a face."""
        try:
            return work()
        except TextError as error:
            self._report(error, error.text)
            if self._runner.draft:  # the face would lack these words, so it is given up
                raise Fault() from None
        except Fault as fault:
            self._runner.job.faults.extend(fault.diagnostics)
        return instead

    def _report(self, error: TextError, words: str, severity: Severity = "error") -> None:
        """The designer mends a text where it was written, and a font where it was chosen."""
        (item, faults), templates = self._runner.job, self._runner.templates
        call, written = templates.caller() or self._game.spec.source, None
        fields = [item.fields] if item else []
        if words and error.code != "unknown-font":
            written = origin(words, *fields) or origin(words, self._game.spec)
            if written is None and item and words not in templates.line(call):
                written = item.source
        elif item and error.code == "unknown-style":  # style=item.rarity
            named = (key for key, value in item.fields.items() if f"'{value}'" in error.message)
            written = next(map(item.fields.source_of, named), None)
        hint = f"{error.hint} It is printed by {call}." if written else error.hint
        faults.append(Diagnostic(error.code, written or call, error.message, hint, severity))


def _shrinkable(block: Passage | Divider) -> Passage | Divider:
    if isinstance(block, Divider):
        return block
    return block._replace(style=block.style._replace(min_size=SMALLEST_IN_A_DRAFT))


def _require(name: str, value: Any, low: float, high: float, wanted: str) -> None:
    if not (isinstance(value, int | float) and low <= value <= high):
        raise ValueError(f"`{name}` must be {wanted}, not '{value}'")
