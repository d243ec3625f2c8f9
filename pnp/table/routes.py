"""The table's HTTP routes. They are private: the page and the routes change together.

Every address begins with a link's secret, and none names a file of the project.
"""

import asyncio
from collections.abc import Sequence
from pathlib import Path
from secrets import compare_digest
from typing import Literal

from pydantic import BaseModel
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from pnp.content import Fault
from pnp.table.art import Art
from pnp.table.room import Room
from pnp.table.screen import Link, Screen
from pnp.web.messages import file_response, page_files, picture_response, read, send_news

PAGE = Path(__file__).parent / "page"
_LARGEST = 1000  # bytes in a request


class Click(BaseModel, strict=True):
    moment: str
    choice: int | Literal["undo", "again"]


class Routes:
    def __init__(self, room: Room, art: Art, links: Sequence[Link]) -> None:
        self._room, self._art, self._links = room, art, links
        self._files = page_files(PAGE)

    def app(self) -> Starlette:
        return Starlette(
            routes=[
                Route("/", self.file),
                WebSocketRoute("/{secret}/news", self.news),
                Route("/{secret}/click", self.click, methods=["POST"]),
                Route("/{secret}/rulebook", self.rulebook),
                Route("/{secret}/pictures/{key}.svg", self.picture),
                Route("/{secret}/{name:path}", self.file),
            ]
        )

    def _link(self, request: HTTPConnection) -> Link:
        given = request.path_params.get("secret", "").encode()
        for link in self._links:
            if compare_digest(link.secret.encode(), given):
                return link
        raise HTTPException(403, "This is not a seat's link. Ask the host for the whole of yours.")

    async def file(self, request: Request) -> Response:
        self._link(request)
        return file_response(self._files.get(request.path_params["name"]))

    async def news(self, socket: WebSocket) -> None:
        link = self._link(socket)
        seat = {str(seat): seat for seat in link.seats}.get(socket.query_params.get("seat", ""))
        await send_news(socket, Screen(self._room, link, seat).news())

    async def click(self, request: Request) -> Response:
        link, room = self._link(request), self._room
        click = await read(Click, request, _LARGEST)
        if click.moment != room.moment:
            done = False
        elif click.choice == "undo":
            done = room.undo(link.seats)
        elif click.choice == "again":
            if done := link.is_host:
                room.start_again()
        else:
            done = room.choose(link.seats, click.choice)
        return Response(status_code=204 if done else 409)

    async def rulebook(self, request: Request) -> Response:
        link = self._link(request)
        try:
            pages = self._art.rulebook()
        except Fault:
            raise HTTPException(422) from None
        link.framer.shown.update(pages)
        return JSONResponse(pages)

    async def picture(self, request: Request) -> Response:
        """A picture that this link has been shown. Serving others would confirm a guess."""
        key = request.path_params["key"]
        if key not in self._link(request).framer.shown:
            raise HTTPException(404)
        try:
            return picture_response(await asyncio.to_thread(self._art.svg, key))
        except Fault:  # a bitmap's file has changed since the table began
            raise HTTPException(404) from None
