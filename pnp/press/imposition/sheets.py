"""Paints a run's pages: the pieces, their marks, and a label wherever the margin has room."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from fontTools.misc.transform import Identity, Offset, Transform

from pnp.content import Box, Game, Size
from pnp.content.faces import Face
from pnp.drawing.parts import Drawing
from pnp.press.geometry import bounds, clip_segments, edges, grow, mapped
from pnp.press.imposition import legends, marks
from pnp.press.imposition.blocks import Block, Placement
from pnp.press.imposition.layout import Page, Setup
from pnp.press.imposition.legends import HALO
from pnp.press.imposition.nets import Panel
from pnp.press.imposition.run import PrintRun
from pnp.press.painter import Document, Painter
from pnp.press.paper import MARGIN
from pnp.press.pen import GREY, HAIRLINE, Pen
from pnp.press.phrases import Marked, Phrasebook, literal

LEAST_MARGIN = 0.4  # for a label, which is worth having where only a screen shows all of it
SHORTEST_STRIP = legends.RULER.width + 45  # for the ruler, any maps of tiles, and a few words


class Strip(NamedTuple):
    """The part of a margin that holds the label."""

    length: float
    matrix: Transform  # onto it
    rest: Box  # the page without it


def set_preferences(document: Document, setup: Setup, duplex: bool = False) -> None:
    """Ask the viewer's print dialogue for the right settings."""
    document.canvas.setViewerPreference("PrintScaling", "None")
    if duplex:
        document.canvas.setViewerPreference("Duplex", f"DuplexFlip{setup.flip.title()}Edge")


class Sheets:
    def __init__(
        self,
        game: Game,
        run: PrintRun,
        faces: Mapping[Face, Drawing],
        phrases: Phrasebook,
        *,
        changes: bool = False,
    ) -> None:
        self._game, self._run, self._faces, self._phrases = game, run, faces, phrases
        self._title = f"{game.title} ({phrases('changes')})" if changes else game.title
        self._size = Size(run.setup.paper.width, run.setup.paper.height)
        self._marks = cache(self._draw_marks)  # so that a deck's PDF stores them once

    def paint(self, painter: Painter, page_done: Callable[[], object]) -> Document:
        run, phrases, listed = self._run, self._phrases, set()
        title = f"{self._title}: {phrases.part(run.part)}"
        document = Document(painter, title, self._game.language, phrases.version)
        set_preferences(document, run.setup, run.duplex)
        for page in run.pages:
            with document.page(*self._size):
                self._paint(document, page)
                for component in (run.blanks[front.piece].component for front in page.fronts):
                    if component not in listed:
                        listed.add(component)
                        key = f"component-{len(listed)}"
                        document.canvas.bookmarkPage(key)
                        document.canvas.addOutlineEntry(phrases.name(component), key)
            page_done()
        return document

    def _paint(self, document: Document, page: Page) -> None:
        def put(panel: Panel, placement: Placement) -> None:
            matrix = placement.matrix.transform(panel.matrix)
            document.draw(self._faces[panel.face], matrix, panel.clip)

        blanks, pen = self._run.blanks, Pen(*self._size, self._phrases)
        for placement in page.fronts:
            blank = blanks[placement.piece]
            for panel in blank.net.panels:
                put(panel, placement)
            if blank.net.folds:
                legends.trace(pen, blank.net, placement.matrix)
            if tile := blank.tile:
                with pen.moved(placement.matrix):
                    legends.joints(pen, tile, self._run.setup.bleed)
                    if blank.component.shape != "rect":
                        rim = edges(blank.component.outline.points(HAIRLINE / 2))
                        with pen.moved(Offset(-tile.box.x, -tile.box.y)):
                            legends.cuts(pen, clip_segments(rim, grow(tile.box, HAIRLINE)))
        for placement in page.backs:
            if reverse := blanks[placement.piece].reverse:
                put(reverse, placement)

        common, strip = self._marks(page.blocks, page.overleaf)
        document.draw(common, Identity)
        if strip:
            with pen.moved(strip.matrix):
                self._label(pen, page, strip.length)
        document.draw(pen.drawing(), Identity)

    def _draw_marks(
        self, blocks: tuple[Block, ...], overleaf: Transform | None
    ) -> tuple[Drawing, Strip | None]:
        pen, bleed = Pen(*self._size, self._phrases), self._run.setup.bleed
        paper, side = Box(0, 0, *self._size), overleaf or Identity
        strip = _strip(mapped(grow(bounds(block.box for block in blocks), bleed), side), self._size)
        room = strip.rest if strip else paper
        parting = marks.parting(blocks, paper, bleed)

        ticks, pre_cut = [], self._run.setup.grid is not None
        for block, offcut in parting.offcuts.items():
            # Pre-cut stock has marks only in its margins, and none that would cross a card.
            unmarked = pre_cut and block.footprint.shape != "rect"
            own = [] if unmarked else marks.ticks(block, offcut, bleed)
            # Backs get nothing near a piece: the least drift would put it on the piece.
            if overleaf is None:
                ticks += own
            if overleaf is None and not pre_cut:
                if bleed:
                    on_bleed = marks.within(own, room) if block.footprint.shape == "hex" else []
                    halo = marks.guides(block, bleed, HALO) + marks.rims(block, HALO)
                    pen.lines(on_bleed + halo, "white", HALO)
                pen.lines(marks.guides(block, bleed, HAIRLINE) + marks.rims(block, HAIRLINE))
            mirror = block.crease.mirror if block.crease else overleaf
            if mirror and block.footprint.shape == "rect":
                ticks += (tuple(mirror.transformPoints(tick)) for tick in own)
            if block.crease:
                legends.folds(pen, marks.within([block.crease.across(offcut)], room))
        pen.lines(marks.within(ticks, room))
        legends.first_cuts(pen, marks.within(parting.cuts, room), ticks)
        if strip:
            with pen.moved(strip.matrix.translate(strip.length - legends.RULER.width, 0)):
                legends.ruler(pen)
        return pen.drawing(), strip

    def _label(self, pen: Pen, page: Page, length: float) -> None:
        run, phrases, height = self._run, self._phrases, legends.RULER.height
        title = self._title if len(self._title) <= 40 else self._title[:39] + "…"
        facts = [literal(title), literal(phrases.version), phrases.part(run.part)]
        facts.append(phrases("sheet", sheet=page.sheet, sheets=run.sheets))
        if page.is_reverse:
            facts.append(phrases("reverse"))
        if run.part == "boards" and run.folds(page):
            facts.append(phrases("do_not_mount"))
        x = 0.0
        tiled = [(b, b.tile) for front in page.fronts if (b := run.blanks[front.piece]).tile]
        for blank, tile in tiled[:3]:
            x += legends.assembly_map(pen, tile, blank.board, Box(x, 0, 10, height)) + 1.5
            facts.append(phrases("tile", board=phrases.name(blank.component), tile=tile.name))
        room = Box(x, 0, length - legends.RULER.width - x, height)
        pen.label(Marked(" · ".join(filter(None, facts))), room, legends.SMALL, 6, fill=GREY)


def _strip(used: Box, page: Size) -> Strip | None:
    """Find room for the label: along the foot of the page, or up its right side."""
    depth, end = legends.RULER.height, MARGIN + 4
    below = min(MARGIN, page.height - used.y - used.height - depth - 0.3)
    beside = min(MARGIN, page.width - used.x - used.width - depth - 0.3)
    below = below if page.width - 2 * end >= SHORTEST_STRIP else 0
    if max(below, beside) < LEAST_MARGIN or page.height - 2 * end < SHORTEST_STRIP:
        return None
    if below >= beside:
        top = page.height - below - depth
        return Strip(page.width - 2 * end, Offset(end, top), Box(0, 0, page.width, top - 0.5))
    left = page.width - beside - depth
    upwards = Transform(0, -1, 1, 0, left, page.height - end)
    return Strip(page.height - 2 * end, upwards, Box(0, 0, left - 0.5, page.height))
