"""The list of pieces that a PDF of them carries as an attachment, for `--since`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, BaseModel, ValidationError

from pnp.content import Component, Diagnostic, Edition, Fault, Game, Item, Source
from pnp.drawing.parts import Drawing
from pnp.press.painter.writing import ObjectCanvas
from pnp.press.paper import paper_named
from pnp.press.reprint.fields import Remembered, remember
from pnp.press.reprint.fingerprint import VERSION, Fingerprints

ATTACHMENT = "pnp-pieces.json"

Part = Literal["cards", "boards", "sheets", "box"]


class Entry(NamedTuple):
    component: str
    item: str
    name: str
    copies: int
    fingerprint: str
    fields: Remembered | None = None  # version 1 has none

    @classmethod
    def of(
        cls, component: Component, item: Item, faces: Sequence[Drawing], fingerprints: Fingerprints
    ) -> "Entry":
        name = " ".join(str(item.fields.get("name", "")).split())
        mark = fingerprints.piece(component, faces)
        return cls(component.id, item.id, name, item.copies, mark, remember(item, faces))


class _Versioned(BaseModel):
    version: int = VERSION


class Manifest(_Versioned):
    game: str
    part: Part
    paper: Annotated[str, AfterValidator(lambda name: paper_named(name).name)]
    pieces: list[Entry]
    game_version: str = ""
    language: str = ""  # of a translation
    expansion: str = ""

    @property
    def edition(self) -> Edition:
        return Edition(
            self.language, (self.expansion,) if self.expansion else (), bool(self.expansion)
        )


def attach(canvas: ObjectCanvas, game: Game, part: Part, paper: str, pieces: list[Entry]) -> None:
    manifest = Manifest.model_construct(
        game=game.id,
        part=part,
        paper=paper,
        pieces=pieces,
        game_version=game.version,
        language=game.edition.language,
        expansion="".join(game.edition.expansions),
    )
    canvas.attach(ATTACHMENT, manifest.model_dump_json().encode())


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
