"""The server's side of the MAP editor."""

import asyncio

from fastapi import FastAPI
from pydantic import ValidationError

from evenhand.common import EvenhandError, InputError, message_of, tr
from evenhand.controller import ControllerRunner, ControlState, Teaching, mirrored
from evenhand.controller.maps import Map, MapError
from evenhand.store import Store
from evenhand.web.editor.messages import (
    EditMap,
    EditorCommand,
    EditorMessages,
    EditorRequest,
    MirrorMotion,
    TeachMotion,
)
from evenhand.web.editor.views import live_view, map_view, status_view, vocabulary_view
from evenhand.web.records import records_site
from evenhand.web.server import Outbox, add_page, request_parser

_VIEW_SECONDS = 1 / 20
_REQUESTS = request_parser(EditorRequest)


def editor_site(runner: ControllerRunner) -> FastAPI:
    add_page(site := records_site(Store()), "", "web/editor/page.html", lambda: _EditorConnection(runner))
    return site


class _EditorConnection:
    def __init__(self, runner: ControllerRunner) -> None:
        self.outbox = Outbox[EditorMessages]()
        self._runner = runner
        self._revision = -1  # of the MAP that the page has
        self._editing = asyncio.Lock()

    async def run(self) -> None:
        runner, draft = self._runner, self._runner.draft
        self.outbox.put({"vocabulary": vocabulary_view()})
        while True:
            async with self._editing:
                if self._revision != draft.revision:
                    self._revision = draft.revision
                    self.outbox.put({"map": map_view(draft.expanded.map)})
                    self._put_status()
            live = await asyncio.wrap_future(runner.loop.submit(lambda: live_view(runner)))
            self.outbox.put({"live": live})
            await asyncio.sleep(_VIEW_SECONDS)

    async def receive(self, message: str | bytes) -> None:
        async with self._editing:
            try:
                await asyncio.to_thread(self._handle, _REQUESTS.validate_json(message))
            except ValidationError:
                self._put_status(tr("That was not understood. A name has 1 to 200 characters."))
            except MapError as error:
                problem = tr("{problem} The MAP runs as it was.", problem=message_of(error))
                self._put_status(problem.capitalize(), error)
            except EvenhandError as error:
                self._put_status(message_of(error))
            else:
                self._put_status()

    def _handle(self, request: EditorRequest) -> None:
        runner, draft, controller = self._runner, self._runner.draft, self._runner.controller
        match request:
            case EditMap():
                draft.change(Map.of(request.map))
                self._revision = draft.revision
            case TeachMotion(name=name):
                self._refuse_to_replace(name)
                runner.loop.submit(lambda: controller.switch("stopped", runner.loop.now))
                controller.teaching = Teaching(name)
            case MirrorMotion(name=name, newName=new_name):
                if name not in draft.expanded.map.taught:
                    raise InputError(tr("“{name}” is not a taught motion.", name=name))
                self._refuse_to_replace(new_name)
                draft.add_taught(new_name, mirrored(draft.expanded.map.taught[name]))
            case EditorCommand(type="save"):
                draft.save()
            case EditorCommand(type="cancel"):
                controller.teaching = None
            case EditorCommand(type=command):
                controller.teaching = None
                state: ControlState = "on" if command == "start" else "stopped"
                runner.loop.submit(lambda: controller.switch(state, runner.loop.now))

    def _refuse_to_replace(self, name: str) -> None:
        """Only a taught motion can be taught again."""
        map_ = self._runner.draft.expanded.map
        if name in map_.motions | map_.shared.motions and name not in map_.taught:
            raise InputError(tr("There is a motion “{name}” already. Choose another name.", name=name))

    def _put_status(self, problem: str = "", fault: MapError | None = None) -> None:
        self.outbox.put({"status": status_view(self._runner, problem, fault)})
