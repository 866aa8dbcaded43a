"""One open page: its requests and pictures go into a game, and the game's state goes back."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from typing import Protocol

from fastapi import FastAPI

from evenhand._errors import EvenhandError, InputError, ModelError, StoreError
from evenhand.body._motions import Motion
from evenhand.health._profile import Profile, with_choices, with_findings
from evenhand.health._reading import Reading
from evenhand.match._game import Phase
from evenhand.match._records import Settings
from evenhand.store._players import player_name
from evenhand.store._rows import Session
from evenhand.web._clock import Clock
from evenhand.web._fight_views import body_view
from evenhand.web._messages import (
    Choose,
    Command,
    Keys,
    LookUp,
    Request,
    Start,
    Study,
    parse_picture,
    parse_request,
)
from evenhand.web._model_supply import ModelStatus
from evenhand.web._outbox import Outbox
from evenhand.web._record_views import history_view, menu_view, results_view
from evenhand.web._saver import Saver
from evenhand.web._site import create_site
from evenhand.web._sitting import Entrant, Sitting
from evenhand.web._venue import Venue
from evenhand.web._watcher import Watcher

_HISTORY_SESSIONS = 5


class Stopwatch(Protocol):
    def __call__(self, late: float, waits: list[float]) -> None:
        """Told of each frame of a fight: its lateness, and the age of the pictures that it acted on."""


def game_site(venue: Venue) -> FastAPI:
    return create_site("index.html", lambda: Visit(venue), venue.store)


class Visit:
    def __init__(self, venue: Venue, stopwatch: Stopwatch | None = None) -> None:
        self.outbox = Outbox()
        self._venue, self._store = venue, venue.store
        self._stopwatch = stopwatch
        self._watcher = Watcher(venue.models)
        self._saver = Saver()
        self._clock = Clock()
        self._thinker = ThreadPoolExecutor(1, "opponent")
        self._sitting: Sitting | None = None
        self._keys = 0
        self._made: Counter[str] = Counter()
        self._held: frozenset[Motion] = frozenset()
        self._arrivals: list[float] = []  # of the pictures whose motions the next frame acts on

    async def run(self) -> None:
        """Until cancelled."""
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._keep_time())
                tasks.create_task(self._watch())
                tasks.create_task(self._saver.run(self._complain))
                await self._show_menu()
        finally:
            self._thinker.shutdown(wait=False)

    async def receive(self, message: str | bytes) -> None:
        try:
            if isinstance(message, bytes):
                self._watcher.offer(parse_picture(message, time.perf_counter()))
            else:
                await self._obey(parse_request(message))
        except EvenhandError as error:
            self._complain(error)

    async def _obey(self, request: Request) -> None:
        sitting = self._sitting
        match request:
            case Start():
                await self._start(request)
            case Keys(keys=keys):
                self._keys = keys
                if sitting and sitting.game.phase == Phase.FIGHT:
                    sitting.game.round.keys.feel(keys)
            case LookUp(player=player):
                await self._show_history(player)
            case Choose(player=player, profile=chosen):
                await asyncio.to_thread(self._store.change_profile, player, partial(with_choices, chosen))
                await self._show_history(player)
            case Study(part=part) if sitting:
                sitting.study(part)
            case Command(type="retry_model"):
                self._venue.models.fetch()
            case Command(type="leave"):
                self._sitting = None
                await self._show_menu()
            case Command(type="pause") if sitting:
                sitting.game.pause()
            case Command(type="proceed") if sitting:
                sitting.proceed()
            case Command(type="skip_step") if sitting:
                sitting.skip_step()

    async def _show_menu(self) -> None:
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

    def _keep_findings(self, player: str, found: Profile) -> None:
        self._watcher.profile = found
        self._saver.add(partial(self._store.change_profile, player, partial(with_findings, found)))

    @asynccontextmanager
    async def _ending_on_failure(self) -> AsyncIterator[None]:
        """A researcher's opponent can fail in mid-fight."""
        try:
            yield
        except InputError as error:
            self._sitting = None
            await self._show_menu()
            self._complain(error)

    async def _watch(self) -> None:
        while True:
            try:
                async for reading, arrived in self._watcher.readings():
                    async with self._ending_on_failure():
                        self._see(reading, arrived)
            except ModelError as error:
                self.outbox.put("model", ModelStatus("failed", message=str(error))._asdict())

    def _see(self, reading: Reading, arrived: float) -> None:
        motions = reading.motions
        if motions.begun or motions.held != self._held:
            self._held = motions.held
            self._made.update(motion.name for motion in motions.begun)
            self._arrivals.append(arrived)
            self._clock.hurry()
        self.outbox.put("body", body_view(reading, self._made, self._watcher.profile.fit))
        if self._sitting:
            self._sitting.feel(reading)

    async def _keep_time(self) -> None:
        told = None
        async for late in self._clock.frames():
            if self._venue.models.status is not told:
                told = self._venue.models.status
                self.outbox.put("model", told._asdict())
            if self._sitting:
                async with self._ending_on_failure():
                    self._tick(self._sitting, late)
            self._arrivals.clear()

    def _tick(self, sitting: Sitting, late: float) -> None:
        game, session = sitting.game, sitting.session
        finished, fighting = len(game.records), game.phase == Phase.FIGHT
        if fighting:
            game.round.keys.feel(self._keys)
        sitting.tick()
        if fighting and self._stopwatch:
            self._stopwatch(late, [time.perf_counter() - arrived for arrived in self._arrivals])
        if len(game.records) > finished:
            self._saver.add(partial(self._store.save, session), partial(self._show_results, session))
            self._show_results(session, saved=False)

    def _show_results(self, session: Session, *, saved: bool = True) -> None:
        if self._sitting and self._sitting.session is session:
            self.outbox.put("results", results_view(session, saved=saved))

    def _complain(self, error: EvenhandError) -> None:
        self.outbox.put("problem", {"message": str(error)})
