"""Reuses the pictures and faces that a save did not affect."""

import re
import time
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from typing import NamedTuple

from pnp.content import Fault, Game, Source, read_text
from pnp.content.embedded import is_embedded
from pnp.content.faces import faces
from pnp.content.values import plain
from pnp.drawing.parts import Drawing, Part, within
from pnp.render import Renderer
from pnp.render.pictures.library import Library

# A template needs one of these words to see an item other than its own.
_OTHER_ITEMS = re.compile(r"\b(?:items|components|piece|scene|example|engine)\b")
_CLOCK_SECONDS = 2  # the coarsest step in which a file system tells a file's time


class _Reading(NamedTuple):
    part: Part
    file: str
    stamp: object  # None if the file might change again without its stamp changing


class WatchedLibrary(Library):
    """Records each picture file's size and times when it is read."""

    readings: dict[tuple[str, float], _Reading]

    def read(self, name: str, source: Source, outline: float) -> Part:
        if name.endswith(".j2") or is_embedded(name):  # whose name changes with the picture
            return super().read(name, source, outline)
        if (name, outline) not in self.readings:
            path, at = self.templates.find(name, source)
            stamp = _stamp(path)
            self.readings[name, outline] = _Reading(
                super().read(name, source, outline), at.file, stamp
            )
        return self.readings[name, outline].part


class WatchedRenderer(Renderer):
    library: WatchedLibrary
    library_type = WatchedLibrary

    def follow(self, old: "WatchedRenderer | None") -> None:
        """Take over what is still valid in `old`. Call it once, before anything is drawn."""
        self.library.readings = {}
        self._texts: dict[str, str] = {}  # of the templates behind the faces taken over
        self.fonts_key = str([(path, path.stat().st_mtime_ns) for path in self.fonts.files()])
        if not old or old.game.language != self.game.language:
            return
        readings, root = old.library.readings, self.game.root
        stale = [r for r in readings.values() if not r.stamp or r.stamp != _stamp(root / r.file)]
        keys, files = {each.part.key for each in stale}, {each.file for each in stale}

        def is_valid(part: Part) -> bool:
            """A drawing with notes never is: they name lines, which may have moved."""
            return not any(
                p.key in keys or p.source.file in files or (isinstance(p, Drawing) and p.notes)
                for p in within(part)
            )

        texts = {
            file: text
            for file, text in (old._texts | old.templates.texts).items()
            if file.startswith("templates/")
        }
        same_templates = all(_text(self.game, file) == text for file, text in texts.items())
        self.library.readings = {
            name: each
            for name, each in readings.items()
            if is_valid(each.part) and not any(p.source.file in texts for p in within(each.part))
        }
        if not (same_templates and self.fonts_key == old.fonts_key):
            return
        before, now = _items(old.game), _items(self.game)
        if _all_but_items(old.game) != _all_but_items(self.game) or (
            list(before.items()) != list(now.items())
            and any(map(_OTHER_ITEMS.search, texts.values()))
        ):
            return
        self._texts = texts
        drawn: dict[object, Drawing] = {
            (face.component.id, face.item.id, face.name): each for face, each in old.drawn.items()
        }
        for component in self.game.components.values():
            for item in component.items:
                if before.get(name := (component.id, item.id)) == now[name]:
                    for face in faces(component, item):
                        if (drawing := drawn.get((*name, face.name))) and is_valid(drawing):
                            self.drawn[face] = self.library.share(drawing)


def _stamp(path: Path) -> object:
    with suppress(OSError):
        status = path.stat()
        if abs(time.time() - status.st_mtime) > _CLOCK_SECONDS:
            return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return None


def _text(game: Game, file: str) -> str | None:
    with suppress(Fault):
        return read_text(game.root, game.root / file)
    return None


def _items(game: Game) -> dict[tuple[str, str], str]:
    """Each item's fields as text, in which 1, 1.0 and true differ as they do in print."""
    return {
        (component.id, item.id): repr(item.fields)
        for component in game.components.values()
        for item in component.items
    }


def _all_but_items(game: Game) -> str:
    """Everything in a game but its items, as text to compare."""
    rest = [
        getattr(game, f.name) for f in fields(game) if f.name not in ("components", "spec", "notes")
    ]
    rest.append({**game.spec, "components": None})
    for each in game.components.values():
        rest += (
            each.id,
            each.size,
            each.depth,
            each.places,
            each.total,
            {**each.spec, "items": None},
        )
    return repr(plain(rest, repr))
