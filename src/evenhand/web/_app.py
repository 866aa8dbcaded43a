"""The routes: the page's files, its one socket, and the records."""

import asyncio
import contextlib
import mimetypes
import time
from pathlib import Path

from fastapi import FastAPI, Request, WebSocket, WebSocketDisconnect
from fastapi.responses import FileResponse, HTMLResponse
from fastapi.staticfiles import StaticFiles

from evenhand._errors import EvenhandError, InputError
from evenhand.report._pages import notice_page
from evenhand.web._guard import OwnPagesOnly
from evenhand.web._record_routes import record_routes, replay_routes
from evenhand.web._venue import Venue
from evenhand.web._visit import Visit

MAX_PAGES = 8
MAX_MESSAGES_A_SECOND = 500
_REFUSED = 4000  # A close code of our own. The page shows the reason, and does not reconnect.
_STATIC = Path(__file__).parent / "static"


def create_app(venue: Venue) -> FastAPI:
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
            visit = Visit(venue)
            running = [tasks.create_task(visit.run()), tasks.create_task(_send(visit, page))]
            await _receive(visit, page)
            for task in running:
                task.cancel()

    @app.get("/")
    def index() -> FileResponse:
        return FileResponse(_STATIC / "index.html")

    @app.exception_handler(EvenhandError)
    def refuse(_: Request, error: EvenhandError) -> HTMLResponse:
        return HTMLResponse(notice_page(str(error), []), 404 if isinstance(error, InputError) else 500)

    app.include_router(record_routes(venue.store))
    app.include_router(replay_routes(venue.store, _STATIC / "index.html"))
    app.mount("/_static", StaticFiles(directory=_STATIC))
    return app


async def _send(visit: Visit, page: WebSocket) -> None:
    # Starlette raises RuntimeError for a message that follows the close.
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await page.send_json(await visit.outbox.take())


async def _receive(visit: Visit, page: WebSocket) -> None:
    second, count = 0, 0
    while (message := await page.receive())["type"] == "websocket.receive":
        now = int(time.monotonic())
        second, count = now, count + 1 if now == second else 1
        if count > MAX_MESSAGES_A_SECOND:
            await page.close(_REFUSED, f"Over {MAX_MESSAGES_A_SECOND} messages a second. Reload the page.")
            return
        await visit.receive(message.get("bytes") or message.get("text") or "")
