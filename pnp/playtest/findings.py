"""What a report is made of: sections that make claims and show their evidence."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pnp.content.scene import Piece, Scene
from pnp.playtest.estimates import Estimate, holm
from pnp.playtest.formatting import Unit


class Claim(NamedTuple):
    """Printed only if it stands out from the noise. Make one for every comparison looked at."""

    p_value: float
    text: str
    warning: bool = True
    otherwise: str = ""  # said if it does not stand


class Cell(NamedTuple):
    estimate: Estimate
    unit: Unit = "rate"


class Bars(NamedTuple):
    title: str
    rows: Mapping[str, Estimate]
    even: float | None = None  # where a line marks an even share


class Spread(NamedTuple):
    title: str
    counts: Mapping[int, int]
    of: str = "games"  # what is counted


class DataTable(NamedTuple):
    """A table whose first column names the rows."""

    title: str
    head: Sequence[str]
    rows: Sequence[Sequence[str | Cell]]


class Diagram(NamedTuple):
    title: str
    scene: Scene
    wide: bool = False


class Portrait(NamedTuple):
    name: str
    piece: Piece
    figures: Mapping[str, Cell]


class Gallery(NamedTuple):
    title: str
    portraits: Sequence[Portrait]


Exhibit = Bars | Spread | DataTable | Diagram | Gallery


@dataclass
class Section:
    title: str
    method: str
    exhibits: list[Exhibit] = field(default_factory=list)
    facts: list[str] = field(default_factory=list)  # they compare nothing, so need no test
    claims: list[Claim] = field(default_factory=list)
    otherwise: str = ""  # said when no claim stands


class Finding(NamedTuple):
    section: int
    text: str
    warning: bool = False


def judge(sections: Sequence[Section]) -> list[Finding]:
    """What may be said, with one allowance for noise shared by the whole report."""
    verdicts = iter(holm([claim.p_value for section in sections for claim in section.claims]))
    findings = []
    for index, section in enumerate(sections):
        judged = [(claim, next(verdicts)) for claim in section.claims]
        standing = [Finding(index, claim.text, claim.warning) for claim, stands in judged if stands]
        plain = [claim.otherwise for claim, stands in judged if not stands]
        plain += [section.otherwise * (not standing), *section.facts]
        findings += standing + [Finding(index, text) for text in plain if text]
    return findings
