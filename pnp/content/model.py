"""A game as the rest of pnp sees it: typed, immutable, and measured in millimetres."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from pnp.content.diagnostic import Source
from pnp.content.values import Fields

Kind = Literal["card", "board", "token", "standee", "die"]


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


@dataclass(frozen=True, eq=False)
class Item:
    """`fields` has `id`, `copies`, the defaults, and `""` for what only other items have."""

    id: str
    copies: int
    fields: Fields
    allow: frozenset[str] = frozenset()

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

    @property
    def total(self) -> int:
        return sum(item.copies for item in self.items)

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

    @property
    def folder(self) -> Path:
        return self.root / "content" / self.id

    @property
    def templates(self) -> Path:
        return self.root / "templates"
