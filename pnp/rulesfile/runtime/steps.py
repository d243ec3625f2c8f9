"""What one step of the rules, from a choice to the next, did with hidden cards, and who learnt."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pnp.rulesfile.runtime.pieces import EVERYONE, Card, bit
from pnp.rulesfile.runtime.position_data import PositionData
from pnp.rulesfile.runtime.setup import Setup
from pnp.rulesfile.runtime.verbs import TOGETHER


class Step(NamedTuple):
    lines: list[int]  # as they ran, beginning with the one that had asked
    looked: Mapping[Card, int]  # the hidden cards that were read, and who knew each
    places: list[int]  # where in `lines` those were read
    mixed: bool  # cards or dice were mixed out of someone's sight

    @property
    def reading(self) -> list[int]:
        """The lines that read hidden cards."""
        return [self.lines[place] for place in self.places]


class Notes:
    """Begun just before a step, and read just after it."""

    def __init__(self, setup: Setup, state: PositionData, line: int, answer: Any) -> None:
        setup.reader.restart()
        state.cards.learnt, state.cards.mixed = 0, False
        self._setup, self._state, self._line, self._answer = setup, state, line, answer
        self._chooser, self._known = state.player, state.cards.known[:]
        self._asking = state.stack[-1] if len(state.offer) > 1 else None  # if there was a choice

    def step(self) -> Step | None:
        """None if it had nothing to do with hidden cards."""
        reader, mixed = self._setup.reader, self._state.cards.mixed
        if not (reader.looked or mixed):
            return None
        lines = [self._line, *self._setup.machine.meter.trail]
        return Step(lines, reader.looked, list(reader.places), mixed)

    def learnt(self, step: Step | None) -> int:
        """Who may now know something that they did not."""
        return self._state.cards.learnt | self._by_choice() | (self._by_reads(step) if step else 0)

    def _by_choice(self) -> int:
        """A choice that is seen says something of what the chooser knows, as a bet does."""
        if not (frame := self._asking):
            return 0
        if frame[0] == TOGETHER:
            return EVERYONE if len(frame[2]) + 1 == len(frame[1]) else 0
        seeing = ignorant = 0
        for part in self._answer if type(self._answer) is tuple else (self._answer,):
            seeing |= self._state.cards.known[part.index] if type(part) is Card else EVERYONE
        for known in self._known:
            ignorant |= ~known if known & bit(self._chooser) else 0
        return seeing & ignorant

    def _by_reads(self, step: Step) -> int:
        """What does not happen says as much as what does, so all who did not know a card that
        was read may have learnt of it. But others learn nothing if it only went into the next
        question to the same player: no line that could change the game ran after the read.
        """
        ignorant = 0
        for known in step.looked.values():
            ignorant |= ~known
        if not ignorant or not step.places[0] or self._state.player != self._chooser:
            return ignorant
        acting, after = self._setup.machine.program.acting, step.places[0] + 1
        earlier = [line for line in step.lines[:after] if line in acting]
        since = [*earlier[-1:], *(line for line in step.lines[after:] if line in acting)]
        return ignorant if any(map(acting.get, since[:-1])) else ignorant & bit(self._chooser)
