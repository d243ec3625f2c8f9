"""Texts that print over one another."""

from collections.abc import Iterator
from typing import NamedTuple

from pnp.press.painter.bounds import box_of, moved, overlap
from pnp.press.painter.fonts import TextRun
from pnp.press.painter.plate import Plate

_SHARE = 0.35  # of the shorter one's height; tight lines interlock by less
_ILLEGIBLE = 0.4  # ems of the larger one, each way; a watermark's letters are larger than that


class Collision(NamedTuple):
    first: str
    second: str
    illegible: bool


def collisions(plate: Plate) -> Iterator[Collision]:
    """Among a drawing's own level texts. The same words twice are a shadow or an outline."""
    inks = sorted(
        (
            (moved(run.ink, run.matrix), run.text.strip(), run.size * abs(run.matrix.yy))
            for run in plate.marks
            if isinstance(run, TextRun) and run.text.strip() and not run.matrix.xy
        ),
        key=lambda each: each[0][1],
    )
    for index, (ink, text, em) in enumerate(inks, 1):
        for other, words, other_em in inks[index:]:
            if other[1] > ink[3]:
                break
            if words != text and (shared := overlap(ink, other)):
                depth = min(box_of(shared)[2:])
                if depth > _SHARE * min(box_of(ink).height, box_of(other).height):
                    yield Collision(text, words, depth > _ILLEGIBLE * max(em, other_em))
