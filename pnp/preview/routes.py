"""What the page asks for. Private: the page and these routes change together.

No route reads a path from a request, so no file of the project, or beyond it, can be fetched.
"""

import asyncio
import json
from collections.abc import AsyncIterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, TypeVar

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from pnp.content import Fault
from pnp.press.imposition.layout import Layout
from pnp.preview.catalogue import Json, problem
from pnp.preview.proofs import Superseded
from pnp.preview.session import ProofRequest, Session
from pnp.publish.pdf import PrintOptions, build_pdfs
from pnp.typesetting.fonts import TEXT_FONT, Fonts

_PAGE = Path(__file__).parent / "page"
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_PICTURE_HEADERS = {
    "Cache-Control": "private, max-age=86400, immutable",  # its name is its digest
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; sandbox"
    ),
}


class PdfRequest(ProofRequest):
    paper: Literal["a4", "letter"]
    layout: Layout


Asked = TypeVar("Asked", bound=ProofRequest)


class Routes:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._files = {f"/{path.name}": path for path in _PAGE.iterdir() if path.suffix in _TYPES}
        self._files["/"] = self._files.pop("/index.html")
        self._files["/regular.ttf"] = Fonts().get(TEXT_FONT).path
        self._files["/bold.ttf"] = Fonts().get(TEXT_FONT, bold=True).path
        self._pdfs: dict[str, bytes] = {}
        self._printing = asyncio.Lock()

    def app(self) -> Starlette:
        return Starlette(
            routes=[
                *(Route(url, self.file) for url in self._files),
                Route("/news", self.news),
                Route("/proofs", self.proofs, methods=["POST"]),
                Route("/pictures/{key}.svg", self.picture),
                Route("/pdfs", self.make_pdfs, methods=["POST"]),
                Route("/pdfs/{name}", self.pdf),
            ]
        )

    async def file(self, request: Request) -> Response:
        path = self._files[request.url.path]
        return Response(path.read_bytes(), media_type=_TYPES.get(path.suffix, "font/ttf"))

    async def news(self, request: Request) -> Response:
        events = _lines(self._session.news(), "retry: 500\ndata: {}\n\n")
        return StreamingResponse(events, media_type="text/event-stream")

    async def proofs(self, request: Request) -> Response:
        asked = await _read(ProofRequest, request)
        lines = _lines(self._session.proof(asked), "{}\n")
        return StreamingResponse(lines, media_type="application/x-ndjson")

    async def picture(self, request: Request) -> Response:
        if not (picture := self._session.proofs.get(request.path_params["key"])):
            raise HTTPException(404)
        return Response(picture.svg(), headers=_PICTURE_HEADERS, media_type=_TYPES[".svg"])

    async def make_pdfs(self, request: Request) -> Response:
        asked = await _read(PdfRequest, request)
        try:
            async with self._printing:
                return JSONResponse({"files": await asyncio.to_thread(self._print, asked)})
        except Fault as fault:
            errors = [problem(each) for each in fault.diagnostics if each.severity == "error"]
            return JSONResponse({"problems": errors}, 422)
        except Superseded:
            raise HTTPException(503) from None

    def _print(self, asked: PdfRequest) -> list[Json]:
        """The files of `pnp pdf`, kept in memory, since the preview writes nothing to a project."""

        def carry_on(done: int, total: int) -> None:
            if self._session.closed:
                raise Superseded

        game = self._session.load(asked.game)
        custom = bool(game.overrides)
        options = PrintOptions((asked.paper,), asked.layout, ink=asked.ink, custom=custom)
        with TemporaryDirectory() as folder:
            files = build_pdfs(game, options, Path(folder), carry_on).files
            self._pdfs.update({file.path.name: file.path.read_bytes() for file in files})
        return [{"name": f.path.name, "sheets": f.sheets, "duplex": f.duplex} for f in files]

    async def pdf(self, request: Request) -> Response:
        if not (data := self._pdfs.get(request.path_params["name"])):
            raise HTTPException(404)
        return Response(
            data, headers={"Content-Disposition": "attachment"}, media_type="application/pdf"
        )


async def _read(model: type[Asked], request: Request) -> Asked:
    try:
        return model.model_validate_json(await request.body())
    except ValidationError:
        raise HTTPException(400) from None


async def _lines(messages: AsyncIterator[Json], form: str) -> AsyncIterator[str]:
    async for message in messages:
        yield form.format(json.dumps(message))
