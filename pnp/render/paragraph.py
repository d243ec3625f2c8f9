"""Breaking styled text into lines. Widths are in ems, so one measuring serves every size."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple
from unicodedata import normalize

from pnp.render.drawing import Part
from pnp.render.fonts import INVISIBLE, Font, Fonts
from pnp.render.markup import ICON, Span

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
_BREAKS = re.compile(_BREAK)
_IDEOGRAPHIC_BREAKS = re.compile(
    rf"{_BREAK}|(?![{_NEVER_LAST}])(?:[{_IDEOGRAPH}](?![\s{_NEVER_FIRST}])"
    rf"|.(?=[{_IDEOGRAPH}])(?![{_NEVER_FIRST}]))"
)
_UNPRINTED = dict.fromkeys(map(ord, INVISIBLE))


class Line(NamedTuple):
    start: int
    end: int
    width: float
    hyphen: bool = False


class Run(NamedTuple):
    x: float
    source: Font | Part  # a font sets `text`; a picture is an icon
    text: str


class Paragraph:
    def __init__(
        self, spans: Iterable[Span], fonts: Fonts, family: str, icon: Callable[[str], Part]
    ) -> None:
        self.font = fonts.require(family)
        self._runs: list[tuple[int, int, Font | Part]] = []
        self.text = ""
        advances: list[float] = []
        for span in spans:
            if span.icon:
                picture = icon(span.icon)
                advances.append(ICON_HEIGHT * picture.width / picture.height + 2 * ICON_GAP)
                self._append(ICON, picture)
                continue
            for font, text in fonts.runs(normalize("NFC", span.text), family, *span[1:3]):
                advances += map(font.advances.__getitem__, text)
                self._append(text, font)
        self._edges = [0.0, *accumulate(advances)]
        pattern = _BREAKS if self.text.isascii() else _IDEOGRAPHIC_BREAKS
        self._breaks = [match.end() for match in pattern.finditer(self.text)]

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
        first, last = bisect_right(self._breaks, start), bisect_right(self._breaks, reach)
        for end in reversed(self._breaks[first:last]):
            if end <= stop and (line := self._line(start, end)).width <= measure + 1e-9:
                return line, end
        end = min([*self._breaks[first : first + 1], stop])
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
        for start, end, source in self._runs:
            start, end = max(start, line.start), min(end, line.end)
            if start >= end:
                continue
            text = self.text[start:end]
            if line.hyphen and end == line.end:
                text += "-"
            # Renderers disagree about spaces at the edge of a run, so none is left there.
            start += len(text) - len(text.lstrip(" "))
            if text := (text if text.isascii() else text.translate(_UNPRINTED)).strip(" "):
                yield Run(self._edges[start] - self._edges[line.start], source, text)
