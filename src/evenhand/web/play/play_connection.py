"""The game's own page: its menu, and the sessions that a player starts there."""

import asyncio
from dataclasses import replace
from functools import partial

from evenhand.common import StoreError, tr
from evenhand.play import Session, SessionEvent, SessionPlan
from evenhand.play.coach import ROUTINES
from evenhand.play.fight import GameRecord, GameSettings
from evenhand.player import MAX_NAME_LENGTH, player_name, with_choices
from evenhand.store import Saver
from evenhand.web.play.fight_connection import FightConnection
from evenhand.web.play.fight_views import game_view
from evenhand.web.play.menu_views import history_view, menu_view, results_view
from evenhand.web.play.messages import (
    MAX_ROUNDS,
    MAX_SECONDS,
    MIN_SECONDS,
    LookUpPlayer,
    PlayCommand,
    PlayRequest,
    SaveProfile,
    StartGame,
)
from evenhand.web.play.play_server import PlayServer

_HISTORY_GAMES = 5
_COMPILING = tr("Evenhand is getting ready, which takes half a minute once. Your game then begins by itself.")
_POLL_SECONDS, _LOADING_POLLS = 0.1, 20  # An engine that was compiled before is loaded sooner.
PLAY_PAGE = "web/play/page.html"
PLAY_PAGE_VALUES = {
    "routines": ROUTINES,
    "limits": {"name": MAX_NAME_LENGTH, "rounds": MAX_ROUNDS, "seconds": (MIN_SECONDS, MAX_SECONDS)},
}


class PlayConnection(FightConnection):
    def __init__(self, server: PlayServer) -> None:
        super().__init__(server.store, server.models, server.new_clock(), Saver(), server.source)
        self._server = server
        self._first_time = False
        self._postponed: StartGame | None = None

    async def run(self) -> None:
        await asyncio.gather(super().run(), self._start_once_compiled())

    async def _without_session(self) -> None:
        players: list[str] = []
        try:
            players = await asyncio.to_thread(self._store.players)
        except StoreError as error:
            self._complain(error)
        self.outbox.put({"menu": menu_view(players, self._server)})

    async def _handle(self, request: PlayRequest) -> None:
        match request:
            case StartGame():
                if await self._is_compiled():
                    await self._start(request)
                else:  # The socket must go on being read meanwhile, or its pings would time out.
                    self._postponed = request
                    self.outbox.put({"waiting": {"message": _COMPILING}})
            case LookUpPlayer(player=player):
                await self._show_history(player)
            case SaveProfile(player=player, profile=chosen):
                await asyncio.to_thread(self._store.change_profile, player, partial(with_choices, chosen))
                await self._show_history(player)
            case PlayCommand(type="leave"):
                self._session = None
                await self._without_session()
            case _:
                await super()._handle(request)

    def _on_event(self, session: Session, event: SessionEvent) -> None:
        record = session.record
        if event is SessionEvent.GAME_BEGAN:
            self.outbox.put(
                {"game": game_view(record, session.plan.opponent.title, first_time=self._first_time)}
            )
            self._first_time = False
        elif event is SessionEvent.ROUND_ENDED:
            self._save(partial(self._store.save, record), partial(self._show_results, record, saved=True))
            self._show_results(record, saved=False)

    async def _show_history(self, player: str) -> None:
        games = await asyncio.to_thread(self._store.sessions, player, _HISTORY_GAMES)
        profile = await asyncio.to_thread(self._store.profile, player)
        self.outbox.put({"history": history_view(player, games, profile)})

    def _show_results(self, record: GameRecord, *, saved: bool) -> None:
        if self._session and self._session.record is record:
            self.outbox.put({"results": results_view(record, saved=saved)})

    async def _is_compiled(self) -> bool:
        for _ in range(_LOADING_POLLS):
            if not self._server.is_compiling():
                return True
            await asyncio.sleep(_POLL_SECONDS)
        return False

    async def _start_once_compiled(self) -> None:
        while self._server.is_compiling():
            await asyncio.sleep(_POLL_SECONDS)
        if self._postponed:
            await self.receive(self._postponed.model_dump_json())

    async def _start(self, request: StartGame) -> None:
        if self._postponed:
            self._postponed = None
            self.outbox.put({"waiting": {"message": ""}})
        server, by_body = self._server, request.control == "body"
        player, opponent = player_name(request.player), server.offer(request.opponent)
        settings = GameSettings(
            server.character,
            opponent.label,
            request.control,
            seed=0,
            rounds=request.rounds,
            seconds=request.seconds,
            motion_database=server.motion_database,
        )
        plan = SessionPlan(player, settings, opponent)
        try:
            plan = await asyncio.to_thread(self._with_record, plan) if by_body else plan
        except StoreError as error:
            self._complain(error)
        self._first_time = by_body and not plan.history
        self._begin(plan)

    def _with_record(self, plan: SessionPlan) -> SessionPlan:
        store, player = self._store, plan.player
        settings = replace(plan.settings, profile=store.profile(player))
        return replace(
            plan, settings=settings, history=store.counteractions(player), exertion=store.exertion(player)
        )
