"""The routes of a player's record: progress, reports, exports, replays and deletion."""

from pathlib import Path
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Query
from fastapi import Path as InPath
from fastapi.responses import FileResponse, HTMLResponse, JSONResponse, RedirectResponse, Response

from evenhand._errors import InputError
from evenhand.report._exports import record_csv, record_json, skeleton_name, workouts_csv
from evenhand.report._pages import notice_page, player_report, progress_page
from evenhand.report._record import read_record
from evenhand.store._store import Store
from evenhand.web._replay_view import replay_view

_Number = Annotated[int, InPath(ge=1, le=2**53)]
_Player = Annotated[str, Query(max_length=1000)]
_STANDS_ALONE = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; frame-ancestors 'none'"
SEE_OTHER = 303


def record_routes(store: Store) -> APIRouter:
    routes = APIRouter()

    @routes.get("/progress")
    def progress(player: _Player = "", page: int = 1) -> HTMLResponse:
        if player:
            return HTMLResponse(progress_page(read_record(store, player), page))
        players = store.players()
        return HTMLResponse(notice_page("Choose a player." if players else "Nobody has a record.", players))

    @routes.get("/_record/report")
    def report(player: _Player) -> HTMLResponse:
        return standing_alone(player_report(read_record(store, player)))

    @routes.get("/_record/csv")
    def as_csv(player: _Player) -> Response:
        return download(record_csv(read_record(store, player)), "evenhand-rounds.csv", "text/csv")

    @routes.get("/_record/workouts")
    def workouts(player: _Player) -> Response:
        return download(workouts_csv(read_record(store, player)), "evenhand-workouts.csv", "text/csv")

    @routes.get("/_record/json")
    def as_json(player: _Player) -> Response:
        return download(record_json(read_record(store, player)), "evenhand-record.json", "application/json")

    @routes.post("/_record/delete")
    def delete(player: _Player) -> HTMLResponse:
        name = store.known(player)
        store.delete(name)
        return HTMLResponse(notice_page(f"All of {name}'s data has been deleted.", store.players()))

    @routes.post("/_record/delete-skeletons")
    def delete_skeletons(player: _Player) -> RedirectResponse:
        store.delete_skeletons(player)
        return RedirectResponse(f"/progress?{urlencode({'player': player})}", SEE_OTHER)

    return routes


def replay_routes(store: Store, index: Path) -> APIRouter:
    routes = APIRouter(prefix="/_replay/{game}/{number}")

    @routes.get("")
    def viewer(game: _Number, number: _Number) -> FileResponse:
        store.round(game, number)
        return FileResponse(index)

    @routes.get("/frames")
    def frames(game: _Number, number: _Number) -> JSONResponse:
        return JSONResponse(replay_view(*store.round(game, number), store.skeletons(game, number)))

    @routes.get("/skeletons")
    def skeletons(game: _Number, number: _Number) -> Response:
        if table := store.skeletons(game, number):
            return download(table, skeleton_name(game, number), "text/csv")
        raise InputError("No skeletons are kept of this round.")

    return routes


def standing_alone(page: str) -> HTMLResponse:
    return HTMLResponse(page, headers={"Content-Security-Policy": _STANDS_ALONE})


def download(content: str | bytes, name: str, kind: str) -> Response:
    return Response(
        content, media_type=kind, headers={"Content-Disposition": f'attachment; filename="{name}"'}
    )
