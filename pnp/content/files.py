"""Finding and reading files, without leaving the project's folder."""

import os
import re
import unicodedata
from itertools import islice
from pathlib import Path

from pnp.content import limits
from pnp.content.code_pages import code_page, is_code_page
from pnp.content.diagnostic import Diagnostic, Diagnostics, Fault, Source, suggest

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_SAVE_AS = 'Save it again as UTF-8 text (in a spreadsheet: "CSV UTF-8").'
_STATE = "For a file of items, the component can name it instead, as in 'encoding: cp1250'."
_FOREIGN = re.compile(r"[^\x00-\x7f].{0,40}")


def project_file(
    root: Path, base: Path, name: str, source: Source, or_folder: bool = False
) -> Path:
    """The existing file `name` under `base`. `source` is where the name was written."""
    folder = f"{relative(root, base)}/"
    path = Path(os.path.normpath(base / name.replace("\\", "/")))
    try:
        path = on_disk(path)
        inside = path.is_relative_to(os.path.normpath(base))
        if inside and not path.resolve().is_relative_to(root.resolve()):
            message = f"A link takes {relative(root, path)} out of the project."
            hint = "Put a copy in place of the link: a project reads only its own files."
            raise Fault(Diagnostic("outside-project", source, message, hint))
        if not inside:
            message = f"'{name}' leads out of {folder}."
            hint = f"Copy the file into {folder} and give its path from there."
            raise Fault(Diagnostic("outside-project", source, message, hint))
        if path.is_file() or (or_folder and path.is_dir()):
            return path
    except (OSError, ValueError, RuntimeError):  # too long, a NUL, or a loop of links
        pass
    files = (each for each in islice(base.rglob("*"), 5000) if each.is_file())
    hint = suggest(name[:200], sorted(relative(base, each) for each in files), most=0)
    if not hint.startswith("Did"):
        hint = f"Create it, or give the path of a file from {folder}."
    raise Fault(Diagnostic("missing-file", source, f"There is no '{name}' in {folder}.", hint))


def on_disk(path: Path) -> Path:
    """The path as the file system spells it: in UTF-8, if the locale lacks its letters."""
    try:
        os.fsencode(path)
    except UnicodeEncodeError:
        return Path(os.fsdecode(str(path).encode(errors="surrogateescape")))
    return path


def relative(root: Path, path: Path) -> str:
    return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()


def read_bytes(root: Path, path: Path, most: int = limits.FILE_BYTES) -> bytes:
    source = Source(relative(root, path))
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        message = f"Cannot read this file: {error.strerror or error}."
        hint = "Check its permissions, and close any program that has locked it."
        raise Fault(Diagnostic("cannot-read", source, message, hint)) from None
    if len(data) > most:
        message = f"This file is larger than {most // 1_000_000} MB."
        raise Fault(Diagnostic("limit", source, message, "Split it into smaller files."))
    return data


def read_text(
    root: Path, path: Path, notes: Diagnostics | None = None, encoding: str | None = None
) -> str:
    """The text of a file, with `\\n` for line ends. `encoding` is for one that is not Unicode."""
    file, data = relative(root, path), read_bytes(root, path)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        message = "This is a spreadsheet's or word processor's own file, not plain text."
        raise Fault(Diagnostic("encoding", Source(file), message, _SAVE_AS))
    page, is_sure = code_page(data)
    guessed = is_code_page(page) and not encoding
    read_as = (is_code_page(page) and encoding) or page or encoding or "utf-8"
    try:
        text = data.decode(read_as).lstrip("\ufeff").rstrip("\x1a\x00")
    except UnicodeDecodeError as error:
        source = Source(file, data.count(b"\n", 0, error.start) + 1)
        message = f"The letters on this line are not in {read_as}."
        raise Fault(Diagnostic("encoding", source, message, f"{_SAVE_AS} {_STATE}")) from None
    text = re.sub(r"\r+\n|\r", "\n", text) if "\r\r\r" not in text else text.replace("\r", "\n")
    if match := _CONTROL.search(text):
        message = f"This is not plain text: it has the control character U+{ord(match[0]):04X}."
        hint = f"Delete that character, or: {_SAVE_AS}"
        raise Fault(Diagnostic("encoding", line_at(file, text, match.start()), message, hint))
    if guessed and (line := _FOREIGN.search(text)):
        source = line_at(file, text, line.start())
        quoted = text[max(text.rfind("\n", 0, line.start()) + 1, line.start() - 30) : line.end()]
        hint = f"{_SAVE_AS} For a file of items, the component can instead state its encoding"
        if not is_sure:
            message = f"This file is not Unicode, and is too short to tell if it says “{quoted}”."
            raise Fault(
                Diagnostic("encoding", source, message, f"{hint}: 'encoding: {page}' if so.")
            )
        if notes is not None:
            message = f"This file is not Unicode. Taken for {page}, it reads “{quoted}”."
            notes.note("guessed-encoding", source, message, f"{hint}, as in 'encoding: {page}'.")
    return unicodedata.normalize("NFC", text)


def line_at(file: str, text: str, index: int) -> Source:
    return Source(file, text.count("\n", 0, index) + 1)
