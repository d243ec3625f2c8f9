"""SVG to PDF. A drawing is compiled once to a plate, which any number of documents can print.

Whatever the SVG holds is drawn as vectors, or rasterised with a note, or refused with an error.
"""

from pnp.press.painter.document import Document, pixels
from pnp.press.painter.painter import Painter
from pnp.press.painter.plate import Plate, Text

__all__ = ["Document", "Painter", "Plate", "Text", "pixels"]
