"""Draws the press's own marks and pages as SVG, for the painter to paint like any face."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from html import escape
from typing import Any

from fontTools.misc.transform import Transform

from pnp.content import Box
from pnp.drawing.parts import Drawing, Part, digest
from pnp.press.geometry import Line
from pnp.press.phrases import Marked, Phrasebook, literal
from pnp.typesetting.fonts import TextError
from pnp.typesetting.text import POINT, measure, typeset

HAIRLINE = 0.15
GREY = "#555555"
LEADING = 1.3


class Pen:
    def __init__(self, width: float, height: float, phrases: Phrasebook) -> None:
        self.width, self.height, self.phrases = width, height, phrases
        self._svg: list[str] = []
        self._parts: dict[str, Part] = {}

    def drawing(self) -> Drawing:
        head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self.width} {self.height}">'
        svg = "".join([head, *self._svg, "</svg>"])
        return Drawing(svg, self.width, self.height, self.phrases.source, self._parts)

    @contextmanager
    def moved(self, matrix: Transform) -> Iterator[None]:
        self._svg.append(f'<g transform="{_transform(matrix)}">')
        yield
        self._svg.append("</g>")

    @contextmanager
    def clipped(self, polygon: Line) -> Iterator[None]:
        name = f"clip-{digest(_path(polygon).encode())}"
        self._svg.append(f'<clipPath id="{name}"><path d="{_path(polygon)}Z"/></clipPath>')
        self._svg.append(f'<g clip-path="url(#{name})">')
        yield
        self._svg.append("</g>")

    def paste(self, other: "Pen", matrix: Transform) -> None:
        """All that another pen has drawn: how something is measured before it is placed."""
        self._parts |= other._parts
        with self.moved(matrix):
            self._svg += other._svg

    def use(self, drawing: Drawing, matrix: Transform) -> None:
        """Another drawing, cut to its own size."""
        self._parts[drawing.key] = drawing
        self._svg.append(f'<use href="#{drawing.key}" transform="{_transform(matrix)}"/>')

    def lines(
        self,
        lines: Iterable[Line],
        colour: str = "black",
        width: float = HAIRLINE,
        *,
        dotted: bool = False,
    ) -> None:
        if path := "".join(map(_path, lines)):
            dots = ' stroke-dasharray="0.4 0.7"' if dotted else ""
            self._svg.append(f'<path d="{path}"{_paint("none", colour, width)}{dots}/>')

    def polygon(
        self, points: Line, fill: str = "none", stroke: str | None = None, width: float = HAIRLINE
    ) -> None:
        self._svg.append(f'<path d="{_path(points)}Z"{_paint(fill, stroke, width)}/>')

    def rect(
        self,
        box: Box,
        fill: str = "none",
        stroke: str | None = None,
        width: float = HAIRLINE,
        radius: float = 0,
    ) -> None:
        place = 'x="{:.3f}" y="{:.3f}" width="{:.3f}" height="{:.3f}"'.format(*box)
        corners = f' rx="{radius}"' if radius else ""
        self._svg.append(f"<rect {place}{corners}{_paint(fill, stroke, width)}/>")

    def circle(
        self, x: float, y: float, radius: float, fill: str = "none", stroke: str | None = None
    ) -> None:
        self._svg.append(f'<circle cx="{x:g}" cy="{y:g}" r="{radius}"{_paint(fill, stroke, 0.3)}/>')

    def label(self, text: str, box: Box, size: float, least: float = 0, **style: Any) -> None:
        """Text in the middle of a box's height. What cannot shrink to fit ends in an ellipsis."""
        text = literal(text)
        style = {"size": size, "min_size": least or size, "valign": "middle", **style}
        while True:
            try:
                self._svg.append(typeset(self.phrases.fonts, text, *box, **style))
                return
            except TextError as error:
                if error.code != "text-overflow" or len(text) < 2:
                    raise self.phrases.fault(error) from None
                text = Marked(text[: int(len(text) * 0.9) - 1].rstrip(" \\*") + "…")

    def paragraph(
        self, text: str, x: float, y: float, width: float, size: float, **style: Any
    ) -> float:
        """Text that takes as many lines as it needs. Returns their height."""
        style = {"size": size, "min_size": size / 2, "leading": LEADING, **style}
        fonts, text = self.phrases.fonts, literal(text)
        try:
            self._svg.append(typeset(fonts, text, x, y, width, 1e6, **style))
            return measure(fonts, text, width, **style).lines * size * LEADING * POINT
        except TextError as error:
            raise self.phrases.fault(error) from None


def _path(points: Line) -> str:
    return "M" + "L".join(f"{x:.3f} {y:.3f}" for x, y in points)


def _paint(fill: str, stroke: str | None, width: float) -> str:
    line = f' stroke="{escape(stroke)}" stroke-width="{width}"' if stroke else ""
    return f' fill="{escape(fill)}"{line}'


def _transform(matrix: Transform) -> str:
    return f"matrix({' '.join(f'{value:.5f}' for value in matrix)})"
