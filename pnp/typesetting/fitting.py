"""Paragraphs and dividers stacked in a box, and shrunk together until they fit it."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from pnp.typesetting.errors import TextError
from pnp.typesetting.line_breaking import Line
from pnp.typesetting.paragraph import Paragraph
from pnp.typesetting.styles import POINT

_STEP = 0.25  # points, of the largest paragraph
_SLACK = 1e-6  # mm


class Divider(NamedTuple):
    fill: str | None = None  # by default, the colour of the text
    width: float = 0.6  # a share of the box
    thickness: float = 0.2


class Fitted(NamedTuple):
    """A paragraph at one size. Its `width` and `height` are in millimetres."""

    paragraph: Paragraph
    size: float
    lines: list[Line]
    width: float
    height: float


class TextStack(NamedTuple):
    blocks: list[Fitted | Divider]
    gap: float
    width: float
    height: float

    def fits(self, width: float, height: float) -> bool:
        return self.width <= width + _SLACK and self.height <= height + _SLACK


def fit(
    blocks: Sequence[Paragraph | Divider], gap: float, width: float, height: float
) -> TextStack:
    """The blocks at the largest size that fits the box, or at their smallest if none does."""
    styles = [block.style for block in blocks if isinstance(block, Paragraph)]
    largest = max([style.size for style in styles])

    def shrunk(points: float) -> TextStack:
        """The stack with its largest paragraph `points` smaller, and the rest in proportion."""
        fitted: list[Fitted | Divider] = []
        space, across, down = gap * max(1 - points / largest, 0), 0.0, 0.0
        for block in blocks:
            if isinstance(block, Divider):
                fitted.append(block)
                down += block.thickness
            else:
                size = block.style.size - points * (block.style.size / largest)
                fitted.append(one := _set(block, max(size, block.style.smallest), width))
                across, down = max(across, one.width), down + one.height
        return TextStack(fitted, space, across, down + space * (len(blocks) - 1))

    if (stack := shrunk(0)).fits(width, height):
        return stack
    most = max((style.size - style.smallest) * (largest / style.size) for style in styles)
    steps = range(1, int(most / _STEP) + 1)
    first = bisect_left(steps, True, key=lambda step: shrunk(_STEP * step).fits(width, height))
    return shrunk(_STEP * (first + 1))


def _set(paragraph: Paragraph, size: float, width: float) -> Fitted:
    em = size * POINT
    lines = paragraph.lines(width / em)
    widest = max([line.width for line in lines])
    return Fitted(paragraph, size, lines, widest * em, paragraph.depth(lines) * em)


def overflow(stack: TextStack, width: float, height: float) -> tuple[TextError, Paragraph]:
    """Why a stack does not fit, and the paragraph that takes the most room."""
    texts = [block for block in stack.blocks if isinstance(block, Fitted)]
    if stack.width > width + _SLACK:
        worst = max(texts, key=lambda text: text.width)
        line = max(worst.lines, key=lambda line: line.width)
        word = worst.paragraph.quote(line.start, line.end)
        cause = f"“{word}” is {stack.width:.1f} mm wide, in a box of {width:.1f} mm"
        remedy = "Shorten or hyphenate it, or widen the box."
    else:
        worst = max(texts, key=lambda text: text.height)
        what = f"“{worst.paragraph.quote()}”" + " with the text around it" * (len(texts) > 1)
        cause = f"{what} is {stack.height:.1f} mm tall, in a box of {height:.1f} mm"
        remedy = "Shorten the text, or enlarge the box."
    message = f"Even at {worst.size:.4g} pt, {cause}."
    return TextError("text-overflow", message, remedy), worst.paragraph
