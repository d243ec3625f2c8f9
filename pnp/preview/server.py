"""Listening on this computer alone, until Ctrl-C."""

import asyncio
import errno
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress

import uvicorn

from pnp.content import Diagnostic, Fault, Project, Source
from pnp.preview.guard import Guard
from pnp.preview.routes import Routes
from pnp.preview.session import Session
from pnp.preview.watch import saves

HOST = "127.0.0.1"


class _Server(uvicorn.Server):
    def __init__(self, session: Session, ready: Callable[[], None]) -> None:
        app = Guard(Routes(session).app())
        super().__init__(
            uvicorn.Config(
                app,
                lifespan="off",
                ws="none",
                log_level="error",
                proxy_headers=False,
            )
        )
        self._session, self._ready, self._stop = session, ready, asyncio.Event()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self._watching = asyncio.create_task(self._watch())
        await super().startup(sockets)
        self._ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._stop.set()
        await self._session.close()  # or uvicorn would wait for open pages to hang up
        await self._watching
        # uvicorn's own time limit would cancel a request that is still drawing, and complain.
        asyncio.get_running_loop().call_later(1, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()

    async def _watch(self) -> None:
        root = self._session.project.root
        try:
            async for files in saves(root, self._stop):
                self._session.saved(files)
        except OSError as error:
            message = f"Cannot watch this folder for saves: {error}."
            hint = "Close programs that watch many files, or set WATCHFILES_FORCE_POLLING=true."
            raise Fault(Diagnostic("cannot-read", Source(str(root)), message, hint)) from None
        finally:
            self.should_exit = True  # a preview that has gone deaf would mislead


def serve(
    project: Project, overrides: Sequence[str], port: int, announce: Callable[[str], None]
) -> None:
    # While one thread draws, the other must still hand out finished pictures promptly.
    sys.setswitchinterval(0.0005)
    with _listen(port) as listener, suppress(KeyboardInterrupt):
        address = f"http://{HOST}:{listener.getsockname()[1]}/"
        _Server(Session(project, overrides), lambda: announce(address)).run([listener])


def _listen(port: int) -> socket.socket:
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        cause = "is in use, perhaps by another pnp serve" if busy else f"is closed to us ({error})"
        hint = "Choose another with --port, or let pnp find a free one with --port 0."
        source, message = Source("--port"), f"Port {port} {cause}."
        raise Fault(Diagnostic("cannot-listen", source, message, hint)) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
