"""A study's game of Werewolf. The page can reach its own game alone, and never learns the rate."""

import asyncio

from evenhand._errors import EvenhandError, InputError
from evenhand.study._games import village_at, village_id
from evenhand.study._languages import translations
from evenhand.study._stages import Werewolf
from evenhand.web._outbox import View
from evenhand.web._study._campus import Place
from evenhand.web._study._form import NOT_SAVED
from evenhand.web._village import House, Villager
from evenhand.web._village_requests import Command, Join, Request, Start
from evenhand.werewolf._talk._languages import language


class StudyVillager(Villager):
    def __init__(self, place: Place, stage: Werewolf) -> None:
        super().__init__(House(place.campus.hall, dict.fromkeys(("player", "seats", "role", "rate"))))
        self._place, self._language = place, language(place.language)
        self._id = village_id(place.participant.pseudonym, place.step)
        self._setting = village_at(place.campus.study, place.participant, place.step, stage)

    async def _obey(self, request: Request) -> None:
        if isinstance(request, Join | Start):
            booking = await self._hall.resume(self._id)
            if not booking and isinstance(request, Start):
                booking = self._hall.open(
                    self._place.participant.pseudonym, self._setting, self._language, self._id
                )
            self._enter(booking)
        elif isinstance(request, Command) and request.type == "leave":
            await self._leave()
        else:
            await super()._obey(request)

    async def _leave(self) -> None:
        if not self._booking or self._booking.room.table.game.ask:
            raise InputError("It is not the time for that.")
        await asyncio.wait(self._booking.tasks)  # until it is saved
        await asyncio.to_thread(self._place.complete)
        self._place.recall()

    def _complain(self, error: EvenhandError) -> None:
        """The cause of a fault could name a folder of the server."""
        if not isinstance(error, InputError):
            self._place.campus.tell(f"{self._place.participant.pseudonym}: {error}")
            error = EvenhandError(translations(self._place.language).get(NOT_SAVED, NOT_SAVED))
        super()._complain(error)

    def _view(self) -> View:
        steps, number = self._place.campus.study.protocol.steps, self._place.step.number
        first = not any(isinstance(step.stage, Werewolf) for step in steps[:number])
        return {**super()._view(), "study": {"language": self._place.language, "teaches": first}}
