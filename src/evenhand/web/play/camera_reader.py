"""Reading the body from the page's pictures, on a thread of its own. The newest picture wins."""

import asyncio
import math
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, NamedTuple

from evenhand.health import BodyReader, Reading
from evenhand.player import Profile
from evenhand.web.play.camera_quality import CameraQuality, brightness
from evenhand.web.play.model_download import ModelDownload
from evenhand.web.play.pictures import CameraPicture

if TYPE_CHECKING:
    from evenhand.body.pose import PoseModel, PoseReader


class CameraReading(NamedTuple):
    reading: Reading
    arrived: float  # its picture, by time.perf_counter
    warning: str | None = None  # that the pictures are too dark or too few
    picture: str | None = None  # a data URL, where the page does not have the picture itself


class CameraReader:
    def __init__(self, models: ModelDownload) -> None:
        self.profile = Profile()  # of whoever is watched
        self.camera_rate = math.inf  # pictures a second, as the page has counted them
        self._models = models
        self._waiting: asyncio.Queue[CameraPicture] = asyncio.Queue(maxsize=1)
        self._latest = -math.inf
        self._model: PoseModel | None = None
        self._tracking: _Tracking | None = None
        self._is_new_camera = False

    def offer(self, picture: CameraPicture) -> None:
        if picture.t <= self._latest:
            return
        self._latest = picture.t
        self._drop_waiting()
        self._waiting.put_nowait(picture)

    def restart(self) -> None:
        """The pictures from now on are of a camera that has just been opened."""
        self._drop_waiting()
        self._latest, self.camera_rate, self._is_new_camera = -math.inf, math.inf, True

    async def readings(self) -> AsyncIterator[CameraReading]:
        """Pictures are dropped until the model is here."""
        thread = ThreadPoolExecutor(1, "pose")
        try:
            while True:
                picture = await self._waiting.get()
                if self._is_new_camera:
                    self._tracking, self._is_new_camera = None, False
                if self._models.status["state"] == "ready":
                    yield await asyncio.wrap_future(thread.submit(self._read, picture))
                    await asyncio.wrap_future(thread.submit(self._check_for_others))
        finally:
            thread.shutdown(wait=False)

    def _drop_waiting(self) -> None:
        if self._waiting.full():
            self._waiting.get_nowait()

    def _check_for_others(self) -> None:
        if self._tracking:
            self._tracking.pose.check_for_others()

    def _read(self, picture: CameraPicture) -> CameraReading:
        # These take a while to load, which must not hold up the menu.
        from evenhand.body.pose import PoseReader, load_pose_model

        self._model = self._model or load_pose_model()
        self._tracking = self._tracking or _Tracking(PoseReader(self._model))
        return self._tracking.read(picture, self.profile, self.camera_rate)


class _Tracking:
    """All that is carried over from one picture of a camera to its next."""

    def __init__(self, pose: "PoseReader") -> None:
        self.pose = pose
        self._body, self._read_for = BodyReader(), Profile()
        self._quality = CameraQuality()

    def read(self, picture: CameraPicture, profile: Profile, camera_rate: float) -> CameraReading:
        import cv2

        if (profile.motions, profile.calibration) != (self._read_for.motions, self._read_for.calibration):
            self._body, self._read_for = BodyReader(profile.motions, profile.calibration), profile
            self.pose.mirrored = profile.calibration.mirrored
        sample = self.pose.read(picture.t, cv2.cvtColor(picture.pixels, cv2.COLOR_RGBA2BGR))
        level = brightness(picture.pixels[:, ::-1] if self.pose.mirrored else picture.pixels, sample)
        warning = self._quality.update(picture.t, level, camera_rate)
        return CameraReading(self._body.read(sample), picture.arrived, warning)
