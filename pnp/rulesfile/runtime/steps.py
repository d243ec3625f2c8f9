"""Who may have learnt something by one step of the rules, from a choice to the next."""

from functools import reduce
from operator import and_
from typing import Any

from pnp.rulesfile.runtime.pieces import EVERYONE, Card, bit
from pnp.rulesfile.runtime.position_data import PositionData
from pnp.rulesfile.runtime.setup import Setup
from pnp.rulesfile.runtime.verbs import TOGETHER


class Step:
    """Begun just before a step, and read just after it."""

    def __init__(self, setup: Setup, state: PositionData, line: int, answer: Any) -> None:
        state.cards.learnt = 0
        self._setup, self._state, self._line, self._answer = setup, state, line, answer
        self._chooser, self._known = state.player, state.cards.known[:]
        self._asking = state.stack[-1] if len(state.offer) > 1 else None  # if there was a choice

    def learnt(self) -> int:
        """Who may now know something that they did not."""
        return self._state.cards.learnt | self._by_choice() | self._by_reads()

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

    def _by_reads(self) -> int:
        """All who did not know a card that was read: what did not happen may tell them of it.

        But the others learn nothing if it only went into the next question to the same player, so
        that no line which could change the game ran after the read.
        """
        reader, machine = self._setup.reader, self._setup.machine
        ignorant, first = ~reduce(and_, reader.looked.values(), EVERYONE), reader.first_look
        if not (ignorant and first) or self._state.player != self._chooser:
            return ignorant
        acting, lines = machine.program.acting, [self._line, *machine.meter.trail]
        earlier = [line for line in lines[: first + 1] if line in acting]
        since = [*earlier[-1:], *(line for line in lines[first + 1 :] if line in acting)]
        return ignorant & (EVERYONE if any(map(acting.get, since[:-1])) else bit(self._chooser))
