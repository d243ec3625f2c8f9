"""A game told position by position."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pnp.engine.protocol import Engine, State


class Step(NamedTuple):
    narration: tuple[str, ...]  # all that has happened since the step before
    state: State[Any]  # a copy, safe to keep


class Storyteller:
    """Give `hear` and `see` to the runner as its `listener` and `on_position`."""

    def __init__(self, engine: Engine, viewer: int | None, tell: Callable[[Step], None]) -> None:
        self.engine = engine
        self.viewer = viewer
        self.tell = tell
        self._events: list[Any] = []

    def hear(self, event: Any) -> None:
        self._events.append(event)

    def see(self, state: State[Any]) -> None:
        told = self.engine.story(self._events, state, self.viewer)
        step = Step(tuple(told), state.copy())
        self._events.clear()
        self.tell(step)
