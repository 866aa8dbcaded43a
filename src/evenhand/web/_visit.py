"""One open page: its requests and pictures go into a game, and the game's state goes back."""

import asyncio
import secrets
import time
from collections import Counter
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import NamedTuple, Protocol

from evenhand._errors import EvenhandError, InputError, ModelError, StoreError
from evenhand.body._motions import Motion
from evenhand.health._reading import Reading
from evenhand.match._game import Game, Phase
from evenhand.match._records import Settings
from evenhand.opponents._history import ActionHistory, Counts
from evenhand.opponents._roster import Choice
from evenhand.opponents._search import Budget
from evenhand.store._players import player_name
from evenhand.store._rows import Session
from evenhand.web._clock import Clock
from evenhand.web._fight_views import body_view, frame_view, game_view
from evenhand.web._messages import Command, Keys, LookUp, Request, Start, parse_picture, parse_request
from evenhand.web._model_supply import ModelStatus
from evenhand.web._outbox import Outbox
from evenhand.web._record_views import history_view, menu_view, results_view
from evenhand.web._saver import Saver
from evenhand.web._venue import Venue
from evenhand.web._watcher import Watcher

_HISTORY_SESSIONS = 5
_SEED_BITS = 53  # A spreadsheet or JavaScript holds this many exactly.


class _Playing(NamedTuple):
    game: Game
    session: Session
    opponent: Choice
    history: ActionHistory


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
        self._playing: _Playing | None = None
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
                if self._playing and self._playing.game.phase == Phase.FIGHT:
                    self._playing.game.round.keys.feel(keys)
            case LookUp(player=player):
                sessions = await asyncio.to_thread(self._venue.store.sessions, player, _HISTORY_SESSIONS)
                self.outbox.put("history", history_view(player, sessions))
            case Command(type="retry_model"):
                self._venue.models.fetch()
            case Command(type="leave"):
                self._playing = None
                await self._show_menu()
            case Command(type="pause") if self._playing:
                self._playing.game.pause()
            case Command(type="proceed") if self._playing:
                self._proceed(self._playing)

    async def _show_menu(self) -> None:
        players: list[str] = []
        try:
            players = await asyncio.to_thread(self._venue.store.players)
        except StoreError as error:
            self._complain(error)
        self.outbox.put("menu", menu_view(players, self._venue))

    async def _start(self, request: Start) -> None:
        venue = self._venue
        player, opponent = player_name(request.player), venue.offer(request.opponent)
        earlier: list[Counts] = []
        try:
            if request.control == "body":
                earlier = await asyncio.to_thread(venue.store.counteractions, player)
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
        )
        first_time = request.control == "body" and not earlier
        self._begin(player, settings, opponent, ActionHistory(earlier), first_time=first_time)

    def _begin(
        self, player: str, settings: Settings, opponent: Choice, history: ActionHistory, *, first_time: bool
    ) -> Game:
        settings = replace(settings, seed=secrets.randbits(_SEED_BITS))
        built = opponent.build(Budget(), settings.seed, settings.motion_database, history)
        game = Game(settings, built, self._thinker)
        self._playing = _Playing(game, Session(player, settings, game.records), opponent, history)
        self.outbox.put("game", game_view(player, opponent.title, settings, first_time=first_time))
        return game

    def _proceed(self, playing: _Playing) -> None:
        game, session, opponent, history = playing
        if game.phase == Phase.RESULTS:
            game = self._begin(session.player, game.settings, opponent, history, first_time=False)
        game.proceed()

    @asynccontextmanager
    async def _ending_on_failure(self) -> AsyncIterator[None]:
        """A researcher's opponent can fail in mid-fight."""
        try:
            yield
        except InputError as error:
            self._playing = None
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
        self.outbox.put("body", body_view(reading, self._made))
        if self._playing:
            self._playing.game.feel(reading)
            if motions.signal and self._playing.game.phase == Phase.RESULTS:
                self._proceed(self._playing)

    async def _keep_time(self) -> None:
        told = None
        async for late in self._clock.frames():
            if self._venue.models.status is not told:
                told = self._venue.models.status
                self.outbox.put("model", told._asdict())
            if self._playing:
                async with self._ending_on_failure():
                    self._tick(self._playing.game, self._playing.session, late)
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
        if self._playing and self._playing.session is session:
            self.outbox.put("results", results_view(session, saved=saved))

    def _complain(self, error: EvenhandError) -> None:
        self.outbox.put("problem", {"message": str(error)})
