"""Format 1: what game.yaml may hold. These models both validate it and give its JSON Schema."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
    field_validator,
    model_validator,
)
from pydantic_core import PydanticKnownError

from pnp.content import limits
from pnp.content.diagnostic import suggest
from pnp.content.model import Bounds, Kind, Size
from pnp.content.outline import Shape
from pnp.content.scalars import length, number
from pnp.content.validation import describe

SIZES = {
    "standard": Size(63, 88),
    "poker": Size(63.5, 88.9),
    "bridge": Size(57.15, 88.9),
    "tarot": Size(69.85, 120.65),
    "mini": Size(44.45, 63.5),
    "mini-euro": Size(44, 68),
    "euro": Size(59, 92),
    "square": Size(70, 70),
}
_SMALLEST_MM = 1
_LENGTH = {"type": ["number", "string"], "pattern": r"^[-+0-9.,]+ ?(mm|cm|in)?$"}
_SIZE = {
    "anyOf": [
        {"enum": list(SIZES)},
        {"type": "array", "items": _LENGTH, "minItems": 2, "maxItems": 2},
    ]
}
_BOUNDS = {"type": "array", "items": {"type": ["number", "null"]}, "minItems": 2, "maxItems": 2}
_TARGET = {"anyOf": [_BOUNDS, {"type": "object", "additionalProperties": _BOUNDS}]}
_MOST_CELLS = 10_000  # in one grid of places


def _length(value: object) -> float:
    if (millimetres := length(value)) is None:
        raise ValueError(f"This is not a length: {describe(value)}. Write 63, 6.3 cm or 2.5 in.")
    return millimetres


def _size(value: object) -> Size:
    if isinstance(value, str):
        if named := SIZES.get(value.lower()):
            return named
        advice = f"{suggest(value[:100], SIZES)} Or write [width, height], such as [63, 88]."
        raise ValueError(f"No size is called {describe(value)}. {advice}")
    if not isinstance(value, list) or len(value) != 2:
        raise ValueError("A size is a name or two lengths. Write poker, or [63, 88] in mm.")
    size = Size(*map(_length, value))
    if min(size) < _SMALLEST_MM or max(size) > limits.SIDE_MM:
        raise ValueError(
            f"A piece cannot be {size.width:g} × {size.height:g} mm. Each side must be from "
            f"{_SMALLEST_MM} mm to {limits.SIDE_MM / 1000:g} m; a bare number is millimetres."
        )
    return size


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


def _gap(value: object) -> tuple[float, float]:
    across, down = value if isinstance(value, list) and len(value) == 2 else (value, value)
    return _length(across), _length(down)


def _bounds(value: object) -> Bounds:
    sides = value if isinstance(value, list) else []
    given = [side for side in sides if side not in ("null", "~", "")]
    if len(sides) != 2 or not given or None in map(number, given):
        raise ValueError("A target is two numbers. Write [low, high], with null for an open side.")
    low, high = map(number, sides)
    if low is not None and high is not None and low > high:
        raise ValueError(f"At least {low} is more than {high}. Swap the two.")
    return low, high


def _target(value: object, info: ValidationInfo) -> Bounds | dict[int, Bounds]:
    if not isinstance(value, dict) or not value:
        return _bounds(value)
    players = info.data.get("players")
    for count in value:
        if not count.isdecimal() or (players and not players.min <= int(count) <= players.max):
            advice = "Write [low, high], or give that for each count, as in {4: [0.4, 0.6]}."
            raise ValueError(f"This game is not for {describe(count)} players. {advice}")
    return {int(count): _bounds(bounds) for count, bounds in value.items()}


Length = Annotated[float, PlainValidator(_length), WithJsonSchema(_LENGTH)]
Count = Annotated[int, Field(ge=0)]
Limit = Annotated[float, Field(allow_inf_nan=False)]
Gap = Annotated[
    tuple[float, float],
    PlainValidator(_gap),
    WithJsonSchema({"anyOf": [_LENGTH, {"type": "array", "items": _LENGTH}]}),
]
Target = Annotated[Bounds | dict[int, Bounds], PlainValidator(_target), WithJsonSchema(_TARGET)]
Allow = Annotated[tuple[str, ...], Field(description="Codes of warnings that are intended.")]


class Spec(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class PlayersSpec(Spec):
    min: int = Field(ge=1)
    max: int = Field(ge=1)

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.min > self.max:
            raise ValueError(f"At least {self.min} players is more than {self.max}. Swap the two.")
        return self


class FontSpec(Spec):
    """TTF, OTF or WOFF2 files in templates/."""

    regular: str
    bold: str | None = None
    italic: str | None = None
    bold_italic: str | None = None


class StyleSpec(Spec):
    """Arguments of `text`, under a name."""

    extends: str | None = Field(None, description="A style to start from.")
    size: Limit | None = Field(None, gt=0)
    min_size: Limit | None = Field(None, gt=0)
    font: str | None = None
    fill: str | None = None
    align: Literal["left", "center", "right", "justify"] | None = None
    valign: Literal["top", "middle", "bottom"] | None = None
    leading: Limit | None = Field(None, gt=0)
    bold: bool | None = None
    italic: bool | None = None
    stroke: str | None = None
    stroke_width: Limit | None = Field(None, ge=0)
    shadow: Any = None
    rotate: Limit | None = None
    spacing: Limit | None = None
    caps: bool | None = None


class PlaceSpec(Spec):
    """A box, in mm from the top left of the piece; or the first of a grid of them."""

    x: Length
    y: Length
    width: Length
    height: Length
    columns: int = Field(1, ge=1, description="Makes a grid, named as in '{letter}{row}'.")
    rows: int = Field(1, ge=1)
    gap: Gap = Field((0, 0), description="Between a grid's places: a length, or [across, down].")

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        if min(self.width, self.height) <= 0:
            raise ValueError("This place has no area. Give it a width and a height above 0.")
        if self.columns * self.rows > _MOST_CELLS:
            raise ValueError(f"This grid has over {_MOST_CELLS:,} places. Make it smaller.")
        return self


class SeamsSpec(Spec):
    x: tuple[Length, ...] = Field((), description="Upright seams, in mm from the left.")
    y: tuple[Length, ...] = Field((), description="Level seams, in mm from the top.")


class Expect(Spec):
    """What `pnp check` holds a component to. Totals count copies."""

    total: Count | None = None
    by: dict[str, dict[str, Count]] = Field({}, description="Per field, the total of each value.")
    range: dict[str, tuple[Limit, Limit]] = Field({}, description="Per field, [least, most].")


class ItemSpec(BaseModel):
    """Any set of fields, which templates see as `item`."""

    model_config = ConfigDict(extra="allow", defer_build=True)

    id: str | int = Field("", description="By default a slug of `name`, else the row number.")
    copies: Count = Field(1, description="How many to print; 0 leaves it out.")
    allow: Allow = ()


class ReadingSpec(Spec):
    """How to read a file of items. What is stated is not guessed."""

    columns: dict[str, str] = Field({}, description="Heading to field, as in {Qty: copies}.")
    header: int | None = Field(None, ge=1, description="The row that names the columns.")
    separator: Annotated[str, AfterValidator(_separator)] | None = Field(
        None, description="The character between cells, or tab."
    )
    encoding: Annotated[str, AfterValidator(_encoding)] | None = Field(
        None, description="Such as cp1250, for a file that is not Unicode."
    )


class ComponentSpec(ReadingSpec):
    kind: Kind
    size: Annotated[Size | None, WithJsonSchema(_SIZE)] = Field(
        None, validate_default=True, description="A name, or [width, height]. Bare numbers are mm."
    )
    shape: Shape = Field("rect", description="The outline, which fills the size.")
    holds: Annotated[tuple[str, ...], WithJsonSchema({"type": ["string", "array"]})] = Field(
        (), description="The cards that a box is sized for."
    )
    sleeved: bool = Field(False, description="Whether a box leaves room for sleeves.")
    front: str = Field(description="A template, relative to templates/.")
    back: str | None = Field(None, description="A template, relative to templates/.")
    items: Any = Field(None, description="A list, or a YAML, JSON, CSV, TSV or XLSX file.")
    defaults: dict[str, Any] = Field({}, description="Values for fields that an item leaves out.")
    places: dict[str, PlaceSpec] = Field({}, description="Named boxes on the piece.")
    seams: SeamsSpec | None = Field(None, description="Where a large board is divided.")
    expect: Expect | None = None
    allow: Allow = ()

    @field_validator("size", mode="wrap")
    @classmethod
    def _size_unless_a_box(cls, value: object, _: object, info: ValidationInfo) -> Size | None:
        if value is None and info.data.get("kind") != "box":
            raise PydanticKnownError("missing")
        return None if value is None else _size(value)


class GameSpec(Spec):
    """A game for pnp: content/<game>/game.yaml."""

    format: Annotated[Literal[1], PlainValidator(_format), WithJsonSchema({"const": 1})]
    title: str
    version: str = Field("", description="Printed in the margins and the guide.")
    components: dict[str, ComponentSpec] = Field(min_length=1, description="The pieces, by id.")
    players: PlayersSpec | None = None
    credits: tuple[str, ...] = Field((), description="One line each.")
    language: str = Field("en", description="A tag such as en or pt-BR.")
    icons: dict[Annotated[str, PlainValidator(_icon_name)], str] = Field(
        {}, description="Name to picture in templates/. Text calls for one as {name}."
    )
    fonts: dict[str, FontSpec] = Field({}, description="Family name to its files.")
    styles: dict[str, StyleSpec] = Field({}, description="Name to arguments of text().")
    keywords: dict[str, str] = Field({}, description="Word or phrase to the style it prints in.")
    rulebook: str | None = Field(None, description="A Markdown file beside this one.")
    engine: str | None = Field(None, description="A rules file such as play.py, or game code.")
    rules: dict[str, Any] = Field({}, description="The engine's numbers and options.")
    targets: dict[str, Target] = Field({}, description="Measure to [low, high], for pnp tune.")
    data: dict[str, Any] = Field({}, description="Anything that templates need.")
    allow: Allow = ()
