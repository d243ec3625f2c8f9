"""The bots of a table. They think in a process of their own, so that no page waits for them."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from pnp.content import Game
from pnp.engine.registry import shared_engine
from pnp.table.match import Match, seat_players
from pnp.workers import Pool


class _Position(NamedTuple):
    """A game so far. A state need not pickle, so the other process plays up to it."""

    seed: int
    choices: list[str]


class _Thinker:
    """Lives in the other process, where it keeps its own copy of the match."""

    def __init__(self, game: Game, names: Sequence[str]) -> None:
        self._game, self._names = game, names
        self._match: Match | None = None

    def __call__(self, position: _Position | None) -> str:
        """The name of the bot's choice. With no position, it only loads the game."""
        seed, choices = position or _Position(0, [])
        match = self._match
        if not match or (match.seed, match.choices) != (seed, choices[: len(match.choices)]):
            seating = (
                match.seating if match else seat_players(shared_engine(self._game), self._names)
            )
            match = self._match = Match(seating, seed)
        for name in choices[len(match.choices) :]:
            match.choose_named(name)
        return match.ask_bot().name if position else ""


class Bots:
    def __init__(self, pool: Pool[_Position | None, str]) -> None:
        self._pool = pool
        pool.submit(None)  # starts the process now, before the server has sockets or threads

    async def choose(self, match: Match) -> str:
        """The name of the action that the bot to move takes."""
        return await asyncio.wrap_future(self._pool.submit(_Position(match.seed, match.choices[:])))


@contextmanager
def thinking(match: Match) -> Iterator[Bots]:
    with Pool(_Thinker(match.engine.game, match.seating.names), jobs=1) as pool:
        yield Bots(pool)
