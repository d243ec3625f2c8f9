"""Where a line is broken: as late as its width allows, at a place that Unicode allows."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from icu4py import breakers

from pnp.typesetting.markup import ICON

SOFT_HYPHEN = "\u00ad"

# A letter or sign of a script that puts spaces between its words.
_SIGN = r"[!-~\u00a1-\u00ac\u00ae-\u0dff\u2010-\u22ff]"
# Places that Unicode would break at, but a card should not. Each match ends at one.
_GLUE = (
    rf"(?<=\d) (?=[{ICON}%])"  # a number keeps its icon
    rf"|(?<={_SIGN})(?={ICON})|(?<={ICON})(?={_SIGN})"  # +{coin}, {coin}/turn
    r"|(?<=\d)–(?=\d)"  # a range
    r"|(?<=«) | (?=»)"  # French quotation marks
)
_MAY_GLUE = re.compile(f"[{ICON}%–«»]")
_SHORT_ROW = re.compile(rf"(?<!{ICON}){ICON}{{2,4}}(?!{ICON})")  # reads as one cost


class Line(NamedTuple):
    start: int
    end: int
    width: float
    hyphen: bool = False
    last: bool = False  # of its paragraph, or before a break that was asked for


def opportunities(text: str, language: str) -> list[int]:
    """The places where a line may end, in order. ICU finds Thai words by a dictionary."""
    # `strict` keeps small kana, like closing marks, from the start of a line.
    segments = breakers.LineBreaker(text, f"{language.partition('-')[0]}@lb=strict")
    places = list(accumulate(map(len, segments)))
    if not _MAY_GLUE.search(text):
        return places
    glued = {match.end() for match in re.finditer(_GLUE, text)}
    for row in _SHORT_ROW.finditer(text):
        glued.update(range(row.start() + 1, row.end()))
    return [place for place in places if place not in glued]


class LineBreaker:
    """Breaks a text into lines. `edges` holds the x of each character, then of the text's end."""

    def __init__(
        self,
        text: str,
        edges: Sequence[float],
        hyphen: float | None,
        find: Callable[[str], list[int]],
    ) -> None:
        self._text, self._edges, self._hyphen, self._find = text, edges, hyphen, find

    @cached_property
    def _places(self) -> list[int]:
        return self._find(self._text)

    def lines(self, measure: float) -> list[Line]:
        """Lines filled up to the width `measure`. A word wider than that overflows its line."""
        lines, start = [], 0
        for text in self._text.split("\n"):
            stop = start + len(text)
            while True:
                while start < stop and self._text[start] == " ":
                    start += 1
                line, start = self._fill(start, stop, measure + 1e-9)
                lines.append(line)
                if start >= stop:
                    break
            start = stop + 1
        return lines

    def _fill(self, start: int, stop: int, measure: float) -> tuple[Line, int]:
        """A line, and where the next one starts."""
        reach = bisect_right(self._edges, self._edges[start] + measure)
        if reach > stop:
            return self._line(start, stop, stop), stop
        places = self._places
        first, beyond = bisect_right(places, start), bisect_right(places, reach)
        for index in range(beyond - 1, first - 1, -1):
            if (line := self._line(start, places[index], stop)).width <= measure:
                return line, places[index]
        end = min(places[first], stop) if first < len(places) else stop
        return self._line(start, end, stop), end

    def _line(self, start: int, end: int, stop: int) -> Line:
        text, last = self._text, end >= stop
        while end > start and text[end - 1] == " ":
            end -= 1
        width = self._edges[end] - self._edges[start]
        if start < end < len(text) and text[end - 1] == SOFT_HYPHEN and self._hyphen is not None:
            return Line(start, end, width + self._hyphen, True, last)
        return Line(start, end, width, False, last)
