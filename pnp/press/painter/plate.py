"""A compiled drawing, and what the preflight wants to know about it."""

import math
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from fontTools.misc.transform import Identity, Transform
from reportlab.pdfbase.pdfmetrics import getFont

from pnp.content import Box, Diagnostic, Source
from pnp.press.painter.bounds import box_of, moved
from pnp.press.painter.objects import Resource, TextRun

POINTS_PER_MM = 72 / 25.4


class Text(NamedTuple):
    text: str
    size: float  # in points, if the drawing's units are millimetres
    box: Box  # of its ink, in the drawing's units


class Resolution(NamedTuple):
    source: Source
    dpi: float  # if the drawing's units are millimetres


class Pixels(NamedTuple):
    """A bitmap where it lies: `matrix` takes its pixels to the drawing's units."""

    source: Source
    matrix: Transform


class Inset(NamedTuple):
    plate: "Plate"
    matrix: Transform


Mark = TextRun | Pixels | Inset


@dataclass(frozen=True, slots=True, eq=False)
class Plate:
    form: Resource | None  # None if the drawing is blank
    marks: tuple[Mark, ...] = ()
    notes: tuple[Diagnostic, ...] = ()
    weight: int = 1  # elements drawn, each use counted
    scalable: bool = True  # nothing in it was rasterised, so it serves at any size

    @property
    def texts(self) -> list[Text]:
        marks = self._marks(Identity)
        return [
            _text(run, at) for run, at in marks if isinstance(run, TextRun) and run.text.strip()
        ]

    @property
    def images(self) -> list[Resolution]:
        return [
            Resolution(mark.source, 25.4 / max(math.hypot(*at[:2]), math.hypot(*at[2:4]), 1e-12))
            for mark, at in self._marks(Identity)
            if isinstance(mark, Pixels)
        ]

    def _marks(self, outer: Transform) -> Iterator[tuple[TextRun | Pixels, Transform]]:
        for mark in self.marks:
            matrix = mark.matrix if outer is Identity else outer.transform(mark.matrix)
            if isinstance(mark, Inset):
                yield from mark.plate._marks(matrix)
            else:
                yield mark, matrix


def _text(run: TextRun, matrix: Transform) -> Text:
    text, size = run.text, run.size
    left = run.x + run.font.width(text[: len(text) - len(text.lstrip())], size)
    right = run.x + run.width - run.font.width(text[len(text.rstrip()) :], size)
    lows, highs = zip(*(_extent(run.font.name, each) for each in set(text.strip())), strict=True)
    ink = left, run.y - max(highs) * size, right, run.y - min(lows) * size
    upright = math.hypot(matrix.yx, matrix.yy)
    return Text(text, size * upright * POINTS_PER_MM, box_of(moved(ink, matrix)))


@lru_cache(4096)
def _extent(font: str, character: str) -> tuple[float, float]:
    """The bottom and top of a glyph above the baseline, per unit of size."""
    face = getFont(font).face
    glyph = face.charToGlyph.get(ord(character), 0)
    start, end = face.glyphPos[glyph : glyph + 2]
    if start == end:
        return 0.0, 0.0
    _, _, low, _, high = struct.unpack(
        ">5h", face.get_chunk(face.get_table_pos("glyf")[0] + start, 10)
    )
    return low / face.unitsPerEm, high / face.unitsPerEm
