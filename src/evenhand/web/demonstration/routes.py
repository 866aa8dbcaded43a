"""The demonstration's page is the replay viewer, with captions."""

from collections.abc import Callable

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, JSONResponse

from evenhand.web.play import PLAY_PAGE_VALUES
from evenhand.web.server import as_json, browser_language, show_page

_RETRY_SECONDS = 2


def demonstration_routes(is_compiling: Callable[[], bool]) -> APIRouter:
    routes = APIRouter(prefix="/_demonstration")

    @routes.get("")
    def viewer(request: Request) -> HTMLResponse:
        if is_compiling():
            page = show_page(request, "web/demonstration/compiling.html")
            page.headers["Refresh"] = str(_RETRY_SECONDS)
            return page
        return show_page(request, "web/demonstration/page.html", **PLAY_PAGE_VALUES)

    @routes.get("/frames")
    def frames(request: Request) -> JSONResponse:
        from evenhand.web.demonstration.fight import demonstration_view  # The lab is slow to load.

        return JSONResponse(as_json(demonstration_view(), browser_language(request)))

    return routes
