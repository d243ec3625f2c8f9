"""Loading a project's templates, and tracing what they do back to their lines."""

import re
import sys
import traceback
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from pathlib import Path

from jinja2 import BaseLoader, Environment, TemplateSyntaxError

from pnp.content import (
    Diagnostic,
    Diagnostics,
    Fault,
    Game,
    Item,
    Source,
    limits,
    project_file,
    read_text,
    suggest,
)
from pnp.render.templates.meters import LimitError
from pnp.render.templates.sandbox import ItemView, Unknown, as_text

_TAGS = re.compile(r"\{\{.*?(?:\}\}|$)|\{%.*?(?:%\}|$)|\{#.*?(?:#\}|$)")
_EXCESSES: dict[type, str] = {
    MemoryError: "runs out of memory",
    RecursionError: "repeats itself without end",
}


class Templates(BaseLoader):
    def __init__(self, game: Game) -> None:
        self._game = game
        self.texts: dict[str, str] = {}  # by file, relative to the project
        self._files: dict[str, str] = {}  # of the templates loaded, by name
        self._words: set[str] = set()
        self.runaways: dict[str, Diagnostics] = {}  # the limits that each file has passed
        self.wanted_by = game.spec.source  # who is blamed for a missing template

    def find(self, name: str, source: Source, base: Path | None = None) -> tuple[Path, Source]:
        game = self._game
        path = project_file(game.root, base or game.templates, name, source)
        return path, Source(path.relative_to(game.root).as_posix())

    @staticmethod
    def read(path: Path, source: Source, most: int = limits.FILE_BYTES) -> bytes:
        try:
            if path.stat().st_size <= most:
                return path.read_bytes()
        except OSError as error:
            message, hint = f"Cannot read this file: {error.strerror}.", "Check its permissions."
            raise Fault(Diagnostic("cannot-read", source, message, hint)) from None
        message = f"This file is larger than {most // 10**6} MB."
        raise Fault(Diagnostic("limit", source, message, "Simplify it, or split it up."))

    def text(self, name: str, source: Source, base: Path | None = None) -> tuple[str, str]:
        """A template's text, and its file."""
        path, source = self.find(name, source, base)
        text = self.texts[source.file] = read_text(self._game.root, path)
        return text, source.file

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        if template not in self._files:
            _, self._files[template] = self.text(template, self.caller() or self.wanted_by)
        file = self._files[template]
        self._words.update(re.findall(r"\w+", self.texts[file]))
        return self.texts[file], file, None

    def mention(self, *names: str) -> bool:
        """Whether one of these words stands in any template that has been loaded."""
        return not self._words.isdisjoint(names)

    def caller(self) -> Source | None:
        """The line of the innermost template that is running now."""
        for frame, line in traceback.walk_stack(sys._getframe()):
            if template := frame.f_globals.get("__jinja_template__"):
                return Source(template.filename, template.get_corresponding_lineno(line))
        return None

    def line(self, source: Source) -> str:
        lines = self.texts.get(source.file, "").splitlines()
        return "".join(lines[(source.line or 1) - 1 :][:1])

    def tracer(self, file: str) -> Callable[[str, int], Source]:
        """A function from a line of output to the template's line, found by its literal text."""

        return partial(_trace, self.texts, file)

    def explain(
        self, error: Exception, file: str, item: Item | None, names: Iterable[str]
    ) -> Diagnostic:
        """An exception from a template, as a message about the line that raised it."""
        frames = traceback.extract_tb(error.__traceback__)
        lines = [Source(f.filename, f.lineno) for f in frames if f.filename in self.texts]
        source = lines[-1] if lines else Source(file, 1)
        match error:
            case TemplateSyntaxError():
                source = Source(error.filename or file, error.lineno)
                hint = "Check the {{ }} and {% %} marks on this line."
                return Diagnostic("template-error", source, _sentence(error.message), hint)
            case Unknown():
                return _unknown(error, source, item, names)
            case LimitError() | MemoryError() | RecursionError():
                cause = _EXCESSES.get(type(error)) or str(error)
                hint = "Look for a loop that runs away, or move detail into a picture."
                return Diagnostic("limit", source, f"This template {cause}.", hint)
        cause = re.sub(r"\b(?:\w+\.)*_?(\w+)\(\)", r"\1()", str(error) or type(error).__name__)
        values = f", and the values that '{item.id}' ({item.source}) gives it" if item else ""
        return Diagnostic("template-error", source, _sentence(cause), f"Check this line{values}.")


def _trace(texts: Mapping[str, str], file: str, output: str, line: int) -> Source:
    written = "".join(output.splitlines()[line - 1 : line])
    _, _, _, source = max(
        (_overlap(text, written), name == file, -abs(number - line), Source(name, number))
        for name, template in texts.items()
        for number, text in enumerate(template.splitlines() or [""], 1)
    )
    return source


def _unknown(error: Unknown, source: Source, item: Item | None, names: Iterable[str]) -> Diagnostic:
    name, owner = error.name, error.owner
    if owner is None:
        return Diagnostic(
            "unknown-name", source, f"Nothing is called '{name}'.", suggest(name, names)
        )
    known = owner if isinstance(owner, Mapping) else (n for n in dir(owner) if n[0] != "_")
    hint = suggest(name, known)
    if isinstance(owner, ItemView):
        hint += " If it is optional, give it a value under `defaults`."
        return Diagnostic("unknown-field", source, f"No item has a field '{name}'.", hint)
    # `tints[item.trade]` fails because of the item, not the template.
    if item and (keys := [key for key, value in item.fields.items() if as_text(value) == name]):
        message = f"{source} has no entry for '{name}', the {keys[0]} of '{item.id}'."
        return Diagnostic("unknown-name", item.fields.source_of(keys[0]), message, hint)
    return Diagnostic("unknown-name", source, f"There is no '{name}' here.", hint)


def _overlap(template_line: str, written: str) -> int:
    """How many literal characters the line has, if they all stand in `written`, in order."""
    literals, at = _literals(template_line), 0
    for literal in literals:
        if (at := written.find(literal, at)) < 0:
            return 0
    return sum(map(len, literals))


@lru_cache(8192)
def _literals(template_line: str) -> list[str]:
    return [part.strip() for part in _TAGS.split(template_line)]


def _sentence(text: str | None) -> str:
    text = (text or "").strip()
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")
