"""The papers we print on, in millimetres."""

from typing import NamedTuple

MARGIN = 6.0  # home printers lose up to this much at each edge, so no cut comes nearer


class Paper(NamedTuple):
    name: str
    width: float
    height: float

    @property
    def title(self) -> str:
        return self.name.capitalize()


PAPERS = {paper.name: paper for paper in (Paper("a4", 210, 297), Paper("letter", 215.9, 279.4))}
