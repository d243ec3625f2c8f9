"""Texts that print over one another."""

from collections.abc import Iterator

from pnp.press.painter.bounds import box_of, moved, overlap
from pnp.press.painter.fonts import TextRun
from pnp.press.painter.plate import Plate

_SHARE = 0.35  # of the shorter one's height; tight lines interlock by less


def collisions(plate: Plate) -> Iterator[tuple[str, str]]:
    """Pairs of level texts that overlap. The same words twice are a shadow, and pass."""
    inks = sorted(
        (
            (moved(run.ink, run.matrix), run.text.strip())
            for run in plate.marks
            if isinstance(run, TextRun) and run.text.strip() and not run.matrix.xy
        ),
        key=lambda each: each[0][1],
    )
    for index, (ink, text) in enumerate(inks, 1):
        for other, words in inks[index:]:
            if other[1] > ink[3]:
                break
            if words != text and (shared := overlap(ink, other)):
                least = _SHARE * min(box_of(ink).height, box_of(other).height)
                if min(box_of(shared)[2:]) > least:
                    yield text, words
