"""A participant's socket. It serves one step, and the page loads again for the next."""

import asyncio
from typing import Literal

from evenhand._errors import EvenhandError
from evenhand.store._register import Participant
from evenhand.study._protocol import Step
from evenhand.study._stages import Instructor, Rounds, Werewolf
from evenhand.study._study import StaleError
from evenhand.web._outbox import REFUSED, RELOAD, WAIT
from evenhand.web._site import Visitor
from evenhand.web._study._campus import Campus, Place, language_of, words_view
from evenhand.web._study._capacity import BUSY
from evenhand.web._study._fight import StudyRing
from evenhand.web._study._form import NOT_SAVED, Form
from evenhand.web._study._werewolf import StudyVillager

Page = Literal["index", "village", "study"]

_ELSEWHERE = "Your link is open in another tab or window. Go on there, or reload this page."
_BUSY = f"{BUSY} This page goes on by itself when one is free."


def page_for(step: Step | None) -> Page:
    match step and step.stage:
        case Instructor() | Rounds():
            return "index"
        case Werewolf():
            return "village"
        case _:
            return "study"


class Attendance:
    def __init__(self, campus: Campus, participant: Participant) -> None:
        self._campus, self._participant = campus, participant
        self._step = step = campus.study.step_of(participant)
        self._visit: Visitor
        if step and isinstance(step.stage, Werewolf):
            self._visit = StudyVillager(Place(campus, participant, step), step.stage)
        elif step and page_for(step) == "index":
            self._visit = StudyRing(Place(campus, participant, step))
        else:
            self._visit = Form(campus, participant)
        self.outbox = self._visit.outbox
        self._serving = asyncio.Event()

    async def run(self) -> None:
        campus, pseudonym = self._campus, self._participant.pseudonym
        if earlier := campus.present.get(pseudonym):
            earlier.close(REFUSED, _ELSEWHERE)
        campus.present[pseudonym] = self.outbox
        try:
            async with campus.turns[pseudonym]:
                await self._serve()
        except* StaleError:
            self.outbox.close(RELOAD)
        except* EvenhandError as errors:
            campus.tell(f"{pseudonym}: {errors.exceptions[0]}")
            self.outbox.close(WAIT, NOT_SAVED)
        finally:
            self._serving.set()
            campus.capacity.release(self)
            if campus.present.get(pseudonym) is self.outbox:
                del campus.present[pseudonym]

    async def receive(self, message: str | bytes) -> None:
        await self._serving.wait()
        if not self.outbox.farewell:
            await self._visit.receive(message)

    async def _serve(self) -> None:
        campus, participant = self._campus, self._participant
        stage = self._step and self._step.stage
        if isinstance(stage, Instructor | Rounds) and not campus.capacity.take(self, stage.control):
            self.outbox.put("words", words_view(language_of(campus, participant)))
            self.outbox.close(WAIT, _BUSY)
        if self.outbox.farewell:
            return
        if self._step:
            restarted = participant.pseudonym not in campus.met
            await asyncio.to_thread(campus.study.arrive, participant, restarted=restarted)
            campus.met.add(participant.pseudonym)
        async with asyncio.TaskGroup() as tasks:
            running = tasks.create_task(self._visit.run())
            self._serving.set()
            await self.outbox.closed.wait()
            running.cancel()
