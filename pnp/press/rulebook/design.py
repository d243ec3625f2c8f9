"""What a rulebook looks like: the options under `data.rulebook`, and the page that it is set on."""

from collections.abc import Iterator, Mapping
from html import escape
from typing import Any, NamedTuple

from pnp.content import Diagnostic, Game, Size, suggest
from pnp.content.diagnostic import Severity
from pnp.press.paper import Paper
from pnp.typesetting import bidi
from pnp.typesetting.fonts import TEXT_FONT, Fonts, TextError
from pnp.typesetting.styles import TextStyle

FULL_MEASURE = 172.0  # mm of text across a whole sheet; the same on every paper
COLUMN_GAP = 7.0

_DEFAULTS: dict[str, Any] = {
    "heading_font": "Fira Sans Black",
    "body_font": TEXT_FONT,
    "accent": "#1d2340",
    "tint": "#eeeeee",
    "columns": 1,
    "contents": False,
    "links": "print",
}
_CHOICES: dict[str, tuple[Any, ...]] = {
    "columns": (1, 2),
    "contents": (True, False),
    "links": ("print", "click"),
}


class Format(NamedTuple):
    """A kind of page. Lengths are in millimetres, and hold on the smaller of the two papers."""

    measure: float
    top: float
    bottom: float
    depth: float  # of the text
    cover: Size
    sizes: tuple[float, float, float, float]  # in points: body, cell, caption and footer
    headings: tuple[float, float, float]


SHEET = Format(FULL_MEASURE, 16, 22, 240, Size(190, 255), (11, 10, 9, 8), (26, 17, 12.5))
COLUMNS = SHEET._replace(sizes=(10, 9, 9, 8), headings=(26, 15, 11.5))
BOOKLET = Format(120, 11, 18, 181, Size(126, 196), (9.5, 9, 9, 9), (20, 14, 11))


class BookDesign:
    def __init__(self, game: Game, ink: str, booklet: bool) -> None:
        given = game.data.get("rulebook")
        options = _DEFAULTS | {
            key: value
            for key, value in (given.items() if isinstance(given, Mapping) else ())
            if value in _CHOICES.get(key, [value])
        }
        self.booklet, self.rtl = booklet, bidi.is_rtl(game.language)
        self.columns: int = 1 if booklet else int(options["columns"])
        self.format = BOOKLET if booklet else COLUMNS if self.columns > 1 else SHEET
        self.column = (self.format.measure - COLUMN_GAP * (self.columns - 1)) / self.columns
        self.tallest = self.format.depth - 35  # a picture leaves room for a heading and a caption
        self.contents, self.addresses = bool(options["contents"]), options["links"] == "print"
        self.accent = str(options["accent"]) if ink == "colour" else "black"
        self.rule = escape(self.accent)
        self.tint = escape(str(options["tint"])) if ink == "colour" else "none"

        body, cell, caption, footer = self.format.sizes
        self.body = TextStyle(body, font=str(options["body_font"]), fill="#1c1c1c", leading=1.33)
        self.cell = self.body._replace(size=cell, leading=1.28)
        self.caption = self.body._replace(
            size=caption, leading=1.25, fill="#444444", align="center"
        )
        self.footer = self.body._replace(size=footer, fill="#555555", keywords=False)
        fonts = str(options["heading_font"]), str(options["heading_font"]), self.body.font
        self.headings = [
            TextStyle(size, font=font, fill=self.accent, bold=True, keywords=False)
            for size, font in zip(self.format.headings, fonts, strict=True)
        ]

    def page(self, paper: Paper) -> Size:
        if self.booklet:
            return Size(paper.height / 2, paper.width)
        return Size(paper.width, paper.height)


def check_options(game: Game, markdown: str, fonts: Fonts) -> Iterator[Diagnostic]:
    """Report unknown options, bearing in mind that the rulebook's text may read them."""
    given = game.data.get("rulebook")
    for key, value in given.items() if isinstance(given, Mapping) else ():
        source = game.data.source_of("rulebook", key)
        if key not in _DEFAULTS and f"rulebook.{key}" not in markdown:
            hint = suggest("body_font" if key == "font" else key, _DEFAULTS)
            severity: Severity = "warning" if hint.startswith("Did you mean") else "note"
            message = f"The rulebook has no option '{key}'."
            yield Diagnostic("unknown-option", source, message, hint, severity)
        elif value not in _CHOICES.get(key, [value]):
            choices = " or ".join(str(each).lower() for each in _CHOICES[key])
            message = f"The rulebook's `{key}` cannot be '{value}', so it is ignored."
            yield Diagnostic("unknown-option", source, message, f"Write {choices}.", "warning")
        elif key in ("heading_font", "body_font"):
            try:
                fonts.require(str(value))
            except TextError as error:
                yield Diagnostic(error.code, source, error.message, error.hint)
