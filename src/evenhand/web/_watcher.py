"""Reading the body from the page's pictures, on a thread of its own. The newest picture wins."""

import asyncio
import math
import time
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from typing import TYPE_CHECKING

from evenhand.body._model_files import ModelFiles
from evenhand.health._profile import Profile
from evenhand.health._reading import BodyReader, Reading
from evenhand.web._messages import Snapshot
from evenhand.web._model_supply import ModelSupply

if TYPE_CHECKING:
    from evenhand.body._pose import PoseReader

# Seconds for one pass of the pose model. Two passes must fit between two pictures, with room for the game.
_ROOM_FOR_TWO, _NO_ROOM_FOR_TWO = 0.009, 0.011
_TIMED_PICTURES = 30


class Watcher:
    def __init__(self, models: ModelSupply) -> None:
        self.profile = Profile()  # of whoever is watched
        self._models = models
        self._waiting: asyncio.Queue[Snapshot] = asyncio.Queue(maxsize=1)
        self._latest = -math.inf
        self._pose: PoseReader | None = None
        self._body = BodyReader()
        self._read_for = self.profile
        self._passes: list[float] = []

    def offer(self, snapshot: Snapshot) -> None:
        if snapshot.t <= self._latest:
            return
        self._latest = snapshot.t
        if self._waiting.full():
            self._waiting.get_nowait()
        self._waiting.put_nowait(snapshot)

    async def readings(self) -> AsyncIterator[tuple[Reading, float]]:
        """Each with the time when its picture arrived. Pictures are dropped until the model is here."""
        thread = ThreadPoolExecutor(1, "pose")
        try:
            while True:
                snapshot = await self._waiting.get()
                if files := self._models.files:
                    reading = await asyncio.wrap_future(thread.submit(self._read, snapshot, files))
                    yield reading, snapshot.arrived
        finally:
            thread.shutdown(wait=False)

    def _read(self, snapshot: Snapshot, files: ModelFiles) -> Reading:
        # These take a while to load, and keyboard play does without them.
        import cv2

        from evenhand.body._blazepose import BlazePose
        from evenhand.body._pose import PoseReader

        pose = self._pose = self._pose or PoseReader(BlazePose(files))
        profile, before = self.profile, self._read_for
        if (profile.motions, profile.fit) != (before.motions, before.fit):
            self._body, self._read_for = BodyReader(profile.motions, profile.fit), profile
            pose.mirrored = profile.fit.mirrored
        began = time.perf_counter()
        sample = pose.read(snapshot.t, cv2.cvtColor(snapshot.pixels, cv2.COLOR_RGBA2BGR))
        if sample.skeleton:
            self._keep_up(pose, time.perf_counter() - began)
        return self._body.read(sample)

    def _keep_up(self, pose: "PoseReader", seconds: float) -> None:
        """A slow computer reads each picture one way round only."""
        self._passes.append(seconds / (1 + pose.both_ways))
        if len(self._passes) == _TIMED_PICTURES:
            pose.both_ways = median(self._passes) < (_NO_ROOM_FOR_TWO if pose.both_ways else _ROOM_FOR_TWO)
            self._passes.clear()
