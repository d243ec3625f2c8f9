"""Bytes that are slow to make, kept between runs under a digest of all that they depend on.

Nothing here is ever run or unpickled, and a file that does not match its own digest is made again.
"""

import os
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory

MOST_BYTES = 2_000_000_000
_SUFFIX = ".pnp"  # nothing else in the folder is ever deleted
_SEPARATOR = b"\n"


def remember(recipe: str, make: Callable[[], Sequence[bytes]]) -> Sequence[bytes]:
    """What `make` gave for this recipe before, or else what it gives now."""
    store, name = _entry(recipe)
    if (kept := store.get(name)) is not None:
        return kept
    store.put(name, values := make())
    return values


def is_remembered(recipe: str) -> bool:
    store, name = _entry(recipe)
    return store.get(name) is not None


def _entry(recipe: str) -> tuple["_Store", str]:
    return _store(os.environ.get("PNP_CACHE_DIR")), sha256(_makers() + recipe.encode()).hexdigest()


@cache
def _makers() -> bytes:
    """A digest of pnp's own code, and of the name and version of each library beside it."""
    libraries = sorted(path.name for folder in sys.path for path in Path(folder).glob("*.*-info"))
    code = sha256(f"{sys.version} {libraries}".encode())
    for path in sorted(Path(__file__).parent.rglob("*.py")):
        code.update(path.read_bytes())
    return code.digest()


class _Store:
    """A file for each entry: its digest, its values' lengths, and the values."""

    def __init__(self, folder: Path) -> None:
        self._spare = None
        try:
            folder.mkdir(parents=True, exist_ok=True)
            NamedTemporaryFile(dir=folder, suffix=_SUFFIX).close()
        except OSError:  # a read-only home, as in some containers: serve this run, at least
            with suppress(OSError):
                self._spare = TemporaryDirectory(prefix="pnp-", ignore_cleanup_errors=True)
        self._folder = Path(self._spare.name) if self._spare else folder
        self._room = 0  # how much may be written before the size is looked at again

    def get(self, name: str) -> list[bytes] | None:
        path = self._folder / f"{name}{_SUFFIX}"
        try:
            seal, lengths, body = path.read_bytes().split(_SEPARATOR, 2)
        except (OSError, ValueError):
            return None
        if seal != _seal(name, lengths, body):
            return None
        with suppress(OSError):
            os.utime(path)  # the least recently used go first
        values, start = [], 0
        for length in map(int, lengths.split()):
            values.append(body[start : start + length])
            start += length
        return values

    def put(self, name: str, values: Sequence[bytes]) -> None:
        """With no room on the disk, the next run is only slower."""
        lengths, body = b" ".join(b"%d" % len(value) for value in values), b"".join(values)
        draft = self._folder / f"{name}-{os.getpid()}-{time.monotonic_ns()}{_SUFFIX}"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)  # it may be deleted at any time
            draft.write_bytes(_SEPARATOR.join([_seal(name, lengths, body), lengths, body]))
            draft.replace(self._folder / f"{name}{_SUFFIX}")
        except OSError:
            with suppress(OSError):
                draft.unlink()
        self._room -= len(body) + 4096
        if self._room < 0:
            self._room = MOST_BYTES // 20
            self._trim(MOST_BYTES - self._room)

    def _trim(self, room: int) -> None:
        entries = []
        for path in self._folder.glob(f"{'[0-9a-f]' * 64}*{_SUFFIX}"):
            with suppress(OSError):  # another build was quicker
                entries.append((path.stat(), path))
        for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime_ns):
            room -= status.st_size
            if room < 0:
                with suppress(OSError):
                    path.unlink()


@cache
def _store(chosen: str | None) -> _Store:
    from platformdirs import user_cache_path

    return _Store(Path(chosen).absolute() if chosen else user_cache_path("pnp", appauthor=False))


def _seal(name: str, lengths: bytes, body: bytes) -> bytes:
    seal = sha256(name.encode() + lengths)
    seal.update(body)
    return seal.hexdigest().encode()
