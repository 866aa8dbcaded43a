"""One open page: its requests and pictures go into a game, and the game's state goes back."""

import asyncio
import secrets
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Protocol

from evenhand._errors import EvenhandError, ModelError, StoreError
from evenhand.body._motions import Motion
from evenhand.engine._character import Character
from evenhand.health._reading import Reading
from evenhand.match._game import Game, Phase
from evenhand.match._records import Settings
from evenhand.opponents._roster import opponent_name
from evenhand.opponents._search import Budget
from evenhand.store._players import player_name
from evenhand.store._store import Session, Store
from evenhand.web._clock import Clock
from evenhand.web._fight_views import body_view, frame_view, game_view
from evenhand.web._messages import Command, Keys, LookUp, Request, Start, parse_picture, parse_request
from evenhand.web._model_supply import ModelStatus, ModelSupply
from evenhand.web._outbox import Outbox
from evenhand.web._record_views import history_view, menu_view, results_view
from evenhand.web._saver import Saver
from evenhand.web._watcher import Watcher

_HISTORY_SESSIONS = 5
_SEED_BITS = 53  # A spreadsheet or JavaScript holds this many exactly.


@dataclass(frozen=True)
class Venue:
    """What all pages share."""

    character: Character
    opponent: str  # the one that the menu offers first
    store: Store
    models: ModelSupply


class Stopwatch(Protocol):
    def __call__(self, late: float, waits: list[float]) -> None:
        """Told of each frame of a fight: its lateness, and the age of the pictures that it acted on."""


class Visit:
    def __init__(self, venue: Venue, stopwatch: Stopwatch | None = None) -> None:
        self.outbox = Outbox()
        self._venue = venue
        self._stopwatch = stopwatch
        self._watcher = Watcher(venue.models)
        self._saver = Saver(venue.store)
        self._clock = Clock()
        self._thinker = ThreadPoolExecutor(1, "opponent")
        self._playing: tuple[Game, Session] | None = None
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
                tasks.create_task(self._saver.run(self._show_results, self._complain))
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
        match request:
            case Start():
                await self._start(request)
            case Keys(keys=keys):
                self._keys = keys
                if self._playing and self._playing[0].phase == Phase.FIGHT:
                    self._playing[0].round.keys.feel(keys)
            case LookUp(player=player):
                sessions = await asyncio.to_thread(self._venue.store.sessions, player, _HISTORY_SESSIONS)
                self.outbox.put("history", history_view(player, sessions))
            case Command(type="retry_model"):
                self._venue.models.fetch()
            case Command(type="leave"):
                self._playing = None
                await self._show_menu()
            case Command(type="pause") if self._playing:
                self._playing[0].pause()
            case Command(type="proceed") if self._playing:
                self._proceed(*self._playing)

    async def _show_menu(self) -> None:
        players: list[str] = []
        try:
            players = await asyncio.to_thread(self._venue.store.players)
        except StoreError as error:
            self._complain(error)
        self.outbox.put("menu", menu_view(players, self._venue.opponent))

    async def _start(self, request: Start) -> None:
        player, opponent = player_name(request.player), opponent_name(request.opponent)
        first_time = request.control == "body"
        try:
            first_time &= not await asyncio.to_thread(self._venue.store.has_played_by_body, player)
        except StoreError as error:
            self._complain(error)
        settings = Settings(
            self._venue.character, opponent, request.control, 0, request.rounds, request.seconds
        )
        self._begin(player, settings, first_time=first_time)

    def _begin(self, player: str, settings: Settings, *, first_time: bool = False) -> Game:
        settings = replace(settings, seed=secrets.randbits(_SEED_BITS))
        game = Game(settings, Budget(), self._thinker)
        self._playing = game, Session(player, settings, game.records)
        self.outbox.put("game", game_view(player, settings, first_time=first_time))
        return game

    def _proceed(self, game: Game, session: Session) -> None:
        if game.phase == Phase.RESULTS:
            game = self._begin(session.player, game.settings)
        game.proceed()

    async def _watch(self) -> None:
        while True:
            try:
                async for reading, arrived in self._watcher.readings():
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
        self.outbox.put("body", body_view(reading, self._made))
        if self._playing:
            self._playing[0].feel(reading)
            if motions.signal and self._playing[0].phase == Phase.RESULTS:
                self._proceed(*self._playing)

    async def _keep_time(self) -> None:
        told = None
        async for late in self._clock.frames():
            if self._venue.models.status is not told:
                told = self._venue.models.status
                self.outbox.put("model", told._asdict())
            if self._playing:
                self._tick(*self._playing, late)
            self._arrivals.clear()

    def _tick(self, game: Game, session: Session, late: float) -> None:
        finished, fighting = len(game.records), game.phase == Phase.FIGHT
        if fighting:
            game.round.keys.feel(self._keys)
        game.tick()
        self.outbox.put("frame", frame_view(game))
        if fighting and self._stopwatch:
            self._stopwatch(late, [time.perf_counter() - arrived for arrived in self._arrivals])
        if len(game.records) > finished:
            self._saver.add(session)
            self._show_results(session, saved=False)

    def _show_results(self, session: Session, *, saved: bool = True) -> None:
        if self._playing and self._playing[1] is session:
            self.outbox.put("results", results_view(session, saved=saved))

    def _complain(self, error: EvenhandError) -> None:
        self.outbox.put("problem", {"message": str(error)})
