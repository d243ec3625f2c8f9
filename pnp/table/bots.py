"""The bots of a table. They think in a process of their own, so that no page waits for them.

A bot that teaches itself starts after a few seconds' training, and learns the rest during play.
"""

import asyncio
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from threading import Thread
from typing import NamedTuple

from pnp.content import Fault
from pnp.engine import BRIEF, Seating
from pnp.engine.registry import shared_engine
from pnp.table.match import Match, seat_players
from pnp.workers import Pool

LEARNING = "The bots are still learning this game. They play weakly for the first few minutes."
_TOO_SLOW = "This game is too slow for the bots to learn well, so they play weakly."
_FAULTY = "The bots met a fault in the rules as they learnt, so they play weakly. Run pnp check."


def must_learn(seating: Seating) -> bool:
    engine = seating.engine
    return seating.learns and engine.training.length > BRIEF.length and not engine.has_learnt()


class _Position(NamedTuple):
    """A game so far. A state need not pickle, so the other process plays up to it."""

    seed: int
    choices: list[str]


class _Reply(NamedTuple):
    action: str  # its name
    notice: str


class _Thinker:
    """Lives in the other process, where it keeps its own copy of the match."""

    def __init__(self, seating: Seating) -> None:
        self._game, self._names = seating.engine.game, seating.names
        self._training = seating.engine.training
        self._seating: Seating | None = None
        self._match: Match | None = None
        self._notice = ""

    def __call__(self, position: _Position | None) -> _Reply | None:
        """With no position, it only gets ready."""
        seating = self._seating or self._seat()
        if not position:
            return None
        seed, choices = position
        match = self._match
        if not match or (match.seed, match.choices) != (seed, choices[: len(match.choices)]):
            match = self._match = Match(seating, seed)
        for name in choices[len(match.choices) :]:
            match.choose_named(name)
        match.seating = seating  # the bots may have finished learning
        return _Reply(match.ask_bot().name, self._notice)

    def _seat(self) -> Seating:
        engine = shared_engine(self._game, self._training)
        seating = seat_players(engine, self._names)
        if not must_learn(seating):
            self._take(seating)
            return seating
        brief = seat_players(engine.taught(BRIEF), self._names)
        brief.teach()  # on every core, since the players may be waiting
        self._seating, self._notice = brief, LEARNING
        Thread(target=self._learn, args=[seating], daemon=True).start()
        return brief

    def _learn(self, seating: Seating) -> None:
        try:
            self._take(seating)
        except Fault:
            self._notice = _FAULTY

    def _take(self, seating: Seating) -> None:
        """Play with these bots from now on. They learn on one core, to keep the pages quick."""
        learnt = seating.teach(jobs=1)
        self._seating, self._notice = seating, _TOO_SLOW if learnt and not learnt.enough else ""


class Bots:
    """`notice` tells the players if the bots are weak, and why."""

    def __init__(self, pool: Pool[_Position | None, _Reply | None], notice: str) -> None:
        self._pool, self.notice = pool, notice
        pool.submit(None)  # starts the process now, before the server has sockets or threads

    async def choose(self, match: Match) -> str:
        """The name of the action that the bot to move takes."""
        position = _Position(match.seed, match.choices[:])
        try:
            reply = await asyncio.wrap_future(self._pool.submit(position))
        except BrokenExecutor:  # the system killed the process, as it does when memory runs out
            raise MemoryError from None
        assert reply
        self.notice = reply.notice
        return reply.action


@contextmanager
def thinking(seating: Seating) -> Iterator[Bots]:
    with Pool(_Thinker(seating), jobs=1) as pool:
        yield Bots(pool, LEARNING if must_learn(seating) else "")
