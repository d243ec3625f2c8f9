"""A compiled drawing, and what the preflight wants to know about it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from fontTools.misc.transform import Identity, Transform

from pnp.content import Box, Diagnostic, Source
from pnp.drawing.bitmaps import Bitmap
from pnp.drawing.resampling import Need
from pnp.press.painter.bounds import Bounds, box_of, is_flat, moved, overlap
from pnp.press.painter.fonts import TextRun
from pnp.press.painter.objects import Resource

POINTS_PER_MM = 72 / 25.4


class Text(NamedTuple):
    text: str
    size: float  # in points, if the drawing's units are millimetres
    box: Box  # of its ink, in the drawing's units


class Resolution(NamedTuple):
    source: Source
    dpi: float  # if the drawing's units are millimetres


class Placement(NamedTuple):
    """A bitmap where it lies: `matrix` takes its pixels to the drawing's units."""

    bitmap: Bitmap
    matrix: Transform
    shown: Bounds | None  # in its pixels
    indirect: bool = False  # it is in a mask or a pattern, so its place and size are not known

    def moved(self, matrix: Transform) -> "Placement":
        return self._replace(matrix=matrix.transform(self.matrix))

    def within(self, window: Bounds | None) -> "Placement":
        if not (window and self.shown) or is_flat(self.matrix):
            return self._replace(shown=None)
        return self._replace(shown=overlap(self.shown, moved(window, self.matrix.inverse())))

    @property
    def dpi(self) -> tuple[float, float]:
        """Its resolution across and down, if the drawing's units are millimetres."""
        a, b, c, d, _, _ = self.matrix
        return 25.4 / max(math.hypot(a, b), 1e-12), 25.4 / max(math.hypot(c, d), 1e-12)


class Needs(dict[str, Need]):
    """What is needed of each bitmap that shows, by its key."""

    def add(self, placement: Placement) -> None:
        bitmap = placement.bitmap
        if placement.indirect:
            self[bitmap.key] = Need((0, 0, bitmap.width, bitmap.height), (0, 0))
        elif placement.shown:
            need = Need(placement.shown, placement.dpi)
            self[bitmap.key] = need.join(self.get(bitmap.key, need))


class Inset(NamedTuple):
    plate: "Plate"
    matrix: Transform


Mark = TextRun | Inset | Placement


@dataclass(frozen=True, slots=True, eq=False)
class Plate:
    form: Resource | None  # None if the drawing is blank
    marks: tuple[TextRun | Inset, ...] = ()
    notes: tuple[Diagnostic, ...] = ()
    weight: int = 1  # elements drawn, each use counted
    scalable: bool = True  # nothing in it was rasterised, so it serves at any size
    bitmaps: tuple[Placement, ...] = ()  # those of its insets too

    @property
    def texts(self) -> list[Text]:
        return [_text(run, at) for run, at in self._runs(Identity) if run.text.strip()]

    @property
    def images(self) -> list[Resolution]:
        return [
            Resolution(each.bitmap.source, min(each.dpi))
            for each in self.bitmaps
            if not (each.bitmap.rasterised or each.indirect)
        ]

    def _runs(self, outer: Transform) -> Iterator[tuple[TextRun, Transform]]:
        for mark in self.marks:
            matrix = mark.matrix if outer is Identity else outer.transform(mark.matrix)
            if isinstance(mark, Inset):
                yield from mark.plate._runs(matrix)
            else:
                yield mark, matrix


def bitmap_plate(bitmap: Bitmap) -> Plate:
    whole = Placement(bitmap, Identity, (0, 0, bitmap.width, bitmap.height))
    form = Resource("XObject", bitmap.digest, bitmap=bitmap)
    return Plate(form, notes=bitmap.notes, bitmaps=(whole,))


def _text(run: TextRun, matrix: Transform) -> Text:
    upright = math.hypot(matrix.yx, matrix.yy)
    return Text(run.text, run.size * upright * POINTS_PER_MM, box_of(moved(run.ink, matrix)))
