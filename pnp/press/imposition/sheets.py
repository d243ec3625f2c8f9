"""Paints a run's pages: the pieces, their marks, and a label wherever the margin has room."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import NamedTuple

from fontTools.misc.transform import Identity, Offset, Transform

from pnp.content import Box, Size
from pnp.drawing.parts import Drawing
from pnp.press.geometry import Line, bounds, grow
from pnp.press.imposition import legends, marks
from pnp.press.imposition.blanks import Face, Panel
from pnp.press.imposition.layout import Page, Setup
from pnp.press.imposition.packing import Placement
from pnp.press.imposition.run import PrintRun
from pnp.press.painter import Document
from pnp.press.paper import MARGIN
from pnp.press.pen import GREY, HAIRLINE, Pen
from pnp.press.phrases import Marked, Phrasebook, literal

LEAST_MARGIN = 3.5  # for a label, which is worth printing where only some printers reach

Cuts = tuple[tuple[Box, ...], ...]  # block by block


class Strip(NamedTuple):
    """The part of a margin that holds the label, and the way onto it."""

    box: Box
    matrix: Transform


def set_preferences(document: Document, setup: Setup, duplex: bool = False) -> None:
    """Ask the viewer's print dialogue for the right settings."""
    document.canvas.setViewerPreference("PrintScaling", "None")
    if duplex:
        document.canvas.setViewerPreference("Duplex", f"DuplexFlip{setup.flip.title()}Edge")


class Sheets:
    def __init__(
        self, run: PrintRun, faces: Mapping[Face, Drawing], phrases: Phrasebook, title: str
    ) -> None:
        self._run, self._faces, self._phrases, self._title = run, faces, phrases, title
        self._size = Size(run.setup.paper.width, run.setup.paper.height)
        self._marks = cache(self._draw_marks)  # most pages have the same ones

    def paint(self, document: Document, page_done: Callable[[], object]) -> None:
        run, listed = self._run, set()
        set_preferences(document, run.setup, run.duplex)
        for page in run.pages:
            with document.page(*self._size):
                self._paint(document, page)
                for component in (run.blanks[p.piece].component for p in _fronts(page)):
                    if component not in listed:
                        listed.add(component)
                        key = f"component-{len(listed)}"
                        document.canvas.bookmarkPage(key)
                        document.canvas.addOutlineEntry(self._phrases.name(component), key)
            page_done()

    def _paint(self, document: Document, page: Page) -> None:
        def put(panel: Panel, placement: Placement) -> None:
            document.draw(
                self._faces[panel.face], placement.matrix.transform(panel.matrix), panel.clip
            )

        blanks, pen = self._run.blanks, Pen(*self._size, self._phrases)
        for placement in _fronts(page):
            blank = blanks[placement.piece]
            for panel in blank.panels:
                put(panel, placement)
            if blank.net.folds:
                legends.trace(pen, blank.net, placement.matrix)
            if blank.net.tile:
                with pen.moved(placement.matrix):
                    legends.joints(pen, blank.net.tile, self._run.setup.bleed)
        for placement in page.backs:
            if reverse := blanks[placement.piece].reverse:
                put(reverse, placement)

        fronts = tuple(tuple(each.cut for each in block) for block in page.fronts)
        boxed = tuple(not blanks[block[0].piece].net.outline for block in page.fronts)
        backs = tuple(each.cut for each in page.backs)
        common, strip = self._marks(fronts, boxed, backs, page.fold)
        document.draw(common, Identity)
        if strip:
            with pen.moved(strip.matrix):
                self._label(pen, page, max(strip.box.width, strip.box.height))
        document.draw(pen.drawing(), Identity)

    def _draw_marks(
        self, fronts: Cuts, boxed: tuple[bool, ...], backs: tuple[Box, ...], fold: Line | None
    ) -> tuple[Drawing, Strip | None]:
        pen, bleed = Pen(*self._size, self._phrases), self._run.setup.bleed
        every = [cut for block in (*fronts, backs) for cut in block]
        used = grow(bounds(every), bleed) if every else Box(0, 0, 0, 0)
        strip = _strip(used, self._size)
        reserved = [grow(strip.box, 0.2)] if strip else []
        reserved += [bounds(b) for b, square in zip(fronts, boxed, strict=True) if not square]
        blocks = [block for block, square in zip(fronts, boxed, strict=True) if square]
        pen.lines(marks.ticks([*blocks, backs] if backs else blocks, bleed, self._size, reserved))
        # Backs get no crosses: the least drift would put them on the cards.
        cuts = [cut for block in blocks for cut in block]
        pen.lines(marks.crosses(cuts, bleed, 0.4), "white", 0.4)  # to show on a dark bleed
        pen.lines(marks.crosses(cuts, bleed, HAIRLINE))
        if fold:
            line = _short_of(fold, strip)
            pen.lines([line], "white", 0.25)
            pen.lines([line], width=0.25, dotted=True)
        if strip:
            length = max(strip.box.width, strip.box.height)
            with pen.moved(strip.matrix.translate(length - legends.RULER.width, 0)):
                legends.ruler(pen)
        return pen.drawing(), strip

    def _label(self, pen: Pen, page: Page, length: float) -> None:
        run, phrases, height = self._run, self._phrases, legends.RULER.height
        facts = [phrases(run.part), phrases("sheet", sheet=page.sheet, sheets=run.sheets)]
        if page.is_reverse:
            facts.append(phrases("reverse"))
        x = 0.0
        tiled = [b for p in _fronts(page) if (b := run.blanks[p.piece]).net.tile]
        for blank in tiled[:3]:
            if tile := blank.net.tile:
                x += legends.assembly_map(pen, tile, blank.net.board, Box(x, 0, 10, height)) + 1.5
                facts.append(phrases("tile", board=phrases.name(blank.component), tile=tile.name))
        title = self._title if len(self._title) <= 40 else self._title[:39] + "…"
        text = Marked(" · ".join([literal(title), *facts]))
        room = Box(x, 0, length - legends.RULER.width - x, height)
        pen.label(text, room, legends.SMALL, 6, fill=GREY)


def _fronts(page: Page) -> Iterable[Placement]:
    return (placement for block in page.fronts for placement in block)


def _strip(used: Box, page: Size) -> Strip | None:
    """Along the foot of the page, or up its right side; as far from the edge as there is room."""
    depth, end = legends.RULER.height, MARGIN + 4
    below = min(MARGIN, page.height - used.y - used.height - depth - 0.3)
    beside = min(MARGIN, page.width - used.x - used.width - depth - 0.3)
    if max(below, beside) < LEAST_MARGIN:
        return None
    if below >= beside:
        top = page.height - below - depth
        return Strip(Box(end, top, page.width - 2 * end, depth), Offset(end, top))
    left = page.width - beside - depth
    upwards = Transform(0, -1, 1, 0, left, page.height - end)
    return Strip(Box(left, end, depth, page.height - 2 * end), upwards)


def _short_of(fold: Line, strip: Strip | None) -> Line:
    """A fold line runs from edge to edge, but not through the label."""
    start, (x, y) = fold
    if strip is None:
        return fold
    if strip.box.width > strip.box.height:
        return start, (x, min(y, strip.box.y - 0.5))
    return start, (min(x, strip.box.x - 0.5), y)
