"""The preview's HTTP routes. They are private: the page and the routes change together.

No route reads a path from a request, so no file of the project, or beyond it, can be fetched.
"""

import asyncio
import json
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from pnp.content import Fault
from pnp.press.imposition.layout import Layout
from pnp.preview.problems import problem
from pnp.preview.proofs import Superseded, kept_svg
from pnp.preview.session import ProofRequest, Session
from pnp.publish.pdf import PrintOptions, build_pdfs
from pnp.web.messages import Json, file_response, page_files, picture_response, read, send_news

_PAGE = Path(__file__).parent / "page"
_LARGEST = 1_000_000  # bytes: a request names every piece in view


class PdfRequest(ProofRequest):
    paper: Literal["a4", "letter"]
    layout: Layout


class Routes:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._files = page_files(_PAGE)
        self._pdfs: dict[str, bytes] = {}
        self._printing = asyncio.Lock()

    def app(self) -> Starlette:
        return Starlette(
            routes=[
                *(Route(f"/{name}", self.file) for name in self._files),
                WebSocketRoute("/news", self.news),
                Route("/proofs", self.proofs, methods=["POST"]),
                Route("/pictures/{key}.svg", self.picture),
                Route("/pdfs", self.make_pdfs, methods=["POST"]),
                Route("/pdfs/{name}", self.pdf),
            ]
        )

    async def file(self, request: Request) -> Response:
        return file_response(self._files.get(request.url.path[1:]))

    async def news(self, socket: WebSocket) -> None:
        await send_news(socket, self._session.news())

    async def proofs(self, request: Request) -> Response:
        asked = await read(ProofRequest, request, _LARGEST)
        lines = (f"{json.dumps(each)}\n" async for each in self._session.proof(asked))
        return StreamingResponse(lines, media_type="application/x-ndjson")

    async def picture(self, request: Request) -> Response:
        def unknown() -> str:
            raise HTTPException(404)

        key = request.path_params["key"]
        proof = self._session.find(key)
        try:
            draw = proof.svg if proof else partial(kept_svg, key, unknown)
            return picture_response(await asyncio.to_thread(draw))
        except Fault:  # its art has been saved again since, and another proof is on its way
            raise HTTPException(404) from None

    async def make_pdfs(self, request: Request) -> Response:
        asked = await read(PdfRequest, request, _LARGEST)
        try:
            async with self._printing:
                return JSONResponse({"files": await asyncio.to_thread(self._print, asked)})
        except Fault as fault:
            errors = [problem(each) for each in fault.diagnostics if each.severity == "error"]
            return JSONResponse({"problems": errors}, 422)
        except Superseded:
            raise HTTPException(503) from None

    def _print(self, asked: PdfRequest) -> list[Json]:
        """Make the files of `pnp pdf` in memory, since the preview writes nothing to a project."""

        def stop_if_closed(done: int, total: int) -> None:
            if self._session.changes.closed:
                raise Superseded

        game = self._session.load(self._session.view(asked))
        custom = bool(game.overrides)
        options = PrintOptions((asked.paper,), asked.layout, ink=asked.ink, custom=custom)
        with TemporaryDirectory() as folder:
            files = build_pdfs(game, options, Path(folder), stop_if_closed).files
            self._pdfs.update({file.path.name: file.path.read_bytes() for file in files})
        return [{"name": f.path.name, "sheets": f.sheets, "duplex": f.duplex} for f in files]

    async def pdf(self, request: Request) -> Response:
        if not (data := self._pdfs.get(request.path_params["name"])):
            raise HTTPException(404)
        return Response(
            data, headers={"Content-Disposition": "attachment"}, media_type="application/pdf"
        )
