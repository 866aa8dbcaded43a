"""Keeping other sites' pages away from the server, although the browser can reach both."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_OWN_NAMES = ("127.0.0.1", "localhost")
_POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'"
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # A study's addresses are secrets.
}
STATIC_PATH = "/_web/"


class OwnPagesOnly:
    def __init__(self, app: ASGIApp, host: str | None = None) -> None:
        """With a `host`, the server speaks TLS and answers to that name alone."""
        self._app = app
        self._scheme = "https" if host else "http"
        self._names = (host,) if host else _OWN_NAMES

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in {**_HEADERS, "Cache-Control": _caching(scope["path"])}.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        headers = Headers(scope=scope)
        host = headers.get("host", "")
        own_origin = f"{self._scheme}://{host}"
        if host.partition(":")[0].lower() in self._names and headers.get("origin", own_origin) == own_origin:
            await self._app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})  # Before it is accepted, this answers 403.
        else:
            refusal = PlainTextResponse(
                "Evenhand answers only its own pages, at the address that it printed.", 403
            )
            await refusal(scope, receive, send)


def _caching(path: str) -> str:
    """Whatever is not a script, a style or an icon may hold personal data, so no browser may keep it.

    A kept script is checked each time: it must never be older than the server that it talks to.
    """
    return "no-cache" if path.startswith(STATIC_PATH) else "no-store"
