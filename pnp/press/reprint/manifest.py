"""The list of pieces that a cards or boards PDF carries as an attachment, for `--since`."""

from pathlib import Path
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ValidationError
from reportlab.pdfbase import pdfdoc

from pnp.content import Diagnostic, Fault, Source
from pnp.press.reprint.fingerprint import VERSION

ATTACHMENT = "pnp-pieces.json"

Part = Literal["cards", "boards"]


class Entry(NamedTuple):
    component: str
    item: str
    name: str
    copies: int
    fingerprint: str


class _Versioned(BaseModel):
    version: int = VERSION


class Manifest(_Versioned):
    game: str
    part: Part
    paper: str
    pieces: list[Entry]


def attach(manifest: Manifest, canvas: Any) -> None:
    data = pdfdoc.PDFStream(
        pdfdoc.PDFDictionary({"Type": pdfdoc.PDFName("EmbeddedFile")}),
        manifest.model_dump_json().encode(),
        filters=[pdfdoc.PDFZCompress],
    )
    name = pdfdoc.PDFString(ATTACHMENT)
    file = {"Type": pdfdoc.PDFName("Filespec"), "F": name, "EF": pdfdoc.PDFDictionary({"F": data})}
    files = pdfdoc.PDFDictionary({"Names": pdfdoc.PDFArray([name, pdfdoc.PDFDictionary(file)])})
    canvas.setCatalogEntry("Names", pdfdoc.PDFDictionary({"EmbeddedFiles": files}))


def read_manifest(path: Path) -> Manifest:
    data = _attachment(path)
    try:
        if (version := _Versioned.model_validate_json(data).version) > VERSION:
            message = f"Its fingerprints are of version {version}, and this pnp knows {VERSION}."
            raise bad_baseline(path, message, "Upgrade pnp, or print the whole set again.")
        return Manifest.model_validate_json(data)
    except ValidationError:
        raise bad_baseline(path, "The list of pieces in this PDF is damaged.") from None


def bad_baseline(
    path: Path,
    message: str,
    hint: str = "Give --since the cards or boards PDF that you printed, just as pnp wrote it.",
) -> Fault:
    return Fault(Diagnostic("bad-baseline", Source(str(path)), message, hint))


def _attachment(path: Path) -> bytes:
    import pypdfium2

    try:
        with path.open("rb") as file, pypdfium2.PdfDocument(file) as pdf:
            for index in range(pdf.count_attachments()):
                attachment = pdf.get_attachment(index)
                if attachment.get_name() == ATTACHMENT:
                    return bytes(attachment.get_data())
    except OSError as error:
        raise bad_baseline(path, f"Cannot read this file: {error.strerror or error}.") from None
    except pypdfium2.PdfiumError:
        raise bad_baseline(path, "This is not a PDF, or it is damaged or locked.") from None
    raise bad_baseline(path, "This is not a cards or boards PDF from pnp: it lists no pieces.")
