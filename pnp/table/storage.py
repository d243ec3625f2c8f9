"""A table on disk: an ordinary record, and beside it the secrets of its links.

They are two files so that a record can be passed round without giving away a seat.
"""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace as changed
from itertools import count
from pathlib import Path
from string import ascii_lowercase
from typing import Annotated

from filelock import FileLock, Timeout
from pydantic import BaseModel, Field, ValidationError

from pnp.content import Diagnostic, Fault, Source
from pnp.engine.record import OPENING, Record, read_record
from pnp.output import replace, require_same_kind

NEW_GAME = "For a new game, move or delete this file, or name another with --record."
_NEW_LINKS = "It should hold a table's links. Move or delete it, and the game gets new ones."


class Keys(BaseModel):
    """The host's secret, and then one for each guest."""

    port: int = Field(ge=0, le=65535)
    secrets: list[Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]]

    @classmethod
    def new(cls, port: int, links: int) -> "Keys":
        return cls(port=port, secrets=[secrets.token_hex(16) for _ in range(links)])


class Storage:
    """`on_set_aside` is told the new name of each game that makes way for another."""

    def __init__(self, path: Path, on_set_aside: Callable[[Path], None] = lambda _: None) -> None:
        self.path, self._keys = path, path.with_name(f"{path.name}.keys")
        self._on_set_aside = on_set_aside
        with _remedy(NEW_GAME):
            require_same_kind(path, OPENING)
        with _remedy(_NEW_LINKS):
            require_same_kind(self._keys, b'{"port":')

    def record(self) -> Record | None:
        with _remedy(f"It cannot be resumed, unless you have a copy to put back. {NEW_GAME}"):
            return read_record(self.path) if self._is_used() else None

    def save(self, record: Record) -> None:
        replace(self.path, record.dump())

    def set_aside(self) -> Path | None:
        """Keep the last game under the next free number."""
        if not self._is_used():
            return None
        names = (self.path.with_stem(f"{self.path.stem}-{number}") for number in count(1))
        try:
            kept = self.path.rename(next(name for name in names if not name.exists()))
        except OSError as error:
            raise _cannot_write(self.path, "Cannot move this game aside", error) from None
        self._on_set_aside(kept)
        return kept

    def keys(self) -> Keys | None:
        try:
            return Keys.model_validate_json(self._keys.read_bytes())
        except (OSError, ValidationError):  # the game goes on, with new links
            return None

    def save_keys(self, keys: Keys) -> None:
        replace(self._keys, keys.model_dump_json().encode())
        self._keys.chmod(0o600)

    def _is_used(self) -> bool:
        return self.path.is_file() and self.path.stat().st_size > 0


@contextmanager
def claim(path: Path, named: bool) -> Iterator[Path]:
    """Lock a file to save to, so that no other table writes over it.

    If another table has `game.json`, this one gets `game-b.json`, and so on. A file that the user
    has `named` has no such alternatives.
    """
    others = [path.with_stem(f"{path.stem}-{letter}") for letter in ascii_lowercase[1:]]
    for candidate in [path] if named else [path, *others]:
        real = candidate.resolve()
        lock = FileLock(real.with_name(f".{real.name}.lock"), blocking=False)
        try:
            held = lock.acquire()
        except Timeout:
            continue
        except OSError as error:
            raise _cannot_write(candidate, "Cannot save a game here", error) from None
        with held:
            yield candidate
        return
    message = "This game is being played at another table."
    hint = "Stop that table first, or name another file with --record."
    raise Fault(Diagnostic("already-exists", Source(str(path)), message, hint))


def _cannot_write(path: Path, what: str, error: OSError) -> Fault:
    message, hint = f"{what}: {error.strerror}.", "Name another file with --record."
    return Fault(Diagnostic("cannot-write", Source(str(path)), message, hint))


@contextmanager
def _remedy(hint: str) -> Iterator[None]:
    """Give a damaged file the remedy that fits a table, in place of the general one."""
    try:
        yield
    except Fault as fault:
        first = fault.diagnostics[0]
        if first.code in ("already-exists", "bad-record"):
            raise Fault(changed(first, hint=hint)) from None
        raise
