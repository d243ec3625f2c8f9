"""Whether a face of the low-ink edition lives up to the name."""

from collections.abc import Iterator

from PIL import Image

from pnp.content import Box, Diagnostic
from pnp.content.faces import Face
from pnp.drawing.parts import Drawing
from pnp.press.painter import Painter, pixels

_SIDE = 100  # pixels
_MOST_COLOUR, _MOST_DARK = 0.03, 0.25  # of a face, which black text on white stays under


def full_colour(
    face: Face, low: Drawing, colour: Drawing, painter: Painter
) -> Iterator[Diagnostic]:
    """A note, if the face is the same in both inks and takes a lot of it."""
    if low.key != colour.key:
        return
    picture = pixels(painter, low, Box(0, 0, low.width, low.height), _SIDE, _SIDE)
    _, saturation, value = picture.convert("HSV").split()
    if _share(saturation, 20, 256) > _MOST_COLOUR or _share(value, 0, 128) > _MOST_DARK:
        yield Diagnostic(
            "full-colour",
            low.source,
            f"The low-ink edition of '{face.component.id}' is in full colour: "
            "this template draws the same in either ink.",
            'Put its grounds and art inside {% if ink == "colour" %} … {% endif %}.',
            "note",
        )


def _share(channel: Image.Image, low: int, high: int) -> float:
    return sum(channel.histogram()[low:high]) / _SIDE**2
