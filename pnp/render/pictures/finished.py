"""A finished picture of a whole card: it fills its box uncropped, and runs on into the bleed."""

import math
from collections.abc import Callable
from fractions import Fraction

from pnp.content import Box, Size
from pnp.drawing.elements import around, clipped, draw
from pnp.drawing.parts import BLEED_CLASS, Bitmap, Part, digest

_USUAL_BLEEDS = 3.175, 3.048, 3.0  # mm: 1/8 inch, 36 pixels at 300 dpi, and the metric one
_USUAL_DPI = 300, 600, 1200
_SAME_SHAPE = 0.0025
_MOST_STRETCH = 0.04  # more would be noticed
_SURROUND_DPI, _SURROUND_PIXELS = 150, 1500  # and the most on a side


def own_bleed(picture: Size, card: Size) -> float:
    """The mm of bleed that a picture of so many pixels has on each side of a card.

    It is 0 unless the size or the shape is plainly that of the card with a usual bleed.
    """
    short, long = sorted(picture)
    bled = {mm: sorted(side + 2 * mm for side in card) for mm in (0, 2.0, *_USUAL_BLEEDS)}
    pixels_off, bleed = min(
        (max(abs(short * 25.4 / dpi - width), abs(long * 25.4 / dpi - height)) * 300 / 25.4, mm)
        for mm, (width, height) in bled.items()
        for dpi in _USUAL_DPI
    )
    if pixels_off <= 1.5:
        return bleed
    off = {mm: _misfit(Size(short, long), Size(*size)) for mm, size in bled.items()}
    bleed = min(_USUAL_BLEEDS, key=off.__getitem__)
    # Cameras and painting programs give shapes such as 2:3, which say nothing of bleed.
    plain = math.isclose(Fraction(short / long).limit_denominator(9), short / long, rel_tol=1e-3)
    return bleed if off[bleed] < _SAME_SHAPE and off[0] > 5 * _SAME_SHAPE and not plain else 0


def finished(
    part: Part, frame: Box, bleed: float, own: float, share: Callable[[Part], Part]
) -> str:
    """SVG that shows `part`, which has `own` mm of bleed, in `frame` and `bleed` mm beyond it."""
    picture, turned = Size(part.width, part.height), Size(frame.height, frame.width)
    if _misfit(picture, turned) + _MOST_STRETCH < _misfit(picture, Size(*frame[2:])):
        x, y = frame.centre
        turn = draw.g(transform=f"rotate(-90 {x:.3f} {y:.3f})")
        return around(turn, finished(part, _centred(turned, frame), bleed, own, share))

    box, wanted = _grown(frame, own), _grown(frame, bleed)
    fills = _misfit(picture, Size(box.width, box.height)) <= _MOST_STRETCH
    if not fills:
        scale = min(box.width / part.width, box.height / part.height)
        box = _centred(Size(part.width * scale, part.height * scale), frame)
    under = ""
    if box.width < wanted.width or box.height < wanted.height:
        if isinstance(part, Bitmap):
            under = _surround(part, box, wanted, share)
        elif fills:  # a larger copy has the colours of its edges
            under = _stretched(part, wanted, class_=BLEED_CLASS)
    window = draw.rect(*((round(a, 3), round(b, 3)) for a, b in (wanted[:2], wanted[2:])))
    id = f"bleed-{digest(window.tostring().encode())[1:9]}"
    return clipped(under + _stretched(part, box), window, id)


def _surround(bitmap: Bitmap, box: Box, wanted: Box, share: Callable[[Part], Part]) -> str:
    from pnp.drawing.retouching import surround  # numpy is slow to import

    density = min(_SURROUND_DPI / 25.4, _SURROUND_PIXELS / max(wanted[2:]))
    width, height = (max(round(side * density), 1) for side in box[2:])
    across = max(math.ceil((wanted.width / box.width - 1) * width / 2), 0)
    down = max(math.ceil((wanted.height / box.height - 1) * height / 2), 0)
    made = surround(bitmap, (width, height), (across, down))
    size = Size(box.width * made.width / width, box.height * made.height / height)
    return _stretched(share(made), _centred(size, box))


def _stretched(part: Part, box: Box, **attributes: str) -> str:
    scale = f"scale({box.width / part.width:.6g} {box.height / part.height:.6g})"
    group = draw.g(transform=f"translate({box.x:.3f} {box.y:.3f}) {scale}", **attributes)
    return around(group, f'<use href="#{part.key}"/>')


def _misfit(one: Size, other: Size) -> float:
    """By what share one shape would have to be stretched to become the other."""
    return abs(math.log(one.width / one.height * other.height / other.width))


def _grown(box: Box, by: float) -> Box:
    return _centred(Size(box.width + 2 * by, box.height + 2 * by), box)


def _centred(size: Size, box: Box) -> Box:
    x, y = box.centre
    return Box(x - size.width / 2, y - size.height / 2, *size)
