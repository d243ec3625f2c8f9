"""The galley divided into pages for one paper, and those pages as a PDF."""

from itertools import groupby
from typing import NamedTuple
from weakref import WeakKeyDictionary

from pnp.content import Box, Diagnostic, Fault, Source
from pnp.drawing.parts import Drawing
from pnp.press.painter import Document, Painter
from pnp.press.paper import Paper
from pnp.press.rulebook.blocks import COVER, Galley
from pnp.press.rulebook.flowables import Bookmark, Break, Flowable, moved, paginate, stack
from pnp.press.rulebook.setter import MEASURE, Setter
from pnp.render import Renderer
from pnp.render.text_helpers import typesetter
from pnp.typesetting.fonts import TextError
from pnp.typesetting.styles import TextStyle
from pnp.typesetting.text import Passage, typeset

TOP, BOTTOM = 16.0, 22.0  # mm

_galleys: WeakKeyDictionary[Renderer, list[Flowable | Break]] = WeakKeyDictionary()


class RulebookPage(NamedTuple):
    drawing: Drawing
    bookmarks: tuple[Bookmark, ...]


def rulebook_pages(renderer: Renderer, paper: Paper) -> list[RulebookPage]:
    pages: list[RulebookPage] = []
    source = Source(f"content/{renderer.game.id}/{renderer.game.rulebook}")

    def add(body: str, bookmarks: tuple[Bookmark, ...] = ()) -> None:
        box = f"0 0 {paper.width} {paper.height}"
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{body}</svg>'
        pages.append(
            RulebookPage(
                renderer.library.drawing(svg, paper.width, paper.height, source), bookmarks
            )
        )

    for _, group in groupby(_galley(renderer), type):
        run = list(group)
        for cover in (each.cover for each in run if isinstance(each, Break) and each.cover):
            add(
                moved(cover.svg, (paper.width - COVER.width) / 2, (paper.height - COVER.height) / 2)
            )
        flowables = [each for each in run if isinstance(each, Flowable)]
        for page in map(stack, paginate(flowables, paper.height - TOP - BOTTOM)):
            body = page.svg + _footer(renderer, len(pages) + 1, paper.height - TOP - 15)
            add(moved(body, (paper.width - MEASURE) / 2, TOP), page.bookmarks)
    if not pages:
        add("")
    return pages


def rulebook_pdf(
    renderer: Renderer, painter: Painter, paper: Paper, booklet: bool = False
) -> bytes:
    game = renderer.game
    document = Document(painter, game.title, game.language)
    levels: list[int] = []  # of the headings that are open, so that none skips a depth
    for number, page in enumerate(rulebook_pages(renderer, paper)):
        with document.page(paper.width, paper.height):
            document.draw(page.drawing, (1, 0, 0, 1, 0, 0))
            for index, (level, title) in enumerate(page.bookmarks):
                levels = [each for each in levels if each < level]
                document.canvas.bookmarkPage(key := f"{number}.{index}")
                document.canvas.addOutlineEntry(title or "-", key, len(levels))
                levels.append(level)
    return document.finish()


def _galley(renderer: Renderer) -> list[Flowable | Break]:
    """Every paper has the same measure, so the text is set once."""
    if renderer not in _galleys and renderer.game.rulebook:
        setter = Setter(renderer, renderer.game.rulebook)
        flow = Galley(setter).flow()
        setter.faults.raise_errors()
        _galleys[renderer] = flow
    return _galleys.get(renderer, [])


def _footer(renderer: Renderer, number: int, y: float) -> str:
    setter, style = typesetter(renderer.library, renderer.fonts), TextStyle(8, fill="#555555")
    try:
        title = setter.write(
            [Passage(renderer.game.title, style)], Box(0, y, MEASURE - 15, 6), style
        )
    except TextError as error:
        source = renderer.game.spec.source_of("title")
        raise Fault(Diagnostic(error.code, source, error.message, error.hint)) from None
    return title + typeset(
        renderer.fonts, str(number), 0, y, MEASURE, 6, 8, fill="#555555", align="right"
    )
