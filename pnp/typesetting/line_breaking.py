"""Where a line is broken: as late as its width allows, at a place that Unicode allows."""

import re
import threading
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple

import icu

from pnp.typesetting.bidi import utf16_offsets
from pnp.typesetting.markup import ICON

SOFT_HYPHEN = "\u00ad"

_SIGN = r"[!-~\u00a1-\u00ac\u00ae-\u0dff\u2010-\u22ff]"  # of a script that spaces its words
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
    """The places where a line may end, in order. ICU has a dictionary for Thai and its kin."""
    breaker = _breaker(language, threading.get_ident())
    breaker.setText(text)
    places: list[int] = list(breaker)
    if not text.isascii() and max(text) > "\uffff":
        offsets = utf16_offsets(text)
        places = [bisect_left(offsets, place) for place in places]
    if not _MAY_GLUE.search(text):
        return places
    glued = {match.end() for match in re.finditer(_GLUE, text)}
    for row in _SHORT_ROW.finditer(text):
        glued.update(range(row.start() + 1, row.end()))
    return [place for place in places if place not in glued]


@cache
def _breaker(language: str, thread: int) -> Any:
    """`strict` keeps small kana, like closing marks, from the start of a line."""
    return icu.BreakIterator.createLineInstance(
        icu.Locale(f"{language.partition('-')[0]}@lb=strict")
    )


class LineBreaker:
    """`edges` says how far along each character starts, and where the last one ends."""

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
        """Each line as full as `measure` allows. A word wider than that sticks out."""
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
