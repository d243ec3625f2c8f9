"""Finding and reading a project's files, and no others."""

import codecs
import os
import re
import unicodedata
from itertools import islice
from pathlib import Path

from pnp.content import limits
from pnp.content.diagnostic import Diagnostic, Fault, Source, suggest

_MARKS = {  # UTF-32 first: its little-endian mark begins like that of UTF-16
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
# What other code pages, or UTF-8, look like when they are read as Windows-1252.
_RARE = "[ƒˆ‰‹›˜¤¦¨¬¯±³¶¸¹¼¾†‡]"
_NOT_WESTERN = re.compile(
    rf"""
      [À-ÿ]{{4}} | [ÂÃ][¡-¿] | â€
    | {_RARE}[^\x00-\xa0] | [^\x00-\xa0]{_RARE} | {_RARE}[a-z]
    | [a-zà-ÿ] [¡¢£¥§¿‚„ŽŠŸÀ-ÖØ-Þ] [a-zà-ÿ]
    """,
    re.VERBOSE,
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_SAVE_AS = 'Save it again as UTF-8 text (in a spreadsheet: "CSV UTF-8").'


def project_file(root: Path, base: Path, name: str, source: Source) -> Path:
    """The existing file `name` under `base`. `source` is where the name was written."""
    folder = f"{relative(root, base)}/"
    path = Path(os.path.normpath(base / name.replace("\\", "/")))
    try:
        inside = path.is_relative_to(os.path.normpath(base))
        if inside and not path.resolve().is_relative_to(root.resolve()):
            message = f"A link takes {relative(root, path)} out of the project."
            hint = "Put a copy in place of the link: a project reads only its own files."
            raise Fault(Diagnostic("outside-project", source, message, hint))
        if not inside:
            message = f"'{name}' leads out of {folder}."
            hint = f"Copy the file into {folder} and give its path from there."
            raise Fault(Diagnostic("outside-project", source, message, hint))
        if path.is_file():
            return path
    except (OSError, ValueError, RuntimeError):  # too long, a NUL, or a loop of links
        pass
    files = (each for each in islice(base.rglob("*"), 5000) if each.is_file())
    hint = suggest(name[:200], sorted(relative(base, each) for each in files), most=0)
    if not hint.startswith("Did"):
        hint = f"Create it, or give the path of a file from {folder}."
    raise Fault(Diagnostic("missing-file", source, f"There is no '{name}' in {folder}.", hint))


def relative(root: Path, path: Path) -> str:
    return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()


def read_bytes(root: Path, path: Path) -> bytes:
    source = Source(relative(root, path))
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        message = f"Cannot read this file: {error.strerror or error}."
        hint = "Check its permissions, and close any program that has locked it."
        raise Fault(Diagnostic("cannot-read", source, message, hint)) from None
    if len(data) > limits.FILE_BYTES:
        message = f"This file is larger than {limits.FILE_BYTES // 1_000_000} MB."
        raise Fault(Diagnostic("limit", source, message, "Split it into smaller files."))
    return data


def read_text(root: Path, path: Path) -> str:
    """The text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252, with `\\n` for line ends."""
    file = relative(root, path)
    text = _decode(read_bytes(root, path), file).lstrip("\ufeff").rstrip("\x1a\x00")
    text = re.sub(r"\r+\n|\r", "\n", text) if "\r\r\r" not in text else text.replace("\r", "\n")
    if match := _CONTROL.search(text):
        message = f"This is not plain text: it has the control character U+{ord(match[0]):04X}."
        hint = f"Delete that character, or: {_SAVE_AS}"
        raise Fault(Diagnostic("encoding", line_at(file, text, match.start()), message, hint))
    return unicodedata.normalize("NFC", text)


def line_at(file: str, text: str, index: int) -> Source:
    return Source(file, text.count("\n", 0, index) + 1)


def _decode(data: bytes, file: str) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        message = "This is a spreadsheet's or word processor's own file, not plain text."
        raise Fault(Diagnostic("encoding", Source(file), message, _SAVE_AS))
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    if not encoding and data[:200].count(0) > len(data[:200]) // 4:
        encoding = "utf-16-le" if data[1:200:2].count(0) > data[:200:2].count(0) else "utf-16-be"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
    text = data.decode("cp1252", errors="replace")
    if encoding or "\ufffd" in text or _NOT_WESTERN.search(text):
        message = "The letters on this line are in an encoding that cannot be told for certain."
        raise Fault(Diagnostic("encoding", Source(file, line), message, _SAVE_AS))
    return text
