"""reportlab's canvas, taught to store objects of our own, as its forms lose gradients and opacity.

This is the one file that uses reportlab's private parts.
"""

import io
from collections.abc import Callable
from typing import IO, Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

rl_config.useA85 = 0  # it only makes the pages a quarter larger

Body = tuple[str, bytes | None]  # the inside of a dictionary, and its stream


class ObjectCanvas(Canvas):  # type: ignore[misc]
    def __init__(self, language: str) -> None:
        super().__init__(
            io.BytesIO(), invariant=1, pageCompression=1, pdfVersion=(1, 7), lang=language
        )

    def add_object(self, body: Callable[[], Body]) -> int:
        """Returns its number. Bodies are asked for in order, as the document is written."""
        number: int = self._doc.objectcounter + 1
        self._doc.Reference(_Object(body), pdfdoc.xObjectName(str(number)))
        return number

    def name_font(self, name: str, number: int) -> None:
        """Let every page and form use the font that is object `number`."""
        self._doc.idToObject[pdfdoc.BasicFonts][name] = f"{number} 0 R"

    def attach(self, name: str, data: bytes) -> None:
        """Embed the document's one attached file."""
        entries = pdfdoc.PDFDictionary
        kind = entries({"Type": pdfdoc.PDFName("EmbeddedFile")})
        stream = pdfdoc.PDFStream(kind, data, filters=[pdfdoc.PDFZCompress])
        text = pdfdoc.PDFString(name)
        file = entries(
            {"Type": pdfdoc.PDFName("Filespec"), "F": text, "EF": entries({"F": stream})}
        )
        files = entries({"Names": pdfdoc.PDFArray([text, file])})
        self.setCatalogEntry("Names", entries({"EmbeddedFiles": files}))

    def flush(self, file: IO[bytes]) -> None:
        """While the document is being written, hand over what has been gathered of it so far."""
        file.writelines(self._doc.__accum__.strings)
        self._doc.__accum__.strings.clear()

    def _make_preamble(self) -> None:
        self._preamble = ""  # reportlab's own would name Helvetica on every page


class _Object(pdfdoc.PDFObject):  # type: ignore[misc]
    def __init__(self, body: Callable[[], Body]) -> None:
        self._body = body

    def format(self, document: Any) -> bytes:
        entries, stream = self._body()
        if stream is None:
            return b"<<%s>>" % entries.encode()
        return b"<<%s/Length %d>>\nstream\n%s\nendstream" % (entries.encode(), len(stream), stream)
