"""SVG's small languages: numbers, lengths, colours, transforms and viewBoxes."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from fontTools.misc.transform import Identity, Transform

from pnp.content import Box, Size, suggest
from pnp.press.painter.refusal import bad_value, outside

NUMBER = r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
LARGEST = 1e9  # PDF readers hold whole numbers in 32 bits
_UNITS = {"": 1, "px": 1, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96 / 72, "pc": 16}
_DEGREES = {"deg": 1, "turn": 360, "grad": 0.9, "rad": 180 / math.pi}
WIDE_COLOURS = "color(", "lab(", "lch(", "oklab(", "oklch(", "hsl(", "hsla(", "hwb("
_MEASURE = re.compile(rf"({NUMBER})(%|[a-z]*)")
_TRANSFORM = re.compile(r"[\s,]*([a-zA-Z]+)\s*\(([^()]*)\)[\s,]*")
_URL = re.compile(r"""url\(([^)]*)\)(.*)""", re.DOTALL)
_ASPECT = re.compile(r"(?:defer\s+)?(?:none|x(Min|Mid|Max)Y(Min|Mid|Max))(?:\s+(meet|slice))?")
_ALIGN = {"Min": 0.0, "Mid": 0.5, "Max": 1.0}


class Colour(NamedTuple):
    rgb: str  # as PDF operands
    alpha: float = 1.0


class Link(NamedTuple):
    id: str
    rest: str = ""  # what follows the url(): a paint's fallback


def length(text: str, whole: float = 1.0, em: float = 16.0) -> float:
    """Read a length, in user units. A percentage is of `whole`."""
    try:
        value = float(text)
    except ValueError:
        value = math.nan
        if match := _MEASURE.fullmatch(text.strip()):
            units = {**_UNITS, "%": whole / 100, "em": em, "ex": em / 2}
            value = float(match[1]) * units.get(match[2], math.nan)
    if not -LARGEST < value < LARGEST:
        raise bad_value(text, "a usable number", "Write one such as 12 or 0.5, below a billion.")
    return value


def size(text: str, whole: float = 1.0, em: float = 16.0) -> float:
    if (value := length(text, whole, em)) < 0:
        raise bad_value(text, "a possible size", "Sizes cannot be negative.")
    return value


def fraction(text: str) -> float:
    return min(max(length(text), 0.0), 1.0)


def words(text: str) -> list[str]:
    """The members of a list of numbers, which may touch: `1-2.5.5` is three."""
    if _MEASURE.sub("", text).replace(",", "").strip():
        raise bad_value(text, "a list of numbers", "Separate numbers with spaces or commas.")
    return [number + unit for number, unit in _MEASURE.findall(text)]


def numbers(text: str) -> list[float]:
    return [length(word) for word in words(text)]


@lru_cache(4096)
def colour(text: str) -> Colour:
    from tinycss2.color4 import Color, parse_color

    # Inkscape may follow a colour with its value in a printer's profile.
    parsed = parse_color(text.partition("icc-color")[0])
    if not isinstance(parsed, Color) or (parsed.space or "--").startswith("--"):
        raise bad_value(text, "a colour", _colour_hint(text))
    if parsed.space in ("hsl", "hwb"):
        hue, *shares = (each or 0 for each in parsed.coordinates)
        shares = [min(max(each, 0), 100) for each in shares]
        channels = Color(parsed.space, (hue, *shares), 1).to("srgb").coordinates
    elif parsed.space == "srgb":
        channels = parsed.coordinates
    else:
        import coloraide  # slow to import, and seldom needed

        wide = coloraide.Color(parsed.space, [each or 0 for each in parsed.coordinates])
        channels = wide.convert("srgb").coords()
    return Colour(
        operands(round(min(max(each or 0, 0), 1), 4) for each in channels), parsed.alpha or 0.0
    )


def _colour_hint(text: str) -> str:
    from PIL.ImageColor import colormap

    guess = suggest(text, [*colormap, "none"])
    return guess if guess.endswith("?") else "Write a name such as red, or a code such as #d55e00."


def link(text: str) -> Link | None:
    """What `url(#id)` points to, or None if `text` is no url()."""
    match = _URL.fullmatch(text)
    if not match:
        return None
    target = match[1].strip().strip("'\"")
    if not target.startswith("#"):
        raise outside(target)
    return Link(target[1:], match[2].strip())


@lru_cache(4096)
def transform(text: str) -> Transform:
    hint = "Write, for example, translate(10 5) rotate(45) scale(2)."
    if text.strip() == "none":
        return Identity
    if _TRANSFORM.sub("", text).strip():
        raise bad_value(text, "a transform", hint)
    result = Identity
    for name, arguments in _TRANSFORM.findall(text):
        match name, [_argument(word) for word in words(arguments)]:
            case "matrix", [_, _, _, _, _, _] as matrix:
                result = result.transform(matrix)
            case "translate", ([_] | [_, _]) as offset:
                result = result.translate(*offset)
            case "scale", ([_] | [_, _]) as factors:
                result = result.scale(*factors)
            case "rotate", [angle]:
                result = result.rotate(math.radians(angle))
            case "rotate", [angle, x, y]:
                result = result.translate(x, y).rotate(math.radians(angle)).translate(-x, -y)
            case "translateX" | "translateY", [step]:
                result = result.translate(*((step, 0) if name[-1] == "X" else (0, step)))
            case "scaleX" | "scaleY", [factor]:
                result = result.scale(*((factor, 1) if name[-1] == "X" else (1, factor)))
            case "skewX", [angle]:
                result = result.skew(math.radians(angle), 0)
            case "skewY", [angle]:
                result = result.skew(0, math.radians(angle))
            case _:
                raise bad_value(text, "a transform", hint)
    return result


def _argument(word: str) -> float:
    for unit, degrees in _DEGREES.items():
        if word.endswith(unit):
            return length(word.removesuffix(unit)) * degrees
    return length(word)


def view_box(text: str) -> Box:
    found = numbers(text)
    if len(found) != 4 or min(found[2:]) < 1 / LARGEST:
        raise bad_value(text, "a viewBox", "Give x, y, and a width and height above zero.")
    return Box(*found)


def fit(content: Box, frame: Box, aspect: str | None) -> Transform:
    """Place `content` in `frame` as preserveAspectRatio says."""
    match = _ASPECT.fullmatch((aspect or "xMidYMid").strip())
    if not match:
        hint = "Write, for example, xMidYMid meet, xMinYMin slice or none."
        raise bad_value(aspect or "", "a preserveAspectRatio", hint)
    across, down = frame.width / content.width, frame.height / content.height
    x, y = frame.x, frame.y
    if match[1]:
        across = down = max(across, down) if match[3] == "slice" else min(across, down)
        x += (frame.width - content.width * across) * _ALIGN[match[1]]
        y += (frame.height - content.height * down) * _ALIGN[match[2]]
    return Transform(across, 0, 0, down, x - content.x * across, y - content.y * down)


def diagonal(viewport: Size) -> float:
    """What a percentage is of, where it is neither across nor down."""
    return math.hypot(*viewport) / math.sqrt(2)


def operands(values: Iterable[float]) -> str:
    return decimals(" ".join([f"{value:.7g}" for value in values]))


def decimals(code: str) -> str:
    """Write numbers as PDF operands, which cannot have exponents."""
    if "e-" in code or "e+" in code:
        return re.sub(r"(?<![\d.])[\d.]++e[-+]\d+", _spelt_out, code)
    return code


def _spelt_out(match: re.Match[str]) -> str:
    return f"{min(float(match[0]), LARGEST):.10f}".rstrip("0").rstrip(".")
