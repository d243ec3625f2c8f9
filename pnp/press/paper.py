"""The papers we print on, upright and in millimetres."""

import re
from typing import NamedTuple

MARGIN = 6.0  # home printers lose up to this much at each edge, so no cut comes nearer
SHORTEST, LONGEST = 50, 1500  # of a paper's sides

_SIZE = re.compile(r"(\d+(?:\.\d+)?) *(mm|in|) *[x×] *(\d+(?:\.\d+)?) *(mm|in|)")
_LEGIBLE = 0.8, 1.5  # how far a page of text may be reduced, and is worth enlarging


class Paper(NamedTuple):
    name: str  # as it stands in the names of files
    width: float
    height: float

    @property
    def title(self) -> str:
        size = _SIZE.fullmatch(self.name)
        return f"{size[1]} × {size[3]} {size[4] or 'mm'}" if size else self.name.capitalize()

    def for_text(self) -> tuple["Paper", float]:
        """The page on which the guide and the rules are set, and the scale at which it prints.

        Their text needs the width of A4 and the height of Letter. Where a paper is far from that
        size, they are made for one of those two instead.
        """
        scale = min(self.width / A4.width, self.height / LETTER.height)
        if not _LEGIBLE[0] <= scale <= _LEGIBLE[1]:
            return LETTER if self.name.endswith("in") else A4, 1
        if 1 <= scale < 1.1:
            return self, 1
        return Paper(self.name, self.width / scale, self.height / scale), scale


A4, LETTER = Paper("a4", 210, 297), Paper("letter", 215.9, 279.4)
PAPERS = {paper.name: paper for paper in (A4, LETTER)}
"""Those that a game is printed on by default."""

_OTHERS = Paper("a3", 297, 420), Paper("legal", 215.9, 355.6), Paper("tabloid", 279.4, 431.8)
_NAMED = PAPERS | {paper.name: paper for paper in _OTHERS}


def paper_named(name: str) -> Paper:
    """By its name, or by a size such as 200x250 or 8x10in. A ValueError says what to give."""
    if (name := name.strip().lower()) in _NAMED:
        return _NAMED[name]
    size = _SIZE.fullmatch(name)
    if not size or size[2] not in ("", size[4]):
        raise ValueError(
            f"Give {', '.join(_NAMED)}, or a size such as 148x210 or 8x10in, not '{name}'."
        )
    inches = size[4] == "in"
    sides = sorted((float(size[1]), float(size[3])))
    width, height = (round(side * (25.4 if inches else 1), 4) for side in sides)
    if width < SHORTEST or height > LONGEST:
        unit = "" if inches else " For inches, end it with `in`."
        raise ValueError(f"Each side must be from {SHORTEST} to {LONGEST} mm.{unit}")
    return Paper(f"{sides[0]:g}x{sides[1]:g}{'in' * inches}", width, height)
