"""A table on disk: an ordinary record, and beside it the secrets of its links.

They are two files so that a record can be passed round without giving away a seat.
"""

import secrets
from itertools import count
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from pnp.content import Diagnostic, Fault, Source
from pnp.engine.record import OPENING, Record, read_record
from pnp.output import replace, require_same_kind


class Keys(BaseModel):
    """The host's secret, and then one for each guest."""

    port: int = Field(ge=0, le=65535)
    secrets: list[Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]]

    @classmethod
    def new(cls, port: int, links: int) -> "Keys":
        return cls(port=port, secrets=[secrets.token_hex(16) for _ in range(links)])


class Storage:
    def __init__(self, path: Path) -> None:
        self.path, self._keys = path, path.with_name(f"{path.name}.keys")
        require_same_kind(path, OPENING)
        require_same_kind(self._keys, b'{"port":')

    def record(self) -> Record | None:
        return read_record(self.path) if self._is_used() else None

    def save(self, record: Record) -> None:
        replace(self.path, record.dump())

    def set_aside(self) -> Path | None:
        """Keep the last game under the next free number."""
        if not self._is_used():
            return None
        names = (self.path.with_stem(f"{self.path.stem}-{number}") for number in count(1))
        try:
            return self.path.rename(next(name for name in names if not name.exists()))
        except OSError as error:
            message = f"Cannot move this game aside: {error.strerror}."
            hint = "Give another file with --record."
            raise Fault(Diagnostic("cannot-write", Source(str(self.path)), message, hint)) from None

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
