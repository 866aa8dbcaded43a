"""Reading the body from the page's pictures, on a thread of its own. The newest picture wins."""

import asyncio
import math
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

from evenhand.body._model_files import ModelFiles
from evenhand.health._profile import Profile
from evenhand.health._reading import BodyReader, Reading
from evenhand.web._messages import Snapshot
from evenhand.web._model_supply import ModelSupply

if TYPE_CHECKING:
    from evenhand.body.pose import PoseReader


class Watcher:
    def __init__(self, models: ModelSupply) -> None:
        self.profile = Profile()  # of whoever is watched
        self._models = models
        self._waiting: asyncio.Queue[Snapshot] = asyncio.Queue(maxsize=1)
        self._latest = -math.inf
        self._pose: PoseReader | None = None
        self._body = BodyReader()
        self._read_for = self.profile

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
                    await asyncio.wrap_future(thread.submit(self._look_around))
        finally:
            thread.shutdown(wait=False)

    def _look_around(self) -> None:
        if self._pose:
            self._pose.look_around()

    def _read(self, snapshot: Snapshot, files: ModelFiles) -> Reading:
        # These take a while to load, and keyboard play does without them.
        import cv2

        from evenhand.body.pose import BlazePose, PoseReader

        pose = self._pose = self._pose or PoseReader(BlazePose(files))
        profile, before = self.profile, self._read_for
        if (profile.motions, profile.fit) != (before.motions, before.fit):
            self._body, self._read_for = BodyReader(profile.motions, profile.fit), profile
            pose.mirrored = profile.fit.mirrored
        return self._body.read(pose.read(snapshot.t, cv2.cvtColor(snapshot.pixels, cv2.COLOR_RGBA2BGR)))
