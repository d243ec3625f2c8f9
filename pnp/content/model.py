"""A game as the rest of pnp sees it: typed, immutable, and measured in millimetres."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

from pnp.content.diagnostic import Diagnostic, Source
from pnp.content.outline import Outline, Shape
from pnp.content.values import Fields
from pnp.content.yes_no import yes_no_fields

Kind = Literal["card", "board", "token", "standee", "die", "box", "sheet"]
KINDS: tuple[Kind, ...] = get_args(Kind)
Bounds = tuple[float | None, float | None]  # low and high; `None` leaves that side open


class Size(NamedTuple):
    width: float
    height: float


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2


class Seams(NamedTuple):
    """Where a board too large for the paper is to be divided, from its top left."""

    x: tuple[float, ...] = ()
    y: tuple[float, ...] = ()


class Players(NamedTuple):
    min: int
    max: int


class Edition(NamedTuple):
    """What is laid over a game's content. The default is the base game, in its own language."""

    language: str = ""  # the tag of a translation
    expansions: tuple[str, ...] = ()
    alone: bool = False  # only the expansion's own pieces and rulebook are printed


class Translation(NamedTuple):
    """A language's words, in the shape of the content that they are laid over."""

    words: Fields  # over game.yaml
    items: Mapping[str, Mapping[str, Fields]]  # by component and id


@dataclass(frozen=True, eq=False)
class Item:
    """`fields` has `id`, `copies`, the defaults, and `""` for what only other items have."""

    id: str
    copies: int
    fields: Fields
    allow: frozenset[str] = frozenset()
    expansion: str = ""  # none in the base game
    original: Fields | None = None  # its fields, before they were translated

    @property
    def source(self) -> Source:
        return self.fields.source


@dataclass(frozen=True, eq=False)
class Component:
    """`spec` is the component as written. `items` leaves out those with no copies."""

    id: str
    kind: Kind
    size: Size
    front: str
    back: str | None
    items: tuple[Item, ...]
    places: Mapping[str, Box]
    spec: Fields
    allow: frozenset[str] = frozenset()
    seams: Seams | None = None
    shape: Shape = "rect"
    holds: tuple[str, ...] = ()  # the decks in a box, whose `size` is that of its front
    depth: float = 0  # of a box
    expansion: str = ""

    @property
    def outline(self) -> Outline:
        return Outline(self.shape, *self.size)

    @property
    def total(self) -> int:
        return sum(item.copies for item in self.items)

    @cached_property
    def yes_no_fields(self) -> frozenset[str]:
        return yes_no_fields([item.original or item.fields for item in self.items])

    def total_in(self, expansion: str) -> int:
        """How many of its pieces come with an expansion, or for "" with the base game."""
        return sum(item.copies for item in self.items if item.expansion == expansion)

    @property
    def source(self) -> Source:
        return self.spec.source


@dataclass(frozen=True, eq=False)
class Game:
    """`spec` is game.yaml as written, after any overrides. `root` is the project's folder."""

    id: str
    root: Path
    title: str
    components: Mapping[str, Component]
    players: Players | None
    credits: tuple[str, ...]
    language: str
    icons: Mapping[str, str]
    fonts: Mapping[str, Mapping[str, str]]
    rulebook: str | None
    engine: str | None
    rules: Fields
    data: Fields
    spec: Fields
    allow: frozenset[str] = frozenset()
    overrides: tuple[str, ...] = ()  # each PATH=VALUE that applied to this game
    version: str = ""
    styles: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # arguments of `text`
    keywords: Mapping[str, str] = field(default_factory=dict)  # to the name of a style
    targets: Mapping[str, Bounds | Mapping[int, Bounds]] = field(default_factory=dict)
    rules_file: str | None = None  # its text, so that records and workers carry it
    rules_version: int = 2  # what its lines mean; 1 in a record that pnp 0.1 made
    notes: tuple[Diagnostic, ...] = ()  # what reading its files skipped or chose
    translations: Mapping[str, Translation] = field(default_factory=dict)  # by language
    expansions: Fields = field(default_factory=lambda: Fields({}, Source("")))  # as written
    edition: Edition = field(default_factory=Edition)
    whole: "Game | None" = None  # of an edition: the content with every expansion's pieces
    original: "Game | None" = None  # of a translated edition: the same, untranslated
    translated: "Game | None" = None  # of the game that `as_played` gives: the way back

    @property
    def as_played(self) -> "Game":
        """The game for an engine: untranslated, so that it plays the same in every language."""
        return replace(self.original, translated=self) if self.original else self

    @property
    def as_shown(self) -> "Game":
        """The game for people: in the language that they asked for."""
        return self.translated or self

    @property
    def options(self) -> list[str]:
        """The words of a command line that give this content again."""
        pairs = [("--with", name) for name in self.edition.expansions]
        return [word for pair in (*pairs, *(("--set", o) for o in self.overrides)) for word in pair]

    @property
    def output(self) -> Path:
        """Its folder under output/."""
        return Path(self.id, *(self.edition.expansions if self.edition.alone else ()))

    def file_stem(self, *words: str) -> str:
        """A name for one of its files: the id, any expansions, `words`, and any translation."""
        language, expansions, _ = self.as_shown.edition
        return "-".join(filter(None, (self.id, *expansions, *words, language)))

    @property
    def folder(self) -> Path:
        return self.root / "content" / self.id

    @property
    def templates(self) -> Path:
        return self.root / "templates"
