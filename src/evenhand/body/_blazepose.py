"""BlazePose: 33 landmarks of one person in a picture. Each picture's crop comes from the one before."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from evenhand.body._model_files import ModelFiles
from evenhand.body._network import Network, Picture
from evenhand.body._skeleton import Points

_LANDMARKS = 33
_DETECTOR_SIZE = 224
_CROP_SIZE = 256
_CROP_MARGIN = 2.5  # the crop's side, in distances from the hips to beyond the head
_LIKELY = 0.5
_ANCHORS = np.array(
    [
        ((column + 0.5) / cells, (row + 0.5) / cells)
        for cells, per_cell in ((28, 2), (14, 2), (7, 6))
        for row in range(cells)
        for column in range(cells)
        for _ in range(per_cell)
    ]
)


@dataclass(frozen=True)
class Landmarks:
    pixels: Points  # (33, 2)
    metres: Points  # (33, 2): the model's estimate from the hip centre, along the picture's axes
    visibility: Points  # (33,), from 0 to 1


class BlazePose:
    def __init__(self, files: ModelFiles) -> None:
        self._detector = Network(files.detector, outputs=[(len(_ANCHORS),), (len(_ANCHORS), 6, 2)])
        self._landmarker = Network(files.landmarks, outputs=[(1,), (39, 5), (39, 3)])
        self._axis: Points | None = None  # (2, 2) pixels: the hip centre, and a point beyond the head

    def track(self, picture: Picture) -> Landmarks | None:
        if self._axis is None:
            self._axis = self._detect(picture)
            # The detector's crop is rough, and landmarks from it would jump on the next picture.
            self._locate(picture)
        return self._locate(picture)

    def _detect(self, picture: Picture) -> Points | None:
        height, width = picture.shape[:2]
        side = max(height, width)
        corner = np.array([width - side, height - side]) / 2
        square, _ = _crop(picture, corner + side / 2, side, 0, _DETECTOR_SIZE)
        logits, points = self._detector.run(square, black=-1)
        best = logits.argmax()
        if _sigmoid(logits[best]) < _LIKELY:
            return None
        return np.asarray(corner + (_ANCHORS[best] + points[best, 2:4] / _DETECTOR_SIZE) * side)

    def _locate(self, picture: Picture) -> Landmarks | None:
        if self._axis is None:
            return None
        hips, top = self._axis
        self._axis = None
        across, down = top - hips
        side = _CROP_MARGIN * math.hypot(across, down)
        if not 16 < side < 10 * max(picture.shape):
            return None
        crop, to_picture = _crop(picture, hips, side, math.atan2(across, -down), _CROP_SIZE)
        score, found, world = self._landmarker.run(crop, black=0)
        if score[0] < _LIKELY:
            return None
        pixels = found[:, :2] @ to_picture[:, :2].T + to_picture[:, 2]
        metres = world[:, :2] @ to_picture[:, :2].T * (_CROP_SIZE / side)
        self._axis = pixels[_LANDMARKS : _LANDMARKS + 2]
        return Landmarks(pixels[:_LANDMARKS], metres[:_LANDMARKS], _sigmoid(found[:_LANDMARKS, 3]))


def _crop(picture: Picture, centre: Points, side: float, tilt: float, size: int) -> tuple[Picture, Points]:
    """A turned square of the picture at `size` pixels, and the affine map from it back to the picture."""
    turn = np.array([[math.cos(tilt), -math.sin(tilt)], [math.sin(tilt), math.cos(tilt)]]) * (side / size)
    to_picture = np.column_stack([turn, centre - turn @ (size / 2, size / 2)])
    # OpenCV counts from a pixel's centre, and the model from its corner.
    by_centres = np.column_stack([turn, to_picture @ (0.5, 0.5, 1) - 0.5])
    crop = cv2.warpAffine(picture, by_centres, (size, size), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
    return crop, to_picture


def _sigmoid(logits: Points) -> Points:
    return np.asarray(1 / (1 + np.exp(-np.clip(logits, -30, 30))))
