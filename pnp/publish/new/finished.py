"""Finished pictures of whole cards: their size, their backs, and a list of a folder of them."""

import csv
import io
import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pnp.content import Size, Source
from pnp.content.items import slug
from pnp.content.spec import SIZES
from pnp.drawing import svg
from pnp.drawing.bitmaps import read_bitmap
from pnp.publish.new.columns import Column
from pnp.publish.new.pictures import read_picture
from pnp.publish.new.survey import Deck, Survey
from pnp.render.pictures.files import frame
from pnp.render.pictures.finished import own_bleed

_USUAL = "poker", "tarot", "bridge", "square", "mini", "standard", "euro", "mini-euro"
_NEAR = 0.03  # shapes that differ by less are the same card
_BACK = re.compile(r"(?:^|-)(?:card-?)?(?:backs?|backside|reverse|verso|dos|ruckseite)(?=-|\d|$)")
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
    names = {path: slug(_TIMES.sub("", path.stem)) for path in paths}
    keys = {path: slug(f"{path.parent.relative_to(folder)}-{names[path]}") for path in paths}
    backs = [path for path in paths if _BACK.search(keys[path])]
    fronts = [path for path in paths if path not in backs]
    subjects = {path: _FRONT.sub("", _BACK.sub("", keys[path])).strip("-") for path in paths}
    own = {subjects[path]: path for path in backs if subjects[path] in map(subjects.get, fronts)}
    # A picture such as back-alley.png, which is no other's back, is a front.
    shared = [
        p for p in backs if p not in own.values() and re.search(f"{_BACK.pattern}[-\\d]*$", keys[p])
    ]
    fronts = [path for path in paths if path not in (*shared, *own.values())] or list(paths)

    sizes = {path: shape_of(path).size for path in paths}

    def kinship(front: Path, back: Path) -> tuple[bool, int, bool]:
        """spell-back.png is for spell-1.png, and a back in a folder for the fronts beside it."""
        stem = subjects[back].removesuffix("s")
        shared = subjects[front].startswith(stem) * (len(stem) + 1)
        return back.parent == front.parent, shared, sizes[back] == sizes[front]

    survey, used = Survey({}), set()
    for size in dict.fromkeys(sizes[path] for path in fronts):
        rows = []
        for path in (path for path in fronts if sizes[path] == size):
            near = [each for each in shared if each.parent in path.parents or len(shared) == 1]
            back = own.get(subjects[path]) or max(near, key=partial(kinship, path), default=None)
            times = _TIMES.search(path.stem)
            front, behind = (
                each.relative_to(folder).as_posix() if each else "" for each in (path, back)
            )
            rows.append(
                [
                    _TIMES.sub("", path.stem),
                    front,
                    behind,
                    int(times[1] or times[2]) if times else 1,
                ]
            )
            used |= {path, back}
        title = "" if not survey.decks else size if isinstance(size, str) else "other"
        file = f"cards{f'-{len(survey.decks) + 1}' if title else ''}.csv"
        headings = "Name", "Front", "Back", "Copies"
        csv.writer(text := io.StringIO(), lineterminator="\n").writerows([headings, *rows])
        survey.files[file] = text.getvalue().encode(errors="replace")
        cells = zip(headings, zip(*rows, strict=True), strict=True)
        columns = [Column(heading, heading, heading, list(values)) for heading, values in cells]
        survey.decks.append(Deck(title, file, columns, {"header": 1, "separator": ","}))
    survey.left_out = [path.relative_to(folder).as_posix() for path in paths if path not in used]
    return survey
