"""Writing files: all of a set or none of it, under names that are safe anywhere."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from pnp.content import Diagnostic, Fault, Source

Data = bytes | Callable[[BinaryIO], object]  # or what writes them, if they are too many to hold
Write = Callable[[Path, Data], None]


@contextmanager
def replacing() -> Iterator[Write]:
    """Stage files beside their targets, and move them into place only if the block succeeds."""
    staged: dict[Path, Path] = {}

    def write(path: Path, data: Data) -> None:
        with _writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.is_dir():
                raise IsADirectoryError(0, "A folder has that name")
            draft = path.with_name(f".{os.getpid()}-{len(staged)}.part")
            with staged.setdefault(path, draft).open("wb") as file:
                data(file) if callable(data) else file.write(data)

    try:
        yield write
        for path, draft in staged.items():
            with _writing(path):
                draft.replace(path)
    finally:
        for draft in staged.values():
            with suppress(OSError):
                draft.unlink()


def replace(path: Path, data: Data) -> None:
    with replacing() as write:
        write(path, data)


def require_same_kind(path: Path, start: bytes) -> None:
    """A file that the user names is replaced only if it begins as its replacement will."""
    with suppress(OSError):  # whatever cannot be read is for the writing to report
        if path.is_file() and path.stat().st_size:
            with path.open("rb") as file:
                if file.read(len(start)) != start:
                    message = "This file exists, and is not of the kind that would replace it."
                    hint = "Choose another name, or delete it first."
                    raise Fault(Diagnostic("already-exists", Source(str(path)), message, hint))


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = f"Cannot write this file: {error.strerror or error}."
        hint = "Free some space, close any program that has it open, or choose another folder."
        raise Fault(Diagnostic("cannot-write", Source(str(path)), message, hint)) from None


class FileNames:
    """Hands out stems that cannot leave their folder and differ even where case is ignored."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def claim(self, wish: str) -> str:
        safe = re.sub(r"[^\w-]+", "-", unicodedata.normalize("NFC", wish)).strip("-")
        stem = safe.encode()[:150].decode(errors="ignore") or "item"
        name, count = stem, 1
        while name.casefold() in self._taken:
            count += 1
            name = f"{stem}-{count}"
        self._taken.add(name.casefold())
        return name
