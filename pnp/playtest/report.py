"""One page that tells a designer whether the game is sound: findings first, then the evidence."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, Protocol, runtime_checkable

from pnp.content import Game
from pnp.content.scene import Scene
from pnp.drawing.parts import Drawing
from pnp.playtest import charts
from pnp.playtest import sections as common
from pnp.playtest.decks.sections import deck_sections
from pnp.playtest.findings import Diagram, Finding, Gallery, Section, findings_of
from pnp.playtest.lab import Lab
from pnp.playtest.measures import has_rivals, measures_of
from pnp.playtest.page import fill, inline, shared_art
from pnp.playtest.seats import seats, with_stronger_bots
from pnp.playtest.spoiler import spoiler
from pnp.playtest.strength import strength
from pnp.render import Renderer


@runtime_checkable
class Reporter(Protocol):
    """An engine's measures, if they add sections to the report."""

    def sections(self, lab: Lab) -> Iterable[Section]: ...


class Page(NamedTuple):
    findings: list[Finding]
    data: dict[str, list[Any]]  # the verdicts on seats and cards, for programs
    html: bytes


class Report:
    """With no `lab`, it describes the decks alone."""

    def __init__(self, game: Game, lab: Lab | None, seed: int) -> None:
        self.game, self.lab, self.seed = game, lab, seed
        self._renderer = Renderer(game, lab.engine if lab else None)
        # A rehearsal on a random game or two, so that a missing template costs no long wait.
        if lab:
            tables = [("random",) * len(table) for table in lab.tables]
            self._draw(_own_sections(Lab(lab.engine, tables, games=1, jobs=1)))

    def make(self) -> Page:
        lab, fonts = self.lab, self._renderer.fonts
        sections = _sections(lab) if lab else deck_sections(self.game, self.seed)
        findings, drawings = findings_of(sections), self._draw(sections)
        html = fill(
            "report.html.j2",
            lab=lab,
            game=self.game,
            sections=sections,
            findings=findings,
            shared_art=shared_art(drawings.values(), fonts),
            picture=lambda exhibit: inline(drawings[id(exhibit)], fonts),
            charts=charts,
        )
        data = {
            key: [entry for section in sections for entry in section.data.get(key, ())]
            for key in ("seats", "cards")
        }
        return Page(findings, data, html)

    def _draw(self, sections: Sequence[Section]) -> dict[int, Drawing]:
        return {key: self._renderer.scene(scene) for key, scene in _scenes(sections)}


def _sections(lab: Lab) -> list[Section]:
    bots, stronger = strength(lab)
    if not has_rivals(lab.engine, lab.players):
        return [bots, common.results(lab), common.length(lab), *_own_sections(lab)]
    # An engine with a spoiler of its own reports on that, and a fixed length defeats any.
    fixed = len(lab.by_players[lab.players].histograms["rounds"]) == 1
    again = with_stronger_bots(lab, stronger)
    spoilable = not fixed and "spoiler" not in lab.engine.bots() and lab.bots != ["random"]
    rest = [*([spoiler(lab)] if spoilable else []), *_own_sections(lab)]
    lab.play_on()
    return [bots, seats(lab, again), common.length(lab), common.tension(lab), *rest]


def _own_sections(lab: Lab) -> list[Section]:
    measures = measures_of(lab.engine)
    return list(measures.sections(lab)) if isinstance(measures, Reporter) else []


def _scenes(sections: Sequence[Section]) -> Iterator[tuple[int, Scene]]:
    for exhibit in (exhibit for section in sections for exhibit in section.exhibits):
        if isinstance(exhibit, Diagram):
            yield id(exhibit), exhibit.scene
        elif isinstance(exhibit, Gallery):
            yield from ((id(each), Scene((each.piece,))) for each in exhibit.portraits)
