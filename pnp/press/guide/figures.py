"""The guide's pictures, drawn from the real pieces and the real layout."""

from collections.abc import Mapping, Sequence
from math import radians

from fontTools.misc.transform import Offset, Scale, Transform

from pnp.content import Box, Size
from pnp.drawing.parts import Drawing
from pnp.press.geometry import mapped
from pnp.press.guide.leaflet import Theme
from pnp.press.imposition import legends
from pnp.press.imposition.blanks import Blank, Face
from pnp.press.imposition.layout import Page
from pnp.press.paper import Paper
from pnp.press.pen import GREY, Pen

Faces = Mapping[Face, Drawing]


def fan(pen: Pen, cards: Sequence[Drawing], box: Box) -> None:
    """A hand of cards about the middle of `box`, each as large as fits its height."""
    for index, card in enumerate(cards):
        offset, factor = index - (len(cards) - 1) / 2, box.height / max(card.width, card.height)
        x, y = box.centre[0] + offset * box.width / 5.5, box.centre[1] + 0.9 * offset**2
        place = Offset(x, y).rotate(radians(8 * offset))
        size = Size(card.width * factor, card.height * factor)
        with pen.moved(place.translate(-size.width / 2, -size.height / 2)):
            pen.rect(Box(0, 0, *size), "white")
            pen.use(card, Scale(factor))
            pen.rect(Box(0, 0, *size), stroke=GREY)


def sheet(pen: Pen, page: Page, paper: Paper, box: Box, theme: Theme) -> None:
    """A sheet in miniature, with its fronts shaded."""
    matrix = _fit(Size(paper.width, paper.height), box)
    pen.rect(mapped(Box(0, 0, paper.width, paper.height), matrix), "white", GREY)
    for block in page.fronts:
        for front in block:
            pen.rect(mapped(front.cut, matrix), theme.tint, theme.accent, 0.1)
    if page.fold:
        for back in page.backs:
            pen.rect(mapped(back.cut, matrix), stroke=legends.PALE, width=0.1)
        pen.lines([tuple(matrix.transformPoints(page.fold))], dotted=True)


def flat(pen: Pen, blank: Blank, faces: Faces, box: Box) -> None:
    """A blank as it is cut out."""
    matrix = _fit(blank.net.size, box)
    for panel in blank.panels:
        pen.use(faces[panel.face], matrix.transform(panel.matrix))
    legends.trace(pen, blank.net, matrix)
    if not blank.net.outline:
        pen.rect(mapped(Box(0, 0, *blank.net.size), matrix), stroke="black")


def board(pen: Pen, blank: Blank, faces: Faces, box: Box) -> None:
    """A whole board, with each tile ruled off and named."""
    matrix = _fit(blank.component.size, box)
    pen.use(faces[blank.panels[0].face], matrix)
    for tile in blank.net.board:
        cell = mapped(tile.box, matrix)
        pen.rect(cell, stroke="white", width=0.6)
        pen.rect(cell, stroke="black", width=0.25)
        if min(cell.width, cell.height) >= 4:
            x, y = cell.centre
            tag = Box(x - 2.4, y - 1.7, 4.8, 3.4)
            pen.rect(tag, "white", "black", radius=1)
            pen.label(tile.name, tag, 7, 5, bold=True, align="center")


def _fit(size: Size, box: Box) -> Transform:
    """As large as fits, at the top of `box` and centred across it."""
    factor = min(box.width / size.width, box.height / size.height)
    return Offset(box.centre[0] - factor * size.width / 2, box.y).scale(factor)
