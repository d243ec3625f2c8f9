"""Objects of our own in reportlab's document, whose forms would lose gradients and opacity."""

from collections.abc import Callable
from typing import IO, Any

from reportlab.pdfbase import pdfdoc

Body = tuple[str, bytes | None]  # the inside of a dictionary, and its stream


def add_object(pdf: Any, body: Callable[[], Body]) -> int:
    """Returns its number. Bodies are asked for in order, as the document is written."""
    number: int = pdf.objectcounter + 1
    pdf.Reference(_Object(body), pdfdoc.xObjectName(str(number)))
    return number


def flush(pdf: Any, file: IO[bytes]) -> None:
    """While the document is being written, hand over what reportlab has gathered of it so far."""
    file.writelines(pdf.__accum__.strings)
    pdf.__accum__.strings.clear()


class _Object(pdfdoc.PDFObject):  # type: ignore[misc]
    def __init__(self, body: Callable[[], Body]) -> None:
        self._body = body

    def format(self, document: Any) -> bytes:
        entries, stream = self._body()
        if stream is None:
            return b"<<%s>>" % entries.encode()
        return b"<<%s/Length %d>>\nstream\n%s\nendstream" % (entries.encode(), len(stream), stream)
