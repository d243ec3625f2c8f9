"""A position as the player to choose sees it, under names that mean the same in every seat."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from pnp.rulesfile.runtime.grids import Space
from pnp.rulesfile.runtime.pieces import Card, Design, Holder, Pile, Player, bit
from pnp.rulesfile.runtime.position import Position
from pnp.rulesfile.runtime.setup import Setup

MOST = 24  # of each sort of thing, and of entries in one list
LARGEST = 1e6

T = TypeVar("T")


class Sight:
    """Made from a view, so whatever it misjudges to be known is only a guess."""

    def __init__(self, view: Position) -> None:
        self.view, self.me = view, view.setup.players[view.player]
        self.numbers: dict[str, float] = {}
        self.words: dict[str, str] = {}
        self.places: dict[str, Space | Player] = {}
        self.lists: dict[str, list[Any]] = {}  # of numbers or words, such as dice
        self.groups: dict[str, list[Card]] = {}  # the cards that are known, top first
        self.sizes: dict[str, int] = {}
        self._known, self._bit = view.cards.known, bit(view.player)
        slots, piles, mine = layouts(view.setup)[view.player]
        for name, slot in slots:
            self._note(name, view.values[slot])
        for name, value in view.locals().items():
            self._note(name, value)
        for name, index in piles:
            self._note_cards(name, view.piles[index])
        if len(mine) > 1:  # a view keeps a player's own deck together, though not its order
            self.groups["all mine"] = [card for index in mine for card in view.piles[index]]

    def knows(self, card: Card) -> bool:
        return bool(self._known[card.index] & self._bit)

    def _note(self, name: str, value: Any, depth: int = 0) -> None:
        if isinstance(value, int | float):
            if len(self.numbers) < MOST:
                self.numbers[name] = bounded(value)
        elif isinstance(value, str):
            self.words[name] = value
        elif isinstance(value, Space | Player):
            self.places[name] = value
        elif isinstance(value, Card):
            self._note_cards(name, [value])
        elif isinstance(value, Design):
            self.words[name] = value.id
        elif isinstance(value, Pile):
            self._note_cards(name, self.view.piles[value.index])
        elif depth < 2 and isinstance(value, list | tuple | dict):
            self._note_several(name, value, depth + 1)

    def _note_several(self, name: str, value: Any, depth: int) -> None:
        if isinstance(value, dict):
            for key, each in list(value.items())[:MOST]:
                if isinstance(key, Player):
                    self._note(f"{name} {self.relative(key)}", each, depth)
                elif isinstance(key, str | int):
                    self._note(f"{name} {key}", each, depth)
        elif isinstance(value, tuple) and len(value) < 4:
            for place, each in enumerate(value):
                self._note(f"{name} {place}", each, depth)
        else:
            flat = [part for each in value[:MOST] for part in parts_of(each)]
            if cards := [each for each in flat if type(each) is Card]:
                self._note_cards(name, cards)
            elif scalars := [each for each in flat if isinstance(each, str | int)]:
                self.lists[name] = scalars
            self.sizes[name] = len(value)

    def _note_cards(self, name: str, cards: Sequence[Card]) -> None:
        self.sizes[name] = len(cards)
        known, viewer = self._known, self._bit
        seen = [card for card in cards if known[card.index] & viewer]
        if seen and seen[0].slots:
            self.lists[name] = [self.view.get(die, "face") for die in seen if die.slots]
        elif seen and len(self.groups) < MOST:
            self.groups[name] = seen

    def relative(self, player: Player) -> str:
        return f"seat +{(player.seat - self.me.seat) % self.view.players}"


def parts_of(option: Any) -> tuple[Any, ...]:
    return option if type(option) is tuple else (option,)


def bounded(number: float) -> float:
    return number if -LARGEST < number < LARGEST else LARGEST if number > 0 else -LARGEST


def per_setup(work_out: Callable[[Setup], T]) -> Callable[[Setup], T]:
    """Remembers for as long as the setup lasts, since a search makes hundreds of them."""
    known = WeakKeyDictionary[Setup, T]()
    return lambda setup: known.get(setup) or known.setdefault(setup, work_out(setup))


Named = list[tuple[str, int]]
Layout = tuple[Named, Named, list[int]]


@per_setup
def layouts(setup: Setup) -> list[Layout]:
    return [_layout(setup, player.seat) for player in setup.players]


def _layout(setup: Setup, seat: int) -> Layout:
    """The slots and the piles of the table, this seat and the next; and this seat's piles."""
    me, rival = setup.players[seat], setup.players[(seat + 1) % len(setup.players)]
    owners: dict[Holder | None, str] = {rival: "next", me: "my", setup.table: "the", None: "the"}

    def slots() -> Iterator[tuple[str, int]]:
        for holder in dict.fromkeys((me, setup.table, rival)):
            yield from ((f"{owners[holder]} {name}", slot) for name, slot in holder.slots.items())

    piles = [each for owner in (me, None, rival) for each in setup.piles if each.owner is owner]
    named = [(f"{owners[pile.owner]} {pile.name}", pile.index) for pile in dict.fromkeys(piles)]
    mine = [pile.index for pile in setup.piles if pile.owner is me]
    return list(slots())[: 2 * MOST], named[:MOST], mine
