"""What one step of the rules, from a choice to the next, did with hidden cards, and who learnt."""

from collections.abc import Collection, Mapping
from functools import reduce
from operator import and_
from typing import Any, NamedTuple

from pnp.rulesfile.language.expressions import BRANCH
from pnp.rulesfile.runtime.pieces import EVERYONE, Card, bit
from pnp.rulesfile.runtime.position_data import PositionData
from pnp.rulesfile.runtime.setup import Setup
from pnp.rulesfile.runtime.verbs import TOGETHER


class Step(NamedTuple):
    lines: list[int]  # and branches, as they ran, beginning with the line that had asked
    looked: Mapping[Card, int]  # the hidden cards that were read, and who knew each
    unshuffled: Collection[Card]  # those of them that were not shuffled afterwards
    reading: list[int]  # the lines that read them
    ignorant: int  # who did not know one of them
    mixed: bool  # cards or dice were mixed out of someone's sight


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
        reading = [lines[place] % BRANCH for place in reader.moments]
        ignorant = ~reduce(and_, reader.looked.values(), EVERYONE)
        return Step(lines, {**reader.looked}, {*reader.unshuffled}, reading, ignorant, mixed)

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
        """All who did not know a card that was read: what did not happen may tell them of it.

        But the others learn nothing if it only went into the next question to the same player, so
        that no line which could change the game ran after the read.
        """
        first = next(iter(self._setup.reader.moments), 0)
        if not first or self._state.player != self._chooser:
            return step.ignorant
        acting = self._setup.machine.program.acting
        earlier = [line for line in step.lines[: first + 1] if line in acting]
        since = [*earlier[-1:], *(line for line in step.lines[first + 1 :] if line in acting)]
        return step.ignorant & (
            EVERYONE if any(map(acting.get, since[:-1])) else bit(self._chooser)
        )
