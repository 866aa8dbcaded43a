"""The experimenter's live monitor. static/study/protocol.js declares the same shapes."""

import asyncio
from dataclasses import replace
from typing import Literal

from pydantic import BaseModel, TypeAdapter

from evenhand._errors import EvenhandError, InputError
from evenhand.store._register import Participant
from evenhand.study._overview import Overview, group_name
from evenhand.web._messages import parsed
from evenhand.web._outbox import Outbox, View
from evenhand.web._study._campus import Campus

_VIEW_SECONDS = 1


class _Request(BaseModel):
    type: Literal["invite", "move_on", "drop_out", "bring_back", "withdraw"]
    pseudonym: str = ""
    step: int = 0  # that the experimenter saw


_REQUESTS = TypeAdapter(_Request)


class Monitor:
    def __init__(self, campus: Campus) -> None:
        self.outbox = Outbox()
        self._campus, self._study = campus, campus.study

    async def run(self) -> None:
        while True:
            await self._after(None)
            await asyncio.sleep(_VIEW_SECONDS)

    async def receive(self, message: str | bytes) -> None:
        await self._after(message)

    async def _after(self, message: str | bytes | None) -> None:
        try:
            if message is not None:
                await self._obey(parsed(_REQUESTS, message))
            self.outbox.put("monitor", await asyncio.to_thread(self._view))
        except EvenhandError as error:
            self.outbox.put("problem", {"message": str(error)})

    async def _obey(self, request: _Request) -> None:
        study, pseudonym = self._study, request.pseudonym
        if request.type == "invite":
            await asyncio.to_thread(study.invite, 1)
        elif not (participant := await asyncio.to_thread(study.find, "pseudonym", pseudonym)):
            raise InputError("There is no such participant.")
        elif request.type == "withdraw":
            await self._campus.withdraw(pseudonym)
        elif request.type == "move_on":
            await asyncio.to_thread(study.move_on, replace(participant, step=request.step))
        else:
            await asyncio.to_thread(study.drop_out, pseudonym, dropped=request.type == "drop_out")
        self._campus.recall(pseudonym)

    def _view(self) -> View:
        overview, protocol = Overview(self._study), self._study.protocol
        return {
            "title": protocol.title,
            "planned": protocol.participants,
            "steps": len(protocol.steps),
            "standIns": [name for name, instrument in protocol.instruments.items() if instrument.stand_in],
            "flow": overview.flow(),
            "participants": [self._row(overview, each) for each in overview.participants],
        }

    def _row(self, overview: Overview, participant: Participant) -> View:
        step, name = self._study.step_of(participant), participant.pseudonym
        return {
            "pseudonym": name,
            "path": participant.token and f"/p/{participant.token}",
            "status": overview.status(participant),
            "online": name in self._campus.present,
            "step": participant.step,
            "stage": step and step.stage.kind,
            "since": participant.step_began_at,
            "group": group_name(participant.group_number),
            "interruptions": overview.interruptions[name],
        }
