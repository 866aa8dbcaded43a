"""A study's routes. Each needs a participant's link or the monitor's secret."""

import asyncio
import io
import zipfile

from fastapi import FastAPI, Request, WebSocket
from fastapi.responses import FileResponse, HTMLResponse, Response

from evenhand._errors import StoreError
from evenhand.report._templates import render
from evenhand.study._exports import export_files
from evenhand.study._report import study_report
from evenhand.study._results import Results
from evenhand.web._listening import Remote
from evenhand.web._outbox import RELOAD, WAIT
from evenhand.web._record_routes import download, standing_alone
from evenhand.web._site import STATIC, add_page, bare_site, converse
from evenhand.web._study._attendance import Attendance, page_for
from evenhand.web._study._campus import Campus
from evenhand.web._study._form import NOT_SAVED
from evenhand.web._study._monitor import Monitor


def study_site(campus: Campus, remote: Remote | None = None) -> FastAPI:
    site, study = bare_site(remote and remote.host), campus.study
    add_page(site, campus.monitor_path, "monitor.html", lambda: Monitor(campus))

    @site.exception_handler(404)
    def no_link(_: Request, __: Exception) -> HTMLResponse:
        return HTMLResponse(render("no_link.html"), 404)

    @site.get("/p/{token}")
    def participant_page(token: str, request: Request) -> Response:
        if not (participant := study.find("token", token)):
            return no_link(request, LookupError())
        # The file differs from step to step, so it must not be taken from the cache.
        return FileResponse(
            STATIC / f"{page_for(study.step_of(participant))}.html", headers={"Cache-Control": "no-store"}
        )

    @site.websocket("/p/{token}/_socket")
    async def participant_socket(socket: WebSocket, token: str, page: str = "") -> None:
        try:
            participant = await asyncio.to_thread(study.find, "token", token)
        except StoreError as error:
            campus.tell(str(error))
            await socket.accept()
            return await socket.close(WAIT, NOT_SAVED)
        # Not before the search: searches end in any order, and the tab that opens last must keep the link.
        await socket.accept()
        if not participant or page != page_for(study.step_of(participant)):
            return await socket.close(RELOAD)
        return await converse(socket, Attendance(campus, participant))

    @site.get(f"{campus.monitor_path}/report")
    def report() -> HTMLResponse:
        results = Results(study)
        return standing_alone(study_report(results, results.findings()))

    @site.get(f"{campus.monitor_path}/export")
    def export() -> Response:
        with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in export_files(Results(study)).items():
                archive.writestr(name, content)
        return download(packed.getvalue(), "evenhand-study.zip", "application/zip")

    return site
