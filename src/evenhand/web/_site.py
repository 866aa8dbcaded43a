"""What all of our servers have: the guard, the pages' files, and a socket for each page."""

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
from evenhand.web._outbox import REFUSED, Outbox
from evenhand.web._record_routes import record_routes, replay_routes

MAX_PAGES = 8
MAX_MESSAGES_A_SECOND = 500
STATIC = Path(__file__).parent / "static"


class Visitor(Protocol):
    """The server's side of one open page."""

    outbox: Outbox

    async def run(self) -> None: ...

    async def receive(self, message: str | bytes) -> None: ...


def bare_site(host: str | None = None) -> FastAPI:
    """`host` is the name by which other machines reach it, if they may."""
    # Windows takes this from the registry, where it is often text/plain, and browsers then refuse modules.
    mimetypes.add_type("text/javascript", ".js")
    site = FastAPI(openapi_url=None)
    site.add_middleware(OwnPagesOnly, host=host)
    site.mount("/_static", StaticFiles(directory=STATIC))

    @site.exception_handler(EvenhandError)
    def refuse(_: Request, error: EvenhandError) -> HTMLResponse:
        return HTMLResponse(notice_page(str(error), []), 404 if isinstance(error, InputError) else 500)

    return site


def records_site(store: Store) -> FastAPI:
    site = bare_site()
    site.include_router(record_routes(store))
    site.include_router(replay_routes(store, STATIC / "index.html"))
    return site


def create_site(home: str, new_visit: Callable[[], Visitor], store: Store) -> FastAPI:
    """One page, with the players' records beside it."""
    add_page(site := records_site(store), "", home, new_visit)
    return site


def add_page(site: FastAPI, path: str, file: str, new_visit: Callable[[], Visitor]) -> None:
    places = asyncio.Semaphore(MAX_PAGES)

    @site.get(path or "/")
    def index() -> FileResponse:
        return FileResponse(STATIC / file)

    @site.websocket(f"{path}/_socket")
    async def socket(page: WebSocket) -> None:
        await page.accept()
        if places.locked():
            await page.close(REFUSED, f"Evenhand is open in {MAX_PAGES} other tabs. Close one, and reload.")
            return
        async with places:
            await converse(page, new_visit())


async def converse(page: WebSocket, visit: Visitor) -> None:
    """Until the socket closes."""
    async with asyncio.TaskGroup() as tasks:
        running = [tasks.create_task(visit.run()), tasks.create_task(_send(visit, page))]
        await _receive(visit, page)
        for task in running:
            task.cancel()


async def _send(visit: Visitor, page: WebSocket) -> None:
    # Starlette raises RuntimeError for a message that follows the close.
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        while view := await visit.outbox.take():
            await page.send_json(view)
        await page.close(*visit.outbox.farewell or ())


async def _receive(visit: Visitor, page: WebSocket) -> None:
    second, count = 0, 0
    while (message := await page.receive())["type"] == "websocket.receive":
        now = int(time.monotonic())
        second, count = now, count + 1 if now == second else 1
        if count > MAX_MESSAGES_A_SECOND:
            await page.close(REFUSED, f"Over {MAX_MESSAGES_A_SECOND} messages a second. Reload the page.")
            return
        await visit.receive(message.get("bytes") or message.get("text") or "")
