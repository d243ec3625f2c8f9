"""A test game whose pieces are known by their colours, and ways to read them off a real PDF."""

import ctypes
from typing import NamedTuple

import numpy as np
import pypdfium2 as pdfium
import yaml
from pypdfium2 import raw

from tests.support import pnp, write

MM = 25.4 / 72
BLEED, CORNER = (200, 200, 200), (0, 255, 255)


def front(number):
    return 10 * number, 60, 0


def back(number):
    return 10 * number, 0, 120


def _template(colour):
    """Grey bleed, the cut piece in its own colour, and a cyan square in its top left corner."""
    width, height = "{{ width }}", "{{ height }}"
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">
  <rect x="-30" y="-30" width="3000" height="3000" fill="rgb{BLEED}"/>
  <rect width="{width}" height="{height}" fill="rgb({colour})"/>
  <rect x="1" y="1" width="4" height="4" fill="rgb{CORNER}"/>
</svg>"""


TEMPLATES = {
    "templates/front.svg.j2": _template("{{ 10 * item.n }}, 60, 0"),
    "templates/back.svg.j2": _template("{{ 10 * item.n }}, 0, 120"),
    "templates/face.svg.j2": _template("{{ 10 * face }}, 60, 0"),
}


def component(kind, size, numbers, *, backed=False, copies=1, **more):
    items = [{"id": f"n{n}", "n": n, "copies": copies} for n in numbers]
    sides = {"front": "front.svg.j2"} | ({"back": "back.svg.j2"} if backed else {})
    return {"kind": kind, "size": size, "items": items, **sides, **more}


def project(root, components, game="swatch", **more):
    spec = {"format": 1, "title": "Swatch", "components": components, **more}
    text = yaml.safe_dump(spec, sort_keys=False, allow_unicode=True)
    return write(root, {f"content/{game}/game.yaml": text, **TEMPLATES})


def build(root, *options):
    """The PDFs that one run lists, by part."""
    run = pnp("pdf", *options, cwd=root)
    assert run.code == 0, run.err
    paths = [root / word for word in run.out.split() if word.endswith(".pdf")]
    parts = ("guide", "rules", "cards", "boards", "sheets", "box")
    return {part: path for path in paths for part in parts if f"-{part}-" in path.name}


def pictures(path, per_mm=2):
    """Each page as an array of rows of RGB."""
    with pdfium.PdfDocument(path) as pdf:
        return [np.array(page.render(scale=per_mm * MM).to_pil().convert("RGB")) for page in pdf]


def where(picture, colour):
    return (picture == colour).all(axis=2)


def texts(path):
    with pdfium.PdfDocument(path) as pdf:
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in pdf]


class Path(NamedTuple):
    fill: tuple | None
    stroke: tuple | None
    width: float
    points: list  # in mm from the top left of the page

    @property
    def box(self):
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def paths(path):
    """Each page's vector paths, as the PDF itself places them."""
    with pdfium.PdfDocument(path) as pdf:
        return [
            [_path(each, page.get_height()) for each in page.get_objects([raw.FPDF_PAGEOBJ_PATH])]
            for page in pdf
        ]


def boxes(page, colour):
    return [each.box for each in page if each.fill == colour]


def _path(shape, page_height):
    matrix, outer = shape.get_matrix(), shape.container
    while outer is not None:
        matrix, outer = matrix.multiply(outer.get_matrix()), outer.container
    x, y, width, points = ctypes.c_float(), ctypes.c_float(), ctypes.c_float(), []
    for index in range(raw.FPDFPath_CountSegments(shape)):
        raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(shape, index), x, y)
        across, up = matrix.on_point(x.value, y.value)
        points.append((across * MM, (page_height - up) * MM))
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(shape, filled, stroked)
    raw.FPDFPageObj_GetStrokeWidth(shape, width)
    return Path(
        _colour(raw.FPDFPageObj_GetFillColor, shape) if filled.value else None,
        _colour(raw.FPDFPageObj_GetStrokeColor, shape) if stroked.value else None,
        width.value * abs(matrix.a + matrix.b) * MM,
        points,
    )


def _colour(getter, shape):
    channels = [ctypes.c_uint() for _ in "rgba"]
    getter(shape, *channels)
    return tuple(channel.value for channel in channels[:3])
