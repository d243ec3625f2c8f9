"""Format 1: what game.yaml may hold. These models both validate it and give its JSON Schema."""

from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ValidationInfo,
    WithJsonSchema,
    field_validator,
    model_validator,
)
from pydantic_core import PydanticKnownError

from pnp.content import limits
from pnp.content.diagnostic import suggest
from pnp.content.model import Kind, Size
from pnp.content.outline import Shape
from pnp.content.spec_values import (
    LENGTH_SCHEMA,
    Allow,
    Cells,
    Count,
    Encoding,
    ExpansionId,
    Format,
    Gap,
    Header,
    IconName,
    Language,
    Length,
    Limit,
    Names,
    Separator,
    Target,
    read_length,
)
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
_SIZE = {
    "anyOf": [
        {"enum": list(SIZES)},
        {"type": "array", "items": LENGTH_SCHEMA, "minItems": 2, "maxItems": 2},
    ]
}
_MOST_CELLS = 10_000  # in one grid of places


def _size(value: object) -> Size:
    if isinstance(value, str):
        if named := SIZES.get(value.lower()):
            return named
        advice = f"{suggest(value[:100], SIZES)} Or write [width, height], such as [63, 88]."
        raise ValueError(f"No size is called {describe(value)}. {advice}")
    if not isinstance(value, list) or len(value) != 2:
        raise ValueError("A size is a name or two lengths. Write poker, or [63, 88] in mm.")
    size = Size(*map(read_length, value))
    if min(size) < _SMALLEST_MM or max(size) > limits.SIDE_MM:
        raise ValueError(
            f"A piece cannot be {size.width:g} × {size.height:g} mm. Each side must be from "
            f"{_SMALLEST_MM} mm to {limits.SIDE_MM / 1000:g} m; a bare number is millimetres."
        )
    return size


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
    header: Header | None = Field(None, description="The row or two that name columns, or none.")
    transpose: bool = Field(False, description="Whether each item is a column, and not a row.")
    range: Cells | None = Field(None, description="The cells that hold the table, as in A:F.")
    until: str = Field("", description="The row that ends the table, by its words.")
    skip: Names = Field((), description="Rows that are no items, by their words, as in [Total].")
    skip_hidden: bool = Field(False, description="Whether a hidden row is no item.")
    skip_without: Names = Field((), description="A row with none of these fields is no item.")
    skip_where: dict[str, Names] = Field(
        {}, description="Values that leave an item out, as in {status: [cut]}."
    )
    sections: Names = Field((), description="Rows that give the items below them a `section`.")
    fill_down: Names = Field((), description="Fields in which an empty cell repeats the one above.")
    ditto: Names = Field((), description="Cells that repeat the one above, as in [same].")
    run_on: str = Field("", description="A row without this field is more of the item above.")
    copies_by: Names = Field((), description="Fields that each count the copies of a `variant`.")
    pictures: Names = Field((), description="The fields for the pictures in or over each row.")
    separator: Separator | None = Field(None, description="The character between cells, or tab.")
    encoding: Encoding | None = Field(
        None, description="Such as cp1250, for a file that is not Unicode."
    )


class ComponentSpec(ReadingSpec):
    kind: Kind
    size: Annotated[Size | None, WithJsonSchema(_SIZE)] = Field(
        None, validate_default=True, description="A name, or [width, height]. Bare numbers are mm."
    )
    shape: Shape = Field("rect", description="The outline, which fills the size.")
    holds: Names = Field((), description="The cards that a box is sized for.")
    sleeved: bool = Field(False, description="Whether a box leaves room for sleeves.")
    front: str = Field(description="A template, relative to templates/.")
    back: str | None = Field(None, description="A template, relative to templates/.")
    items: Any = Field(None, description="A list, a file of items, or a folder of them.")
    defaults: dict[str, Any] = Field({}, description="Values for fields that an item leaves out.")
    places: dict[str, PlaceSpec] = Field({}, description="Named boxes on the piece.")
    seams: SeamsSpec | None = Field(None, description="Where a large board is divided.")
    expect: Expect | None = None
    question: str = Field("", description="What pnp new could not tell. Answer it, and delete it.")
    expansion: str = Field("", description="The expansion that it belongs to.")
    allow: Allow = ()

    @field_validator("size", mode="wrap")
    @classmethod
    def _size_unless_a_box(cls, value: object, _: object, info: ValidationInfo) -> Size | None:
        if value is None and info.data.get("kind") != "box":
            raise PydanticKnownError("missing")
        return None if value is None else _size(value)


class ExpansionSpec(Spec):
    """A set of its own. Components and items join it with `expansion`."""

    title: str = ""
    rulebook: str | None = Field(None, description="A Markdown file beside this one.")
    rules: dict[str, Any] = Field({}, description="Laid over the game's when it is played.")
    players: PlayersSpec | None = None


class GameSpec(Spec):
    """A game for pnp: content/<game>/game.yaml."""

    format: Format
    title: str
    version: str = Field("", description="Printed in the margins and the guide.")
    components: dict[str, ComponentSpec] = Field(min_length=1, description="The pieces, by id.")
    players: PlayersSpec | None = None
    credits: tuple[str, ...] = Field((), description="One line each.")
    language: str = Field("en", description="A tag such as en or pt-BR.")
    languages: tuple[Language, ...] = Field((), description="The tags of its translations.")
    expansions: dict[ExpansionId, ExpansionSpec] = Field({}, description="Each under its id.")
    icons: dict[IconName, str] = Field(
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
