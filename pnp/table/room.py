"""A match being played: the people's clicks, the bots' replies, and the record as it goes."""

import secrets
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from pnp.content import Fault
from pnp.table.bots import Bots
from pnp.table.knowledge import undo_point
from pnp.table.match import Match
from pnp.table.storage import Storage
from pnp.web.messages import Changes


def new_seed() -> int:
    """A seed too large to be found by trying them all against the dice already seen."""
    return secrets.randbits(53)  # as many as any reader of JSON keeps


class Earlier(NamedTuple):
    """The game before this one, and the file that it is kept in."""

    match: Match
    path: Path | None


class Room:
    """`moment` names the present position, so that a click meant for another does nothing.

    `game` names the game, through any undo. All of this runs in one thread, since an engine need
    not be safe for two.
    """

    def __init__(
        self, match: Match, bots: Bots, storage: Storage, report: Callable[[Fault], None]
    ) -> None:
        self.match, self.bots, self.changes = match, bots, Changes()
        self.moment, self.game = secrets.token_hex(8), secrets.token_hex(8)
        self.earlier: Earlier | None = None
        self.failed = self.unsaved = False
        self._storage, self._report = storage, report

    def chooser(self, seats: Collection[int]) -> int | None:
        """The one of `seats` whose choice is awaited."""
        seat = self.match.state.player
        return seat if self.match.options and not self.failed and seat in seats else None

    def choose(self, seats: Collection[int], option: int) -> bool:
        if self.chooser(seats) is None or not 0 <= option < len(self.match.options):
            return False
        with self._changing():
            self.match.choose(self.match.options[option])
            self._save()
        return True

    def undo(self, seats: Collection[int]) -> bool:
        if self.failed or (move := undo_point(self.match, seats)) is None:
            return False
        with self._changing():
            self.match = self.match.before(move)
            self._save()
        return True

    def start_again(self) -> None:
        with self._changing():
            match = Match(self.match.seating, new_seed())
            self.earlier = Earlier(self.match, self._storage.set_aside())
            self.match, self.failed, self.game = match, False, secrets.token_hex(8)
            self._save()

    async def play_bots(self) -> None:
        async for _ in self.changes:
            if self.match.awaits_bot and not self.failed:
                with self.guarding():
                    await self._play_bot()

    async def _play_bot(self) -> None:
        moment = self.moment
        name = await self.bots.choose(self.match)
        if moment == self.moment:  # or the host began a new game meanwhile
            with self._changing():
                self.match.choose_named(name)
                if not self.match.awaits_bot:
                    self._save()

    @contextmanager
    def guarding(self) -> Iterator[None]:
        """Stop the game at a fault in the rules. Its text may name a card, so no page gets it."""
        try:
            yield
        except Fault as fault:
            if not self.failed:
                self._report(fault)
                self.failed = True
                self.changes.announce()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self.guarding():
            yield
        self.moment = secrets.token_hex(8)
        self.changes.announce()

    def _save(self) -> None:
        """Save the record. If that fails, report it once and play on."""
        try:
            self._storage.save(self.match.record())
            self.unsaved = False
        except Fault as fault:
            if not self.unsaved:
                self._report(fault)
            self.unsaved = True
