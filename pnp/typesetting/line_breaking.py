"""Breaking styled text into lines. Widths are in ems, so one measuring serves every size."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import accumulate
from typing import NamedTuple
from unicodedata import normalize

from pnp.drawing.parts import Part
from pnp.typesetting.fonts import INVISIBLE, Font, Fonts
from pnp.typesetting.markup import ICON, Span

ICON_HEIGHT = 1.1  # ems
ICON_GAP = 0.05  # on each side

_IDEOGRAPH = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_NEVER_FIRST = (
    "、。，．・：；？！ー〜々ゝゞヽヾぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"
    r"）］｝」』】〕〉》”’…‥％,.:;?!)\]%"
)
_NEVER_LAST = r"（［｛「『【〔〈《“‘(\["
# A number keeps its icon, and French punctuation its word.
_BREAK = rf"\n|(?<!\d) (?![:;!?»])|(?<=\d) (?![{ICON}:;!?»%])|[\u00ad\u200b]|(?<=\w)[-—](?=[^\W\d])"
_IDEOGRAPHIC_BREAK = (
    rf"{_BREAK}|(?![{_NEVER_LAST}])(?:[{_IDEOGRAPH}](?![\s{_NEVER_FIRST}])"
    rf"|.(?=[{_IDEOGRAPH}])(?![{_NEVER_FIRST}]))"
)
_UNPRINTED = dict.fromkeys(map(ord, INVISIBLE))


@cache
def _breaks(ideographic: bool) -> re.Pattern[str]:
    """Matches a character after which a line may end."""
    return re.compile(_IDEOGRAPHIC_BREAK if ideographic else _BREAK)


class Line(NamedTuple):
    start: int
    end: int
    width: float
    hyphen: bool = False


Run = tuple[float, Font | Part, str]  # where it starts; a font and its text, or an icon


class Paragraph:
    def __init__(
        self, spans: Iterable[Span], fonts: Fonts, family: str, icon: Callable[[str], Part]
    ) -> None:
        self.font = fonts.require(family)
        self._runs: list[tuple[int, int, Font | Part]] = []
        self.text = ""
        advances = [0.0]
        for span in spans:
            if span.icon:
                picture = icon(span.icon)
                advances.append(ICON_HEIGHT * picture.width / picture.height + 2 * ICON_GAP)
                self._append(ICON, picture)
                continue
            for font, text in fonts.runs(normalize("NFC", span.text), family, *span[1:3]):
                advances += map(font.advances.__getitem__, text)
                self._append(text, font)
        self._edges = list(accumulate(advances))
        self._breaks = _breaks(not self.text.isascii() and max(self.text) >= _IDEOGRAPH[0])

    def _append(self, text: str, source: Font | Part) -> None:
        start = len(self.text)
        self.text += text
        if isinstance(source, Font) and self._runs and self._runs[-1][2] is source:
            start = self._runs.pop()[0]
        self._runs.append((start, len(self.text), source))

    def lines(self, measure: float) -> list[Line]:
        """Each line as full as `measure` allows. A word wider than that sticks out."""
        lines, start = [], 0
        for text in self.text.split("\n"):
            stop = start + len(text)
            while True:
                while start < stop and self.text[start] == " ":
                    start += 1
                line, start = self._fill(start, stop, measure)
                lines.append(line)
                if start >= stop:
                    break
            start = stop + 1
        return lines

    def _fill(self, start: int, stop: int, measure: float) -> tuple[Line, int]:
        reach = bisect_right(self._edges, self._edges[start] + measure + 1e-9)
        if reach > stop:
            return self._line(start, stop), stop
        text, breaks_at = self.text, self._breaks.match
        for end in range(reach, start, -1):
            if (
                breaks_at(text, end - 1)
                and (line := self._line(start, end)).width <= measure + 1e-9
            ):
                return line, end
        found = self._breaks.search(text, start)
        end = min(found.end(), stop) if found else stop
        return self._line(start, end), end

    def _line(self, start: int, end: int) -> Line:
        while end > start and self.text[end - 1] == " ":
            end -= 1
        width = self._edges[end] - self._edges[start]
        if start < end < len(self.text) and self.text[end - 1] == "\u00ad":
            return Line(
                start, end, width + self.font.advances.get("-", 0), "-" in self.font.advances
            )
        return Line(start, end, width)

    def runs(self, line: Line) -> Iterator[Run]:
        first, last, _, hyphen = line
        for start, end, source in self._runs:
            start, end = (start if start > first else first), (end if end < last else last)
            if start >= end:
                continue
            text = self.text[start:end]
            if hyphen and end == last:
                text += "-"
            # Renderers disagree about spaces at the edge of a run, so none is left there.
            start += len(text) - len(text.lstrip(" "))
            if text := (text if text.isascii() else text.translate(_UNPRINTED)).strip(" "):
                yield self._edges[start] - self._edges[first], source, text
