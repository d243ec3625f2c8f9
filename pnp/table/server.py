"""Serving a table: a link for the host, and one for each guest."""

import asyncio
import socket
from collections.abc import Callable, Sequence
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple

from pnp.content import Fault
from pnp.engine.human import GUEST, HUMAN
from pnp.table.art import Art
from pnp.table.bots import thinking
from pnp.table.frames import Framer
from pnp.table.match import Match
from pnp.table.room import Room
from pnp.table.routes import Routes
from pnp.table.screen import Link
from pnp.table.storage import Keys, Storage
from pnp.web.guard import LOOPBACK, Guard
from pnp.web.server import listen, run

PORT = 8001


class Invitation(NamedTuple):
    address: str
    players: list[str]


def serve(
    match: Match,
    storage: Storage,
    resumed: bool,
    host: str,
    port: int | None,
    announce: Callable[[Sequence[Invitation]], None],
    report: Callable[[Fault], None],
) -> None:
    """A game that is `resumed` keeps its links, so that open pages find it again."""
    engine, names = match.engine, match.seating.names
    groups = [tuple(seat for seat, name in enumerate(names) if name == HUMAN)]
    groups += [(seat,) for seat, name in enumerate(names) if name == GUEST]
    art = Art(engine)
    art.draw_all()
    keys = saved = storage.keys() if resumed else None
    if not keys or len(keys.secrets) != len(groups):
        keys = Keys.new(PORT, len(groups))
    links = [
        Link(secret, seats, seats is groups[0], Framer(engine, art, names))
        for secret, seats in zip(keys.secrets, groups, strict=True)
    ]
    seated = engine.seating(match.state)

    async def play(stop: asyncio.Event) -> None:
        announce(
            [
                Invitation(f"{origin}/{link.secret}/", [seated[seat].name for seat in link.seats])
                for link in links
            ]
        )
        tasks = asyncio.create_task(room.play_bots()), asyncio.create_task(stop.wait())
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        room.changes.close()
        done.pop().result()

    with (
        suppress(KeyboardInterrupt),
        thinking(match.seating) as bots,
        _listen(port, saved.port if saved else None, host) as listener,
    ):
        address, keys.port, *_ = listener.getsockname()
        name = socket.gethostname() if ip_address(address).is_unspecified else host
        origin = f"http://[{name}]:{keys.port}" if ":" in name else f"http://{name}:{keys.port}"
        if not resumed:
            storage.set_aside()
        storage.save(match.record())
        storage.save_keys(keys)
        room = Room(match, bots, storage, report)
        app = Guard(Routes(room, art, links).app(), any_host=not LOOPBACK.fullmatch(host))
        run(app, listener, play)


def _listen(asked: int | None, saved: int | None, host: str) -> socket.socket:
    """On the port asked for. Failing that, or for port 0, a resumed game goes back to its own."""
    if saved and asked == 0:
        with suppress(Fault):
            return listen(saved, host)
    return listen((saved or PORT) if asked is None else asked, host)
