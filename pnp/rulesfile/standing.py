"""How a game stands: all that a position holds, with none of what it can do."""

from typing import Any

from pnp.engine import Chance, Result, State
from pnp.rulesfile.cards import Cards
from pnp.rulesfile.events import Event, Seen
from pnp.rulesfile.language.program import Frame
from pnp.rulesfile.language.values import NESTED
from pnp.rulesfile.pieces import Card, Design, Holder, bit


class Choice(str):
    """An action is its name. The position knows which option that stands for."""

    __slots__ = ()

    @property
    def name(self) -> str:
        return str(self)

    def describe(self, state: Any) -> str:
        return str(state.describe(self))


class Standing(State[Choice]):
    values: list[Any]  # of the table, the players, the spaces and the dice, by slot
    cards: Cards
    stack: list[Frame]  # the paused calls, innermost last
    options: tuple[Any, ...]  # as the rules gave them
    offer: dict[Choice, Any]  # those that differ, by name
    prompt: str
    verb: str
    rolled: tuple[Design, int] | None  # the last printed die rolled in the open, and its side
    chance: Chance
    events: list[Event]  # since the last choice
    wanted: frozenset[type]  # the kinds of them that the listener hears
    round: int  # 0 in a file that does not count them
    result: Result | None

    @property
    def piles(self) -> list[tuple[Card, ...]]:
        return self.cards.piles

    def knows(self, viewer: int | None, card: Card) -> bool:
        return viewer is None or bool(self.cards.known[card.index] & bit(viewer))

    def get(self, holder: Holder, name: str) -> Any:
        return self.values[holder.slots[name]]

    def seen(self, *values: Any) -> Seen:
        """Who knows each card among these values."""
        seen, rest = {}, list(values)
        for value in rest:
            if type(value) is Card:
                seen[value] = self.cards.known[value.index]
            elif type(value) in NESTED:
                rest += [*value, *value.values()] if isinstance(value, dict) else value
        return seen
