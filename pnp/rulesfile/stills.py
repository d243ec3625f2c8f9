"""The positions that one action passes through, for the table to show one by one.

Between two choices a card may be turned over, end the turn and be shuffled away.
"""

from typing import Any, NamedTuple

from pnp.engine import Action, State
from pnp.rulesfile import events
from pnp.rulesfile.narration import gathered
from pnp.rulesfile.pieces import EVERYONE
from pnp.rulesfile.position import Position

MOST = 8  # for one action


class Still(NamedTuple):
    events: tuple[Any, ...]  # since the one before
    state: State[Any]  # to be looked at, and not played on from


class _Camera(list[events.Event]):
    """Stands in for a position's list of events, and so hears each as it happens."""

    def __init__(self, position: Position) -> None:
        self.stills: list[Still] = []
        self._position, self._mover, self._taken = position, position.player, 0

    def append(self, event: events.Event) -> None:
        if isinstance(event, events.Turn) and event.announced:
            self._pause()
            self._mover = event.seat
        super().append(event)
        match event:
            case events.Said(seat=None):
                self._pause()
            case events.Moved(drawn=True, target=target) if target.viewers == EVERYONE:
                self._pause()

    def take(self, position: Position) -> None:
        heard, self._taken = self[self._taken :], len(self)
        self.stills.append(Still(tuple(gathered(heard)), position))

    def _pause(self) -> None:
        if len(self) > self._taken and len(self.stills) < MOST:
            position = self._position.copy()
            position.player, position.options = self._mover, ()  # nobody is being asked
            self.take(position)


def stills(before: State[Any], action: Action) -> list[Still]:
    """They end with the position that `action` leads to. Other engines give none."""
    if not isinstance(before, Position):
        return []
    position = before.copy()
    position.listen(lambda event: None)
    position.events = camera = _Camera(position)
    position.apply(action)  # type: ignore[arg-type]
    camera.take(position.copy())
    return camera.stills
