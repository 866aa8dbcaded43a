"""The server's side of the MAP editor. static/editor/protocol.js declares the same messages."""

import asyncio
from typing import Annotated, Any, Literal

from fastapi import FastAPI
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from evenhand._errors import EvenhandError, InputError
from evenhand.controller._desk import Desk
from evenhand.controller._lesson import Lesson
from evenhand.controller._map._model import Map, MapError, Name
from evenhand.controller._taught import mirrored
from evenhand.store._store import Store
from evenhand.web._editor_views import live_view, map_view, status_view, vocabulary_view
from evenhand.web._outbox import Outbox
from evenhand.web._site import create_site

_VIEW_SECONDS = 1 / 20


class _Edit(BaseModel):
    type: Literal["edit"]
    map: dict[str, Any]


class _Teach(BaseModel):
    type: Literal["teach"]
    name: Name


class _Mirror(BaseModel):
    type: Literal["mirror"]
    name: Name


class _Command(BaseModel):
    type: Literal["save", "start", "stop", "cancel"]


_Request = _Edit | _Teach | _Mirror | _Command
_REQUESTS: TypeAdapter[_Request] = TypeAdapter(Annotated[_Request, Field(discriminator="type")])


def editor_site(desk: Desk) -> FastAPI:
    return create_site("editor.html", lambda: _Editor(desk), Store())


class _Editor:
    def __init__(self, desk: Desk) -> None:
        self.outbox = Outbox()
        self._desk = desk
        self._revision = -1  # of the MAP that the page has
        self._editing = asyncio.Lock()

    async def run(self) -> None:
        desk, draft = self._desk, self._desk.draft
        self.outbox.put("vocabulary", vocabulary_view())
        while True:
            async with self._editing:
                if self._revision != draft.revision:
                    self._revision = draft.revision
                    self.outbox.put("map", map_view(draft.plan.map))
                    self._put_status()
            self.outbox.put("live", await asyncio.wrap_future(desk.clock.ask(lambda: live_view(desk))))
            await asyncio.sleep(_VIEW_SECONDS)

    async def receive(self, message: str | bytes) -> None:
        async with self._editing:
            try:
                await asyncio.to_thread(self._obey, _REQUESTS.validate_json(message))
            except ValidationError:
                self._put_status("That was not understood. A name has 1 to 200 characters.")
            except MapError as error:
                self._put_status(str(error)[:1].upper() + str(error)[1:], error)
            except EvenhandError as error:
                self._put_status(str(error))
            else:
                self._put_status()

    def _obey(self, request: _Request) -> None:
        desk, draft, controller = self._desk, self._desk.draft, self._desk.controller
        match request:
            case _Edit():
                draft.change(Map.of(request.map))
                self._revision = draft.revision
            case _Teach(name=name):
                self._refuse_to_replace(name)
                desk.clock.ask(lambda: controller.switch("stopped", desk.clock.now))
                controller.lesson = Lesson(name)
            case _Mirror(name=name):
                if name not in draft.plan.map.taught:
                    raise InputError(f"“{name}” is not a taught motion.")
                self._refuse_to_replace(f"{name}, mirrored")
                draft.add_taught(f"{name}, mirrored", mirrored(draft.plan.map.taught[name]))
            case _Command(type="save"):
                draft.save()
            case _Command(type="cancel"):
                controller.lesson = None
            case _Command(type=command):
                controller.lesson = None
                state: Literal["on", "stopped"] = "on" if command == "start" else "stopped"
                desk.clock.ask(lambda: controller.switch(state, desk.clock.now))

    def _refuse_to_replace(self, name: str) -> None:
        """Only a taught motion can be taught again."""
        map_ = self._desk.draft.plan.map
        if name in map_.motions | map_.shared.motions and name not in map_.taught:
            raise InputError(f"There is a motion “{name}” already. Choose another name.")

    def _put_status(self, problem: str = "", fault: MapError | None = None) -> None:
        self.outbox.put("status", status_view(self._desk, problem, fault))
