"""The decks in a designer's file, their columns, and what the cells of each are like."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from statistics import median
from typing import Any

from pnp.content import as_typed, number
from pnp.content.items import count, slug
from pnp.content.printed import printed
from pnp.content.typed import BadCell, TypedBool
from pnp.publish.new.words import NO, YES

PICTURES = ".png", ".jpg", ".jpeg", ".webp", ".svg"
HEX_COLOUR = re.compile(r"#([0-9a-f]{3}|[0-9a-f]{6})", re.IGNORECASE)
_FIGURE = re.compile(r"(?=.*\d)\S{1,7}|\d+ ?[-–/+] ?\d+|\d\S* \S{1,4}|[-–—*?∞Xx]|[IVX]{1,4}|[★☆]+")
_FILE = re.compile(r"(?i)https?://\S+|www\.\S+|.*\.(png|jpe?g|webp|svg|gif|tiff?|psd|bmp)")
_SENTENCE = re.compile(
    r"(?s)\S \S.*[^\W\d]{2}\w*[.!]$|\S \S+ .*[.!?]$|\w{4}[.!?;] |__|[。！？]|.{41}"
)
DATE = re.compile(
    r"20\d\d-\d\d-\d\d.{0,9}|\d\d?[./]\d\d?[./](20)?\d\d|\d\d?[ -][A-Z][a-z]{2}([ -]\d+)?"
)


def shape(cell: object) -> str:
    """`figure`, `file`, `sentence` or `label`."""
    if (
        not isinstance(cell, str)
        or isinstance(cell, BadCell)
        or _FIGURE.fullmatch(cell)
        or DATE.fullmatch(cell)
    ):
        return "figure"
    return "file" if _FILE.fullmatch(cell) else "sentence" if _SENTENCE.search(cell) else "label"


@dataclass(eq=False)
class Column:
    heading: str  # what `columns` calls it; empty if the reader makes it, as it does `section`
    own: str  # what a card calls it; empty if it has no heading
    values: list[Any]  # one for each row
    group: str = ""  # the heading above its own
    key: str = ""  # what the deck's `reading` calls it, until it has a field
    formula: str = ""  # one of them, if most of its cells are formulas
    total: str | None = None  # if a cell adds it up, the words beside that
    is_hidden: bool = False
    is_embedded: bool = False  # it holds pictures that lie in a workbook
    struck: Sequence[int] = ()  # the rows in which it is struck out
    field: str = ""  # what templates call it
    language: str = ""  # if it is a translation of `original`
    original: "Column | None" = None

    @property
    def label(self) -> str:
        return f"{self.group} {self.own}".strip()

    @property
    def known_as(self) -> str:
        """Its heading, without an upper one that only runs on over it."""
        return self.label if self.own and self.heading.endswith(self.own) else self.heading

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
    def asks(self) -> bool:
        return self.mostly(lambda cell: cell.endswith(("?", "？")))

    @property
    def is_counts(self) -> bool:
        return self.mostly(lambda cell: count(cell) is not None)

    @cached_property
    def is_prose(self) -> bool:
        return self.is_words and (self.length > 30 or self.mostly(_is_a_sentence))

    @cached_property
    def is_files(self) -> bool:
        return self.is_embedded or self.mostly(_FILE.fullmatch)

    @cached_property
    def is_colours(self) -> bool:
        return self.mostly(HEX_COLOUR.fullmatch)

    @cached_property
    def is_flags(self) -> bool:
        values = (as_typed(each).lower() for each in self.values if type(each) is not TypedBool)
        return bool(self.filled) and set(values) <= {"", *YES, *NO}

    @cached_property
    def is_figures(self) -> bool:
        given = [cell for cell in self.filled if cell not in ("-", "–", "—")]
        numbers = sum(bool(re.search(r"\d|^[IV★☆]", cell)) for cell in given)
        return self.mostly(_FIGURE.fullmatch) and 2 * numbers > len(given)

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
    def groups(self) -> list[Mapping[str, Any]]:
        """Its values that have fields of their own."""
        return [value for value in self.values if isinstance(value, Mapping)]

    def usual_field(self) -> str:
        """A name that templates and rules files can write after a dot."""
        name = slug(self.known_as).replace("-", "_") or "number"
        return name if name.isidentifier() else f"n{name}"


def _is_a_sentence(cell: str) -> bool:
    return shape(cell) == "sentence" or bool(re.search(r"\w\w[.!?]$", cell))


@dataclass(eq=False)
class Deck:
    title: str  # of its tab, table or key; empty if it is the whole file
    items: str  # its file in the game's folder, with any tab or key
    columns: list[Column]
    reading: dict[str, Any] = field(default_factory=dict)  # keys of its component
    above: list[str] = field(default_factory=list)  # the titles over its header
    question: str = ""  # what only the designer can settle


@dataclass
class Survey:
    files: dict[str, bytes]  # to go in the game's folder
    decks: list[Deck] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
