"""A spreadsheet's names for its cells: column letters, and ranges such as A10:F20."""

import re
from typing import NamedTuple

MOST_ROWS, MOST_COLUMNS = 1_048_576, 16_384  # in a tab


class Range(NamedTuple):
    """Columns from 0 and rows from 1, both ends included."""

    left: int
    right: int
    top: int = 1
    bottom: int = MOST_ROWS

    @classmethod
    def parse(cls, text: str) -> "Range | None":
        if not (
            match := re.fullmatch(r"([A-Z]{1,3})(\d{0,7}):([A-Z]{1,3})(\d{0,7})", text.upper())
        ):
            return None
        left, right = _column(match[1]), _column(match[3])
        top, bottom = int(match[2] or 1), int(match[4] or MOST_ROWS)
        return cls(left, right, top, bottom) if left <= right and top <= bottom else None

    def __str__(self) -> str:
        top = self.top if self[2:] != (1, MOST_ROWS) else ""
        bottom = self.bottom if self.bottom < MOST_ROWS else ""
        return f"{letters(self.left)}{top}:{letters(self.right)}{bottom}"


def letters(column: int) -> str:
    """A to Z, then AA."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _column(name: str) -> int:
    return (26 * (_column(name[:-1]) + 1) if name[1:] else 0) + ord(name[-1]) - ord("A")
