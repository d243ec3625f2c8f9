"""The pictures that a designer's sheet names, found near it."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from PIL import Image

from pnp.content import limits
from pnp.content.files import read_bytes
from pnp.content.items import slug
from pnp.output import FileNames
from pnp.publish.new.columns import PICTURES, Column

_BESIDE = ("art", "assets", "icons", "images", "img", "pictures")  # for a sheet in, say, data/
_MOST_FOLDERS = 500
_PLAIN_PATH = re.compile(r"(\w[\w .,'&()+-]*/)*\w[\w .,'&()+-]*")


class Surroundings:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._by_name: dict[str, Path] = {}
        for top in folder, *(folder.parent / name for name in _BESIDE):
            for parent, folders, names in islice(os.walk(top), _MOST_FOLDERS):
                folders[:] = sorted(name for name in folders if not name.startswith("."))
                for file in (Path(parent, name) for name in sorted(names)):
                    if file.suffix.lower() in PICTURES and file.is_file():
                        self._by_name.setdefault(slug(file.name), file)
                        self._by_name.setdefault(slug(file.stem), file)

    def find(self, cell: str) -> Path | None:
        """At that path; or else by its last part, in any capitals and with or without a suffix."""
        path = PurePosixPath(cell.replace("\\", "/"))
        for base in self._folder, self._folder.parent:
            with suppress(OSError):  # a name that is too long
                if path.suffix.lower() in PICTURES and (base / path).is_file():
                    return base / path
        names = path.name, re.sub(r"(?i)\.(psd|ai|xcf|tiff?|gif|bmp|png|jpe?g)$", "", path.name)
        return next(filter(None, (self._by_name.get(slug(unquote(n)) or "/") for n in names)), None)

    def named_by(self, column: Column) -> list[Path]:
        """The pictures here that a column's cells name."""
        may_name = not column.is_embedded and (column.is_files or column.longest <= 40)
        return list(filter(None, map(self.find, dict.fromkeys(column.filled) if may_name else ())))

    def has_pictures(self, column: Column) -> bool:
        """Any that is found will do if the cells look like files. Else most must be."""
        found = len(self.named_by(column))
        return column.is_embedded or found > (0 if column.is_files else (column.distinct - 1) // 2)


class Gallery:
    """The pictures that are copied into the game's art/ folder."""

    def __init__(self, near: Surroundings) -> None:
        self.near, self._stems = near, FileNames()
        self.files: dict[str, Path] = {}  # by name in that folder
        self.elsewhere: dict[str, str] = {}  # a cell to that name, where the two differ
        self.lost: list[str] = []

    def add(self, column: Column, is_required: bool) -> None:
        """A picture that is not found is left off its card, unless it `is_required`."""
        for cell in dict.fromkeys(column.filled) if not column.is_embedded else ():
            if cell in self.files or cell in self.elsewhere:
                continue
            if not (file := self.near.find(cell)):
                self.lost.append(cell)
                self.elsewhere |= {} if is_required else {cell: ""}
            elif _is_plain_path(cell, file):
                self.files[cell] = file
            else:
                self.elsewhere[cell] = f"found/{self._stems.claim(file.stem)}{file.suffix}"
                self.files[self.elsewhere[cell]] = file


def read_picture(path: Path) -> bytes:
    return read_bytes(path.parent, path, 4 * limits.PIXELS)


def _is_plain_path(cell: str, file: Path) -> bool:
    """Whether the copy of `file` can be called just what the cell says."""
    return bool(_PLAIN_PATH.fullmatch(cell)) and cell.lower().endswith(file.suffix.lower())


def are_cut_outs(files: Iterable[Path]) -> bool:
    """Whether most are figures on a clear ground, which cropping would behead."""
    clear = [_is_clear(file) for file in islice(files, 9)]
    return 2 * sum(clear) > len(clear)


def _is_clear(file: Path) -> bool:
    if file.suffix.lower() == ".svg":
        return True
    with suppress(OSError, ValueError, Image.DecompressionBombError), Image.open(file) as image:
        return image.has_transparency_data and image.convert("RGBA").getpixel((0, 0))[3] < 128  # type: ignore[index]
    return False  # printing says what is wrong with it
