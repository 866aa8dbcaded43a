"""A page that can fight: its keys and pictures go into a game, and the game's state goes back."""

import asyncio
import math
import time
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from typing import Protocol

from evenhand._errors import EvenhandError, InputError, ModelError
from evenhand.body._motions import Motion
from evenhand.health._profile import Profile, with_findings
from evenhand.health._reading import Reading
from evenhand.match._game import Phase
from evenhand.store._rows import Session
from evenhand.store._store import Store
from evenhand.web._clock import Clock
from evenhand.web._fight_views import body_view
from evenhand.web._messages import (
    Command,
    Keys,
    Request,
    parse_picture,
    parse_request,
)
from evenhand.web._model_supply import ModelStatus, ModelSupply
from evenhand.web._outbox import Outbox
from evenhand.web._saver import Saver
from evenhand.web._sitting import Sitting
from evenhand.web._watcher import Watcher

_ASLEEP_SECONDS = 3  # A page that is drawn says so twice a second.


class Stopwatch(Protocol):
    def __call__(self, late: float, waits: list[float]) -> None:
        """Told of each frame of a fight: its lateness, and the age of the pictures that it acted on."""


class Ring(ABC):
    def __init__(self, store: Store, models: ModelSupply, stopwatch: Stopwatch | None = None) -> None:
        self.outbox = Outbox()
        self._store, self._models, self._stopwatch = store, models, stopwatch
        self._watcher = Watcher(models)
        self._saver = Saver()
        self._clock = Clock()
        self._thinker = ThreadPoolExecutor(1, "opponent")
        self._sitting: Sitting | None = None
        self._keys = 0
        self._awake_until = math.inf
        self._made: Counter[str] = Counter()
        self._held: frozenset[Motion] = frozenset()
        self._arrivals: list[float] = []  # of the pictures whose motions the next frame acts on

    async def run(self) -> None:
        """Until cancelled."""
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._keep_time())
                tasks.create_task(self._watch())
                await self._idle()
        finally:
            self._thinker.shutdown(wait=False)

    async def receive(self, message: str | bytes) -> None:
        try:
            if isinstance(message, bytes):
                self._watcher.offer(parse_picture(message, time.perf_counter()))
            else:
                # A tab that wakes can send a key before it is drawn again.
                self._awake_until = max(self._awake_until, time.monotonic() + _ASLEEP_SECONDS)
                await self._obey(parse_request(message))
        except EvenhandError as error:
            self._complain(error)

    @abstractmethod
    async def _idle(self) -> None:
        """There is no game: the page has just opened, or its game has failed."""

    @abstractmethod
    def _keep_round(self, session: Session) -> None:
        """One has just ended."""

    async def _obey(self, request: Request) -> None:
        sitting = self._sitting
        match request:
            case Keys(keys=keys):
                self._keys = keys
                if sitting and sitting.game.phase == Phase.FIGHT:
                    sitting.game.round.keys.feel(keys)
            case Command(type="awake"):
                self._awake_until = time.monotonic() + _ASLEEP_SECONDS
            case Command(type="retry_model"):
                self._models.fetch()
            case Command(type="pause") if sitting:
                sitting.game.pause()
            case Command(type="proceed") if sitting:
                sitting.proceed()
            case Command(type="skip_step") if sitting:
                sitting.skip_step()

    def _keep_findings(self, player: str, found: Profile) -> None:
        self._watcher.profile = found
        self._saver.add(
            partial(self._store.change_profile, player, partial(with_findings, found)), self._complain
        )

    @asynccontextmanager
    async def _ending_on_failure(self) -> AsyncIterator[None]:
        """A researcher's opponent can fail in mid-fight."""
        try:
            yield
        except InputError as error:
            self._sitting = None
            await self._idle()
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
            if self._models.status is not told:
                told = self._models.status
                self.outbox.put("model", told._asdict())
            if self._sitting:
                async with self._ending_on_failure():
                    self._tick(self._sitting, late)
            self._arrivals.clear()

    def _tick(self, sitting: Sitting, late: float) -> None:
        game = sitting.game
        if game.settings.control == "keyboard" and time.monotonic() > self._awake_until:
            game.pause()  # Without pictures, a game by body pauses anyway.
        finished, fighting = len(game.records), game.phase == Phase.FIGHT
        if fighting:
            game.round.keys.feel(self._keys)
        sitting.tick()
        if fighting and self._stopwatch:
            self._stopwatch(late, [time.perf_counter() - arrived for arrived in self._arrivals])
        if len(game.records) > finished:
            self._keep_round(sitting.session)

    def _complain(self, error: EvenhandError) -> None:
        self.outbox.put("problem", {"message": str(error)})
