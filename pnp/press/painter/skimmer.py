"""A painter for `pnp check`, which finds a drawing's faults without tracing paths or writing PDF.

It can miss two that only tracing shows: an arc that swells past any usable size, and paths that
take a drawing just over `MOST_ELEMENTS`. Printing refuses both.
"""

from fontTools.misc.transform import Identity

from pnp.press.painter import path_data
from pnp.press.painter.compiler import Compiler
from pnp.press.painter.painter import Painter, plate_of
from pnp.press.painter.plate import Plate
from pnp.press.painter.shapes import Geometry, Outline
from pnp.press.painter.tree import Tree


class Skimmer(Painter):
    """Its plates have a painter's notes, texts and pictures, but their vectors are blank."""

    def _vectors(self, tree: Tree, scale: float) -> Plate:
        compiler = _Untraced(tree, self, scale)
        return plate_of(compiler, compiler.draw(tree.root, compiler.root, Identity, []), [])


class _Untraced(Compiler):
    def _outline(self, shape: Geometry) -> Outline | None:
        if shape.tag == "path" and path_data.is_sound(data := shape.geometry[0] or ""):
            return Outline(data, self.visible, has_area=True)
        return super()._outline(shape)
