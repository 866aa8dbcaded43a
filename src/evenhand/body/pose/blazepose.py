"""BlazePose: 33 landmarks of one person in a picture, from a crop around them."""

import math

import cv2
import numpy as np

from evenhand.body.pose.model import (
    LANDMARKS,
    Axis,
    Landmarks,
    Picture,
    PoseModel,
    mirrored_pixels,
    sigmoid,
    tilt_of,
)
from evenhand.body.pose.model_files import ModelFiles, find_models
from evenhand.body.pose.tflite import Network
from evenhand.body.skeleton import Points
from evenhand.common import Progress

_DETECTOR_SIZE = 224
_CROP_SIZE = 256
_CROP_MARGIN = 2.5  # the crop's side, in distances from the hips to beyond the head
_MIN_LIKELIHOOD = 0.5
_MAX_PEOPLE = 3
_APART = 0.35  # Detections whose hips are nearer than this share of the axis are of one person.
_ANCHORS = np.array(
    [
        ((column + 0.5) / cells, (row + 0.5) / cells)
        for cells, per_cell in ((28, 2), (14, 2), (7, 6))
        for row in range(cells)
        for column in range(cells)
        for _ in range(per_cell)
    ]
)


class BlazePose:
    def __init__(self, files: ModelFiles) -> None:
        self._detector = Network(files.detector, outputs=[(len(_ANCHORS),), (len(_ANCHORS), 6, 2)])
        self._landmarker = Network(files.landmarks, outputs=[(1,), (39, 5), (39, 3)])

    def detect(self, picture: Picture, *, in_mirror: bool = False) -> list[tuple[float, Axis]]:
        height, width = picture.shape[:2]
        if in_mirror:
            found = self.detect(cv2.flip(picture, 1))
            return [(likelihood, mirrored_pixels(axis, width)) for likelihood, axis in found]
        side = max(height, width)
        corner = np.array([width - side, height - side]) / 2
        square, _ = _crop(picture, corner + side / 2, side, 0, _DETECTOR_SIZE)
        logits, points = self._detector.run(square, black=-1)
        likelihood = sigmoid(logits)
        people: list[tuple[float, Axis]] = []
        for index in sorted(np.flatnonzero(likelihood >= _MIN_LIKELIHOOD), key=lambda index: -logits[index]):
            axis = corner + (_ANCHORS[index] + points[index, 2:4] / _DETECTOR_SIZE) * side
            if all(math.dist(axis[0], other[0]) > _APART * math.dist(*other) for _, other in people):
                people.append((float(likelihood[index]), axis))
        return people[:_MAX_PEOPLE]

    def locate(self, picture: Picture, axis: Axis, *, in_mirror: bool = False) -> Landmarks | None:
        if in_mirror:
            width = picture.shape[1]
            landmarks = self.locate(cv2.flip(picture, 1), mirrored_pixels(axis, width))
            return landmarks and landmarks.mirrored(width)
        side = _CROP_MARGIN * math.dist(*axis)
        if not 16 < side < 10 * max(picture.shape):
            return None
        crop, to_picture = _crop(picture, axis[0], side, tilt_of(axis), _CROP_SIZE)
        score, found, world = self._landmarker.run(crop, black=0)
        if score[0] < _MIN_LIKELIHOOD:
            return None
        pixels = found[:, :2] @ to_picture[:, :2].T + to_picture[:, 2]
        world[:, :2] = world[:, :2] @ to_picture[:, :2].T * (_CROP_SIZE / side)
        return Landmarks(
            pixels=pixels[:LANDMARKS],
            depth=found[:LANDMARKS, 2] * (side / _CROP_SIZE),
            metres=world[:LANDMARKS],
            confidence=found[:LANDMARKS, 3:],
            axis=pixels[LANDMARKS : LANDMARKS + 2],
            likelihood=float(score[0]),
        )


def load_pose_model(progress: Progress = lambda _: None) -> PoseModel:
    """Load BlazePose, downloading its files first if they are not here yet."""
    return BlazePose(find_models(progress))


def _crop(picture: Picture, centre: Points, side: float, tilt: float, size: int) -> tuple[Picture, Points]:
    """A rotated square of the picture, `size` pixels wide, and the affine map back to the picture."""
    rotation = np.array([[math.cos(tilt), -math.sin(tilt)], [math.sin(tilt), math.cos(tilt)]]) * (side / size)
    to_picture = np.column_stack([rotation, centre - rotation @ (size / 2, size / 2)])
    # OpenCV counts from a pixel's centre, and the model from its corner.
    by_centres = np.column_stack([rotation, to_picture @ (0.5, 0.5, 1) - 0.5])
    crop = cv2.warpAffine(picture, by_centres, (size, size), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
    return crop, to_picture
