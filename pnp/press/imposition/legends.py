"""What the press draws to explain a sheet: rulers, cuts, folds, tabs, flaps and assembly maps."""

from collections.abc import Iterator, Sequence
from math import dist

from fontTools.misc.transform import Offset, Transform

from pnp.content import Box
from pnp.press.geometry import Line, bounds, edges, mapped
from pnp.press.imposition.blanks import UNDERLAP
from pnp.press.imposition.nets import Net
from pnp.press.imposition.tiling import FLAP, Tile
from pnp.press.pen import GREY, Pen

RULER = Box(0, 0, 74, 3.2)
INCH = 25.4
SMALL = 6.5  # points
PALE = "#999999"
HALO = 0.4  # the white line under a mark, which shows it on dark art
BADGE = 2.2  # the radius of the ring round a cut's number


def ruler(pen: Pen) -> None:
    """Draw a ruler in RULER: 50 mm above its line, and two inches below."""
    left, middle = RULER.width - 2 * INCH, RULER.height / 2
    lines: list[Line] = [((left, middle), (RULER.width, middle))]
    for mm in range(51):
        length = middle * (1 if mm % 10 == 0 else 0.7 if mm % 5 == 0 else 0.4)
        lines.append(((left + mm, middle), (left + mm, middle - length)))
    for quarter in range(9):
        x, length = left + quarter * INCH / 4, middle * (0.5 if quarter % 4 else 1)
        lines.append(((x, middle), (x, middle + length)))
    pen.lines(lines)
    caption = RULER._replace(width=left - 1.5)
    pen.label(pen.phrases("ruler"), caption, SMALL, fill=GREY, align="right")


def assembly_map(pen: Pen, tile: Tile, board: Sequence[Tile], room: Box) -> float:
    """Draw a map of the board's tiles, this one filled in, in `room`. Returns its width."""
    whole = bounds(each.box for each in board)
    factor = min(room.width / whole.width, room.height / whole.height)
    matrix = Offset(room.x, room.centre[1] - factor * whole.height / 2).scale(factor)
    for each in board:
        pen.rect(mapped(each.box, matrix), GREY if each == tile else "white", "black")
    return factor * whole.width


def trace(pen: Pen, net: Net, matrix: Transform) -> None:
    """Draw a blank's folds, tabs and outline. Lines keep their weight at any scale."""

    def placed(line: Line) -> Line:
        return tuple(matrix.transformPoints(line))

    pen.lines((stroke for tab in net.tabs for stroke in _hatching(placed(tab))), PALE)
    folds(pen, [placed(fold) for fold in net.folds])
    if net.outline:
        cuts(pen, [placed((*net.outline, net.outline[0]))])


def folds(pen: Pen, lines: Sequence[Line]) -> None:
    pen.lines(lines, "white", 0.2)  # so that the dots show on dark art too
    pen.lines(lines, width=0.2, dotted=True)


def cuts(pen: Pen, lines: Sequence[Line]) -> None:
    pen.lines(lines, "white", HALO)
    pen.lines(lines)


def first_cuts(pen: Pen, lines: Sequence[Line], ticks: Sequence[Line]) -> None:
    """Draw the numbered cuts, each with its number where that hides no crop mark."""
    pen.lines(lines, width=0.3)
    ends = [end for tick in ticks for end in tick]
    for number, ((x0, y0), (x1, y1)) in enumerate(lines, 1):
        length = dist((x0, y0), (x1, y1))
        parts = [mm / length for mm in range(9, int(length) - 2)]
        spots = ((x0 + part * (x1 - x0), y0 + part * (y1 - y0)) for part in parts)
        clear = (spot for spot in spots if all(dist(spot, end) > BADGE + 0.5 for end in ends))
        x, y = next(clear, ((x0 + x1) / 2, (y0 + y1) / 2))
        pen.circle(x, y, BADGE, "white", "black")
        tag = Box(x - BADGE, y - BADGE, 2 * BADGE, 2 * BADGE)
        pen.label(str(number), tag, 8, 5, bold=True, align="center")


def joints(pen: Pen, tile: Tile, bleed: float) -> None:
    """Arrowheads that meet at each seam, and a note on each flap, in the tile's millimetres.

    None of it shows on the finished board: it is on a flap, or in the bleed.
    """
    width, height, depth = tile.box.width, tile.box.height, min(bleed, UNDERLAP)
    with pen.moved(Offset(0, height)):
        _flap(pen, tile, width, tile.flap_below, tile.number + tile.columns)
    with pen.moved(Transform(0, -1, 1, 0, width, height)):
        _flap(pen, tile, height, tile.flap_right, tile.number + 1)
    for joined, length, outwards in (
        (tile.row, width, Transform(yy=-1)),
        (tile.column, height, Transform(0, 1, -1, 0)),
    ):
        if joined and depth >= 1 and length >= 2 * FLAP:
            with pen.moved(outwards):
                _arrowheads(pen, length, depth)


def _arrowheads(pen: Pen, length: float, depth: float) -> None:
    """Draw two arrowheads below the x axis, pointing at it."""
    for x in (FLAP / 2, length - FLAP / 2):
        pen.polygon(((x, 0.25), (x + depth / 2, depth), (x - depth / 2, depth)), "black", "white")


def _flap(pen: Pen, tile: Tile, length: float, depth: float, neighbour: int) -> None:
    """Draw the marks and label of a flap whose seam is the x axis."""
    if depth < FLAP or length < 2 * FLAP:
        return
    _arrowheads(pen, length, UNDERLAP + 1.5)
    room = Box(FLAP, UNDERLAP + 1, length - 2 * FLAP, depth - UNDERLAP - 2)
    if room.width > 3 * FLAP:
        pen.label(
            pen.phrases("flap", tile=tile.name, neighbour=neighbour), room, 8, 5, align="center"
        )


def _hatching(outline: Line, step: float = 1.6) -> Iterator[Line]:
    """Slanting lines across a convex outline."""
    sums = [x + y for x, y in outline]
    for index in range(int((max(sums) - min(sums)) / step)):
        level, ends = min(sums) + (index + 0.6) * step, []
        for (x0, y0), (x1, y1) in edges(outline):
            if (x0 + y0 < level) != (x1 + y1 < level):
                part = (level - x0 - y0) / (x1 + y1 - x0 - y0)
                ends.append((x0 + part * (x1 - x0), y0 + part * (y1 - y0)))
        yield tuple(ends)
