"""Rows that are cut from the game by their colour, as a legend on the tab says."""

import re
from collections import Counter
from collections.abc import Sequence
from colorsys import rgb_to_hls

from pnp.content.readers.cells import Row
from pnp.publish.new.words import means, mentions

_HUES = {"red": 0, "orange": 30, "yellow": 55, "green": 120, "blue": 215, "purple": 280}


def cut_fills(rows: Sequence[Row]) -> set[str]:
    """The fills that a legend, such as `Red = cut`, gives to cards that are not in the game."""
    uses = Counter(fill for row in rows for fill in {*row.fills.values()})
    used, found = {fill for fill in uses if 3 * uses[fill] <= len(rows) + 3}, set()  # not stripes
    for row in rows if used else ():
        for at, cell in row.cells.items():
            beside = str(row.cells.get(at - 1, "")) if at - 2 not in row.cells else ""
            is_alone = at + 1 not in row.cells and at - 2 not in row.cells
            for line in re.split(r"[,;|\n·•/.]", f"{beside} {cell}") if is_alone else ():
                if mentions(line, "cut"):
                    named = {fill for fill in used if mentions(line, *_names(fill))}
                    own = {row.fills[each] for each in (at - 1, at) if each in row.fills}
                    found |= named or (own if means(str(cell), "cut") or "=" in line else set())
    return found & used


def _names(fill: str) -> list[str]:
    if not re.fullmatch("[0-9a-f]{6}", fill):
        return ["white"] * fill.startswith("0 ")  # a theme's first colour, made darker
    hue, _, saturation = rgb_to_hls(*(part / 255 for part in bytes.fromhex(fill)))
    name = min(_HUES, key=lambda name: abs((360 * hue - _HUES[name] + 180) % 360 - 180))
    return ["white"] if saturation < 0.1 else [name, *["pink"] * (name == "red")]


def has_fill(row: Row, fills: set[str]) -> bool:
    return 2 * sum(row.fills.get(at) in fills for at in row.cells) > len(row.cells)
