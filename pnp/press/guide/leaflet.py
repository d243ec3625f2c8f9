"""The look that the press's one-page documents share."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from fontTools.misc.transform import Identity

from pnp.content import Box, Game
from pnp.drawing.parts import Drawing
from pnp.press.imposition.layout import Setup
from pnp.press.imposition.sheets import set_preferences
from pnp.press.painter import Document, Painter
from pnp.press.pen import Pen
from pnp.press.phrases import Marked, literal

WIDTH = 184.0  # of the text, on either paper
TOP = 11.0
BANNER = 33.0
HEADING = 8.0


class Theme(NamedTuple):
    heading_font: str = "Fira Sans Black"
    accent: str = "#1d2340"
    tint: str = "#eeeeee"

    @classmethod
    def of(cls, game: Game, ink: str = "colour") -> "Theme":
        """The font and colours of the game's rulebook."""
        own = game.data.get("rulebook")
        own = own if isinstance(own, Mapping) else {}
        theme = cls(**{key: str(own[key]) for key in cls._fields if own.get(key)})
        return theme._replace(accent="black", tint="white") if ink == "low" else theme

    def panel(self, pen: Pen, box: Box) -> None:
        pen.rect(box, self.tint, self.accent if self.tint == "white" else None, 0.25, radius=2.5)

    def banner(
        self, pen: Pen, title: str, subtitle: str, facts: Iterable[str], width: float
    ) -> None:
        """The head of a page, BANNER high, with its words in the left `width`."""
        self.panel(pen, Box(0, 0, WIDTH, BANNER))
        width -= 7
        pen.label(title, Box(7, 4, width, 13), 28, 10, font=self.heading_font, fill=self.accent)
        pen.label(subtitle, Box(7, 17, width, 6.5), 13, 8, bold=True)
        pen.label(
            Marked(" · ".join(literal(fact) for fact in facts if fact)),
            Box(7, 23.5, width, 5),
            9.5,
            7,
        )

    def heading(self, pen: Pen, text: str, y: float, width: float, number: int = 0) -> float:
        """Draw a heading. Returns where the text under it starts."""
        x = 7.5 if number else 0
        if number:
            solid = self.tint != "white"
            pen.circle(2.8, y + 3, 2.7, self.accent if solid else "white", self.accent)
            ink = "white" if solid else "black"
            pen.label(str(number), Box(0, y, 5.6, 6), 10, bold=True, fill=ink, align="center")
        pen.label(text, Box(x, y, width - x, 6), 13, 8, font=self.heading_font, fill=self.accent)
        return y + HEADING


def leaflet_pdf(
    painter: Painter,
    pages: Iterable[Drawing],
    setup: Setup,
    title: str,
    language: str,
    subject: str = "",
) -> bytes:
    pages = list(pages)
    document = Document(painter, title, language, subject)
    set_preferences(document, setup, duplex=len(pages) > 1)
    for page in pages:
        with document.page(page.width, page.height):
            document.draw(page, Identity)
    return document.finish()
