"""From a picture to a flat skeleton in metres."""

import math
import time
from statistics import median

import cv2
import numpy as np

from evenhand.body._blazepose import BlazePose, Landmarks
from evenhand.body._follower import Follower
from evenhand.body._landmarks import joints_of, seen_joints, turn_of
from evenhand.body._network import Picture
from evenhand.body._signals import blend
from evenhand.body._skeleton import Joint, Points, Sample, Skeleton

_SCALE_SECONDS = 1.5
# Seconds for one pass of the pose model. Two passes must fit between two pictures, with room for the game.
_ROOM_FOR_TWO, _NO_ROOM_FOR_TWO = 0.009, 0.011
_TIMED_PICTURES = 30


class PoseReader:
    """Follows one person through a camera's pictures."""

    def __init__(self, model: BlazePose, *, mirrored: bool = False) -> None:
        self.mirrored = mirrored  # The pictures are, and so they are turned back.
        self.both_ways = True  # as `BlazePose.locate` has it
        self._follower = Follower(model)
        self._scale = 0.0  # metres to a picture's height, at the person's distance
        self._scaled_at = -math.inf

    def read(self, t: float, picture: Picture) -> Sample:
        if self.mirrored:
            picture = cv2.flip(picture, 1)
        landmarks = self._follower.follow(t, picture, both_ways=self.both_ways)
        if landmarks is None:
            self._scaled_at = -math.inf
            return Sample(t, None)
        height, width = picture.shape[:2]
        pixels = joints_of(landmarks.pixels)
        self._rescale(t, _metres_per_pixel(landmarks) * height)
        points = np.zeros((len(Joint), 3))
        # From the lens's axis, which is the picture's centre. The person's right is the picture's left.
        points[:, :2] = ((width / 2, height / 2) - pixels) * (self._scale / height)
        in_picture = pixels / (width, height)
        seen = seen_joints(in_picture, landmarks.visibility)
        skeleton = Skeleton(t, points, seen, has_depth=False, turn=turn_of(landmarks.metres))
        return Sample(t, skeleton, in_picture, one_way=not self.both_ways)

    def _rescale(self, t: float, measured: float) -> None:
        """The model's idea of the person's size wavers, so it is followed slowly."""
        self._scale += (measured - self._scale) * blend(t - self._scaled_at, _SCALE_SECONDS)
        self._scaled_at = t


class LivePoseReader(PoseReader):
    """A slow computer reads each picture one way round only."""

    def __init__(self, model: BlazePose, *, mirrored: bool = False) -> None:
        super().__init__(model, mirrored=mirrored)
        self._passes: list[float] = []

    def read(self, t: float, picture: Picture) -> Sample:
        began = time.perf_counter()
        sample = super().read(t, picture)
        if sample.skeleton:
            self._keep_up(time.perf_counter() - began)
        return sample

    def _keep_up(self, seconds: float) -> None:
        self._passes.append(seconds / (1 + self.both_ways))
        if len(self._passes) == _TIMED_PICTURES:
            self.both_ways = median(self._passes) < (_NO_ROOM_FOR_TWO if self.both_ways else _ROOM_FOR_TWO)
            self._passes.clear()


def _metres_per_pixel(landmarks: Landmarks) -> float:
    def spread(points: Points) -> float:
        mean = np.average(points, axis=0, weights=landmarks.visibility)
        return math.sqrt(landmarks.visibility @ np.square(points - mean).sum(axis=1))

    return spread(landmarks.metres[:, :2]) / spread(landmarks.pixels)
