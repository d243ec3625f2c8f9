"""Pictures through the painter and through resvg, and how far they differ."""

import io
import subprocess
from functools import cache, reduce

import numpy as np
from PIL import Image

from pnp.content import Box, Project, Source
from pnp.drawing.parts import Drawing
from pnp.press.painter import Document, Painter, pixels
from pnp.typesetting.fonts import Fonts
from tests.pixels import rasterise
from tests.support import EXAMPLE, program

SIDE = 40
DENSITY = 8  # pixels a unit
NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


@cache
def fonts():
    return Fonts(Project.at(EXAMPLE).load("night-market"))


def drawing(body, *parts, side=SIDE):
    svg = f'<svg {NAMESPACES} viewBox="0 0 {side} {side}">{body}</svg>'
    return Drawing(svg, side, side, Source("art.svg.j2"), {part.key: part for part in parts})


def prepare(body, *parts, side=SIDE):
    return Painter(fonts()).prepare(drawing(body, *parts, side=side))


def pdf_of(*drawings, painter=None):
    """A page for each drawing, of its own size."""
    document = Document(painter or Painter(fonts()), "Proof", "en")
    for each in drawings:
        with document.page(each.width, each.height):
            document.draw(each, (1, 0, 0, 1, 0, 0))
    return document.finish()


def by_resvg(picture, density=DENSITY, fonts_used=None):
    drawn = rasterise(picture, fonts_used or fonts(), density).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", drawn.size, "white"), drawn).convert("RGB")


def by_pdfium(picture, density=DENSITY, fonts_used=None):
    box = Box(0, 0, picture.width, picture.height)
    size = round(box.width * density), round(box.height * density)
    return pixels(Painter(fonts_used or fonts()), picture, box, *size)


def by_poppler(pdf, size):
    command = [program("pdftoppm"), "-scale-to-x", str(size[0]), "-scale-to-y", str(size[1]), "-"]
    done = subprocess.run(command, input=pdf, capture_output=True, check=True)
    assert done.stderr == b""
    return Image.open(io.BytesIO(done.stdout))


def mismatch(one, other):
    """The share of pixels with no like colour within a pixel: edges are smoothed differently."""
    one, other = np.asarray(one, np.int16), np.asarray(other, np.int16)
    return (_strays(one, other) | _strays(other, one)).mean()


def _strays(a, b):
    height, width, _ = b.shape
    padded = np.pad(b, ((1, 1), (1, 1), (0, 0)), mode="edge")
    around = [padded[y : y + height, x : x + width] for y in range(3) for x in range(3)]
    low, high = reduce(np.minimum, around), reduce(np.maximum, around)
    return ((a < low - 24) | (a > high + 24)).any(axis=2)
