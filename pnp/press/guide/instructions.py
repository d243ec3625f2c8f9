"""The one-page guide to printing and making a game, worked out from its actual layout."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import accumulate, count
from typing import NamedTuple

from fontTools.misc.transform import Offset

from pnp.content import Box, Component, Game
from pnp.drawing.parts import Drawing
from pnp.press.guide import figures
from pnp.press.guide.leaflet import BANNER, TOP, WIDTH, Theme
from pnp.press.imposition import legends
from pnp.press.imposition.blanks import Blank
from pnp.press.imposition.layout import Page, Setup
from pnp.press.imposition.run import PrintRun
from pnp.press.pen import GREY, Pen
from pnp.press.phrases import Marked, Phrasebook, literal

GAP = 8.0
COLUMN = (WIDTH - GAP) / 2
FOOT = 17.0
ROW = 15.0
FIGURE = 35.0
SIZES = 10, 9.5, 9, 8.5, 8, 7.5  # points: the largest that keeps to one page
MOST_BOARDS, MOST_LISTED, MOST_SHEETS = 3, 24, 14


class Guide(NamedTuple):
    game: Game
    setup: Setup
    ink: str
    runs: Sequence[PrintRun]
    rules_pages: int  # 0 without a rulebook
    files: Mapping[str, str]  # each part's file name
    faces: figures.Faces
    phrases: Phrasebook

    @property
    def theme(self) -> Theme:
        return Theme.of(self.game, self.ink)

    def drawing(self) -> Drawing:
        paper = self.setup.paper
        room = paper.height - TOP - FOOT
        for size in SIZES:
            body = _Body(self, size)
            if body.height <= room:
                break
        factor = min(1, room / body.height)  # only for words far longer than ours
        page = Pen(paper.width, paper.height, self.phrases)
        page.paste(body.pen, Offset((paper.width - factor * WIDTH) / 2, TOP).scale(factor))
        with page.moved(Offset((paper.width - WIDTH) / 2, paper.height - FOOT + 3)):
            credits = Box(0, -1.5, WIDTH - legends.RULER.width - 4, legends.RULER.height + 3)
            page.label(" ".join(self.game.credits), credits, 7, 6, fill=GREY)
            with page.moved(Offset(WIDTH - legends.RULER.width, 0)):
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
        self.theme.banner(
            self.pen, guide.game.title, phrases("guide"), facts, 104 if cards else 177
        )
        if cards:
            panels = [cards[0].reverse, *(cards[len(cards) * n // 7].panels[0] for n in (0, 3, 6))]
            hand = {(face := guide.faces[panel.face]).key: face for panel in panels if panel}
            figures.fan(self.pen, list(hand.values()), Box(108, -1, 74, BANNER - 1))

    def _files(self, y: float) -> float:
        """The table of what to print."""
        guide, pen, phrases = self.guide, self.pen, self.phrases
        y = self.theme.heading(pen, phrases("print_heading"), y, WIDTH, next(self.numbers))
        y += (
            pen.paragraph(phrases("print", paper=guide.setup.paper.title), 0, y, WIDTH, self.size)
            + 2
        )
        for run in guide.runs:
            fronts = [page for page in run.pages if not page.is_reverse]
            y = self._file(y, run.part, self._stock(run), fronts)
        if guide.rules_pages:
            y = self._file(y, "rules", phrases("rules_stock"), [Page(1)] * guide.rules_pages)
        pen.lines([((0, y), (WIDTH, y))], legends.PALE)
        return y

    def _stock(self, run: PrintRun) -> str:
        if run.part == "boards":
            return self.phrases("boards_stock")
        if run.duplex:
            return self.phrases("duplex_stock", edge=self.phrases(run.setup.flip))
        return self.phrases("fold_stock" if run.folds else "fronts_stock")

    def _file(self, y: float, part: str, stock: str, sheets: Sequence[Page]) -> float:
        pen, theme, width = self.pen, self.theme, 94
        pen.lines([((0, y), (WIDTH, y))], legends.PALE)
        pen.label(str(len(sheets)), Box(0, y + 1.8, 14, 7.5), 20, 9, align="center", bold=True)
        unit = self.phrases("one_sheet" if len(sheets) == 1 else "sheets")
        pen.label(unit, Box(0, y + 9.3, 14, 3.5), 7, 5, align="center", fill=GREY)
        title = Marked(f"**{self.phrases(part)}** · {literal(self.guide.files[part])}")
        pen.label(title, Box(17, y + 2, width, 5), self.size, 6)
        height = max(ROW, 8.5 + pen.paragraph(stock, 17, y + 7.3, width, min(self.size, 8.5)))
        shown, left = sheets[:MOST_SHEETS], 114
        step = min(9.2, (WIDTH - left) / len(shown))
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
        runs, phrases = self.guide.runs, self.phrases
        if any(run.duplex for run in runs):
            yield self._by_hand()
        if any(run.folds for run in runs):
            yield self._text("fold_heading", [phrases("fold_step")], numbered=True)
        yield self._text("cut_heading", [phrases("cut")], numbered=True)
        totals: Counter[Component] = Counter()
        for order in (order for run in runs for order in run.orders):
            totals[order.component] += order.copies
        parts = [f"**{n}**\u00a0×\u00a0{literal(phrases.name(c))}" for c, n in totals.items()]
        yield self._text("parts_heading", [Marked(", ".join(self._capped(parts)))], numbered=True)
        yield from self._assembly()
        stand_ins: dict[str, list[str]] = {}
        for component in totals:
            if thing := phrases.borrow(component):
                stand_ins.setdefault(thing, []).append(literal(phrases.name(component)))
        if lines := [
            f"**{', '.join(self._capped(n))}:** {thing}" for thing, n in stand_ins.items()
        ]:
            yield self._text("borrow_heading", [Marked(line) for line in self._capped(lines)])

    def _capped(self, entries: list[str]) -> list[str]:
        more = len(entries) - MOST_LISTED
        return entries if more < 2 else [*entries[:MOST_LISTED], self.phrases("more", count=more)]

    def _text(self, heading: str, paragraphs: Sequence[str], *, numbered: bool = False) -> _Section:
        pen, number = self._new_pen(), next(self.numbers) if numbered else 0
        y = self.theme.heading(pen, self.phrases(heading), 0, COLUMN, number)
        for paragraph in paragraphs:
            y += pen.paragraph(paragraph, 0, y, COLUMN, self.size) + 0.8
        return _Section(pen, y)

    def _by_hand(self) -> _Section:
        text, pen, inset = self._new_pen(), self._new_pen(), 3.5
        y = self.theme.heading(text, self.phrases("by_hand_heading"), 0, COLUMN - 2 * inset) - 0.5
        for step in (*self.phrases("by_hand").splitlines(), self.phrases("drift")):
            y += text.paragraph(Marked(step), 0, y, COLUMN - 2 * inset, self.size) + 1.2
        self.theme.panel(pen, Box(0, 0, COLUMN, y + inset))
        pen.paste(text, Offset(inset, inset - 1))
        return _Section(pen, y + inset + 1)

    def _assembly(self) -> Iterator[_Section]:
        """A step for each tiled board, and for each kind of piece that folds, if there are any."""
        firsts: dict[Component, Blank] = {}
        for blank in (blank for run in self.guide.runs for blank in run.blanks):
            firsts.setdefault(blank.component, blank)
        steps: list[tuple[list[Blank], Callable[..., None], Marked]] = []
        for blank in [blank for blank in firsts.values() if blank.net.tile][:MOST_BOARDS]:
            text = self.phrases("tiles_step", tiles=len(blank.net.board))
            steps.append(([blank], figures.board, text))
        for kind in ("token", "standee", "die"):
            if alike := [b for c, b in firsts.items() if c.kind == kind and b.net.folds]:
                steps.append((alike, figures.flat, self.phrases(f"{kind}_step")))
        if not steps:
            return
        pen = self._new_pen()
        y = self.theme.heading(pen, self.phrases("assemble_heading"), 0, COLUMN, next(self.numbers))
        for alike, figure, text in steps:
            names = self._capped([literal(self.phrases.name(blank.component)) for blank in alike])
            text = Marked(f"**{', '.join(names)}**\n{text}")
            height = pen.paragraph(text, FIGURE + 4, y, COLUMN - FIGURE - 4, self.size)
            height = max(height, (3.2 if figure is figures.board else 2.2) * self.size)
            figure(pen, alike[0], self.guide.faces, Box(0, y + 0.5, FIGURE, height - 0.5))
            y += height + 3.5
        yield _Section(pen, y - 2)
