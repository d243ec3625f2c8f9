"""The two-sided sheet that, held to the light, says what to give `--back-offset`.

The front has a cross through the middle of the paper, and the back has scales with their zeros
there. A back printed 1 mm too far left shows the cross at +1, which is the offset that mends it.
"""

from fontTools.misc.transform import Identity, Offset, Transform

from pnp.content import Box, Size
from pnp.press.geometry import Line
from pnp.press.guide.leaflet import TOP, WIDTH, Theme, leaflet_pdf
from pnp.press.imposition import legends
from pnp.press.imposition.backs import flipped
from pnp.press.imposition.layout import Setup
from pnp.press.painter import Painter
from pnp.press.pen import GREY, Pen
from pnp.press.phrases import Marked, Phrasebook

REACH = 8  # mm each way on a scale
ARM = 48.0  # from the middle of the paper to the two X scales
WING = 70.0  # and to the two Y scales
SMALLEST = Size(196, 260)  # the paper that holds the scales and the instructions
DOT = (-35.0, -28.0)  # off both axes, so that it tells the flip edges apart


def calibration_pdf(
    painter: Painter, phrases: Phrasebook, setup: Setup, language: str = "en"
) -> bytes:
    pages = (_front(phrases, setup).drawing(), _back(phrases, setup).drawing())
    return leaflet_pdf(painter, pages, setup, phrases("calibrate"), language)


def _front(phrases: Phrasebook, setup: Setup) -> Pen:
    pen = Pen(setup.paper.width, setup.paper.height, phrases)
    _instructions(
        pen, phrases("calibrate_front", paper=setup.paper.title, edge=phrases(setup.flip))
    )
    with pen.moved(Offset(pen.width / 2, pen.height / 2)):
        pen.lines([((0, -ARM - 14), (0, ARM + 14)), ((-WING - 14, 0), (WING + 14, 0))], width=0.25)
        pen.circle(*DOT, 3, "black")
    return pen


def _back(phrases: Phrasebook, setup: Setup) -> Pen:
    pen = Pen(setup.paper.width, setup.paper.height, phrases)
    _instructions(pen, phrases("calibrate_back"))
    middle = Offset(pen.width / 2, pen.height / 2)
    x, y = flipped(setup.paper, setup.flip).transform(middle).transformPoint(DOT)
    pen.circle(x, y, 9, stroke="black")
    for sign in (-1, 1):
        with pen.moved(middle.translate(0, sign * ARM)):
            _scale(pen, "X", Identity)
        with pen.moved(middle.translate(sign * WING, 0)):
            _scale(pen, "Y", Transform(0, 1, 1, 0))
    return pen


def _instructions(pen: Pen, text: str) -> None:
    with pen.moved(Offset((pen.width - WIDTH) / 2, TOP)):
        y = Theme().heading(pen, pen.phrases("calibrate"), 0, WIDTH) + 1
        for line in text.splitlines():
            y += pen.paragraph(Marked(line), 0, y, WIDTH, 10.5) + 1.5
    with pen.moved(Offset((pen.width - legends.RULER.width) / 2, pen.height - 2 * TOP)):
        legends.ruler(pen)


def _scale(pen: Pen, axis: str, matrix: Transform) -> None:
    """Draw a scale along x, or wherever `matrix` takes x. Its figures stay upright."""

    def figure(text: str, along: float, across: float, size: float, colour: str) -> None:
        x, y = matrix.transformPoint((along, across))
        pen.label(text, Box(x - 4, y - 4, 8, 8), size, align="center", fill=colour, bold=size > 9)

    lines: list[Line] = []
    for step in range(-2 * REACH, 2 * REACH + 1):
        mm, length = step / 2, 1.2 if step % 2 else 2.6 if step % 4 else 4.2
        lines.append((matrix.transformPoint((mm, -length)), matrix.transformPoint((mm, length))))
        if step % 4 == 0:
            figure(f"{mm:g}", mm, 6.6 if step % 8 else -6.6, 7.5, "black")
    pen.lines(lines, width=0.1)
    figure(axis, -REACH - 6, 0, 14, GREY)
