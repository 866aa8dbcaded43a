"""The routes of any of our servers: its page's files, its one socket, and the records."""

import asyncio
import contextlib
import mimetypes
import time
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from fastapi import FastAPI, Request, WebSocket, WebSocketDisconnect
from fastapi.responses import FileResponse, HTMLResponse
from fastapi.staticfiles import StaticFiles

from evenhand._errors import EvenhandError, InputError
from evenhand.report._pages import notice_page
from evenhand.store._store import Store
from evenhand.web._guard import OwnPagesOnly
from evenhand.web._outbox import Outbox
from evenhand.web._record_routes import record_routes, replay_routes

MAX_PAGES = 8
MAX_MESSAGES_A_SECOND = 500
_REFUSED = 4000  # A close code of our own. The page shows the reason, and does not reconnect.
_STATIC = Path(__file__).parent / "static"


class Visitor(Protocol):
    """The server's side of one open page."""

    outbox: Outbox

    async def run(self) -> None: ...

    async def receive(self, message: str | bytes) -> None: ...


def create_site(home: str, new_visit: Callable[[], Visitor], store: Store) -> FastAPI:
    # Windows takes this from the registry, where it is often text/plain, and browsers then refuse modules.
    mimetypes.add_type("text/javascript", ".js")
    app = FastAPI(openapi_url=None)
    app.add_middleware(OwnPagesOnly)
    places = asyncio.Semaphore(MAX_PAGES)

    @app.websocket("/_socket")
    async def socket(page: WebSocket) -> None:
        await page.accept()
        if places.locked():
            await page.close(_REFUSED, f"Evenhand is open in {MAX_PAGES} other tabs. Close one, and reload.")
            return
        async with places, asyncio.TaskGroup() as tasks:
            visit = new_visit()
            running = [tasks.create_task(visit.run()), tasks.create_task(_send(visit, page))]
            await _receive(visit, page)
            for task in running:
                task.cancel()

    @app.get("/")
    def index() -> FileResponse:
        return FileResponse(_STATIC / home)

    @app.exception_handler(EvenhandError)
    def refuse(_: Request, error: EvenhandError) -> HTMLResponse:
        return HTMLResponse(notice_page(str(error), []), 404 if isinstance(error, InputError) else 500)

    app.include_router(record_routes(store))
    app.include_router(replay_routes(store, _STATIC / "index.html"))
    app.mount("/_static", StaticFiles(directory=_STATIC))
    return app


async def _send(visit: Visitor, page: WebSocket) -> None:
    # Starlette raises RuntimeError for a message that follows the close.
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await page.send_json(await visit.outbox.take())


async def _receive(visit: Visitor, page: WebSocket) -> None:
    second, count = 0, 0
    while (message := await page.receive())["type"] == "websocket.receive":
        now = int(time.monotonic())
        second, count = now, count + 1 if now == second else 1
        if count > MAX_MESSAGES_A_SECOND:
            await page.close(_REFUSED, f"Over {MAX_MESSAGES_A_SECOND} messages a second. Reload the page.")
            return
        await visit.receive(message.get("bytes") or message.get("text") or "")
