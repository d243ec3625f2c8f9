"""Writing files: all of a set or none of it, under names that are safe anywhere."""

import os
import re
import shutil
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from time import time
from typing import BinaryIO

from pnp.content import Diagnostic, Fault, Source
from pnp.content.files import on_disk

Data = bytes | Callable[[BinaryIO], object]  # or what writes them, if they are too many to hold
Write = Callable[[Path, Data], None]


_DRAFT = re.compile(r"\.(\d{1,9})-\d+\.part")  # the process, and a serial number
_ABANDONED = 3600  # seconds; no build takes as long
_serial = count()


@contextmanager
def replacing() -> Iterator[Write]:
    """Stage files beside their targets, and move them into place only if the block succeeds."""
    with _staging() as (write, staged):
        yield write
        # These may be a user's own files, so no name is ever without one.
        _put_in_place(staged, list(staged) if len(staged) > 1 else [], shutil.copy2)


@contextmanager
def rebuilding(earlier: Iterable[Path]) -> Iterator[Write]:
    """Like `replacing`, for the files of a build, and it also removes those of the `earlier` one.

    Every old file leaves before a new one comes, so that not even a kill can mix the two builds.
    """
    with _staging() as (write, staged):
        yield write
        _put_in_place(staged, [*map(on_disk, earlier), *staged], Path.replace)


@contextmanager
def _staging() -> Iterator[tuple[Write, Mapping[Path, Path]]]:
    """A function that writes a draft of a file, and the drafts by the paths that they are for."""
    staged: dict[Path, Path] = {}
    folders: set[Path] = set()

    def write(path: Path, data: Data) -> None:
        path = on_disk(path)
        with _writing(path):
            if path.parent not in folders:
                path.parent.mkdir(parents=True, exist_ok=True)
                folders.add(path.parent)
                _clear_abandoned(path.parent)
            if path.is_dir():
                raise IsADirectoryError(0, "A folder has that name")
            with staged.setdefault(path, _draft(path)).open("wb") as file:
                data(file) if callable(data) else file.write(data)

    try:
        yield write, staged
    finally:
        _remove(staged.values())


def _put_in_place(
    staged: Mapping[Path, Path], old: Iterable[Path], set_aside: Callable[[Path, Path], object]
) -> None:
    """If a file cannot be moved, as when a viewer on Windows holds it, put the old ones back."""
    aside = {path: _draft(path) for path in old if path.exists()}
    placed = []
    try:
        for path, kept in aside.items():
            with _writing(path):
                set_aside(path, kept)
        for path, draft in staged.items():
            with _writing(path):
                draft.replace(path)
            placed.append(path)
    except BaseException:
        _remove(path for path in placed if path not in aside)
        for path, kept in aside.items():
            with suppress(OSError):
                if path in placed or not path.exists():
                    kept.replace(path)
        raise
    finally:
        _remove(aside.values())


def _draft(path: Path) -> Path:
    return path.with_name(f".{os.getpid()}-{next(_serial)}.part")


def _clear_abandoned(folder: Path) -> None:
    """The drafts of a build that was killed, but not those of one that is still running."""
    for draft in folder.glob(".*.part"):
        if named := _DRAFT.fullmatch(draft.name):
            with suppress(OSError):
                if _has_ended(int(named[1])) or time() - draft.stat().st_ctime > _ABANDONED:
                    draft.unlink()


def _has_ended(process: int) -> bool:
    try:
        if os.name == "posix":  # on Windows, os.kill would end the process
            os.kill(process, 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()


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
        names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        name = next(each for each in names if each.casefold() not in self._taken)
        self._taken.add(name.casefold())
        return name
