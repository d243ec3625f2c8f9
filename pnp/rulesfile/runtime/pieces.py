"""The things that a rules file handles. What changes about them is kept in the position."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from pnp.content import suggest
from pnp.rulesfile.language.taints import COPY, FACT, Route
from pnp.rulesfile.language.values import SLOT, Mistake, Several, Thing, as_name, freeze

EVERYONE = -1  # a set of viewers is a mask, with a bit for each
PUBLIC = 1  # the onlooker's


def bit(viewer: int) -> int:
    return 1 << viewer + 1


class Reading(Protocol):
    """What a card tells of being read. `reading.Reader` is the one that there is."""

    def look(self, card: "Card", route: Route | None = COPY) -> None: ...
    def sought(self, card: "Card", among: Any) -> None: ...
    def field(self, card: "Card", name: str, value: Any) -> Any: ...
    def name(self, card: "Card") -> str: ...


class Now:
    """The position that is being played on, for the pieces to read themselves from."""

    __slots__ = ("piles", "reader", "turned", "values")
    reader: "Reading"
    turned: Mapping["Card", int]
    piles: Sequence[tuple["Card", ...]]
    values: list[Any]


class Holder(Thing):
    """A thing with values that change. `slots` gives the index of each in a position's `values`."""

    def __init__(self) -> None:
        self.slots: dict[str, int] = {}

    def hold(self, name: str, slot: int) -> None:
        self.slots[name] = slot
        setattr(self, SLOT + name, slot)


class Shared(Holder):
    noun = "the table"

    def __str__(self) -> str:
        return "the table"


class Player(Holder):
    noun, faceless = "a player", True

    def __init__(self, seat: int, now: Now) -> None:
        super().__init__()
        self.seat, self._now = seat, now
        self.fix(seat=seat, name=f"Player {seat + 1}")

    def called(self, values: Sequence[Any]) -> str:
        name = values[self.slots["name"]] if "name" in self.slots else None
        return name if name and isinstance(name, str) else f"Player {self.seat + 1}"

    def __str__(self) -> str:
        return self.called(self._now.values)


class Design(Thing):
    """An item of the content: what each of its copies has printed on it."""

    noun = "a kind of card"

    def __init__(
        self, component: str, fields: Mapping[str, Any], name: str, label: str, is_die: bool
    ) -> None:
        self.component, self.id = component, str(fields["id"])
        self.name = name  # to the rules, and so the same in every language
        self.label = label  # to the players
        self.fields: dict[str, Any] = freeze(fields)
        self.faces: Sequence[Any] = self.fields["faces"] if is_die else ()
        self.fix(**{str(key): value for key, value in self.fields.items()})
        self.printed = {key: value for key, value in vars(self).items() if key[:2] == "f_"}

    def __getitem__(self, field: Any) -> Any:
        if field not in self.fields:
            raise Mistake(f"This has no field '{field}'.", suggest(field, self.fields))
        return self.fields[field]

    def __eq__(self, other: object) -> bool:
        if type(other) is not Card:
            return self is other
        other.now.reader.look(other, COPY if self is other.design else FACT)
        return self is other.design

    __hash__ = object.__hash__

    def __str__(self) -> str:
        return self.name


class _Rotation:
    """`card.rotation`. Unlike a property, it gives way to an item's own field of that name."""

    def __get__(self, card: "Card", kind: type) -> int:
        return card.now.turned.get(card, 0) if card else 0


class Card(Holder):
    """One copy of a design: a card, a token or a die."""

    noun, faceless = "a card", True
    f_rotation = _Rotation()

    def __init__(self, design: Design, index: int, now: Now) -> None:
        super().__init__()
        self.design, self.index, self.now = design, index, now
        self.loose = design.loose
        self.key = design.id  # its name in records
        for name, value in design.printed.items():
            setattr(self, name, value)

    def __getitem__(self, field: Any) -> Any:
        return self.now.reader.field(self, field, self.design[field])

    def sought(self, among: Any) -> None:
        self.now.reader.sought(self, among)

    def spoken(self) -> str:
        return self.now.reader.name(self)

    def __str__(self) -> str:
        return self.design.name


class Designs(Several):
    """A component: its items by number, or by id."""

    noun = "a component"

    def __init__(self, name: str, designs: Sequence[Design]) -> None:
        self.name = name
        self._designs = tuple(designs)
        self.first = designs[0] if designs else None
        self._by_id = {design.id: design for design in designs}
        self.fix(**self._by_id)

    def listed(self) -> tuple[Design, ...]:
        return self._designs

    def __getitem__(self, index: Any) -> Any:
        if not isinstance(index := as_name(index), str):
            return self._designs[index]
        if index not in self._by_id:
            message = f"'{self.name}' has no item with the id '{index}'."
            raise Mistake(message, suggest(index, self._by_id))
        return self._by_id[index]

    def __str__(self) -> str:
        return self.name


class Pile(Several):
    noun, faceless = "a pile", True

    def __init__(self, index: int, viewers: int, refill: "Pile | None", now: Now) -> None:
        self.index, self.viewers, self.refill, self._now = index, viewers, refill, now
        self.name = ""
        self.owner: Holder | None = None  # a player or a space
        self.order: tuple[int, ...] = (index,)  # among piles, however an endless grid has grown
        self.spread, self.group_by = False, ""  # how it is to lie on the table

    def listed(self) -> tuple[Card, ...]:
        return self._now.piles[self.index]

    def __len__(self) -> int:
        return len(self._now.piles[self.index])

    def __contains__(self, card: object) -> bool:
        if type(card) is Card and self.viewers != EVERYONE:  # where it lies may be the secret
            self._now.reader.look(card, None)
        return card in self._now.piles[self.index]

    @property
    def f_top(self) -> Card | None:
        cards = self._now.piles[self.index]
        return cards[0] if cards else None

    def __eq__(self, other: object) -> bool:
        return list(self) == other if isinstance(other, list) else self is other

    __hash__ = object.__hash__

    def called(self, values: Sequence[Any]) -> str:
        name = self.name.replace("_", " ")
        if isinstance(self.owner, Player):
            return f"{self.owner.called(values)}'s {name}"
        return f"the {name} on {self.owner}" if self.owner else f"the {name}"

    def __str__(self) -> str:
        return self.called(self._now.values)
