"""Styled text, measured. Widths are in ems, so one measuring serves every size."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple
from unicodedata import normalize

from pnp.drawing.parts import Part
from pnp.typesetting import bidi, emoji, line_breaking
from pnp.typesetting.capitals import capitals
from pnp.typesetting.errors import excerpt
from pnp.typesetting.fonts import INVISIBLE, Font, Fonts
from pnp.typesetting.line_breaking import Line, LineBreaker
from pnp.typesetting.markup import ICON, Span
from pnp.typesetting.shaping import Setting, shaper
from pnp.typesetting.styles import POINT, TextStyle

CLEARANCE = 0.21  # ems kept above the capitals and below the baseline, for accents and tails
ICON_HEIGHT = 1.1  # ems
ICON_GAP = 0.05  # on each side

FindIcon = Callable[[str, str], Part]  # by its name and the colour of its text

_BLANK = " " + INVISIBLE
_UNPRINTED = dict.fromkeys(map(ord, INVISIBLE))


class Look(NamedTuple):
    """What a stretch of a paragraph is printed with."""

    source: Font | Part  # or an icon
    style: TextStyle
    scale: float  # its size, in the paragraph's ems
    setting: Setting
    link: str | None


class Run(NamedTuple):
    """Part of a line, in one look and one direction."""

    x: float
    width: float
    text: str
    look: Look


class Paragraph:
    """Measured text, ready to break into `lines`. If `plain`, it has no kerning or ligatures."""

    def __init__(
        self,
        spans: Sequence[tuple[Span, TextStyle]],
        style: TextStyle,
        fonts: Fonts,
        icon: FindIcon,
        plain: bool = False,
    ) -> None:
        self.style, self.font, self.plain = style, fonts.require(style.font), plain
        self.text, self._icons = "", [span.icon for span, _ in spans if span.icon]
        self._stretches: list[tuple[int, int, Look]] = []
        for span, own in spans:
            self._add(span, own, fonts, icon)
        self.rtl = bidi.starts_right(self.text, fonts.language)
        self._levels = bidi.levels(self.text, self.rtl) if bidi.is_needed(self.text) else None
        if self._levels:
            self._stretches = list(self._by_direction(self._levels))
        advances = [0.0]
        for start, end, look in self._stretches:
            advances += _advances(self.text[start:end], look, fonts)
        self._edges = list(accumulate(advances))
        self._tallest = max([look.scale for _, _, look in self._stretches], default=1)
        hyphen = None
        if line_breaking.SOFT_HYPHEN in self.text and self.font.has("-"):
            hyphen = shaper(self.font, Setting()).width("-")
        self.lines = LineBreaker(self.text, self._edges, hyphen, fonts.breaks).lines

    def _add(self, span: Span, style: TextStyle, fonts: Fonts, icon: FindIcon) -> None:
        kerned = not self.plain
        setting = Setting(False, style.spacing / (style.size * POINT), kerned, kerned)
        runs: Iterable[tuple[Font | Part, str, TextStyle]]
        if span.icon:
            runs = [(icon(span.icon, style.fill), ICON, style)]
        else:
            text = capitals(span.text, fonts.language) if style.caps else span.text
            runs = _lettered(normalize("NFC", text), span, style, fonts)
        for source, text, own in runs:
            start = len(self.text)
            look = Look(source, own, style.size / self.style.size, setting, span.link)
            self.text += text
            if not span.icon and self._stretches and self._stretches[-1][2] == look:
                start = self._stretches.pop()[0]
            self._stretches.append((start, len(self.text), look))

    def _by_direction(self, levels: list[int]) -> Iterator[tuple[int, int, Look]]:
        for start, end, look in self._stretches:
            for level, same in groupby(levels[start:end]):
                setting, stop = look.setting._replace(rtl=bool(level % 2)), start + len(list(same))
                yield start, stop, look._replace(setting=setting)
                start = stop

    def scale(self, line: Line) -> float:
        """The size of a line's largest letters, if a style makes any larger than the rest."""
        if self._tallest <= 1:
            return 1
        looks = (
            look for start, end, look in self._stretches if start < line.end and end > line.start
        )
        return max([1, *(look.scale for look in looks)])

    def depth(self, lines: Sequence[Line]) -> float:
        """The height of those lines, in ems."""
        below = len(lines) - 1 if self._tallest <= 1 else sum(map(self.scale, lines[1:]))
        first = self.font.cap_height * self.scale(lines[0])
        return first + 2 * CLEARANCE + below * self.style.leading

    def runs(self, line: Line, stretch: float = 0) -> Iterator[Run]:
        """From left to right. `stretch` is added to every space."""
        text, edges = self.text, self._edges

        def width(start: int, end: int) -> float:
            return edges[end] - edges[start] + (stretch and stretch * text.count(" ", start, end))

        pieces = [
            (max(start, line.start), min(end, line.end), look)
            for start, end, look in self._stretches
            if start < line.end and end > line.start
        ]
        if self._levels:
            pieces = bidi.visual_order(pieces, [self._levels[start] for start, _, _ in pieces])
        x = 0.0
        for start, end, look in pieces:
            # Renderers disagree about spaces at the edge of a run, so none is left there.
            whole = text[start:end] + "-" * (line.hyphen and end == line.end)
            first, shown = start + len(whole) - len(whole.lstrip(_BLANK)), whole.strip(_BLANK)
            last = min(first + len(shown), end)
            if shown:
                inset = width(last, end) if look.setting.rtl else width(start, first)
                left = x + inset if self._levels else width(line.start, first)
                shown = shown if shown.isascii() else shown.translate(_UNPRINTED)
                yield Run(left, width(first, last), shown, look)
            x += width(start, end)

    def quote(self, start: int = 0, end: int | None = None) -> str:
        """Part of the text for a message, with its icons as they were typed."""
        icons = iter(self._icons[self.text.count(ICON, 0, start) :])
        first, *rest = self.text[start:end].split(ICON)
        return excerpt(first + "".join(f"{{{next(icons, '')}}}{each}" for each in rest))


def _lettered(
    text: str, span: Span, style: TextStyle, fonts: Fonts
) -> Iterator[tuple[Font, str, TextStyle]]:
    """`text` in runs of one font and style. An emoji that is named for a colour is bold in it."""
    face = style.font, style.bold or span.bold, style.italic or span.italic
    for font, run in fonts.runs(text, *face):
        if font.family != emoji.FAMILY:
            yield font, run, style
            continue
        for cluster in emoji.clusters(run):
            if colour := emoji.colour(cluster):
                yield fonts.get(emoji.FAMILY, bold=True), cluster, style._replace(fill=colour)
            else:
                yield font, cluster, style


def _advances(text: str, look: Look, fonts: Fonts) -> list[float]:
    source = look.source
    if not isinstance(source, Font):
        advances = [
            ICON_HEIGHT * source.width / source.height + 2 * ICON_GAP + look.setting.spacing
        ]
    else:
        advances = fonts.advances(source, look.setting, text)
    return advances if look.scale == 1 else [advance * look.scale for advance in advances]
