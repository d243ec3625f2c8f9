"""SVG to PDF. A drawing is compiled once to a plate, which any number of documents can print.

Whatever the SVG holds is drawn as vectors, or rasterised with a note, or refused with an error.
"""

from pnp.press.painter.document import Document, pixels
from pnp.press.painter.painter import Painter
from pnp.press.painter.plate import Plate, Text
from pnp.press.painter.screen import for_screen

__all__ = ["Document", "Painter", "Plate", "Text", "for_screen", "pixels"]
