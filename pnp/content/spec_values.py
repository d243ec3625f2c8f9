"""The kinds of value that game.yaml has: lengths, targets and the like."""

import re
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    Field,
    PlainValidator,
    WithJsonSchema,
)

from pnp.content.model import Bounds
from pnp.content.ranges import Range
from pnp.content.scalars import length, number
from pnp.content.validation import describe

LENGTH_SCHEMA = {"type": ["number", "string"], "pattern": r"^[-+0-9.,]+ ?(mm|cm|in)?$"}
LANGUAGE_TAG = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*")
_OUTPUT_FOLDERS = re.compile(r"(png|svg|tts|vtt)(-.*)?|table")
_BOUNDS = {"type": "array", "items": {"type": ["number", "null"]}, "minItems": 2, "maxItems": 2}
_TARGET = {"anyOf": [_BOUNDS, {"type": "object", "additionalProperties": _BOUNDS}]}


def read_length(value: object) -> float:
    if (millimetres := length(value)) is None:
        raise ValueError(f"This is not a length: {describe(value)}. Write 63, 6.3 cm or 2.5 in.")
    return millimetres


def _format(value: object) -> Literal[1]:
    if length(value) != 1:
        advice = "Write 'format: 1', or update pnp if the game is newer."
        raise ValueError(f"This pnp reads format 1, not {describe(value)}. {advice}")
    return 1


def _icon_name(name: object) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9-]*", str(name)):
        advice = "Start with a small letter, and use only a-z, 0-9 and hyphens."
        raise ValueError(f"Text could not call for an icon named '{name}'. {advice}")
    return str(name)


def _language(tag: str) -> str:
    if not LANGUAGE_TAG.fullmatch(tag):
        raise ValueError(f"{describe(tag)} is not a language's tag. Write one such as fr or pt-BR.")
    return tag


def _expansion_id(name: object) -> str:
    if not re.fullmatch(r"\w[\w-]{0,60}", str(name)):
        advice = "Use letters, digits and hyphens, and give its full name as 'title'."
        raise ValueError(f"An expansion's folder cannot be called '{name}'. {advice}")
    if _OUTPUT_FOLDERS.fullmatch(str(name).lower()):
        raise ValueError(f"pnp has a folder of its own called '{name}'. Choose another id.")
    return str(name)


def _separator(typed: str) -> str:
    separator = "\t" if typed.lower() in ("tab", "\\t") else typed
    if len(separator) != 1 or separator in '"\n\r\0':
        raise ValueError(f'{describe(typed)} cannot separate cells. Write ";", "," or tab.')
    return separator


def _encoding(name: str) -> str:
    try:
        "a".encode(name).decode(name)
    except (LookupError, ValueError):
        advice = "Write a name such as utf-8, cp1250, cp1251, mac-roman or shift-jis."
        raise ValueError(f"No encoding is called {describe(name)}. {advice}") from None
    return name


def _header(value: object) -> tuple[int, ...]:
    if value in ("none", 0):
        return ()
    rows = [number(each) for each in (value if isinstance(value, list) else [value])]
    if not 0 < len(rows) < 3 or not all(isinstance(row, int) and row > 0 for row in rows):
        advice = "Write a row's number, two of them such as [1, 2], or none."
        raise ValueError(f"The header cannot be {describe(value)}. {advice}")
    return tuple(sorted({int(row or 0) for row in rows}))


def _range(value: object) -> Range:
    if not (cells := Range.parse(str(value))):
        raise ValueError(f"{describe(value)} is not a range of cells. Write A:F, or A10:F20.")
    return cells


def _gap(value: object) -> tuple[float, float]:
    across, down = value if isinstance(value, list) and len(value) == 2 else (value, value)
    return read_length(across), read_length(down)


def _bounds(value: object) -> Bounds:
    sides = value if isinstance(value, list) else []
    given = [side for side in sides if side not in ("null", "~", "")]
    if len(sides) != 2 or not given or None in map(number, given):
        raise ValueError("A target is two numbers. Write [low, high], with null for an open side.")
    low, high = map(number, sides)
    if low is not None and high is not None and low > high:
        raise ValueError(f"At least {low} is more than {high}. Swap the two.")
    return low, high


def _target(value: object) -> Bounds | dict[int, Bounds]:
    if not isinstance(value, dict) or not value:
        return _bounds(value)
    for count in value:
        if not count.isdecimal():
            advice = "Write [low, high], or give that for each count, as in {4: [0.4, 0.6]}."
            raise ValueError(f"{describe(count)} is not a number of players. {advice}")
    return {int(count): _bounds(bounds) for count, bounds in value.items()}


Length = Annotated[float, PlainValidator(read_length), WithJsonSchema(LENGTH_SCHEMA)]
Count = Annotated[int, Field(ge=0)]
Limit = Annotated[float, Field(allow_inf_nan=False)]
Gap = Annotated[
    tuple[float, float],
    PlainValidator(_gap),
    WithJsonSchema({"anyOf": [LENGTH_SCHEMA, {"type": "array", "items": LENGTH_SCHEMA}]}),
]
Target = Annotated[Bounds | dict[int, Bounds], PlainValidator(_target), WithJsonSchema(_TARGET)]
Allow = Annotated[tuple[str, ...], Field(description="Codes of warnings that are intended.")]
Format = Annotated[Literal[1], PlainValidator(_format), WithJsonSchema({"const": 1})]
IconName = Annotated[str, PlainValidator(_icon_name)]
Language = Annotated[str, AfterValidator(_language)]
ExpansionId = Annotated[str, PlainValidator(_expansion_id)]
Separator = Annotated[str, AfterValidator(_separator)]
Encoding = Annotated[str, AfterValidator(_encoding)]
Header = Annotated[
    tuple[int, ...],
    PlainValidator(_header),
    WithJsonSchema({"anyOf": [{"type": ["integer", "array"]}, {"const": "none"}]}),
]
Cells = Annotated[Range, PlainValidator(_range), WithJsonSchema({"type": "string"})]
Names = Annotated[tuple[str, ...], WithJsonSchema({"type": ["string", "array"]})]
