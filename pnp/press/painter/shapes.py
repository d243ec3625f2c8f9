"""Paths and basic shapes as PDF path operators."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from fontTools.misc.transform import Transform
from fontTools.pens.transformPen import TransformPen
from lxml.etree import _Element as Element

from pnp.content import Size
from pnp.content.outline import Point
from pnp.press.painter import path_data, values
from pnp.press.painter.bounds import Bounds
from pnp.press.painter.refusal import bad_value
from pnp.press.painter.style import Style

GEOMETRY = {
    "path": ("d",),
    "rect": ("x", "y", "width", "height", "rx", "ry"),
    "circle": ("cx", "cy", "r"),
    "ellipse": ("cx", "cy", "rx", "ry"),
    "line": ("x1", "y1", "x2", "y2"),
    "polyline": ("points",),
    "polygon": ("points",),
}
_KAPPA = 0.5522847498  # how far a Bézier's handles reach to make a quarter circle


class Geometry(NamedTuple):
    """A shape as written, which is all that its outline depends on."""

    tag: str
    geometry: tuple[str | None, ...]
    viewport: Size
    em: float

    def trace(self, pen: Any) -> None:
        given = zip(GEOMETRY[self.tag], self.geometry, strict=True)
        _TRACERS[self.tag](self, {name: text for name, text in given if text is not None}, pen)

    def exact_bounds(self) -> Bounds:
        from fontTools.pens.boundsPen import BoundsPen  # slow to import, and only gradients ask

        pen = BoundsPen(None, ignoreSinglePoints=True)
        self.trace(pen)
        return pen.bounds or (0, 0, 0, 0)

    def length(self) -> float:
        from fontTools.pens.perimeterPen import PerimeterPen

        pen = PerimeterPen(None)
        self.trace(pen)
        return float(pen.value)


def shape_of(tag: str, element: Element, style: Style) -> Geometry:
    return Geometry(tag, tuple(map(element.get, GEOMETRY[tag])), style.viewport, style.size)


class Outline(NamedTuple):
    code: str
    bounds: Bounds  # of the control points, so never too small
    has_area: bool  # a PDF would fill a bare line, as a hairline


@lru_cache(8192)
def outline(shape: Geometry, matrix: Transform | None = None) -> Outline | None:
    """A shape's outline, or None if it has nothing to draw."""
    pen = _PdfPen()
    shape.trace(TransformPen(pen, matrix) if matrix else pen)
    if not pen.drawn:
        return None
    xs, ys = pen.points[::2], pen.points[1::2]
    bounds = min(xs), min(ys), max(xs), max(ys)
    if not (sum(map(abs, bounds)) < 4 * values.LARGEST):
        hint = "Keep its numbers below a billion."
        raise bad_value(shape.geometry[0] or shape.tag, "a shape of a usable size", hint)
    operators = "".join(pen.operators)
    bends = " c " in operators or " l %.7g %.7g l " in operators
    has_area = bends and bounds[0] < bounds[2] and bounds[1] < bounds[3]
    return Outline(values.decimals(operators % tuple(pen.points)), bounds, has_area)


class _PdfPen:
    """A fontTools pen. It formats all its numbers at once, which is several times quicker."""

    def __init__(self) -> None:
        self.operators: list[str] = []
        self.points: list[float] = []
        self.drawn = False

    def moveTo(self, point: Point) -> None:
        self.operators.append("%.7g %.7g m ")
        self.points += point

    def lineTo(self, point: Point) -> None:
        self.operators.append("%.7g %.7g l ")
        self.points += point
        self.drawn = True

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self.operators.append("%.7g %.7g %.7g %.7g %.7g %.7g c ")
        self.points += (*first, *second, *end)
        self.drawn = True

    def qCurveTo(self, handle: Point, end: Point) -> None:
        x, y = 2 * handle[0], 2 * handle[1]
        first = (self.points[-2] + x) / 3, (self.points[-1] + y) / 3
        self.curveTo(first, ((end[0] + x) / 3, (end[1] + y) / 3), end)

    def closePath(self) -> None:
        if self.operators[-1].endswith("m "):  # a dot, if the line has round caps
            self.lineTo((self.points[-2], self.points[-1]))
        self.operators.append("h ")

    def endPath(self) -> None:
        if self.operators[-1].endswith("m "):
            del self.operators[-1], self.points[-2:]


def _path(shape: Geometry, given: Mapping[str, str], pen: Any) -> None:
    data = given.get("d", "")
    try:
        path_data.trace(data, pen)
    except (ValueError, ArithmeticError):
        if (data := " ".join(data.split())) != "none":
            hint = "Start with M, and give each command all its numbers: M 0 0 L 10 5."
            raise bad_value(data, "a path", hint) from None


def _point(shape: Geometry, given: Mapping[str, str], x: str, y: str) -> Point:
    across, down = shape.viewport
    return (
        values.length(given.get(x, "0"), across, shape.em),
        values.length(given.get(y, "0"), down, shape.em),
    )


def _radii(shape: Geometry, given: Mapping[str, str]) -> Point:
    """The two radii. If only one is given, it stands for both."""
    found = [
        values.size(given[name], whole, shape.em)
        for name, whole in zip(("rx", "ry"), shape.viewport, strict=True)
        if given.get(name, "auto") != "auto"
    ] or [0.0]
    return found[0], found[-1]


def _rect(shape: Geometry, given: Mapping[str, str], pen: Any) -> None:
    left, top = _point(shape, given, "x", "y")
    width = values.size(given.get("width", "0"), shape.viewport.width, shape.em)
    height = values.size(given.get("height", "0"), shape.viewport.height, shape.em)
    rx, ry = _radii(shape, given)
    if not (width and height):
        return
    right, bottom = left + width, top + height
    if not (rx and ry):
        _connect([(left, top), (right, top), (right, bottom), (left, bottom)], pen)
    else:
        rx, ry = min(rx, width / 2), min(ry, height / 2)
        pen.moveTo((left + rx, top))
        for start, corner, end in (
            ((right - rx, top), (right, top), (right, top + ry)),
            ((right, bottom - ry), (right, bottom), (right - rx, bottom)),
            ((left + rx, bottom), (left, bottom), (left, bottom - ry)),
            ((left, top + ry), (left, top), (left + rx, top)),
        ):
            pen.lineTo(start)
            _quarter(start, corner, end, pen)
    pen.closePath()


def _ellipse(shape: Geometry, given: Mapping[str, str], pen: Any) -> None:
    x, y = _point(shape, given, "cx", "cy")
    if shape.tag == "circle":
        rx = ry = values.size(given.get("r", "0"), values.diagonal(shape.viewport), shape.em)
    else:
        rx, ry = _radii(shape, given)
    if rx and ry:
        pen.moveTo((x + rx, y))
        _quarter((x + rx, y), (x + rx, y + ry), (x, y + ry), pen)
        _quarter((x, y + ry), (x - rx, y + ry), (x - rx, y), pen)
        _quarter((x - rx, y), (x - rx, y - ry), (x, y - ry), pen)
        _quarter((x, y - ry), (x + rx, y - ry), (x + rx, y), pen)
        pen.closePath()


def _quarter(start: Point, corner: Point, end: Point, pen: Any) -> None:
    x, y, rest = corner[0] * _KAPPA, corner[1] * _KAPPA, 1 - _KAPPA
    first = start[0] * rest + x, start[1] * rest + y
    pen.curveTo(first, (end[0] * rest + x, end[1] * rest + y), end)


def _line(shape: Geometry, given: Mapping[str, str], pen: Any) -> None:
    _connect([_point(shape, given, "x1", "y1"), _point(shape, given, "x2", "y2")], pen)


def _polygon(shape: Geometry, given: Mapping[str, str], pen: Any) -> None:
    found = values.numbers(given.get("points", ""))
    if len(found) % 2:
        raise bad_value(given["points"], "a list of points", "Give an x and a y for each.")
    if len(found) > 2:
        _connect(list(zip(found[::2], found[1::2], strict=True)), pen)
        if shape.tag == "polygon":
            pen.closePath()


def _connect(points: list[Point], pen: Any) -> None:
    pen.moveTo(points[0])
    for point in points[1:]:
        pen.lineTo(point)


_TRACERS: dict[str, Callable[[Geometry, Mapping[str, str], Any], None]] = {
    "path": _path,
    "rect": _rect,
    "circle": _ellipse,
    "ellipse": _ellipse,
    "line": _line,
    "polyline": _polygon,
    "polygon": _polygon,
}
