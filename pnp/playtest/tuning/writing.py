"""`--write`: new numbers put into the designer's files, with every other byte left alone.

Nothing here parses YAML. Each likely edit is made on a copy, and is kept only if the game then
loads exactly as `--set` would have made it. So an anchor or a default that other items share is
never changed by mistake.
"""

import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from pnp.content import Diagnostic, Fault, Game, Project, Source, snapshot
from pnp.output import replacing
from pnp.playtest.tuning.numbers import Number, find_numbers, written

_MOST_TRIES = 40
_VALUE = re.compile(rb"(?<![\w.*&-])(?:[-+]?(?:\d+\.?\d*|\.\d+)|\*[\w-]+)(?![\w.])")


def require_text(numbers: Sequence[Number]) -> None:
    """Refuse before the search, and not after it."""
    for number in numbers:
        if number.source.parts[0].lower().endswith((".xlsx", ".xlsm", ".ods")):
            message = f"--write cannot edit a workbook, and {number.path} is in this one."
            hint = "Leave out --write and type the changes in, or save the sheet as CSV."
            raise Fault(Diagnostic("cannot-edit", Source(number.source.file), message, hint))


def write_changes(project: Project, id: str, changes: Sequence[tuple[Number, float]]) -> list[str]:
    """All of them or none. Gives the files that changed."""
    game = project.load(id)
    with TemporaryDirectory() as folder:
        copy = Project(Path(folder).resolve(), edition=project.edition)
        shutil.copytree(game.folder, copy.root / "content" / id)
        files = sorted({game.spec.source.file, *_item_files(game)})
        for file in files:
            (copy.root / file).parent.mkdir(parents=True, exist_ok=True)
            (copy.root / file).unlink(missing_ok=True)
            shutil.copyfile(project.root / file, copy.root / file)
        for number, value in changes:
            _edit(copy, id, number, value)
        edited = {file: (copy.root / file).read_bytes() for file in files}
    changed = [file for file in files if edited[file] != (project.root / file).read_bytes()]
    modes = {path: path.stat().st_mode for path in ((project.root / f).resolve() for f in changed)}
    with replacing() as write:
        for file, path in zip(changed, modes, strict=True):
            write(path, edited[file])
    for path, mode in modes.items():
        path.chmod(mode)
    return changed


def _item_files(game: Game) -> set[str]:
    items = (item for each in game.components.values() for item in each.items)
    return {item.source.file.partition("#")[0] for item in items}


def _edit(copy: Project, id: str, number: Number, value: float) -> None:
    game, wanted = copy.load(id), snapshot(copy.load(id, [number.set_to(value)]))
    if snapshot(game) == wanted:
        return
    for source, edited in islice(
        _edits(game, number.path, written(value).encode()), 2 * _MOST_TRIES
    ):
        path = copy.root / source.file
        original = path.read_bytes()
        path.write_bytes(edited)
        with suppress(Fault):
            if snapshot(copy.load(id)) == wanted:
                return
        path.write_bytes(original)
    message = f"{number.path} cannot be changed here by itself, so nothing was written."
    hint = "Make the changes by hand. It may be shared with other values, through an anchor."
    raise Fault(Diagnostic("cannot-edit", number.source, message, hint))


def _edits(game: Game, path: str, new: bytes) -> Iterator[tuple[Source, bytes]]:
    """The file as it might be: first with the old value replaced, then with a field added."""
    ((old, source),) = find_numbers(game, path).values()
    text = (game.root / source.file).read_bytes()
    start = _offset(text, source)
    same = [m for m in _VALUE.finditer(text) if m[0].startswith(b"*") or float(m[0]) == old]
    same.sort(key=lambda match: (match.start() < start, abs(match.start() - start)))
    for match in same[:_MOST_TRIES]:
        yield source, text[: match.start()] + new + text[match.end() :]

    for name, component in game.components.items():
        for item in component.items:
            if path.startswith(prefix := f"components.{name}.items.{item.id}."):
                text = (game.root / item.source.file).read_bytes()
                field = path.removeprefix(prefix).encode() + b": " + new
                for edited in _with_field(text, _offset(text, item.source), field):
                    yield item.source, edited


def _with_field(text: bytes, start: int, field: bytes) -> Iterator[bytes]:
    """An item that took its value from `defaults` gets a field of its own."""
    ending = b"\r\n" if b"\r\n" in text else b"\n"
    lines = text[start:].splitlines(keepends=True)
    for brace in re.finditer(rb"\}", lines[0]):
        at = start + brace.start()
        yield text[:at] + b", " + field + text[at:]
    indent = len(lines[0]) - len(lines[0].lstrip(b" -"))
    for line in lines[:10]:
        start += len(line)
        head = text[:start] if line.endswith(b"\n") else text[:start] + ending
        for more in 0, 2:  # an item that is named by its key has its fields further in
            yield head + b" " * (indent + more) + field + ending + text[start:]


def _offset(text: bytes, source: Source) -> int:
    return sum(map(len, text.splitlines(keepends=True)[: (source.line or 1) - 1]))
