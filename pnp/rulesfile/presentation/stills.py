"""The positions that one action passes through, for the table to show one by one.

Between two choices the last card of a trick may be played, and the trick swept away.
"""

from pnp.engine import Still
from pnp.rulesfile.runtime import events
from pnp.rulesfile.runtime.pieces import EVERYONE, Card
from pnp.rulesfile.runtime.position import Position
from pnp.rulesfile.runtime.position_data import Choice

MOST = 8  # stills for one action
_MOST_COPIES = 100


class _Camera:
    """Watches a position, and keeps a copy of it at each moment that a person would want to see."""

    def __init__(self, position: Position) -> None:
        self.stills: list[Still] = []
        self._position, self._mover, self._copies = position, position.player, 0
        self._heard: list[events.Event] = []  # since the last still
        self._fresh: set[Card] = set()  # laid face up since then
        self._laid: tuple[int, Position] | None = None  # the events and position just after that

    def hear(self, event: events.Event) -> None:
        match event:
            case events.Turn(announced=True):
                if self._heard and type(self._heard[-1]) is not events.Turn:
                    self._pause()
                self._mover = event.seat
            case events.Moved(cards) if self._laid and not self._fresh.isdisjoint(cards):
                self._take(*self._laid)  # or they would be gone before they were seen
        self._heard.append(event)
        match event:
            case events.Said(seat=None):
                self._pause()
            case events.Moved(cards, _, target) if target.viewers == EVERYONE and self._has_room:
                self._fresh.update(cards)
                self._laid = len(self._heard), self._copy()

    def finish(self) -> list[Still]:
        self._take(len(self._heard), self._position.copy())
        return self.stills

    @property
    def _has_room(self) -> bool:
        return len(self.stills) < MOST and self._copies < _MOST_COPIES

    def _copy(self) -> Position:
        self._copies += 1
        position = self._position.copy()
        position.player, position.options = self._mover, ()  # nobody is being asked
        return position

    def _pause(self) -> None:
        if self._has_room:
            self._take(len(self._heard), self._copy())

    def _take(self, count: int, position: Position) -> None:
        heard, self._heard = self._heard[:count], self._heard[count:]
        self.stills.append(Still(tuple(events.gathered(heard)), position))
        self._fresh, self._laid = set(), None


def stills(before: Position, action: Choice) -> list[Still]:
    """Play `action` on a copy. The last still is the position that it leads to."""
    position = before.copy()
    camera = _Camera(position)
    position.watch(camera.hear)
    position.apply(action)
    return camera.finish()
