"""What earlier builds left in an output folder: which of it is pnp's own, and which is old."""

import json
from collections.abc import Collection, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from pnp.content import Diagnostic, Game, Source
from pnp.content.english import plural
from pnp.content.files import on_disk, relative
from pnp.output import Write

_NAMED = 6


def is_our_pdf(path: Path) -> bool:
    """Whether pnp wrote it, and no other program has saved it or added notes to it since."""
    with suppress(OSError):
        data = on_disk(path).read_bytes()
        return b"/Creator (pnp)" in data and b"ReportLab" in data[:99] and data.count(b"%%EOF") == 1
    return False


class Inventory:
    """The checksums of the files in an export's folder, kept in a hidden file beside it."""

    def __init__(self, folder: Path) -> None:
        self._folder = on_disk(folder)
        self._file = on_disk(folder.with_name(f".{folder.name}.json"))
        self._checksums: dict[str, str] = {}
        with suppress(OSError, ValueError, TypeError):
            self._checksums = dict(json.loads(self._file.read_bytes()))

    def clear(self) -> list[Path]:
        """Start afresh. Returns the files that are still as pnp wrote them."""
        checksums, self._checksums, untouched = self._checksums, {}, []
        for path in (path for path in self._folder.glob("*") if path.name in checksums):
            with suppress(OSError):
                if sha256(path.read_bytes()).hexdigest() == checksums[path.name]:
                    untouched.append(path)
        return untouched

    def add(self, name: str, data: bytes) -> None:
        self._checksums[on_disk(Path(name)).name] = sha256(data).hexdigest()

    def save(self, write: Write) -> None:
        write(self._file, json.dumps(self._checksums, indent=1, sort_keys=True).encode())


def older_files(game: Game, folder: Path, fresh: Collection[Path]) -> Iterator[Diagnostic]:
    """A note on PDFs from before the latest edit, such as those in another ink, which stay."""
    pdfs = (path for path in folder.glob("*.pdf") if not (path in fresh or "-changes" in path.stem))
    gone = (each for each in folder.glob("*/*.pdf") if each.parent.name not in game.expansions)
    made = {path: _modified(path) for path in (*pdfs, *gone) if path.name.startswith(f"{game.id}-")}
    tops = {Path(each.front).parts[:-1][:1] for each in game.components.values()}
    folders = game.folder, *(game.templates.joinpath(*top) for top in tops)
    sources = (path for each in folders for path in each.rglob("[!.]*") if path.is_file())
    latest = max(sources, key=_modified, default=game.folder)
    edited = _modified(latest)
    if older := sorted(relative(folder, path) for path in made if made[path] < edited):
        listed = ", ".join(older[:_NAMED]) + ", …" * (len(older) > _NAMED)
        files = plural(len(older), "file here is", "files here are")
        message = f"{len(older)} {files} older than {relative(game.root, latest)}: {listed}."
        hint = "This build did not make them. Build them again with their options, or delete them."
        yield Diagnostic("old-output", Source(str(folder)), message, hint, "note")


def _modified(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:  # a dead link, or a file that has just gone
        return float("inf")
