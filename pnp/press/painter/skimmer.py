"""A painter for `pnp check`, which finds a drawing's faults without tracing shapes or writing PDF.

Most elements are shapes in plain colours, and such a shape is sound if each of its attributes is.
That misses two faults that only tracing shows: an arc that swells past any usable size, and paths
that take a drawing just over `MOST_ELEMENTS`. Printing refuses both. And since a skimmed picture is
never seen to be translucent, the note on a shadow that it casts can give too low a resolution.
"""

import re
from functools import lru_cache

from fontTools.misc.transform import Identity, Transform
from lxml.etree import _Element as Element

from pnp.content import Size
from pnp.press.painter import path_data, values
from pnp.press.painter.bounds import Bounds, is_flat
from pnp.press.painter.compiler import CHARACTERS, DEEPEST, Compiler
from pnp.press.painter.objects import Code, form
from pnp.press.painter.painter import Painter, plate_of
from pnp.press.painter.plate import Plate
from pnp.press.painter.properties import CONTEXT, STRUCTURE
from pnp.press.painter.refusal import Refusal
from pnp.press.painter.shapes import GEOMETRY
from pnp.press.painter.style import BLACK, Style, initial
from pnp.press.painter.tree import SVG, Tree
from pnp.press.painter.values import Link

_BLANK = form([], (0, 0, 1, 1))
_SHAPES = frozenset(SVG + tag for tag in GEOMETRY)
_GROUP = SVG + "g"
_LEVELS = 3  # of groups to look into at once; each that is not plain is then looked into again
_PLACES = "x", "y", "cx", "cy", "x1", "y1", "x2", "y2"
_SIZES = "width", "height", "r", "rx", "ry"
# A number with under six digits before the point, and no exponent but -1 to -9.
_MODEST = r"[-+]?+(?:[0-9]{1,5}+(?:\.[0-9]*+)?+|\.[0-9]++)(?:[eE]-0*[0-9])?+(?![0-9eE])"
_PLACE = re.compile(_MODEST)


class Skimmer(Painter):
    """Its plates have a painter's notes, texts and pictures, but their vectors are blank."""

    def _vectors(self, tree: Tree, scale: float) -> Plate:
        compiler = _Untraced(tree, self, scale)
        compiler.draw(tree.root, compiler.root, Identity, [])
        return plate_of(compiler, _BLANK)


class _Untraced(Compiler):
    def _children(
        self, element: Element, style: Style, matrix: Transform, code: Code
    ) -> Bounds | None:
        plain = _paints_plainly(style) and len(self._open) + _LEVELS < DEEPEST
        for child in element:
            if plain and (weight := _plain_weight(child, _LEVELS)):
                self._weigh(weight)
            else:
                self.draw(child, style, matrix, code)
        return self.visible


def _plain_weight(element: Element, levels: int) -> int:
    """Zero, unless it is a sound shape in plain colours or a group that holds nothing else."""
    tag = element.tag
    if not (tag in _SHAPES or (levels and tag == _GROUP)):
        return 0
    if not all(map(_is_sound, element.items())):
        return 0
    if tag != _GROUP:
        return 1 + len(element.get("d", "")) // CHARACTERS
    weights = [_plain_weight(child, levels - 1) for child in element]
    return 1 + sum(weights) if all(weights) else 0


@lru_cache(4096)
def _paints_plainly(style: Style) -> bool:
    """Whether all that a shape inherits from `style` can be painted, whatever else it sets."""
    try:
        _ = style.but(stroke=BLACK).line  # widths and dashes are read only once they are used
    except Refusal:
        return False
    paints = style.fill, style.stroke, style.colour
    linked = style.markers or any(isinstance(each, Link) or each is CONTEXT for each in paints)
    return style.visible and style.displayed and not linked


@lru_cache(8192)
def _is_sound(attribute: tuple[str, str]) -> bool:
    """False is no verdict: the compiler has to look."""
    name, text = attribute
    if name == "d":
        return bool(path_data.grammar(_MODEST).fullmatch(text))
    if name in _PLACES or name in _SIZES:
        return bool(_PLACE.fullmatch(text)) and (name in _PLACES or float(text) >= 0)
    try:
        if name == "transform":
            return not is_flat(values.transform(text))
        if name in STRUCTURE:
            return name in ("id", "class")
        style = initial(Size(1, 1)).given(attribute)
    except Refusal:
        return False
    return not (style.layered or style.has_geometry) and _paints_plainly(style)
