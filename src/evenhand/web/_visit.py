"""The game's own page: its menu, and the games that a player chooses there."""

import asyncio
from functools import partial

from evenhand._errors import StoreError
from evenhand.health._profile import Profile, with_choices
from evenhand.match._records import Settings
from evenhand.store._players import player_name
from evenhand.store._rows import Session
from evenhand.web._messages import (
    Choose,
    Command,
    LookUp,
    Request,
    Start,
    Study,
)
from evenhand.web._record_views import history_view, menu_view, results_view
from evenhand.web._ring import Ring, Stopwatch
from evenhand.web._sitting import Entrant, Sitting
from evenhand.web._venue import Venue

_HISTORY_SESSIONS = 5


class Visit(Ring):
    def __init__(self, venue: Venue, stopwatch: Stopwatch | None = None) -> None:
        super().__init__(venue.store, venue.models, stopwatch)
        self._venue = venue

    async def _obey(self, request: Request) -> None:
        sitting = self._sitting
        match request:
            case Start():
                await self._start(request)
            case LookUp(player=player):
                await self._show_history(player)
            case Choose(player=player, profile=chosen):
                await asyncio.to_thread(self._store.change_profile, player, partial(with_choices, chosen))
                await self._show_history(player)
            case Study(part=part) if sitting:
                sitting.study(part)
            case Command(type="leave"):
                self._sitting = None
                await self._idle()
            case _:
                await super()._obey(request)

    async def _idle(self) -> None:
        players: list[str] = []
        try:
            players = await asyncio.to_thread(self._store.players)
        except StoreError as error:
            self._complain(error)
        self.outbox.put("menu", menu_view(players, self._venue))

    async def _show_history(self, player: str) -> None:
        sessions = await asyncio.to_thread(self._store.sessions, player, _HISTORY_SESSIONS)
        profile = await asyncio.to_thread(self._store.profile, player)
        self.outbox.put("history", history_view(player, sessions, profile))

    async def _start(self, request: Start) -> None:
        venue = self._venue
        entrant = Entrant(player_name(request.player), Profile(), [], [])
        opponent = venue.offer(request.opponent)
        try:
            if request.control == "body":
                entrant = await asyncio.to_thread(self._look_up, entrant.name)
        except StoreError as error:
            self._complain(error)
        settings = Settings(
            venue.character,
            opponent.label,
            request.control,
            seed=0,
            rounds=request.rounds,
            seconds=request.seconds,
            motion_database=venue.motion_database,
            profile=entrant.profile,
        )
        self._watcher.profile = entrant.profile
        on_profile = partial(self._keep_findings, entrant.name)
        self._sitting = Sitting(entrant, settings, opponent, self.outbox, self._thinker, on_profile)

    def _look_up(self, name: str) -> Entrant:
        store = self._store
        return Entrant(name, store.profile(name), store.counteractions(name), store.exertion(name))

    def _keep_round(self, session: Session) -> None:
        self._saver.add(
            partial(self._store.save, session), self._complain, partial(self._show_results, session)
        )
        self._show_results(session, saved=False)

    def _show_results(self, session: Session, *, saved: bool = True) -> None:
        if self._sitting and self._sitting.session is session:
            self.outbox.put("results", results_view(session, saved=saved))
