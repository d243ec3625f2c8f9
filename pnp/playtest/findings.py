"""What a report is made of: sections that make claims and show their evidence."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pnp.content.scene import Piece, Scene
from pnp.playtest.estimates import Estimate
from pnp.playtest.formatting import Unit
from pnp.playtest.verdicts import Verdict, any_of

_OPENINGS = {"found": "Found:", "ruled out": "Ruled out: that", "undecided": "Undecided: whether"}


class Claim(NamedTuple):
    """Something that might be true of the game, and what the games say of it."""

    verdict: Verdict
    subject: str  # a clause, such as "skill pays"
    evidence: str = ""
    worry: Verdict | None = "found"  # the verdict that the designer should look into
    command: str = ""  # that would test a fix

    @property
    def text(self) -> str:
        return f"{_OPENINGS[self.verdict]} {self.subject}. {self.evidence}".rstrip()


def summarised(claims: Sequence[Claim], subject: str, evidence: str = "") -> list[Claim]:
    """Those of some like claims that are found. If none is, one claim on `subject` for them all."""
    found = [claim for claim in claims if claim.verdict == "found"]
    return found or [Claim(any_of(claim.verdict for claim in claims), subject, evidence)]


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
    figures: Mapping[str, str | Cell]


class Gallery(NamedTuple):
    title: str
    portraits: Sequence[Portrait]


Exhibit = Bars | Spread | DataTable | Diagram | Gallery


@dataclass
class Section:
    title: str
    method: str
    exhibits: list[Exhibit] = field(default_factory=list)
    facts: list[str] = field(default_factory=list)  # figures that answer no question
    claims: list[Claim] = field(default_factory=list)
    data: dict[str, list[Any]] = field(default_factory=dict)  # for the report's JSON, by key


class Finding(NamedTuple):
    section: int
    text: str
    verdict: Verdict | None = None  # a fact has none
    warning: bool = False
    command: str = ""


def findings_of(sections: Sequence[Section]) -> list[Finding]:
    """Warnings first, then the other verdicts, then the facts."""
    findings = []
    for index, section in enumerate(sections):
        findings += [
            Finding(index, claim.text, claim.verdict, claim.verdict == claim.worry, claim.command)
            for claim in section.claims
        ]
        findings += [Finding(index, fact) for fact in section.facts]
    order = ["found", "undecided", "ruled out", None]
    return sorted(findings, key=lambda each: (not each.warning, order.index(each.verdict)))
