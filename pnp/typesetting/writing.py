"""Set text as SVG: a `<text>` for each run, over its shadow and outline, which are paths."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from html import escape
from typing import NamedTuple

from tinycss2.color4 import parse_color

from pnp.content import Box
from pnp.drawing.parts import place
from pnp.typesetting.fitting import Divider, TextStack
from pnp.typesetting.font import Font
from pnp.typesetting.line_breaking import Line
from pnp.typesetting.paragraph import CLEARANCE, ICON_GAP, ICON_HEIGHT, Look, Paragraph
from pnp.typesetting.shaping import Setting, shaper
from pnp.typesetting.styles import ALIGN, POINT, VALIGN, TextStyle

RIGHT_TO_LEFT = {"direction": "rtl", "text-anchor": "end"}  # so that x is still its left edge
UNKERNED = "font-kerning:none;font-variant-ligatures:none"
_SHADOW = 0.07  # ems, right and down


class Placed(NamedTuple):
    """A run on the page, in millimetres."""

    x: float
    baseline: float
    width: float
    em: float
    cap_height: float
    stretch: float  # added to each space
    text: str
    look: Look


def write_stack(stack: TextStack, box: Box, style: TextStyle) -> str:
    top = box.y + (box.height - stack.height) * VALIGN[style.valign]
    rules = ""
    runs: list[Placed] = []
    for block in stack.blocks:
        if isinstance(block, Divider):
            rules += _divider(block, box, top, style)
            top += block.thickness + stack.gap
        else:
            runs += place_lines(block.paragraph, block.lines, box.x, top, box.width, block.size)
            top += block.height + stack.gap
    svg = rules + write_runs(runs)
    if style.rotate:
        x, y = box.centre
        return f'<g transform="rotate({style.rotate:g} {x:.3f} {y:.3f})">{svg}</g>'
    return svg


def _divider(divider: Divider, box: Box, top: float, style: TextStyle) -> str:
    width = box.width * divider.width
    corner = f'x="{box.x + (box.width - width) / 2:.3f}" y="{top:.3f}"'
    size = f'width="{width:.3f}" height="{divider.thickness:g}"'
    return f'<rect class="solid" {corner} {size} fill="{escape(divider.fill or style.fill)}"/>'


def place_lines(
    paragraph: Paragraph, lines: Sequence[Line], x: float, top: float, width: float, size: float
) -> Iterator[Placed]:
    style, em = paragraph.style, size * POINT
    cap_height = paragraph.font.cap_height * em
    from_start = style.align in (None, "justify")
    share = float(paragraph.rtl) if from_start else ALIGN[style.align or ""]
    trailing = style.spacing * size / style.size  # the space after the last letter is not seen
    baseline = top + CLEARANCE * em + cap_height * paragraph.scale(lines[0])
    for number, line in enumerate(lines):
        if number:
            baseline += style.leading * em * paragraph.scale(line)
        spare, stretch = width - line.width * em + trailing, 0.0
        justified = style.align == "justify" and not line.last
        if justified and (spaces := paragraph.text.count(" ", line.start, line.end)):
            spare, stretch = 0, spare / spaces
        for offset, across, text, look in paragraph.runs(line, stretch / em):
            left, scale = x + spare * share + offset * em, look.scale
            yield Placed(
                left, baseline, across * em, em * scale, cap_height * scale, stretch, text, look
            )


def write_runs(runs: Iterable[Placed]) -> str:
    """SVG for the runs. All shadows and outlines come first, so that none covers a letter."""
    shadows, outlines, letters = [], [], []
    for run in runs:
        source, style, _, setting, _ = run.look
        if not isinstance(source, Font):
            side = ICON_HEIGHT * run.em
            corner = run.x + ICON_GAP * run.em, run.baseline - (run.cap_height + side) / 2
            letters.append(place(source, Box(*corner, side * source.width / source.height, side)))
            continue
        edge = style.stroke_width if style.stroke else 0
        if style.shadow:
            dx, dy = style.shadow.offset or (_SHADOW * run.em, _SHADOW * run.em)
            moved = run._replace(x=run.x + dx, baseline=run.baseline + dy)
            shadows.append(_silhouette(moved, source, style.shadow.colour, edge, filled=True))
        if style.stroke and edge:
            outlines.append(_silhouette(run, source, style.stroke, edge, filled=False))
        look = _attributes(source, run.em, style.fill, setting, run.stretch)
        letters.append(
            f'<text x="{run.x:.3f}" y="{run.baseline:.3f}" {look}>{escape(run.text, False)}</text>'
        )
    return "".join(shadows + outlines + letters)


@lru_cache(1024)
def _attributes(font: Font, em: float, fill: str, setting: Setting, stretch: float) -> str:
    pairs = {
        "font-family": font.family,
        "font-weight": font.bold and "bold",
        "font-style": font.italic and "italic",
        "font-size": f"{em:.4f}",
        "letter-spacing": setting.spacing and f"{setting.spacing * em:.4f}",
        "word-spacing": stretch and f"{stretch:.4f}",
        "style": not setting.kerning and UNKERNED,
        **(RIGHT_TO_LEFT if setting.rtl else {}),
    }
    face = " ".join(f'{name}="{escape(str(value))}"' for name, value in pairs.items() if value)
    return f'{face} fill="{escape(fill)}"'


def _silhouette(run: Placed, font: Font, colour: str, edge: float, filled: bool) -> str:
    """A shadow or outline, as paths so that a search finds the words only once."""
    scale, units, (colour, opacity) = run.em / font.units, font.units, _opaque(colour)
    glyphs = shaper(font, run.look.setting).glyphs(run.text, run.stretch / run.em)
    paths = "".join(
        f'<path d="{outline}" transform="translate({x * units:.0f} {y * units:.0f})"/>'
        for glyph, x, y in glyphs
        if (outline := font.outline(glyph))
    )
    paint = f'fill="{colour if filled else "none"}" stroke="{colour if edge else "none"}"'
    if edge:  # half of a stroke lies under the letter
        paint += f' stroke-width="{2 * edge / scale:.1f}" stroke-linejoin="round"'
    if opacity < 1:  # as a whole, or it would be darker where its strokes cross
        paint += f' opacity="{opacity:.3g}"'
    placing = f"translate({run.x:.3f} {run.baseline:.3f}) scale({scale:.6g} {-scale:.6g})"
    return f'<g class="wash" {paint} transform="{placing}">{paths}</g>'


def _opaque(colour: str) -> tuple[str, float]:
    """A colour made opaque, and the opacity that it had."""
    parsed = parse_color(colour)
    if parsed is None or isinstance(parsed, str) or parsed.space != "srgb" or parsed.alpha == 1:
        return escape(colour), 1
    return "#" + "".join(
        f"{round(255 * min(max(part or 0, 0), 1)):02x}" for part in parsed.coordinates
    ), parsed.alpha
