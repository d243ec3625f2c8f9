"""The one-page guide to printing and making a game: how it is laid out. steps.py has its words."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, count
from typing import NamedTuple

from fontTools.misc.transform import Identity, Offset

from pnp.content import Box, Game
from pnp.drawing.parts import Drawing
from pnp.press.guide import figures
from pnp.press.guide.leaflet import BANNER, TOP, WIDTH, Theme
from pnp.press.guide.steps import Assembly, Steps
from pnp.press.imposition import legends
from pnp.press.imposition.layout import Page, Setup
from pnp.press.imposition.run import PrintRun
from pnp.press.pen import GREY, Pen
from pnp.press.phrases import Marked, Phrasebook, literal

GAP = 8.0
COLUMN = (WIDTH - GAP) / 2
FOOT = 17.0
ROW = 13.5
FIGURE = 30.0
SIZES = 10, 9.5, 9, 8.5, 8, 7.5  # points: the largest that keeps to one page
MOST_SHEETS = 12


class Guide(NamedTuple):
    game: Game
    setup: Setup
    ink: str
    runs: Sequence[PrintRun]
    rules_pages: int  # 0 without a rulebook
    files: Mapping[str, str]  # each part's file name
    faces: figures.Faces
    phrases: Phrasebook
    booklet: bool = False  # then `rules_pages` counts both sides of its sheets

    @property
    def theme(self) -> Theme:
        return Theme.of(self.game, self.ink)

    def drawing(self) -> Drawing:
        paper, scale = self.setup.paper.for_text()
        room = paper.height - TOP - FOOT
        for size in SIZES:
            body = _Body(self, size)
            if body.height <= room:
                break
        factor = min(1, room / body.height)  # only for words far longer than ours
        page = Pen(paper.width * scale, paper.height * scale, self.phrases)
        corner = Identity.scale(scale).translate((paper.width - factor * WIDTH) / 2, TOP)
        page.paste(body.pen, corner.scale(factor))
        width = WIDTH * scale  # the ruler is never scaled
        with page.moved(Offset((page.width - width) / 2, page.height - (FOOT - 3) * scale)):
            credits = Box(0, -1.5, width - legends.RULER.width - 4, legends.RULER.height + 3)
            page.label(" ".join(self.game.credits), credits, 7, 6, fill=GREY)
            with page.moved(Offset(width - legends.RULER.width, 0)):
                legends.ruler(page)
        return page.drawing()


class _Section(NamedTuple):
    """What stays together in a column."""

    pen: Pen
    height: float


class _Body:
    """All but the foot of the page, at one size of type."""

    def __init__(self, guide: Guide, size: float) -> None:
        self.guide, self.size = guide, size
        self.phrases, self.theme = guide.phrases, guide.theme
        self.steps = Steps(guide.runs, guide.phrases)
        self.numbers = count(1)
        self.pen = self._new_pen()
        self._banner()
        below_files = self._files(BANNER + 5) + 6
        self.height = self._columns(list(self._sections()), below_files)

    def _new_pen(self) -> Pen:
        return Pen(WIDTH, self.guide.setup.paper.height, self.phrases)

    def _banner(self) -> None:
        guide, phrases = self.guide, self.phrases
        facts: list[str] = [guide.setup.paper.title, phrases(guide.ink)]
        cards = [blank for run in guide.runs if run.part == "cards" for blank in run.blanks]
        if any(card.reverse for card in cards):
            facts.append(phrases(guide.setup.layout))
        if players := guide.game.players:
            key = "players" if players.min < players.max else "players_fixed"
            facts.insert(0, phrases(key, min=players.min, max=players.max))
        facts.append(phrases.version)
        width = 104 if cards else 177
        self.theme.banner(self.pen, guide.game.title, phrases("guide"), facts, width)
        if cards:
            fronts = (cards[len(cards) * n // 7].net.panels[0] for n in (0, 3, 6))
            shown = (panel.face for panel in (cards[0].reverse, *fronts) if panel)
            hand = {guide.faces[face].key: face for face in shown}
            figures.fan(self.pen, list(hand.values()), guide.faces, Box(108, -1, 74, BANNER - 1))

    def _files(self, y: float) -> float:
        """The table of what to print."""
        guide, pen, phrases = self.guide, self.pen, self.phrases
        y = self.theme.heading(pen, phrases("print_heading"), y, WIDTH, next(self.numbers))
        advice = phrases("print", paper=guide.setup.paper.title)
        if (own := guide.setup.paper.for_text()[0]).name != guide.setup.paper.name:
            advice = Marked(f"{advice} {phrases('text_paper', paper=own.title)}")
        y += pen.paragraph(advice, 0, y, WIDTH, self.size) + 2
        rows: list[tuple[str, str, list[Page]]] = [
            (run.part, self.steps.stock(run), run.pages[:: 1 + run.duplex]) for run in guide.runs
        ]
        if guide.rules_pages:
            stock = phrases("booklet_stock" if guide.booklet else "rules_stock")
            rows.append(("rules", stock, [Page(1)] * (guide.rules_pages // (1 + guide.booklet))))
        for row in sorted(rows, key=lambda row: row[0] == "box"):  # the extra comes last
            y = self._file(y, *row)
        pen.lines([((0, y), (WIDTH, y))], legends.PALE)
        return y

    def _file(self, y: float, part: str, stock: str, sheets: Sequence[Page]) -> float:
        pen, theme, width = self.pen, self.theme, 112
        pen.lines([((0, y), (WIDTH, y))], legends.PALE)
        pen.label(str(len(sheets)), Box(0, y + 1.2, 14, 7.5), 20, 9, align="center", bold=True)
        unit = self.phrases("one_sheet" if len(sheets) == 1 else "sheets")
        pen.label(unit, Box(0, y + 8.5, 14, 3.5), 7, 5, align="center", fill=GREY)
        file = literal(self.phrases.legible(self.guide.files[part]))
        title = Marked(f"**{self.phrases.part(part)}** · {file}")
        pen.label(title, Box(17, y + 1.6, width, 5), self.size, 6)
        height = max(ROW, 8 + pen.paragraph(stock, 17, y + 6.9, width, min(self.size, 8.5)))
        shown, left = sheets[:MOST_SHEETS], 131
        step = min(8.4, (WIDTH - left) / len(shown))
        for index, page in enumerate(shown):
            box = Box(left + index * step, y + ROW / 2 - 0.62 * step, 0.88 * step, ROW)
            figures.sheet(pen, page, self.guide.setup.paper, box, theme)
        return y + height

    def _columns(self, sections: Sequence[_Section], top: float) -> float:
        """Two columns, as even as the sections allow. Returns where they end."""
        ends = [0.0, *accumulate(section.height + 4 for section in sections)]
        split = min(range(1, len(ends)), key=lambda n: max(ends[n], ends[-1] - ends[n]))
        for index, section in enumerate(sections):
            x, y = (0, ends[index]) if index < split else (COLUMN + GAP, ends[index] - ends[split])
            self.pen.paste(section.pen, Offset(x, top + y))
        return top + max(ends[split], ends[-1] - ends[split]) - 4

    def _sections(self) -> Iterator[_Section]:
        steps = self.steps
        if any(run.duplex and run.part == "cards" for run in self.guide.runs):
            yield self._by_hand("by_hand_heading", "by_hand", "drift")
        if self.guide.setup.layout == "backs":
            yield self._by_hand("backs_heading", "backs_steps")
        if steps.folds_cards:
            yield self._text("fold_heading", [self.phrases("fold_step")], numbered=True)
        yield self._text("cut_heading", list(steps.cutting()), numbered=True)
        if pieces := steps.count():
            yield self._text("parts_heading", [pieces], numbered=True)
        if stand_ins := steps.stand_ins():
            yield self._text("borrow_heading", stand_ins)
        for index, step in enumerate(steps.assembly()):
            yield self._assembly(step, first=not index)

    def _text(self, heading: str, paragraphs: Sequence[str], *, numbered: bool = False) -> _Section:
        pen, number = self._new_pen(), next(self.numbers) if numbered else 0
        y = self.theme.heading(pen, self.phrases(heading), 0, COLUMN, number)
        for paragraph in paragraphs:
            y += pen.paragraph(paragraph, 0, y, COLUMN, self.size) + 0.8
        return _Section(pen, y)

    def _by_hand(self, heading: str, *steps: str) -> _Section:
        text, pen, inset = self._new_pen(), self._new_pen(), 3.5
        y = self.theme.heading(text, self.phrases(heading), 0, COLUMN - 2 * inset) - 0.5
        for step in (line for key in steps for line in self.phrases(key).splitlines()):
            y += text.paragraph(Marked(step), 0, y, COLUMN - 2 * inset, self.size) + 1.2
        self.theme.panel(pen, Box(0, 0, COLUMN, y + inset))
        pen.paste(text, Offset(inset, inset - 1))
        return _Section(pen, y + inset + 1)

    def _assembly(self, step: Assembly, *, first: bool) -> _Section:
        pen, y = self._new_pen(), 0.0
        if first:
            heading = self.phrases("assemble_heading")
            y = self.theme.heading(pen, heading, 0, COLUMN, next(self.numbers))
        figure, least = (figures.board, 3) if step.blank.tile else (figures.flat, 2)
        height = pen.paragraph(step.text, FIGURE + 4, y, COLUMN - FIGURE - 4, self.size)
        height = max(height, least * self.size)
        figure(pen, step.blank, self.guide.faces, Box(0, y + 0.5, FIGURE, height - 0.5))
        return _Section(pen, y + height - 1)
