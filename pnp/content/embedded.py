"""Pictures inside a workbook, which an item's field names and `art` reads from there."""

import re
import zlib
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile, ZipInfo

from pnp.content import limits
from pnp.content.diagnostic import Diagnostic, Fault, Source
from pnp.content.files import project_file

_NAME = re.compile(r"(.+\.(?:xls[xm]|ods))#([0-9a-f]{8})\.\w*", re.IGNORECASE)


def picture_name(file: str, member: ZipInfo) -> str:
    """By its checksum, so that the name changes when the picture does, and only then."""
    return f"{file}#{member.CRC:08x}.{PurePosixPath(member.filename).suffix[1:]}"


def is_embedded(name: str) -> bool:
    return bool(_NAME.fullmatch(name))


def read_embedded(root: Path, name: str, source: Source) -> bytes:
    """The picture that `picture_name` named. `source` is the row that it is in."""
    file, _, picture = name.rpartition("#")
    path = project_file(root, root / "content", file.removeprefix("content/"), source)
    try:
        with ZipFile(path) as archive:
            for member in archive.infolist():
                if (
                    picture.startswith(f"{member.CRC:08x}.")
                    and member.file_size <= limits.WORKBOOK_BYTES
                ):
                    return archive.read(member)
    except (OSError, BadZipFile, zlib.error, EOFError, RuntimeError):
        pass
    message = f"The picture for this row is damaged, or is no longer in {file}."
    raise Fault(Diagnostic("bad-picture", source, message, "Insert it again, and save."))
