"""A picture in its frame: fitted inside it or cropped to it, perhaps with round corners."""

from typing import Any

from pnp.content import Box, suggest
from pnp.drawing.elements import clipped, draw
from pnp.drawing.parts import Part, digest, place
from pnp.drawing.svg import numbers
from pnp.render.templates.sandbox import as_text

_FITS = "contain", "cover"


def whole(part: Part, frame: Box, fit: str, focus: Any) -> Box:
    """The box to fit the whole picture in. To cover the frame, its focus nears the middle."""
    if fit not in _FITS:
        raise ValueError(f"`fit` cannot be '{fit}'. {suggest(fit, _FITS)}")
    if fit == "contain":
        return frame
    across, down = _focus(focus)
    scale = max(frame.width / part.width, frame.height / part.height)
    width, height = part.width * scale, part.height * scale
    x = min(max(across * width - frame.width / 2, 0), width - frame.width)
    y = min(max(down * height - frame.height / 2, 0), height - frame.height)
    return Box(frame.x - x, frame.y - y, width, height)


def _focus(value: Any) -> list[float]:
    """A spreadsheet's cell gives it as text, or is empty."""
    text = ", ".join(map(as_text, value)) if isinstance(value, list | tuple) else as_text(value)
    shares = numbers(text) if text else [0.5, 0.5]
    if len(shares) != 2 or not all(0 <= share <= 1 for share in shares):
        wanted = "two numbers from 0 to 1, across and down, such as [0.5, 0.2]"
        raise ValueError(f"`focus` must be {wanted}, not '{text}'")
    return shares


def millimetres(name: str, value: Any) -> float:
    """An argument of `art` in millimetres."""
    if not (isinstance(value, int | float) and 0 <= value < 1e6):
        raise ValueError(f"`{name}` must be 0 or more millimetres, not '{value}'")
    return value


def cropped(part: Part, whole: Box, frame: Box, radius: Any) -> str:
    radius = millimetres("radius", radius)
    if whole == frame:
        if not radius:
            return place(part, frame)
        scale = min(frame.width / part.width, frame.height / part.height)
        (x, y), width, height = frame.centre, part.width * scale, part.height * scale
        frame = Box(x - width / 2, y - height / 2, width, height)
    x, y, width, height = (round(side, 3) for side in frame)
    corner = round(min(radius, frame.width / 2, frame.height / 2), 3) if radius else None
    window = draw.rect((x, y), (width, height), rx=corner)
    id = f"crop-{digest(repr((x, y, width, height, corner)).encode())[1:9]}"
    return clipped(place(part, whole), window, id)
