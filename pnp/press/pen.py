"""Draws the press's own marks and pages as SVG, for the painter to paint like any face."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from fontTools.misc.transform import Transform

from pnp.content import Box
from pnp.drawing.elements import around, clipped, document, draw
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
        svg = document("".join(self._svg), self.width, self.height)
        return Drawing(svg, self.width, self.height, self.phrases.source, self._parts)

    @contextmanager
    def moved(self, matrix: Transform) -> Iterator[None]:
        start = len(self._svg)
        yield
        group = draw.g(transform=_transform(matrix))
        self._svg[start:] = [around(group, "".join(self._svg[start:]))]

    @contextmanager
    def clipped(self, polygon: Line) -> Iterator[None]:
        start, path = len(self._svg), _path(polygon)
        yield
        inside, name = "".join(self._svg[start:]), f"clip-{digest(path.encode())}"
        self._svg[start:] = [clipped(inside, draw.path(f"{path}Z"), name)]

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
            dots = "0.4 0.7" if dotted else None
            self._paint(draw.path(path, stroke_dasharray=dots), "none", colour, width)

    def polygon(
        self, points: Line, fill: str = "none", stroke: str | None = None, width: float = HAIRLINE
    ) -> None:
        self._paint(draw.path(f"{_path(points)}Z"), fill, stroke, width)

    def rect(
        self,
        box: Box,
        fill: str = "none",
        stroke: str | None = None,
        width: float = HAIRLINE,
        radius: float = 0,
    ) -> None:
        x, y, across, down = (round(side, 3) for side in box)
        self._paint(draw.rect((x, y), (across, down), rx=radius or None), fill, stroke, width)

    def circle(
        self, x: float, y: float, radius: float, fill: str = "none", stroke: str | None = None
    ) -> None:
        self._paint(draw.circle((round(x, 3), round(y, 3)), radius), fill, stroke, 0.3)

    def _paint(self, shape: Any, fill: str, stroke: str | None, width: float) -> None:
        shape.fill(fill)
        if stroke:
            shape.stroke(stroke, width)
        self._svg.append(shape.tostring())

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


def _transform(matrix: Transform) -> str:
    return f"matrix({' '.join(f'{value:.5f}' for value in matrix)})"
