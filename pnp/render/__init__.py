"""Items and scenes to SVG: Jinja, text fitting, pictures and procedural art."""

from pnp.render.drawing import Bitmap, Drawing, Part
from pnp.render.fonts import Font, Fonts, TextError
from pnp.render.renderer import Renderer
from pnp.render.standalone import standalone
from pnp.render.text import typeset
from pnp.render.views import blame

__all__ = [
    "Bitmap",
    "Drawing",
    "Font",
    "Fonts",
    "Part",
    "Renderer",
    "TextError",
    "blame",
    "standalone",
    "typeset",
]
