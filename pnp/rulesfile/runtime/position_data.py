"""The data of a position, which the verbs change. `Position` adds running the rules to it."""

from collections.abc import Callable, Sequence
from typing import Any

from pnp.engine import Chance, Result, State
from pnp.rulesfile.language.program import Frame
from pnp.rulesfile.language.quotes import Quote
from pnp.rulesfile.language.values import NESTED
from pnp.rulesfile.runtime.cards import Cards
from pnp.rulesfile.runtime.events import Event, Seen
from pnp.rulesfile.runtime.grids import Grid, Space
from pnp.rulesfile.runtime.pieces import Card, Design, Holder, bit


class Choice(str):
    """An action, as its name. The position's `offer` gives the option that it stands for."""

    __slots__ = ()

    @property
    def name(self) -> str:
        return str(self)


class PositionData(State[Choice]):
    values: list[Any]  # of the table, the players, the spaces and the dice, by slot
    cards: Cards
    stack: list[Frame]  # the paused calls, innermost last
    options: tuple[Any, ...]  # as the rules gave them
    offer: dict[Choice, Any]  # those that differ, by name
    prompt: str  # as the chooser may be told it
    verb: str
    rolled: tuple[Design, int] | None  # the last printed die rolled in the open, and its side
    chance: Chance
    emit: Callable[[Event], None]
    wanted: frozenset[type]  # the kinds of event that the listener hears
    mover: int | None  # whose turn it is, if the rules say
    round: int  # 0 in a file that does not count them
    result: Result | None
    strict: bool  # a secret that would get out is refused
    answers: tuple[Any, ...]  # if so: the last one, and the same for those before it

    @property
    def site(self) -> int:
        """The line that is asking, or that ended the game."""
        raise NotImplementedError

    @property
    def piles(self) -> list[tuple[Card, ...]]:
        return self.cards.piles

    def knows(self, viewer: int | None, card: Card) -> bool:
        return viewer is None or bool(self.cards.known[card.index] & bit(viewer))

    def get(self, holder: Holder, name: str) -> Any:
        return self.values[holder.slots[name]]

    def spaces(self, grid: Grid) -> Sequence[Space]:
        """All of a grid's spaces, or of an endless one's those in use and their neighbours."""
        return grid.in_play(self.values, self.cards.piles)

    def seen(self, *values: Any) -> Seen:
        """Who knows each card among these values."""
        seen, rest = {}, list(values)
        for value in rest:
            if type(value) is Card:
                seen[value] = self.cards.known[value.index]
            elif type(value) is Quote:
                rest += (origin.card for origin in value.origins)
            elif type(value) in NESTED:
                rest += [*value, *value.values()] if isinstance(value, dict) else value
        return seen
