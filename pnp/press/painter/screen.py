"""A drawing for a browser, which is sent no more of each bitmap than the printer would be."""

from contextlib import suppress

from pnp.content import Fault
from pnp.drawing.parts import Bitmap, Drawing, within
from pnp.press.painter.bounds import grown
from pnp.press.painter.painter import Painter
from pnp.press.painter.plate import Needs
from pnp.render import standalone
from pnp.typesetting.fonts import Fonts


def for_screen(drawing: Drawing, fonts: Fonts, bleed: float = 0.0) -> str:
    needs = Needs()
    if any(isinstance(part, Bitmap) for part in within(drawing)):
        with suppress(Fault):  # what cannot be printed can still be shown
            for each in Painter(fonts).prepare(drawing).bitmaps:
                needs.add(each.within(grown((0, 0, drawing.width, drawing.height), bleed)))
    return standalone(drawing, fonts, bleed, needs=needs)
