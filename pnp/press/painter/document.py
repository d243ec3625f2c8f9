"""One reproducible PDF, in which each plate is stored once however often it is printed."""

import io
import threading
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from PIL import Image
from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.pdfmetrics import getFont
from reportlab.pdfgen.canvas import Canvas

from pnp.content import Box, Diagnostic
from pnp.drawing.parts import Part
from pnp.press.painter.bounds import stretch
from pnp.press.painter.objects import GAP, Resource, TextRun, clip_to
from pnp.press.painter.painter import Painter
from pnp.press.painter.plate import POINTS_PER_MM
from pnp.press.painter.raster import DPI
from pnp.press.painter.values import operands
from pnp.typesetting.fonts import TEXT_FONT

rl_config.useA85 = 0  # it only makes the pages a quarter larger
_PDFIUM = threading.Lock()  # pdfium must not be entered by two threads


class Document:
    def __init__(self, painter: Painter, title: str, language: str) -> None:
        self.painter = painter
        self.notes: dict[Diagnostic, None] = {}
        self.canvas = Canvas(
            io.BytesIO(),
            invariant=1,
            pageCompression=1,
            pdfVersion=(1, 7),
            lang=language,
            initialFontName=painter.fonts.get(TEXT_FONT).name,  # or Helvetica slips in
        )
        self.canvas.setTitle(title)
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setCreator("pnp")
        self.canvas.setViewerPreference("DisplayDocTitle", "true")
        self._pdf = self.canvas._doc
        self._numbers: dict[str, int] = {}
        self._encoders: dict[str, _Encoder] = {}
        self._height = 0.0

    @contextmanager
    def page(self, width: float, height: float) -> Iterator[None]:
        """A page of that many millimetres."""
        self._height = height
        self.canvas.setPageSize((width * POINTS_PER_MM, height * POINTS_PER_MM))
        yield
        self.canvas.showPage()

    def draw(self, drawing: Part, matrix: Sequence[float], clip: Box | None = None) -> None:
        """`matrix` maps the drawing's units, which `clip` is in, to mm from the page's top left."""
        plate = self.painter.prepare(drawing, stretch(matrix))
        self.notes.update(dict.fromkeys(plate.notes))
        if plate.form:
            placed = _on_page(self._height, *matrix)
            self.canvas.addLiteral(f"q {placed} cm {clip_to(clip) if clip else ''}")
            self.canvas.doForm(str(self._store(plate.form)))
            self.canvas.addLiteral("Q")

    def finish(self) -> bytes:
        return bytes(self.canvas.getpdfdata())

    def _store(self, resource: Resource) -> int:
        """Add a resource and all it needs, unless it is there. Returns its object number."""
        if resource.name not in self._numbers:
            links = [f"{self._store(link)} 0 R" for link in resource.links]
            entries, stream = _filled(resource.entries, links), resource.stream
            if stream is not None and resource.runs:
                shown = [self._show(run) for run in resource.runs]
                stream = zlib.compress(_filled(stream.decode(), shown).encode())
            number = self._numbers[resource.name] = self._pdf.objectcounter + 1
            self._pdf.Reference(_Written(entries, stream), pdfdoc.xObjectName(str(number)))
        return self._numbers[resource.name]

    def _show(self, run: TextRun) -> str:
        if run.font.name not in self._encoders:
            self._encoders[run.font.name] = _Encoder(getFont(run.font.name), self._pdf)
        return self._encoders[run.font.name].show(run.text, run.size)


class _Encoder:
    """reportlab gives a character its code, in one of the font's subsets, on first sight."""

    def __init__(self, font: Any, pdf: Any) -> None:
        self._font, self._pdf = font, pdf
        self._ascii = bytearray(256)  # codes in the first subset; asking each time is slow
        self._first = font.getSubsetInternalName(0, pdf)

    def show(self, text: str, size: float) -> str:
        if 0 not in (known := text.encode().translate(self._ascii)):
            return f"{self._first} {size:.5f} Tf<{known.hex()}>Tj "
        pieces = self._font.splitString(text, self._pdf)
        if text.isascii() and [subset for subset, _ in pieces] == [0]:
            for character, code in zip(text.encode(), pieces[0][1], strict=True):
                self._ascii[character] = code
        return "".join(
            f"{self._font.getSubsetInternalName(subset, self._pdf)} {size:.5f} Tf<{codes.hex()}>Tj "
            for subset, codes in pieces
        )


class _Written(pdfdoc.PDFObject):  # type: ignore[misc]
    """A finished object. reportlab's own forms would lose their gradients and opacity."""

    def __init__(self, entries: str, stream: bytes | None) -> None:
        self.entries, self.stream = entries.encode(), stream

    def format(self, document: Any) -> bytes:
        if self.stream is None:
            return b"<<%s>>" % self.entries
        return b"<<%s/Length %d>>\nstream\n%s\nendstream" % (
            self.entries,
            len(self.stream),
            self.stream,
        )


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
    with document.page(width * dot, height * dot):
        document.draw(drawing, (across, 0, 0, down, -box.x * across, -box.y * down))
    with _PDFIUM, pdfium.PdfDocument(document.finish()) as pdf:
        bitmap = pdfium.PdfBitmap.new_native(width, height, pdfium.raw.FPDFBitmap_BGR)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        page = pdf[0]  # named, or its finaliser would run next and swallow a Ctrl-C
        pdfium.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
        picture: Image.Image = bitmap.to_pil()
    return picture
