"""One page that tells a designer whether the game is sound: findings first, then the evidence."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol, runtime_checkable

from pnp.content import Game
from pnp.content.scene import Scene
from pnp.drawing.parts import Drawing
from pnp.playtest import charts
from pnp.playtest import sections as common
from pnp.playtest.decks.sections import deck_sections
from pnp.playtest.findings import Diagram, Finding, Gallery, Section, judge
from pnp.playtest.lab import Lab
from pnp.playtest.measures import has_rivals, measures_of
from pnp.playtest.page import fill, inline, shared_art
from pnp.playtest.spoiler import spoiler
from pnp.playtest.strength import strength
from pnp.render import Renderer


@runtime_checkable
class Reporter(Protocol):
    """An engine's measures, if they add sections to the report."""

    def sections(self, lab: Lab) -> Iterable[Section]: ...


class Page(NamedTuple):
    findings: list[Finding]
    html: bytes


class Report:
    """Making one rehearses it on a game or two, so that a missing template costs no long wait.

    With no `lab`, it describes the decks alone.
    """

    def __init__(self, game: Game, lab: Lab | None, seed: int) -> None:
        self.game, self.lab, self.seed = game, lab, seed
        self._renderer = Renderer(game, lab.engine if lab else None)
        self._draw(self._sections(lab and replace(lab, games=1, jobs=1, ladder=False)))

    def make(self) -> Page:
        lab, fonts, sections = self.lab, self._renderer.fonts, self._sections(self.lab)
        findings = sorted(judge(sections), key=lambda finding: not finding.warning)
        drawings = self._draw(sections)
        html = fill(
            "report.html.j2",
            lab=lab,
            game=self.game,
            bots=dict.fromkeys(bot for table in (lab.tables if lab else ()) for bot in table),
            sections=sections,
            findings=findings,
            comparisons=sum(len(section.claims) for section in sections),
            shared_art=shared_art(drawings.values(), fonts),
            picture=lambda exhibit: inline(drawings[id(exhibit)], fonts),
            charts=charts,
        )
        return Page(findings, html)

    def _sections(self, lab: Lab | None) -> list[Section]:
        if lab is None:
            return deck_sections(self.game, self.seed)
        if has_rivals(lab.engine, lab.players):
            sections = [common.seats(lab), common.length(lab), common.tension(lab)]
            # An engine with a spoiler of its own reports on that, and a fixed length defeats any.
            fixed = len(lab.by_players[lab.players].histograms["rounds"]) == 1
            if not fixed and "spoiler" not in lab.engine.bots():
                sections.append(spoiler(lab))
        else:
            sections = [common.results(lab), common.length(lab)]
        measures = measures_of(lab.engine)
        own = measures.sections(lab) if isinstance(measures, Reporter) else ()
        return [strength(lab), *sections, *own]

    def _draw(self, sections: Sequence[Section]) -> dict[int, Drawing]:
        return {key: self._renderer.scene(scene) for key, scene in _scenes(sections)}


def _scenes(sections: Sequence[Section]) -> Iterator[tuple[int, Scene]]:
    for exhibit in (exhibit for section in sections for exhibit in section.exhibits):
        if isinstance(exhibit, Diagram):
            yield id(exhibit), exhibit.scene
        elif isinstance(exhibit, Gallery):
            yield from ((id(each), Scene((each.piece,))) for each in exhibit.portraits)
