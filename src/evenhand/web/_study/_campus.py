"""What all pages of a study's server share."""

import asyncio
import secrets
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from evenhand.store._register import Participant
from evenhand.study._games import village_id
from evenhand.study._languages import translations
from evenhand.study._protocol import Step
from evenhand.study._stages import Instructor, Rounds
from evenhand.study._study import StaleError, Study
from evenhand.web._model_supply import ModelSupply
from evenhand.web._outbox import RELOAD, Outbox, View
from evenhand.web._saver import Saver
from evenhand.web._study._capacity import Capacity
from evenhand.werewolf._hall import Hall
from evenhand.werewolf._talk._languages import Code, language


class Campus:
    def __init__(
        self, study: Study, tell: Callable[[str], None], *, remote: bool = False, fights: int | None = None
    ) -> None:
        self.study, self.tell, self.remote = study, tell, remote
        self.hall = Hall(study.store, tell)
        self.monitor_path = f"/monitor/{secrets.token_urlsafe(24)}"
        self.present: dict[str, Outbox] = {}  # each participant's one page
        # A new page waits until the one that it replaces has given up its place.
        self.turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self.met: set[str] = set()  # who has been here since the server started
        self.savers: defaultdict[str, Saver] = defaultdict(Saver)
        self.capacity = Capacity(fights)
        self.languages = {code: language(code).name for code in study.protocol.languages}
        self.has_fights = any(isinstance(stage, Instructor | Rounds) for stage in study.protocol.stages)

    @cached_property
    def models(self) -> ModelSupply:
        return ModelSupply()

    def recall(self, pseudonym: str) -> None:
        """Their page loads again, and so shows where they now are."""
        if outbox := self.present.get(pseudonym):
            outbox.close(RELOAD)

    async def withdraw(self, pseudonym: str) -> None:
        self.savers[pseudonym].give_up()
        for step in self.study.protocol.steps:
            if village_id(pseudonym, step) in self.hall.bookings:
                self.hall.close(village_id(pseudonym, step))
        try:
            await asyncio.to_thread(self.study.withdraw, pseudonym)
        finally:
            self.recall(pseudonym)


@dataclass(frozen=True)
class Place:
    """A participant at one step."""

    campus: Campus
    participant: Participant
    step: Step

    @property
    def language(self) -> Code:
        return language_of(self.campus, self.participant)

    def complete(self) -> None:
        """On a worker thread. The experimenter may have moved them on meanwhile."""
        with suppress(StaleError):
            self.campus.study.proceed(self.participant)

    def recall(self) -> None:
        self.campus.recall(self.participant.pseudonym)


def language_of(campus: Campus, participant: Participant) -> Code:
    offered = campus.study.protocol.languages
    return next((code for code in offered if code == participant.language), offered[0])


def words_view(code: Code) -> View:
    return {"language": code, "words": translations(code)}
