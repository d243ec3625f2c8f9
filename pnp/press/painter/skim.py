"""The preflight wants a drawing's faults, texts and pictures, but not the outlines of its shapes.

A skim vouches only for what is plainly sound. All else goes to the painter, so the verdict is its.
"""

from contextlib import suppress
from functools import lru_cache
from itertools import starmap

from fontTools.misc.transform import Identity, Transform
from lxml.etree import _Element as Element

from pnp.content import Fault
from pnp.drawing.parts import Drawing
from pnp.press.painter.bounds import Bounds
from pnp.press.painter.compiler import CHARACTERS, Compiler
from pnp.press.painter.objects import Code
from pnp.press.painter.painter import Painter, plate_of
from pnp.press.painter.plain import is_plain, most_code
from pnp.press.painter.plate import Plate
from pnp.press.painter.properties import CONTEXT
from pnp.press.painter.refusal import NeedsPixels, Refusal
from pnp.press.painter.style import Style
from pnp.press.painter.tree import Tree
from pnp.typesetting.fonts import Fonts


class Skimmer(Painter):
    """Its plates have a painter's notes and marks, but are not for printing."""

    def __init__(self, fonts: Fonts) -> None:
        super().__init__(fonts)
        self._painter = Painter(fonts)

    def _compile(self, drawing: Drawing, scale: float) -> Plate:
        tree = Tree(drawing)
        with suppress(Fault, Refusal, NeedsPixels, RecursionError):
            tree.apply_css()
            skim = _Skim(tree, self, scale, self._stamps)
            skim.draw(tree.root, skim.root, Identity, [])
            return plate_of(skim, None, [])
        return self._painter.prepare(drawing, scale)


class _Skim(Compiler):
    def _shape(
        self, tag: str, element: Element, style: Style, matrix: Transform, code: Code, alpha: float
    ) -> Bounds | None:
        if _is_flat_paint(style) and all(starmap(is_plain, element.items())):
            data = element.get("d", "") + element.get("points", "")
            self._weigh(most_code(data) // CHARACTERS)
            return None
        return super()._shape(tag, element, style, matrix, code, alpha)


@lru_cache(4096)
def _is_flat_paint(style: Style) -> bool:
    paints = style.resolved(style.fill), style.line and style.resolved(style.stroke)
    return not style.has_links and CONTEXT not in paints
