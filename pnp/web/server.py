"""Opens a port, and runs an app on it until Ctrl-C."""

import asyncio
import errno
import socket
from collections.abc import Callable, Coroutine

import uvicorn
from starlette.types import ASGIApp

from pnp.content import Diagnostic, Fault, Source

HOST = "127.0.0.1"

Companion = Callable[[asyncio.Event], Coroutine[None, None, None]]
"""A task that runs beside the server. When the event is set, it must end the app's streams."""


def listen(port: int, host: str = HOST) -> socket.socket:
    try:
        family, *_ = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server((host, port), family=family)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None)
        option, hint = "--port", "Choose another with --port, or let pnp find one with --port 0."
        if number == errno.EADDRINUSE:
            message = f"Port {port} is in use, perhaps by another pnp."
        elif number == errno.EACCES or host == HOST:
            message = f"Port {port} cannot be used ({error})."
        else:
            option, message = "--host", f"'{host}' is not an address of this computer."
            hint = "Give its address on your network, or 0.0.0.0 for all that it has."
        raise Fault(Diagnostic("cannot-listen", Source(option), message, hint)) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(app: ASGIApp, listener: socket.socket, companion: Companion) -> None:
    """Serve the app until Ctrl-C, or until the companion fails. Either is raised."""
    _Server(app, companion).run([listener])


class _Server(uvicorn.Server):
    def __init__(self, app: ASGIApp, companion: Companion) -> None:
        super().__init__(
            uvicorn.Config(
                app,
                lifespan="off",
                ws="websockets-sansio",
                ws_max_size=1000,
                log_level="error",
                proxy_headers=False,
            )
        )
        self._companion, self._stop = companion, asyncio.Event()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._task = asyncio.create_task(self._companion(self._stop))
        self._task.add_done_callback(lambda _: setattr(self, "should_exit", True))

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._stop.set()
        await asyncio.wait([self._task])
        # uvicorn's own time limit would cancel a request that is still drawing, and complain.
        asyncio.get_running_loop().call_later(1, self._hang_up)
        await super().shutdown(sockets)
        self._task.result()

    def _hang_up(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()
