"""How text looks: the arguments of `text`, and the game's named styles and keywords."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from tinycss2.color4 import parse_color

from pnp.content import Diagnostic, Diagnostics, Game, suggest
from pnp.typesetting import markup
from pnp.typesetting.errors import TextError
from pnp.typesetting.fonts import TEXT_FONT, Fonts
from pnp.typesetting.markup import Span

POINT = 25.4 / 72  # mm
ALIGN = {"left": 0.0, "center": 0.5, "right": 1.0, "justify": 0.0}
VALIGN = {"top": 0.0, "middle": 0.5, "bottom": 1.0}


class Shadow(NamedTuple):
    colour: str
    offset: tuple[float, float] | None = None  # mm; by default it suits the size


class TextStyle(NamedTuple):
    """The arguments of `text`. Sizes are in points, and other lengths in millimetres."""

    size: float = 10
    min_size: float | None = None
    font: str = TEXT_FONT
    fill: str = "black"
    align: str | None = None  # the side that the text starts from
    valign: str = "top"
    leading: float = 1.2
    bold: bool = False
    italic: bool = False
    stroke: str | None = None
    stroke_width: float = 0.3
    shadow: Shadow | None = None
    rotate: float = 0
    spacing: float = 0
    caps: bool = False
    keywords: bool = True

    @property
    def smallest(self) -> float:
        return min(self.size, 7 if self.min_size is None else self.min_size)


def _number(wanted: str, low: float = -math.inf, high: float = math.inf) -> Callable[[Any], float]:
    def read(value: Any) -> float:
        if not (isinstance(value, int | float) and low < value < high):
            raise ValueError(f"It must be {wanted}.")
        return value

    return read


def _choice(choices: Mapping[str, float]) -> Callable[[Any], str]:
    def read(value: Any) -> str:
        if value not in choices:
            raise ValueError(suggest(value, choices))
        return str(value)

    return read


def _shadow(value: Any) -> Shadow | None:
    if not value or isinstance(value, str):
        return Shadow(str(value)) if value and value != "none" else None
    match list(value) if isinstance(value, Sequence) else None:
        case [int() | float() as dx, int() | float() as dy, str(colour)]:
            return Shadow(str(colour), (_LENGTH(dx), _LENGTH(dy)))
    raise ValueError('It must be a colour, or how far right and down too: [0.4, 0.4, "black"].')


_SIZE = _number("between 0 and 10000 points", 0, 10_000)
_LENGTH = _number("a number of millimetres", -10_000, 10_000)
_LEAST = _number("above 0 points", 0)
_READERS: dict[str, Callable[[Any], Any]] = {
    "size": _SIZE,
    "min_size": lambda value: None if value is None else _LEAST(value),
    "font": str,
    "fill": str,
    "align": lambda value: None if value is None else _choice(ALIGN)(value),
    "valign": _choice(VALIGN),
    "leading": _number("above 0, as a multiple of the size", 0),
    "stroke": lambda value: str(value) if value and value != "none" else None,
    "stroke_width": _number("0 or more millimetres", -1e-9, 10_000),
    "shadow": _shadow,
    "rotate": _number("a number of degrees"),
    "spacing": _LENGTH,
    **dict.fromkeys(["bold", "italic", "caps", "keywords"], bool),
}


def _read(name: str, value: Any) -> Any:
    if name not in _READERS:
        raise ValueError(
            f"text has no argument '{name}'. {suggest(name, [*_READERS, 'style'], 17)}"
        )
    try:
        return _READERS[name](value)
    except ValueError as error:
        raise ValueError(f"`{name}` cannot be '{value}'. {error}") from None


class StyleSheet:
    def __init__(self, fonts: Fonts, game: Game | None = None) -> None:
        self._styles: dict[str, dict[str, Any]] = {}
        self._icons = game.icons if game else {}
        self._keywords = {" ".join(k.split()): v for k, v in game.keywords.items()} if game else {}
        self._pattern = markup.whole_words(self._keywords)
        faults = Diagnostics()
        if game:
            for name in game.styles:
                self._styles[name] = dict(_checked(game, name, fonts, faults))
        faults.raise_errors()

    def style(self, base: TextStyle, style: str | None = None, **arguments: Any) -> TextStyle:
        """`base`, then the named style, then the arguments."""
        own = {name: _read(name, value) for name, value in arguments.items()}
        return base._replace(**(self._named(style) if style else {}) | own)

    def _named(self, name: str) -> dict[str, Any]:
        if name not in self._styles:
            hint = f"{suggest(name, self._styles)} Styles are listed under `styles` in game.yaml."
            raise TextError("unknown-style", f"There is no style '{name}'.", hint)
        return self._styles[name]

    def apply(self, spans: list[Span], base: TextStyle) -> list[tuple[Span, TextStyle]]:
        """Each span with its style. A style asked for by name overrides a keyword's."""
        if any(span.icon for span in spans):
            spans = markup.named_spans(spans, self._is_style)
        if self._pattern and base.keywords:
            spans = markup.keyword_spans(spans, self._pattern, self._keywords)
        styled = []
        for span in spans:
            style = base
            for name in span.styles:
                style = style._replace(**self._named(name))
            styled.append((span, style))
        return styled

    def _is_style(self, name: str) -> bool:
        """`[2]{coin}` is an icon after brackets, unless there is only a style of that name."""
        if name in self._icons:
            return False
        return name in self._styles or bool(markup.ICON_NAME.fullmatch(name))


def _checked(game: Game, name: str, fonts: Fonts, faults: Diagnostics) -> dict[str, Any]:
    style = {}
    for key, value in game.styles[name].items():
        source = game.spec.source_of("styles", name, key)
        try:
            style[key] = _read(key, value)
            if key == "font":
                fonts.require(value)
            elif key in ("fill", "stroke", "shadow") and style[key] is not None:
                _require_colour(key, style[key].colour if key == "shadow" else style[key])
            elif _READERS[key] is bool and not isinstance(value, bool):
                raise ValueError(f"`{key}` cannot be '{value}'. It must be true or false.")
        except TextError as error:
            faults.append(Diagnostic(error.code, source, error.message, error.hint))
        except ValueError as error:
            cause, _, remedy = str(error).partition("'. ")
            faults.append(Diagnostic("bad-style", source, f"In '{name}', {cause}'.", remedy))
    return style


def _require_colour(key: str, value: str) -> None:
    if not re.match(r"none$|url\(#", value) and parse_color(value) is None:
        remedy = 'Write a colour, such as navy or "#b00000", with its quotes.'
        raise ValueError(f"`{key}` cannot be '{value}'. {remedy}")
