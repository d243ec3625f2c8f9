"""A column of a designer's file, and what its cells are like."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median
from typing import Any

from pnp.content import as_typed, number
from pnp.content.items import slug
from pnp.content.printed import printed
from pnp.content.typed import BadCell, TypedBool
from pnp.publish.new.words import NO, YES

PICTURES = ".png", ".jpg", ".jpeg", ".webp", ".svg"
HEX_COLOUR = re.compile(r"#([0-9a-f]{3}|[0-9a-f]{6})", re.IGNORECASE)
_FIGURE = re.compile(r"(?=.*\d)\S{1,7}|\d+ ?[-–/+] ?\d+|\d\S* \S{1,4}|[-–—*?∞Xx]|[IVX]{1,4}")
_FILE = re.compile(r"(?i)https?://\S+|.*\.(png|jpe?g|webp|svg|gif|tiff?|psd|bmp)")


@dataclass(eq=False)
class Column:
    heading: str  # what `columns` calls it
    label: str  # what a card calls it; empty if it has no heading
    own: str  # the label without its group, from a header of two rows
    values: list[Any]  # one for each row
    is_hidden: bool = False
    is_computed: bool = False  # most of its cells are formulas
    is_embedded: bool = False  # it holds pictures that lie in a workbook
    struck: Sequence[int] = ()  # the rows in which it is struck out
    field: str = ""  # what templates call it
    language: str = ""  # if it is a translation of `original`
    original: "Column | None" = None

    @cached_property
    def cells(self) -> list[str]:
        return ["" if isinstance(value, BadCell) else printed(value) for value in self.values]

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def is_empty(self) -> bool:
        return all(value in ("", ()) for value in self.values)

    @property
    def length(self) -> float:
        """Of a typical cell."""
        return median(map(len, self.filled or [""]))

    @property
    def longest(self) -> int:
        return max(map(len, self.cells), default=0)

    @property
    def distinct(self) -> int:
        return len(set(self.filled))

    @property
    def is_unique(self) -> bool:
        given = [as_typed(value) for value in self.values if value != ""]
        return len(set(given)) == len(given)

    def mostly(self, test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(cell)) for cell in self.filled) > len(self.filled)

    @property
    def is_files(self) -> bool:
        return self.is_embedded or self.mostly(_FILE.fullmatch)

    @property
    def is_colours(self) -> bool:
        return self.mostly(HEX_COLOUR.fullmatch)

    @property
    def is_flags(self) -> bool:
        values = (as_typed(each).lower() for each in self.values if type(each) is not TypedBool)
        return bool(self.filled) and set(values) <= {"", *YES, *NO}

    @property
    def is_figures(self) -> bool:
        return self.mostly(_FIGURE.fullmatch) and self.mostly(re.compile(r"\d|^[IV]").search)

    @property
    def is_words(self) -> bool:
        other = self.is_flags or self.is_figures or self.is_files or self.is_colours
        return bool(self.filled) and not other

    @property
    def is_labels(self) -> bool:
        return self.is_words and self.longest <= 60 and not self.groups

    @property
    def is_series(self) -> bool:
        """Whether it numbers the rows, one after another."""
        numbers = [number(re.sub(r"^\D+", "", cell)) for cell in self.filled]
        first = numbers[0] if numbers[1:] else None
        return first is not None and numbers == [first + step for step in range(len(numbers))]

    @property
    def is_workings(self) -> bool:
        """Whether it serves the designer: a broken formula, a ratio, long decimals, or dates."""
        if self.is_computed and self.mostly(re.compile(r"-?\d+[.,]\d+").fullmatch):
            return True
        broken = sum(isinstance(value, BadCell) for value in self.values)
        return broken >= len(self.filled) or any(
            re.fullmatch(r"-?\d+[.,]\d{4,}|20\d\d-\d\d-\d\d|\d\d?[./]\d\d?[./]20\d\d", cell)
            for cell in self.filled
        )

    @property
    def groups(self) -> list[Mapping[str, Any]]:
        """Its values that have fields of their own."""
        return [value for value in self.values if isinstance(value, Mapping)]

    def usual_field(self) -> str:
        """A name that templates and rules files can write after a dot."""
        name = slug(self.heading).replace("-", "_") or "number"
        return name if name.isidentifier() else f"n{name}"
