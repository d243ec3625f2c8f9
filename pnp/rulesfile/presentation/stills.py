"""The positions that one action passes through, for the table to show one by one.

Between two choices a card may be turned over, end the turn and be shuffled away.
"""

from pnp.engine.protocol import Still
from pnp.rulesfile.runtime import events
from pnp.rulesfile.runtime.pieces import EVERYONE
from pnp.rulesfile.runtime.position import Position
from pnp.rulesfile.runtime.position_data import Choice

MOST = 8  # for one action


class _Camera:
    """Watches a position, and copies it at each moment that a person would want to see."""

    def __init__(self, position: Position) -> None:
        self.stills: list[Still] = []
        self._position, self._mover = position, position.player
        self._heard: list[events.Event] = []  # since the last still

    def hear(self, event: events.Event) -> None:
        if isinstance(event, events.Turn) and event.announced:
            self._pause()
            self._mover = event.seat
        self._heard.append(event)
        match event:
            case events.Said(seat=None):
                self._pause()
            case events.Moved(drawn=True, target=target) if target.viewers == EVERYONE:
                self._pause()

    def take(self, position: Position) -> None:
        heard, self._heard = self._heard, []
        self.stills.append(Still(tuple(events.gathered(heard)), position))

    def _pause(self) -> None:
        if self._heard and len(self.stills) < MOST:
            position = self._position.copy()
            position.player, position.options = self._mover, ()  # nobody is being asked
            self.take(position)


def stills(before: Position, action: Choice) -> list[Still]:
    """Play `action` on a copy. The last still is the position that it leads to."""
    position = before.copy()
    camera = _Camera(position)
    position.watch(camera.hear)
    position.apply(action)
    camera.take(position.copy())
    return camera.stills
