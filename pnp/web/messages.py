"""What passes between a page and its server: files, pictures, requests and news."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.websockets import WebSocket, WebSocketDisconnect

from pnp.typesetting.fonts import TEXT_FONT, Fonts

Json = dict[str, Any]
Model = TypeVar("Model", bound=BaseModel)

_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_PICTURE_HEADERS = {
    "Cache-Control": "private, max-age=86400, immutable",  # its address is a hash of it
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; sandbox"
    ),
}


def page_files(folder: Path) -> dict[str, Path]:
    """A page's own files and the shared ones, by the name that a browser asks for."""
    paths = *(Path(__file__).parent / "page").iterdir(), *folder.iterdir()
    files = {path.name: path for path in paths if path.suffix in _TYPES}
    files[""] = files.pop("index.html")
    files["regular.ttf"] = Fonts().get(TEXT_FONT).path
    files["bold.ttf"] = Fonts().get(TEXT_FONT, bold=True).path
    return files


def file_response(path: Path | None) -> Response:
    if not path:
        raise HTTPException(404)
    return Response(path.read_bytes(), media_type=_TYPES[path.suffix])


def picture_response(svg: str) -> Response:
    return Response(svg, headers=_PICTURE_HEADERS, media_type=_TYPES[".svg"])


async def send_news(socket: WebSocket, messages: AsyncIterator[Json]) -> None:
    """Send each message, until they end or the page is closed.

    An event stream would hold one of the six connections that all a site's tabs must share.
    """
    await socket.accept()
    with suppress(WebSocketDisconnect):
        async for message in messages:
            await socket.send_text(json.dumps(message))


async def read(model: type[Model], request: Request, largest: int) -> Model:
    """Parse a request's JSON body, of at most `largest` bytes."""
    body = b""
    try:
        async for chunk in request.stream():
            if len(body := body + chunk) > largest:
                raise HTTPException(413)
        return model.model_validate_json(body)
    except (ValidationError, ClientDisconnect):
        raise HTTPException(400) from None


class Changes:
    """Wakes every open page after a change. A slow page skips to the latest state."""

    def __init__(self) -> None:
        self.closed = False
        self._next = asyncio.Event()

    def announce(self) -> None:
        self._next.set()
        self._next = asyncio.Event()

    def close(self) -> None:
        self.closed = True
        self.announce()

    async def __aiter__(self) -> AsyncIterator[None]:
        """Yield at once, and again after every change."""
        while not self.closed:
            change = self._next
            yield
            await change.wait()
