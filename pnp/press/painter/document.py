"""One reproducible PDF, in which each plate is stored once however often it is printed."""

import io
import threading
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import IO

from fontTools.misc.transform import Transform
from PIL import Image

from pnp.content import Box, Diagnostic
from pnp.drawing.parts import Part
from pnp.drawing.resampling import Quality
from pnp.press.painter.bounds import Bounds, edges, stretch, union
from pnp.press.painter.fonts import Embedding
from pnp.press.painter.images import Bitmaps
from pnp.press.painter.objects import GAP, Resource, clip_to
from pnp.press.painter.painter import Painter
from pnp.press.painter.plate import POINTS_PER_MM
from pnp.press.painter.raster import DPI
from pnp.press.painter.values import operands
from pnp.press.painter.writing import ObjectCanvas

_PDFIUM = threading.Lock()  # pdfium must not be entered by two threads

Polygon = Sequence[tuple[float, float]]


class Document:
    def __init__(self, painter: Painter, title: str, language: str, subject: str = "") -> None:
        self.painter, self.quality = painter, Quality(painter.dpi)
        self.notes: dict[Diagnostic, None] = {}
        self.canvas = ObjectCanvas(language)
        self.canvas.setTitle(title)
        self.canvas.setAuthor("")
        self.canvas.setSubject(subject)
        self.canvas.setCreator("pnp")
        self.canvas.setViewerPreference("DisplayDocTitle", "true")
        self._numbers: dict[str, int] = {}
        self._fonts = Embedding()
        self._bitmaps = Bitmaps(self.canvas)
        self._page = Box(0, 0, 0, 0)

    @contextmanager
    def page(self, width: float, height: float) -> Iterator[None]:
        """A page of that many millimetres."""
        self._page = Box(0, 0, width, height)
        self.canvas.setPageSize((width * POINTS_PER_MM, height * POINTS_PER_MM))
        yield
        self.canvas.showPage()

    def draw(
        self, drawing: Part, matrix: Sequence[float], clip: Box | Polygon | None = None
    ) -> None:
        """Place a drawing. `matrix` takes its units (and `clip`'s) to mm from the top left."""
        plate = self.painter.prepare(drawing, stretch(matrix))
        self.notes.update(dict.fromkeys(plate.notes))
        if plate.form:
            for each in (each for each in plate.bitmaps if not each.indirect):
                each = each.within(_around(clip)) if clip else each
                self._bitmaps.needs.add(each.moved(Transform(*matrix)).within(edges(self._page)))
            placed = _on_page(self._page.height, *matrix)
            self.canvas.addLiteral(f"q {placed} cm {_clipping(clip) if clip else ''}")
            self.canvas.doForm(str(self._store(plate.form)))
            self.canvas.addLiteral("Q")

    def save(self, file: IO[bytes]) -> None:
        """Write the PDF. Bitmaps go out one by one, so they are never all in memory."""
        for name, number in self._fonts.embed(self._add).items():
            self.canvas.name_font(name, number)
        with self._bitmaps.writing(file, self.quality, self.painter.jobs):
            file.write(self.canvas.getpdfdata())

    def finish(self) -> bytes:
        self.save(file := io.BytesIO())
        return file.getvalue()

    def _store(self, resource: Resource) -> int:
        """Add a resource and all it needs, unless it is there. Returns its object number."""
        if resource.bitmap:
            return self._bitmaps.number(resource.bitmap)
        if resource.name not in self._numbers:
            links = [f"{self._store(link)} 0 R" for link in resource.links]
            entries, stream = _filled(resource.entries, links), resource.stream
            self._fonts.add(resource.runs)
            self._numbers[resource.name] = self.canvas.add_object(lambda: (entries, stream))
        return self._numbers[resource.name]

    def _add(self, entries: str, stream: bytes | None) -> int:
        if stream is not None:
            entries, stream = f"{entries}/Filter/FlateDecode", zlib.compress(stream)
        return self.canvas.add_object(lambda: (entries, stream))


def _around(clip: Box | Polygon) -> Bounds | None:
    return edges(clip) if isinstance(clip, Box) else union([(*point, *point) for point in clip])


def _clipping(clip: Box | Polygon) -> str:
    if isinstance(clip, Box):
        return clip_to(clip)
    first, *others = map(operands, clip)
    return f"{first} m {' l '.join(others)} l h W n "


def _on_page(height: float, a: float, b: float, c: float, d: float, e: float, f: float) -> str:
    return operands([each * POINTS_PER_MM for each in (a, -b, c, -d, e, height - f)])


def _filled(text: str, fillings: list[str]) -> str:
    return text.replace(GAP, "%s") % tuple(fillings)


def pixels(painter: Painter, drawing: Part, box: Box, width: int, height: int) -> Image.Image:
    """The part of a drawing in `box` as it prints, on white: its PDF, rendered by pdfium."""
    import pypdfium2 as pdfium

    dot = 25.4 / DPI  # on a page of this scale, what was rasterised has pixels enough
    across, down = width * dot / box.width, height * dot / box.height
    document = Document(painter, "", "")
    document.quality = Quality(2 * DPI, lossless=True)  # pdfium resamples, so it gets some to spare
    with document.page(width * dot, height * dot):
        document.draw(drawing, (across, 0, 0, down, -box.x * across, -box.y * down))
    data = document.finish()
    with _PDFIUM, pdfium.PdfDocument(data) as pdf:
        bitmap = pdfium.PdfBitmap.new_native(width, height, pdfium.raw.FPDFBitmap_BGR)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        page = pdf[0]  # named, or its finaliser would run next and swallow a Ctrl-C
        pdfium.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
        picture: Image.Image = bitmap.to_pil()
    return picture
