"""Reading the body from the page's pictures, on a thread of its own. The newest picture wins."""

import asyncio
import math
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

from evenhand.health import BodyReader, Reading
from evenhand.player import Profile
from evenhand.web.play.model_download import ModelDownload
from evenhand.web.play.pictures import CameraPicture

if TYPE_CHECKING:
    from evenhand.body.pose import PoseReader


class CameraReader:
    def __init__(self, models: ModelDownload) -> None:
        self.profile = Profile()  # of whoever is watched
        self._models = models
        self._waiting: asyncio.Queue[CameraPicture] = asyncio.Queue(maxsize=1)
        self._latest = -math.inf
        self._pose: PoseReader | None = None
        self._body = BodyReader()
        self._read_for = self.profile

    def offer(self, picture: CameraPicture) -> None:
        if picture.t <= self._latest:
            return
        self._latest = picture.t
        if self._waiting.full():
            self._waiting.get_nowait()
        self._waiting.put_nowait(picture)

    async def readings(self) -> AsyncIterator[tuple[Reading, float]]:
        """Each with the time when its picture arrived. Pictures are dropped until the model is here."""
        thread = ThreadPoolExecutor(1, "pose")
        try:
            while True:
                picture = await self._waiting.get()
                if self._models.status["state"] == "ready":
                    reading = await asyncio.wrap_future(thread.submit(self._read, picture))
                    yield reading, picture.arrived
                    await asyncio.wrap_future(thread.submit(self._check_for_others))
        finally:
            thread.shutdown(wait=False)

    def _check_for_others(self) -> None:
        if self._pose:
            self._pose.check_for_others()

    def _read(self, picture: CameraPicture) -> Reading:
        # These take a while to load, which must not hold up the menu.
        import cv2

        from evenhand.body.pose import PoseReader, load_pose_model

        pose = self._pose = self._pose or PoseReader(load_pose_model())
        profile, before = self.profile, self._read_for
        if (profile.motions, profile.calibration) != (before.motions, before.calibration):
            self._body, self._read_for = BodyReader(profile.motions, profile.calibration), profile
            pose.mirrored = profile.calibration.mirrored
        return self._body.read(pose.read(picture.t, cv2.cvtColor(picture.pixels, cv2.COLOR_RGBA2BGR)))
