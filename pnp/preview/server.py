"""Serves the preview to this computer alone, and tells it of each save."""

import asyncio
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress

from pnp.content import Diagnostic, Fault, Project, Source
from pnp.preview.routes import Routes
from pnp.preview.session import Session
from pnp.preview.watch import saves
from pnp.web.guard import Guard
from pnp.web.server import HOST, listen, run


def serve(
    project: Project,
    overrides: Sequence[str],
    language: str,
    port: int,
    announce: Callable[[str], None],
) -> None:
    # While one thread draws, the other must still hand out finished pictures promptly.
    sys.setswitchinterval(0.0005)
    session = Session(project, overrides, language)

    async def watch(stop: asyncio.Event) -> None:
        # Called once the watch below is in place, so that no save can come before it.
        asyncio.get_running_loop().call_soon(announce, f"http://{HOST}:{port}/")
        try:
            async for _ in saves(project.root, stop):
                session.saved()
        except OSError as error:  # a preview that missed saves would mislead
            message = f"Cannot watch this folder for saves: {error}."
            hint = "Close programs that watch many files, or set WATCHFILES_FORCE_POLLING=true."
            source = Source(str(project.root))
            raise Fault(Diagnostic("cannot-read", source, message, hint)) from None
        finally:
            await session.close()

    with suppress(KeyboardInterrupt), listen(port) as listener:
        port = listener.getsockname()[1]
        run(Guard(Routes(session).app()), listener, watch)
