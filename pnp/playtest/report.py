"""One page that tells a designer whether the game is sound: findings first, then the evidence."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from pnp.content.scene import Scene
from pnp.playtest import sections as common
from pnp.playtest.findings import Diagram, Finding, Gallery, Section, judge
from pnp.playtest.lab import Lab
from pnp.playtest.measures import measures_of
from pnp.playtest.page import fill, inline, shared_art
from pnp.render import Renderer

COLUMNS = 40  # at most, in a histogram


@runtime_checkable
class Reporter(Protocol):
    """An engine's measures, if they add sections to the report."""

    def sections(self, lab: Lab) -> Iterable[Section]: ...


class Report(NamedTuple):
    findings: list[Finding]
    html: bytes


def report(lab: Lab, overrides: Sequence[str] = ()) -> Report:
    renderer, measures = Renderer(lab.engine.game, lab.engine), measures_of(lab.engine)
    sections = [common.length(lab)]
    if lab.players > 1:  # a player alone always leads, and always wins
        sections = [common.seats(lab), *sections, common.tension(lab), common.ladder(lab)]
    sections += measures.sections(lab) if isinstance(measures, Reporter) else ()
    findings = sorted(judge(sections), key=lambda finding: not finding.warning)
    drawings = {key: renderer.scene(scene) for key, scene in _scenes(sections)}
    html = fill(
        "report.html.j2",
        lab=lab,
        game=lab.engine.game,
        overrides=overrides,
        bots=dict.fromkeys(bot for table in lab.tables for bot in table),
        sections=sections,
        findings=findings,
        comparisons=sum(len(section.claims) for section in sections),
        shared_art=shared_art(drawings.values(), renderer.fonts),
        picture=lambda exhibit: inline(drawings[id(exhibit)], renderer.fonts),
        columns=_columns,
    )
    return Report(findings, html)


def _scenes(sections: Sequence[Section]) -> Iterator[tuple[int, Scene]]:
    for exhibit in (exhibit for section in sections for exhibit in section.exhibits):
        if isinstance(exhibit, Diagram):
            yield id(exhibit), exhibit.scene
        elif isinstance(exhibit, Gallery):
            yield from ((id(each), Scene((each.piece,))) for each in exhibit.portraits)


def _columns(counts: Mapping[int, int]) -> list[tuple[int, int, int]]:
    """A histogram's bars: the first and last value in each, and how many cases."""
    low, high = min(counts, default=0), max(counts, default=0)
    step = (high - low) // COLUMNS + 1
    bars: Counter[int] = Counter()
    for value, count in counts.items():
        bars[value - (value - low) % step] += count
    return [(start, start + step - 1, bars[start]) for start in range(low, high + 1, step)]
