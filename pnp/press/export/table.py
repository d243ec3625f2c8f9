"""Objects on a Tabletop Simulator table, and where each lies."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

from pnp.content import Size

Json = dict[str, Any]

MM = 3.06 / 88.9  # in the table's units: a poker card is that long at scale 1
THICKNESS = 0.1
_WIDTH = 1300  # mm of table to fill before starting another row
_GAP = 15
_SURFACE = 1.1


class Pile(NamedTuple):
    """Objects that lie on one spot, from the bottom up."""

    objects: list[Json]
    size: Size  # mm


def thing(kind: str, name: str, scale: float, *, face_down: bool = False, **more: Any) -> Json:
    scale = round(scale, 4)
    transform: Json = {
        "posX": 0,
        "posY": 0,
        "posZ": 0,
        "rotX": 0,
        "rotY": 180,
        "rotZ": 180 * face_down,
    }
    transform |= {"scaleX": scale, "scaleY": 1, "scaleZ": scale}
    white = {"r": 1, "g": 1, "b": 1}
    return {"Name": kind, "Nickname": name, "Transform": transform, "ColorDiffuse": white, **more}


def lay_out(groups: Sequence[Sequence[Pile]]) -> list[Json]:
    """Lay stacks in rows about the middle of the table. Each group starts a new row."""
    rows = [row for group in groups for row in _rows(group)]
    depths = [max(pile.size.height for pile in row) + _GAP for row in rows]
    z = sum(depths) / 2
    for row, depth in zip(rows, depths, strict=True):
        x = -sum(pile.size.width + _GAP for pile in row) / 2
        for objects, (width, _) in row:
            for level, each in enumerate(objects):
                each["Transform"] |= {
                    "posX": round((x + (width + _GAP) / 2) * MM, 3),
                    "posY": round(_SURFACE + level * THICKNESS * 1.5, 3),
                    "posZ": round((z - depth / 2) * MM, 3),
                }
            x += width + _GAP
        z -= depth

    placed = [each for row in rows for pile in row for each in pile.objects]
    guids = count(0xA00001)
    for each in placed:
        for member in each, *each.get("ContainedObjects", ()):
            member["GUID"] = f"{next(guids):06x}"
    return placed


def _rows(piles: Sequence[Pile]) -> Iterator[list[Pile]]:
    row: list[Pile] = []
    width = 0.0
    for pile in piles:
        if row and width + pile.size.width > _WIDTH:
            yield row
            row, width = [], 0.0
        row.append(pile)
        width += pile.size.width + _GAP
    if row:
        yield row
