"""The rulebook's pages for one paper."""

from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

from pnp.content import Box, Diagnostic, Fault, Size, Source
from pnp.drawing.elements import document
from pnp.drawing.parts import Drawing
from pnp.press.paper import Paper
from pnp.press.phrases import Phrasebook, literal
from pnp.press.rulebook.blocks import Galley
from pnp.press.rulebook.design import COLUMN_GAP, BookDesign
from pnp.press.rulebook.flowables import Break, Flowable, Heading, Hotspot
from pnp.press.rulebook.page_breaking import paginate
from pnp.press.rulebook.setter import Setter
from pnp.render import Renderer
from pnp.render.text_helpers import typesetter
from pnp.typesetting.errors import TextError
from pnp.typesetting.text import Passage

_PASSES = 4  # a page's number can move a line, and so a page

Flow = list[Flowable | Break]


class RulebookPage(NamedTuple):
    drawing: Drawing
    hotspots: tuple[Hotspot, ...]


def rulebook_pages(renderer: Renderer, paper: Paper, booklet: bool = False) -> list[RulebookPage]:
    """In the order of reading."""
    return Rulebook(renderer, booklet).pages(paper)


class Rulebook:
    """Every paper has the same measure, so they share what has been set."""

    def __init__(self, renderer: Renderer, booklet: bool = False) -> None:
        self.renderer, self.booklet, game = renderer, booklet, renderer.game
        self._design = BookDesign(game, renderer.ink, booklet)
        self._setter = Setter(renderer, self._design, game.rulebook) if game.rulebook else None

    def pages(self, paper: Paper) -> list[RulebookPage]:
        game, library, size = (
            self.renderer.game,
            self.renderer.library,
            self._design.page(paper.for_text()[0]),
        )
        source = Source(f"content/{game.id}/{game.rulebook}")
        footer, pages = _Footer(self.renderer, self._design, size), []
        for number, (page, is_cover) in enumerate(self._settled(size), 1):
            svg = document(page.svg + ("" if is_cover else footer.write(number)), *size)
            pages.append(RulebookPage(library.drawing(svg, *size, source), page.hotspots))
        return pages

    def _settled(self, size: Size) -> list[tuple[Flowable, bool]]:
        if not (setter := self._setter):
            return _pages([], self._design, size)
        setter.links.folios = {}
        for _ in range(_PASSES):
            flow = Galley(setter).flow()
            setter.faults.raise_errors()
            pages = _pages(flow, self._design, size)
            if not setter.links.names_pages or setter.links.folios == (folios := _folios(pages)):
                break
            setter.links.folios = folios
        self.renderer.runner.note(setter.faults)
        return pages


def _pages(flow: Flow, design: BookDesign, size: Size) -> list[tuple[Flowable, bool]]:
    """Each page, and whether it is a cover."""
    form, step = design.format, design.column + COLUMN_GAP
    columns = [step * index for index in range(design.columns)][:: -1 if design.rtl else 1]

    height, pages = size.height - form.top - form.bottom, list[tuple[Flowable, bool]]()
    for _, group in groupby(flow, type):
        run = list(group)
        pages += [(each.cover, True) for each in run if isinstance(each, Break) and each.cover]
        text = [each for each in run if isinstance(each, Flowable)]
        # Breaks are placed to suit a whole sheet, and would leave a booklet's pages half empty.
        if text and design.booklet and pages and pages[-1][0].height < height / 2:
            text.insert(0, pages.pop()[0])
        pages += [(page, False) for page in paginate(text, height, columns)]
    margins = (size.width - form.measure) / 2, form.top
    centre = (size.width - form.cover.width) / 2, (size.height - form.cover.height) / 2
    placed = [(page.moved(*centre if cover else margins), cover) for page, cover in pages]
    return placed or [(Flowable("", 0), True)]


def _folios(pages: list[tuple[Flowable, bool]]) -> Mapping[str, int]:
    return {
        target.anchor: number
        for number, (page, _) in enumerate(pages, 1)
        for _, target in page.hotspots
        if isinstance(target, Heading)
    }


class _Footer:
    def __init__(self, renderer: Renderer, design: BookDesign, size: Size) -> None:
        game, form = renderer.game, design.format
        self._setter, self._design = typesetter(renderer.library, renderer.fonts), design
        self._source = game.spec.source_of("title")
        self._title = game.title
        if game.version:
            self._title += f" · {literal(Phrasebook(renderer.fonts, game).version)}"
        y = size.height - form.bottom + (5 if design.booklet else 7)
        self._box = Box((size.width - form.measure) / 2, y, form.measure, 6)

    def write(self, number: int) -> str:
        """A booklet's numbers stand at its outer edges."""
        design, box = self._design, self._box
        on_left = (design.booklet and number % 2 == 0) != design.rtl
        narrow = box._replace(x=box.x + 15 * on_left, width=box.width - 15)
        title, folio = (
            design.footer._replace(align="left" if left else "right")
            for left in (not on_left, on_left)
        )
        try:
            svg = self._setter.write([Passage(self._title, title)], narrow, title)
        except TextError as error:
            raise Fault(Diagnostic(error.code, self._source, error.message, error.hint)) from None
        return svg + self._setter.write([Passage(str(number), folio)], box, folio)
