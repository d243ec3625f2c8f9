"""The guide's pictures, drawn from the real pieces and the real layout."""

from collections.abc import Mapping, Sequence
from math import radians

from fontTools.misc.transform import Offset, Transform

from pnp.content import Box, Size
from pnp.content.faces import Face
from pnp.drawing.parts import Drawing
from pnp.press.geometry import mapped
from pnp.press.guide.leaflet import Theme
from pnp.press.imposition import legends
from pnp.press.imposition.blanks import Blank
from pnp.press.imposition.layout import Page
from pnp.press.paper import Paper
from pnp.press.pen import GREY, Pen

Faces = Mapping[Face, Drawing]


def fan(pen: Pen, cards: Sequence[Face], faces: Faces, box: Box) -> None:
    """A hand of cards about the middle of `box`, each as large as fits its height."""
    for index, card in enumerate(cards):
        offset, (width, height) = index - (len(cards) - 1) / 2, card.size
        x, y = box.centre[0] + offset * box.width / 5.5, box.centre[1] + 0.9 * offset**2
        place = Offset(x, y).rotate(radians(8 * offset)).scale(box.height / max(width, height))
        _cut_out(pen, card, faces, place.translate(-width / 2, -height / 2))


def sheet(pen: Pen, page: Page, paper: Paper, box: Box, theme: Theme) -> None:
    """A sheet in miniature, with its fronts shaded."""
    whole = Box(0, 0, paper.width, paper.height)
    matrix = _fit(Size(paper.width, paper.height), box)
    pen.rect(mapped(whole, matrix), "white", GREY)
    for block in page.blocks:
        for outline in block.outlines():
            pen.polygon(matrix.transformPoints(outline), theme.tint, theme.accent, 0.1)
            if block.crease:
                back = matrix.transform(block.crease.mirror).transformPoints(outline)
                pen.polygon(back, stroke=legends.PALE, width=0.1)
        if block.crease:
            pen.lines([matrix.transformPoints(block.crease.across(block.box))], dotted=True)


def flat(pen: Pen, blank: Blank, faces: Faces, box: Box) -> None:
    """A blank as it is cut out."""
    matrix = _fit(blank.net.size, box)
    for panel in blank.net.panels:
        pen.use(faces[panel.face], matrix.transform(panel.matrix))
    legends.trace(pen, blank.net, matrix)
    if not blank.net.outline:
        pen.rect(mapped(Box(0, 0, *blank.net.size), matrix), stroke="black")


def board(pen: Pen, blank: Blank, faces: Faces, box: Box) -> None:
    """A whole board, with each tile ruled off and named."""
    matrix = _fit(blank.component.size, box)
    _cut_out(pen, blank.net.panels[0].face, faces, matrix)
    for tile in blank.board:
        cell = mapped(tile.box, matrix)
        pen.rect(cell, stroke="white", width=0.6)
        pen.rect(cell, stroke="black", width=0.25)
        if min(cell.width, cell.height) >= 4:
            x, y = cell.centre
            tag = Box(x - 2.4, y - 1.7, 4.8, 3.4)
            pen.rect(tag, "white", "black", radius=1)
            pen.label(tile.name, tag, 7, 5, bold=True, align="center")


def _cut_out(pen: Pen, face: Face, faces: Faces, matrix: Transform) -> None:
    outline = tuple(matrix.transformPoints(face.outline.points()))
    pen.polygon(outline, "white")
    with pen.clipped(outline):
        pen.use(faces[face], matrix)
    pen.polygon(outline, stroke=GREY)


def _fit(size: Size, box: Box) -> Transform:
    """Scale a size to fit `box`, at its top and centred across it."""
    factor = min(box.width / size.width, box.height / size.height)
    return Offset(box.centre[0] - factor * size.width / 2, box.y).scale(factor)
