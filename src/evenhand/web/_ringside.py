"""The page beside the real FightingICE: the player's body and balance, and the rounds so far."""

import asyncio
from dataclasses import asdict

from fastapi import FastAPI

from evenhand.controller._adviser import neglected
from evenhand.fightingice._athlete import Athlete
from evenhand.fightingice._match import Match
from evenhand.store._store import Store
from evenhand.web._body_view import body_view
from evenhand.web._outbox import Outbox, View
from evenhand.web._site import create_site

_VIEW_SECONDS = 1 / 15
_ROUNDS_SHOWN = 9


def ringside_site(match: Match, athlete: Athlete) -> FastAPI:
    return create_site("ringside.html", lambda: _Onlooker(match, athlete), Store())


class _Onlooker:
    def __init__(self, match: Match, athlete: Athlete) -> None:
        self.outbox = Outbox()
        self._match, self._athlete = match, athlete

    async def run(self) -> None:
        while True:
            self.outbox.put("ringside", self._view())
            await asyncio.sleep(_VIEW_SECONDS)

    async def receive(self, message: str | bytes) -> None:
        """The page only shows."""

    def _view(self) -> View:
        match, athlete = self._match, self._athlete
        measurement, aim = athlete.measurement, athlete.profile.aim
        return {
            **body_view(athlete.reading, measurement, aim),
            "player": match.logbook and match.logbook.player,
            "opponent": match.choice.title,
            "hp": [fighter.hp for fighter in match.rival.latest.character_data if fighter],
            "advice": neglected(measurement, aim) if athlete.profile.hints else None,
            "rounds": [asdict(result) for result in match.results[-_ROUNDS_SHOWN:]],
        }
