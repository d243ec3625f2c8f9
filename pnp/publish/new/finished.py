"""Finished pictures of whole cards: their size, their backs, and a list of a folder of them."""

import csv
import io
import math
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pnp.content import Size, Source
from pnp.content.items import slug
from pnp.content.spec import SIZES
from pnp.drawing import svg
from pnp.drawing.bitmaps import read_bitmap
from pnp.publish.new.columns import Column, Deck, Survey
from pnp.publish.new.pictures import read_picture
from pnp.render.pictures.files import frame
from pnp.render.pictures.finished import own_bleed

_USUAL = "poker", "tarot", "bridge", "square", "mini", "standard", "euro", "mini-euro"
_NEAR = 0.03  # shapes that differ by less are the same card
_BACK = re.compile(r"(?:^|-)(?:card-?)?(?:backs?|backside|reverse|verso|dos|ruckseite)(?=-|\d|$)")
_ENDS_IN_BACK = re.compile(rf"{_BACK.pattern}[-\d]*$")
_FRONT = re.compile(r"(?:^|-)(?:fronts?|faces?|recto)(?=-|\d|$)")
_TIMES = re.compile(r"(?i)[ _(\[-]+[x×](\d{1,2})[)\]]?$|^(\d{1,2})[x×][ _-]")


class Shape(NamedTuple):
    size: str | tuple[float, float]  # as game.yaml gives it
    bleed: float = 0  # that the picture has already


def shape_of(path: Path) -> Shape:
    """The card that a picture shows: by its pixels at 300 or 600 dpi, or else by its shape."""
    data, source = read_picture(path), Source(path.name)
    if path.suffix.lower() == ".svg":
        picture = Size(*sorted(frame(svg.parse(data, lambda line: source), lambda line: source)))
    else:
        bitmap = read_bitmap(data, source)
        picture = Size(*sorted((bitmap.width, bitmap.height)))

    def misfit(name: str) -> tuple[bool, int, bool]:
        bleed = own_bleed(picture, SIZES[name])
        width, height = (side + 2 * bleed for side in SIZES[name])
        is_exact = any(
            abs(picture.width * 25.4 / dpi - width) + abs(picture.height * 25.4 / dpi - height)
            < 0.3
            for dpi in (300, 600, 1200)
        )
        off = abs(math.log(picture.width / picture.height * height / width))
        return not is_exact, int(off / _NEAR), bool(bleed) and name != "poker"

    name = min(_USUAL, key=misfit)
    if misfit(name)[1]:
        height = SIZES["poker"].height
        return Shape((round(height * picture.width / picture.height, 1), height))
    return Shape(name, own_bleed(picture, SIZES[name]))


def usual_shape(paths: Sequence[Path]) -> Shape:
    return Counter(map(shape_of, paths[:20])).most_common(1)[0][0]


def survey_pictures(folder: Path, paths: Sequence[Path]) -> Survey:
    """A deck for each size of card, with a list of its fronts and backs that can be edited."""
    backs = _pair(folder, paths)
    by_size: dict[str | float, list[Path]] = {}  # by its name, or else its width to 4 mm
    for front in backs:
        size = shape_of(front).size
        by_size.setdefault(size if isinstance(size, str) else size[0] // 4, []).append(front)

    def name(path: Path | None) -> str:
        return path.relative_to(folder).as_posix() if path else ""

    used = {*backs, *backs.values()}
    survey = Survey({}, left_out=[name(path) for path in paths if path not in used])
    for number, (kind, fronts) in enumerate(by_size.items(), 1):
        cells: dict[str, list[Any]] = {
            "Name": [_TIMES.sub("", path.stem) for path in fronts],
            "Front": [name(path) for path in fronts],
            "Back": [name(backs[path]) for path in fronts],
            "Copies": [_copies(path) for path in fronts],
        }
        file = f"cards-{number}.csv" if number > 1 else "cards.csv"
        rows = [cells, *zip(*cells.values(), strict=True)]
        csv.writer(text := io.StringIO(), lineterminator="\n").writerows(rows)
        survey.files[file] = text.getvalue().encode(errors="replace")
        columns = [Column(heading, heading, cells[heading]) for heading in cells]
        title = kind if isinstance(kind, str) else ""
        survey.decks.append(Deck(title, file, columns, {"header": 1, "separator": ","}))
    return survey


def _copies(path: Path) -> int:
    times = _TIMES.search(path.stem)
    return int(times[1] or times[2]) if times else 1


def _pair(folder: Path, paths: Sequence[Path]) -> dict[Path, Path | None]:
    """Each front, and its back."""
    keys = {p: slug(f"{p.parent.relative_to(folder)}-{_TIMES.sub('', p.stem)}") for p in paths}
    subjects = {path: _FRONT.sub("", _BACK.sub("", keys[path])).strip("-") for path in paths}
    backs = [path for path in paths if _BACK.search(keys[path])]
    named = {subjects[path] for path in paths if path not in backs}
    own = {subjects[path]: path for path in backs if subjects[path] in named}

    def serves(back: Path, subject: str) -> bool:
        """back.png serves any front, and spell-back.png serves spell-1.png."""
        return subject.startswith(subjects[back].rstrip("s-0123456789"))

    # Beside back.png, fall-back.png is a front, and so is back-alley.png anywhere.
    ending = [p for p in backs if _ENDS_IN_BACK.search(keys[p]) and p not in own.values()]
    shared = [back for back in ending if any(serves(back, each) for each in named)] or ending
    fronts = [path for path in paths if path not in (*shared, *own.values())]

    def back_of(front: Path) -> Path | None:
        def kinship(back: Path) -> tuple[bool, bool, int]:
            return back.parent == front.parent, serves(back, subjects[front]), len(subjects[back])

        near = [back for back in shared if back.parent in front.parents or len(shared) == 1]
        return own.get(subjects[front]) or max(near, key=kinship, default=None)

    return {front: back_of(front) for front in fronts} or dict.fromkeys(paths)
