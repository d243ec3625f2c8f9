"""Filling and stroking a shape or a run of text, in colours or gradients."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from fontTools.misc.transform import Transform
from lxml.etree import _Element as Element

from pnp.press.painter import gradients, properties
from pnp.press.painter.bounds import Bounds, box_of, grown, is_flat, union
from pnp.press.painter.fonts import TextRun
from pnp.press.painter.gradients import Gradient
from pnp.press.painter.lettering import Word
from pnp.press.painter.objects import (
    GAP,
    Code,
    Resource,
    concat,
    grouped,
    soft_mask,
    translucency,
)
from pnp.press.painter.properties import CONTEXT, Paint
from pnp.press.painter.refusal import NeedsPixels, unsupported
from pnp.press.painter.shapes import Geometry, Outline
from pnp.press.painter.style import Style
from pnp.press.painter.tree import Tree, name
from pnp.press.painter.values import Colour, Link, operands

Role = Literal["fill", "stroke"]


class Paintable(NamedTuple):
    """Something to paint."""

    fill: Code
    stroke: Code
    bounds: Bounds  # all of its ink
    box: Callable[[], Bounds]  # what a gradient is fitted to, which is dear to work out
    clip: str = ""  # code that clips to its inside, if there is such


@lru_cache(4096)
def _shortcut(style: Style) -> tuple[str, str] | None:
    """The code before and after a path, for the usual style: opaque colours, the stroke on top."""
    fill, stroke = style.resolved(style.fill), style.line and style.resolved(style.stroke)
    opaque = all(
        isinstance(paint, Colour) and paint is not CONTEXT and paint.alpha * alpha == 1
        for paint, alpha in ((fill, style.fill_opacity), (stroke, style.stroke_opacity))
        if paint
    )
    if not opaque or (fill and stroke and style.stroke_first):
        return None
    filling = f"{fill[0]} rg " if fill else ""
    if stroke and style.line:
        operator = f"B{style.fill_rule}" if fill else "S"
        return f"q {filling}{stroke[0]} RG {style.line.code}", f"{operator} Q\n"
    return (filling, f"f{style.fill_rule}\n") if fill else None


class Brush:
    def __init__(self, tree: Tree, root: Style, validating: bool) -> None:
        self._tree, self._root = tree, root
        self._gradients: dict[tuple[Element, object], Gradient | Colour | None] = {}
        self._validating = validating  # only looking for faults, in something that resvg will draw
        self._around = _close_around if validating else _around  # there, spare room costs pixels

    def shape(
        self, shape: Geometry, path: Outline, style: Style, alpha: float, code: Code
    ) -> Bounds:
        bounds = grown(path.bounds, style.line.reach) if style.line else path.bounds
        if alpha == 1 and (path.has_area or not style.fill) and (plain := _shortcut(style)):
            code.append(path.code.join(plain))
        else:
            fill, stroke = f"{path.code}f{style.fill_rule}\n", f"{path.code}S "
            clip = f"{path.code}W{style.fill_rule} n "
            paintable = Paintable(
                [fill] * path.has_area, [stroke], bounds, shape.exact_bounds, clip
            )
            code += self._paint(paintable, style, alpha)
        return bounds

    def run(self, run: TextRun, style: Style, code: Code) -> Bounds | None:
        """Paint text in one opaque colour. For any other paint, do nothing and return None."""
        if not (plain := _shortcut(style)):
            return None
        code += f"{plain[0]}BT 1 0 0 -1 {run.x:.4f} {run.y:.4f} Tm ", run, "ET\n"
        return self._around(run, 0)

    def words(self, words: list[Word], alpha: float, code: Code) -> Bounds | None:
        inks = []
        for run, style, opacity in words:
            if run.size:
                inks.append(self._around(run, style.line.reach if style.line else 0))
                start = f"q BT 1 0 0 -1 {run.x:.4f} {run.y:.4f} Tm "
                fill: Code = [start, run, "ET Q\n"]
                stroke: Code = [f"{start}1 Tr ", run, "ET Q "]
                paintable = Paintable(fill, stroke, inks[-1], partial(_cells, words))
                code += self._paint(paintable, style, alpha * opacity)
        return union(inks)

    def _paint(self, paintable: Paintable, style: Style, opacity: float) -> Code:
        fill = self._coat("fill", paintable, style, style.fill, style.fill_opacity * opacity)
        if not style.line:
            return fill
        coat = self._coat("stroke", paintable, style, style.stroke, style.stroke_opacity * opacity)
        stroke: Code = ["q ", style.line.code, *coat, "Q\n"]
        return stroke + fill if style.stroke_first else fill + stroke

    def _coat(
        self, role: Role, paintable: Paintable, style: Style, paint: Paint, alpha: float
    ) -> Code:
        ink = self._ink(paint, style)
        if isinstance(ink, Gradient):
            return _shaded(role, paintable, style, ink, alpha)
        if not ink or not (alpha := alpha * ink.alpha):
            return []
        body = paintable.fill if role == "fill" else paintable.stroke
        code: Code = [f"{ink.rgb} {'rg' if role == 'fill' else 'RG'} ", *body]
        return code if alpha == 1 else ["q ", translucency(alpha), " gs ", *code, "Q\n"]

    def _ink(self, paint: Paint, style: Style) -> Gradient | Colour | None:
        paint = style.resolved(paint)
        if paint is CONTEXT and not self._validating:
            raise unsupported("A context colour outside a marker", "Name the colour itself.")
        if not isinstance(paint, Link):
            return paint
        if paint.rest and paint.id not in self._tree.ids:
            return self._ink(properties.paint(paint.rest.partition("url(")[0] or "none"), style)
        server = self._tree.find(paint.id, "linearGradient", "radialGradient", "pattern")
        if (key := (server, style.viewport)) not in self._gradients:
            try:
                if name(server) == "pattern":
                    raise NeedsPixels("A pattern")
                self._gradients[key] = gradients.read(self._tree, server, style, self._root)
            except NeedsPixels:
                if self._validating:
                    return None
                raise
        return self._gradients[key]


def _around(run: TextRun, margin: float) -> Bounds:
    # Accents and swashes reach out of a letter's cell, but not by more than this.
    left, right = sorted((run.x, run.x + run.width))
    return grown((left, run.y - run.size / 2, right, run.y), 1.2 * run.size + margin)


def _close_around(run: TextRun, margin: float) -> Bounds:
    """Its ink, and the line's own box, to which a filter is fitted."""
    left, right = sorted((run.x, run.x + run.width))
    above, below = (run.size * edge for edge in run.font.line_box)
    both = union([(left, run.y - above, right, run.y + below), run.ink]) or run.ink
    return grown(both, run.size / 10 + margin)


def _cells(words: list[Word]) -> Bounds:
    cells = [
        (x, y - font.ascent * size, x + width, y + font.descent * size)
        for (_, font, size, x, y, width, *_), _, _ in words
    ]
    return union(cells) or (0, 0, 0, 0)


def _shaded(
    role: Role, paintable: Paintable, style: Style, gradient: Gradient, alpha: float
) -> Code:
    matrix = gradient.matrix
    if gradient.fits_shape:
        x, y, width, height = box_of(paintable.box())
        matrix = Transform(width, 0, 0, height, x, y).transform(matrix)
    if is_flat(matrix):
        return []

    if role == "fill" and paintable.clip:
        body: Code = [paintable.clip, concat(matrix), gradient.colours, " sh "]
    else:
        # A pattern ignores the current matrix, but not that of a form around it.
        entries = f"/PatternType 2/Shading {GAP}/Matrix[{operands(matrix)}]"
        pattern = Resource("Pattern", entries, (gradient.colours,))
        if role == "fill":
            body = ["/Pattern cs ", pattern, " scn ", *paintable.fill]
        else:
            line = style.line.code if style.line else ""
            body = [line, "/Pattern CS ", pattern, " SCN ", *paintable.stroke]
        body = grouped(body, paintable.bounds)

    state: Code = []
    if isinstance(gradient.opacity, Resource):
        state = [soft_mask([concat(matrix), gradient.opacity, " sh"], paintable.bounds), " gs "]
        body = grouped(body, paintable.bounds)
    else:
        alpha *= gradient.opacity
    if alpha < 1:
        state += [translucency(alpha), " gs "]
    return ["q ", *state, *body, "Q\n"]
