"""From a picture to a flat skeleton in metres."""

import math

import numpy as np

from evenhand.body._blazepose import BlazePose, Landmarks
from evenhand.body._model_files import ModelFiles
from evenhand.body._network import Picture
from evenhand.body._signals import blend
from evenhand.body._skeleton import LEGS, Joint, Points, Sample, Skeleton

# Each joint is the mean of these BlazePose landmarks.
_SOURCES = {
    Joint.HIP_CENTER: (23, 24),
    Joint.SPINE: (11, 12, 23, 24),
    Joint.SHOULDER_CENTER: (11, 12),
    Joint.HEAD: (7, 8),
    Joint.SHOULDER_LEFT: (11,),
    Joint.ELBOW_LEFT: (13,),
    Joint.WRIST_LEFT: (15,),
    Joint.HAND_LEFT: (17, 19),
    Joint.SHOULDER_RIGHT: (12,),
    Joint.ELBOW_RIGHT: (14,),
    Joint.WRIST_RIGHT: (16,),
    Joint.HAND_RIGHT: (18, 20),
    Joint.HIP_LEFT: (23,),
    Joint.KNEE_LEFT: (25,),
    Joint.ANKLE_LEFT: (27,),
    Joint.FOOT_LEFT: (31,),
    Joint.HIP_RIGHT: (24,),
    Joint.KNEE_RIGHT: (26,),
    Joint.ANKLE_RIGHT: (28,),
    Joint.FOOT_RIGHT: (32,),
}
_MEANS = np.array([np.isin(np.arange(33), _SOURCES[joint]) / len(_SOURCES[joint]) for joint in Joint])
_SCALE_SECONDS = 1.5
_VISIBLE = 0.5


class PoseReader:
    """Follows one person through the pictures of an unmirrored camera."""

    def __init__(self, files: ModelFiles) -> None:
        self._model = BlazePose(files)
        self._scale = 0.0  # metres to a picture's height, at the person's distance
        self._scaled_at = -math.inf

    def read(self, t: float, picture: Picture) -> Sample:
        landmarks = self._model.track(picture)
        if landmarks is None:
            self._scaled_at = -math.inf
            return Sample(t, None)
        height, width = picture.shape[:2]
        pixels = _MEANS @ landmarks.pixels
        self._rescale(t, _metres_per_pixel(landmarks) * height)
        points = np.zeros((len(Joint), 3))
        # From the lens's axis, which is the picture's centre. The person's right is the picture's left.
        points[:, :2] = ((width / 2, height / 2) - pixels) * (self._scale / height)
        in_picture = pixels / (width, height)
        return Sample(t, Skeleton(t, points, _seen(in_picture, landmarks), has_depth=False), in_picture)

    def _rescale(self, t: float, measured: float) -> None:
        """The model's idea of the person's size wavers, so it is followed slowly."""
        self._scale += (measured - self._scale) * blend(t - self._scaled_at, _SCALE_SECONDS)
        self._scaled_at = t


def _metres_per_pixel(landmarks: Landmarks) -> float:
    def spread(points: Points) -> float:
        mean = np.average(points, axis=0, weights=landmarks.visibility)
        return math.sqrt(landmarks.visibility @ np.square(points - mean).sum(axis=1))

    return spread(landmarks.metres) / spread(landmarks.pixels)


def _seen(in_picture: Points, landmarks: Landmarks) -> np.typing.NDArray[np.bool_]:
    """A limb behind the body is still well placed. But when neither leg shows, the model invents both."""
    seen = np.asarray(((in_picture >= 0) & (in_picture <= 1)).all(axis=1))
    visibility = _MEANS @ landmarks.visibility
    either_shows = np.maximum(visibility[LEGS["left"]], visibility[LEGS["right"]]) > _VISIBLE
    for leg in LEGS.values():
        seen[leg] &= either_shows
    return seen
