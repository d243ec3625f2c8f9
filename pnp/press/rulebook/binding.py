"""The rulebook's pages as a PDF: one to a side, or two to a side of sheets that fold."""

from pnp.press.painter import Document, Painter
from pnp.press.painter.plate import POINTS_PER_MM
from pnp.press.paper import Paper
from pnp.press.phrases import Phrasebook
from pnp.press.rulebook.flowables import Heading
from pnp.press.rulebook.pages import Rulebook, RulebookPage
from pnp.render import Renderer
from pnp.typesetting import bidi


def booklet_order(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side, from the outside in. Those past the last are blank."""
    last = -(-pages // 4) * 4 - 1
    return [
        (side, last - side) if side % 2 else (last - side, side) for side in range(last // 2 + 1)
    ]


def rulebook_pdf(
    renderer: Renderer, painter: Painter, paper: Paper, booklet: bool = False
) -> bytes:
    rulebook = Rulebook(renderer, booklet)
    return bound(rulebook, rulebook.pages(paper), paper, painter)


def bound(rulebook: Rulebook, pages: list[RulebookPage], paper: Paper, painter: Painter) -> bytes:
    """The PDF of those pages, with their links and an outline."""
    renderer, booklet = rulebook.renderer, rulebook.booklet
    game = renderer.game
    version = Phrasebook(renderer.fonts, game).version if game.version else ""
    document = Document(painter, game.title, game.language, version)
    sides: list[tuple[int, ...]] = [(number,) for number in range(len(pages))]
    if booklet:
        sides = [
            side[:: -1 if bidi.is_rtl(game.language) else 1] for side in booklet_order(len(pages))
        ]
        document.canvas.setViewerPreference("Duplex", "DuplexFlipShortEdge")
    width, height = pages[0].drawing.width, pages[0].drawing.height
    _, scale = paper.for_text()
    for side in sides:
        with document.page(scale * width * len(side), scale * height):
            for place, number in enumerate(side):
                if number < len(pages):
                    document.draw(
                        pages[number].drawing, (scale, 0, 0, scale, scale * place * width, 0)
                    )
                    _annotate(document, pages[number], place * width, scale)
    _outline(document, pages)
    return document.finish()


def _annotate(document: Document, page: RulebookPage, left: float, scale: float) -> None:
    canvas = document.canvas
    for (x, y, width, height), target in page.hotspots:
        top = page.drawing.height - y
        edges = [left + x, top - height, left + x + width, top]
        edges = [edge * scale * POINTS_PER_MM for edge in edges]
        if isinstance(target, Heading):
            canvas.bookmarkPage(_key(target.anchor), fit="XYZ", top=edges[3] + 12)
        elif target.startswith("#"):
            canvas.linkAbsolute("", _key(target), edges, Border="[0 0 0]")
        else:
            canvas.linkURL(target, edges)


def _outline(document: Document, pages: list[RulebookPage]) -> None:
    levels: list[int] = []  # of the headings that are open, so that none skips a depth
    for _, target in (hotspot for page in pages for hotspot in page.hotspots):
        if isinstance(target, Heading):
            levels = [each for each in levels if each < target.level]
            document.canvas.addOutlineEntry(target.title or "-", _key(target.anchor), len(levels))
            levels.append(target.level)


def _key(anchor: str) -> str:
    return anchor.encode().hex()
