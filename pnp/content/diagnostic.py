"""Errors, warnings and notes, each with its file, line, cause and remedy."""

import re
from collections.abc import Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "note"]


class Source(NamedTuple):
    """A file, relative to the project, and a line (or spreadsheet row) counted from 1."""

    file: str  # a workbook's may end in `#` and a tab
    line: int | None = None

    @property
    def parts(self) -> tuple[str, str | None]:
        """The file's path, and the tab."""
        return split_part(self.file)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


@dataclass(frozen=True)
class Diagnostic:
    """`message` is the cause and `hint` the remedy. A `code` never changes its meaning."""

    code: str
    source: Source
    message: str
    hint: str
    severity: Severity = "error"


class Fault(Exception):
    """The content or a file is at fault. Carries every problem found, each once."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        self.diagnostics = tuple(dict.fromkeys(diagnostics))
        super().__init__(*self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(f"{d.source}: {d.message} {d.hint}" for d in self.diagnostics)


class Diagnostics(list[Diagnostic]):
    """Gathers problems, so that one run reports them all."""

    def gather(self) -> AbstractContextManager[None]:
        """Note a `Fault` raised in the block, and carry on after it."""
        return self

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, Fault):
            self.extend(error.diagnostics)
        return isinstance(error, Fault)

    def note(self, code: str, source: Source, message: str, hint: str) -> None:
        self.append(Diagnostic(code, source, message, hint, "note"))

    def raise_errors(self) -> None:
        if any(d.severity == "error" for d in self):
            raise Fault(*self)


def split_part(name: str) -> tuple[str, str | None]:
    """`cards.xlsx#Tactical` is a file and a tab, and `cards.yaml#answers` a file and a key."""
    parts = re.fullmatch(r"(.*?\.(?:xls[xm]|ods|ya?ml|json))#(.*)", name, re.IGNORECASE)
    return (parts[1], parts[2]) if parts else (name, None)


def suggest(name: object, known: Iterable[object], most: int = 12) -> str:
    """The remedy for an unknown name: the nearest known one, or else the choice."""
    names = {str(each).casefold(): str(each) for each in known}
    if close := get_close_matches(str(name).casefold(), names, n=1):
        return f"Did you mean '{names[close[0]]}'?"
    if not names:
        return "None is defined."
    listed = ", ".join(list(names.values())[:most])
    return f"Choose from: {listed}{', …' if len(names) > most else '.'}"
