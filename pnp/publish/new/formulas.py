"""What a formula says of the cells that it refers to."""

import re
from collections.abc import Iterator
from functools import lru_cache

from pnp.content.ranges import Range

_AGGREGATE = re.compile(
    r"(?i)\b(SUM|SUBTOTAL|COUNT|AVERAGE|MEDIAN|STDEV|MODE|MIN|MAX|ROWS)[A-Z]*\(([^()]*)"
)
_CELLS = re.compile(r"(?:('(?:[^']|'')+'|[\w.]+)!)?\b([A-Z]{1,3}\d*:[A-Z]{1,3}\d*|[A-Z]{1,3}\d+)\b")


def references(formula: str) -> Iterator[tuple[str, Range]]:
    """Each with its tab, which is empty for the formula's own."""
    for tab, cells in _CELLS.findall(re.sub(r'\$|"[^"]*"', "", formula)):
        if found := Range.parse(cells if ":" in cells else f"{cells}:{cells}"):
            yield tab.strip("'").replace("''", "'"), found


@lru_cache(4096)
def tallied(formula: str) -> list[tuple[str, Range]]:
    """The ranges of several rows that it adds up, counts or averages."""
    found = (each for _, inside in _AGGREGATE.findall(formula) for each in references(inside))
    return [(tab, cells) for tab, cells in found if cells.top < cells.bottom]


def summed(formula: str) -> list[tuple[str, int]]:
    """The tab and the column that it adds up, if it adds up one."""
    last = tallied(formula)[-1:] if re.search(r"(?i)\b(SUM|SUMIF|SUBTOTAL)\(", formula) else []
    return [(tab, cells.left) for tab, cells in last if cells.left == cells.right]
