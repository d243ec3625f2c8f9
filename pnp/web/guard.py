"""Refuses requests that another web site makes through the user's browser."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    """Wraps an app. With `any_host` it accepts any Host header, so the app must check a secret."""

    def __init__(self, app: ASGIApp, *, any_host: bool = False) -> None:
        self._app, self._any_host = app, any_host

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        refusal = PlainTextResponse("pnp answers only its own page, at the address it gave.", 403)
        await (self._app if self._is_ours(scope) else refusal)(scope, receive, send_guarded)

    def _is_ours(self, scope: Scope) -> bool:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        # DNS rebinding: a site may point its own name at this computer.
        if not (self._any_host or LOOPBACK.fullmatch(host)):
            return False
        if headers.get("origin") not in (None, f"http://{host}", f"https://{host}"):
            return False
        to_page = scope.get("method") == "GET" and scope["path"].endswith("/")
        followed_link = to_page and headers.get("sec-fetch-mode") == "navigate"
        return followed_link or headers.get("sec-fetch-site") in (None, "none", "same-origin")
