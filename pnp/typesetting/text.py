"""Fitting text into a box, and writing it as SVG."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import lru_cache
from html import escape

from pnp.content import Box, suggest
from pnp.drawing.parts import Part, place
from pnp.typesetting.fonts import TEXT_FONT, Font, Fonts, TextError, excerpt
from pnp.typesetting.line_breaking import ICON_GAP, ICON_HEIGHT, Line, Paragraph
from pnp.typesetting.markup import parse

POINT = 25.4 / 72  # mm
CLEARANCE = 0.21  # ems kept above the capitals and below the baseline, for accents and tails
ALIGN = {"left": 0.0, "center": 0.5, "right": 1.0}
VALIGN = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
_STEP = 0.25  # points


def no_icon(name: str) -> Part:
    raise TextError("unknown-icon", f"There is no icon '{name}' here.", rf"Write \{{{name}}}.")


def typeset(
    fonts: Fonts,
    value: str,
    x: float,
    y: float,
    width: float,
    height: float,
    size: float = 10,
    min_size: float | None = None,
    font: str = TEXT_FONT,
    fill: str = "black",
    align: str = "left",
    valign: str = "top",
    *,
    leading: float = 1.2,
    bold: bool = False,
    italic: bool = False,
    icon: Callable[[str], Part] = no_icon,
) -> str:
    """`value` wrapped in the box, shrunk as far as `min_size` points if need be."""
    if align not in ALIGN:
        raise ValueError(f"`align` cannot be '{align}'. {suggest(align, ALIGN)}")
    if valign not in VALIGN:
        raise ValueError(f"`valign` cannot be '{valign}'. {suggest(valign, VALIGN)}")
    smallest = min(size, 7 if min_size is None else min_size)
    if not (smallest > 0 and size < 10_000 and leading > 0):
        raise ValueError("sizes must be between 0 and 10000 points, and `leading` above 0")
    paragraph = Paragraph(parse(value, bold, italic), fonts, font, icon)
    if not paragraph.text:
        return ""

    def fitted(points: float) -> list[Line] | None:
        em = points * POINT
        lines = paragraph.lines(width / em)
        too_wide = max([line.width for line in lines]) * em > width + 1e-6
        too_tall = depth(paragraph, len(lines), leading) * em > height + 1e-6
        return None if too_wide or too_tall else lines

    lines = fitted(size)
    if lines is None:
        sizes = [size - _STEP * step for step in range(1, int((size - smallest) / _STEP) + 1)]
        size = [*sizes, smallest][bisect_left(sizes, True, key=lambda s: bool(fitted(s)))]
        lines = fitted(size)
    if lines is None:
        raise _overflow(paragraph, Box(x, y, width, height), size, leading)
    em = size * POINT
    top = y + (height - depth(paragraph, len(lines), leading) * em) * VALIGN[valign]
    return draw_lines(paragraph, lines, x, top, width, em, leading, fill, align)


def depth(paragraph: Paragraph, lines: int, leading: float) -> float:
    """The height of so many lines, in ems."""
    return paragraph.font.cap_height + 2 * CLEARANCE + (lines - 1) * leading


def draw_lines(
    paragraph: Paragraph,
    lines: Sequence[Line],
    x: float,
    top: float,
    width: float,
    em: float,
    leading: float,
    fill: str,
    align: str = "left",
) -> str:
    cap_height = paragraph.font.cap_height * em
    baseline = top + CLEARANCE * em + cap_height
    svg, fill = [], str(fill)
    for line in lines:
        left = x + (width - line.width * em) * ALIGN[align]
        for offset, source, text in paragraph.runs(line):
            start = left + offset * em
            if isinstance(source, Font):
                svg.append(
                    f"{_opening(start, baseline, source, em, fill)}{escape(text, False)}</text>"
                )
            else:
                side = ICON_HEIGHT * em
                corner = start + ICON_GAP * em, baseline - (cap_height + side) / 2
                svg.append(place(source, Box(*corner, side * source.width / source.height, side)))
        baseline += leading * em
    return "".join(svg)


@lru_cache(1024)
def _opening(x: float, y: float, font: Font, em: float, fill: str) -> str:
    weight = ' font-weight="bold"' if font.bold else ""
    slant = ' font-style="italic"' if font.italic else ""
    face = f'font-family="{escape(font.family)}"{weight}{slant} font-size="{em:.4f}"'
    return f'<text x="{x:.3f}" y="{y:.3f}" {face} fill="{escape(fill)}">'


def _overflow(paragraph: Paragraph, box: Box, size: float, leading: float) -> TextError:
    em = size * POINT
    lines = paragraph.lines(box.width / em)
    widest = max(lines, key=lambda line: line.width)
    if widest.width * em > box.width + 1e-6:
        word = excerpt(paragraph.text[widest.start : widest.end])
        cause = f"“{word}” is {widest.width * em:.1f} mm wide, in a box of {box.width:.1f} mm"
        remedy = "Shorten or hyphenate it, or widen the box."
    else:
        needed = depth(paragraph, len(lines), leading) * em
        cause = (
            f"“{excerpt(paragraph.text)}” is {needed:.1f} mm tall, in a box of {box.height:.1f} mm"
        )
        remedy = "Shorten the text, or enlarge the box."
    return TextError("text-overflow", f"Even at {size:g} pt, {cause}.", remedy)
