"""BlazePose: 33 landmarks of one person in a picture, from a crop around them."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from evenhand.body._model_files import ModelFiles
from evenhand.body._skeleton import Points
from evenhand.body.pose.tflite import Network, Picture

Axis = Points  # (2, 2) pixels: a person's hip centre, and a point beyond the head

_LANDMARKS = 33
_DETECTOR_SIZE = 224
_CROP_SIZE = 256
_CROP_MARGIN = 2.5  # the crop's side, in distances from the hips to beyond the head
_LIKELY = 0.5
_MAX_PEOPLE = 3
_UPRIGHT = math.radians(45)
_APART = 0.35  # Detections whose hips are nearer than this share of the axis are of one person.
# Each landmark's twin: the nose, the eyes, and then pairs of left and right.
TWIN_LANDMARKS = np.r_[0, 4:7, 1:4, np.arange(7, _LANDMARKS).reshape(-1, 2)[:, ::-1].ravel()]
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
    depth: Points  # (33,): pixels beyond the hip centre
    metres: Points  # (33, 3): the model's estimate from the hip centre, along the picture's axes and away
    confidence: Points  # (33, 2): the logits of being in sight, and of being inside the picture
    axis: Axis  # for the next picture's crop
    likelihood: float  # that this is a person

    @property
    def visibility(self) -> Points:
        return sigmoid(self.confidence[:, 0])

    def mirrored(self, width: int) -> "Landmarks":
        return Landmarks(
            pixels=_mirrored(self.pixels[TWIN_LANDMARKS], width),
            depth=self.depth[TWIN_LANDMARKS],
            metres=self.metres[TWIN_LANDMARKS] * (-1, 1, 1),
            confidence=self.confidence[TWIN_LANDMARKS],
            axis=_mirrored(self.axis, width),
            likelihood=self.likelihood,
        )


class BlazePose:
    def __init__(self, files: ModelFiles) -> None:
        self._detector = Network(files.detector, outputs=[(len(_ANCHORS),), (len(_ANCHORS), 6, 2)])
        self._landmarker = Network(files.landmarks, outputs=[(1,), (39, 5), (39, 3)])

    def detect(self, picture: Picture, *, in_mirror: bool = False) -> list[tuple[float, Axis]]:
        """The people in the picture, each with a likelihood. The likeliest comes first."""
        height, width = picture.shape[:2]
        if in_mirror:
            return [(likely, _mirrored(axis, width)) for likely, axis in self.detect(cv2.flip(picture, 1))]
        side = max(height, width)
        corner = np.array([width - side, height - side]) / 2
        square, _ = _crop(picture, corner + side / 2, side, 0, _DETECTOR_SIZE)
        logits, points = self._detector.run(square, black=-1)
        likely = sigmoid(logits)
        people: list[tuple[float, Axis]] = []
        for index in sorted(np.flatnonzero(likely >= _LIKELY), key=lambda index: -logits[index]):
            axis = corner + (_ANCHORS[index] + points[index, 2:4] / _DETECTOR_SIZE) * side
            if all(math.dist(axis[0], other[0]) > _APART * math.dist(*other) for _, other in people):
                people.append((float(likely[index]), axis))
        return people[:_MAX_PEOPLE]

    def locate(self, picture: Picture, axis: Axis, *, in_mirror: bool = False) -> Landmarks | None:
        """One pass of the model. `in_mirror` shows it the mirror image, and turns its answer back."""
        if in_mirror:
            width = picture.shape[1]
            landmarks = self.locate(cv2.flip(picture, 1), _mirrored(axis, width))
            return landmarks and landmarks.mirrored(width)
        side = _CROP_MARGIN * math.dist(*axis)
        if not 16 < side < 10 * max(picture.shape):
            return None
        crop, to_picture = _crop(picture, axis[0], side, _tilt(axis), _CROP_SIZE)
        score, found, world = self._landmarker.run(crop, black=0)
        if score[0] < _LIKELY:
            return None
        pixels = found[:, :2] @ to_picture[:, :2].T + to_picture[:, 2]
        world[:, :2] = world[:, :2] @ to_picture[:, :2].T * (_CROP_SIZE / side)
        return Landmarks(
            pixels=pixels[:_LANDMARKS],
            depth=found[:_LANDMARKS, 2] * (side / _CROP_SIZE),
            metres=world[:_LANDMARKS],
            confidence=found[:_LANDMARKS, 3:],
            axis=pixels[_LANDMARKS : _LANDMARKS + 2],
            likelihood=float(score[0]),
        )


def is_upright(axis: Axis) -> bool:
    return abs(_tilt(axis)) < _UPRIGHT


def _tilt(axis: Axis) -> float:
    """Radians clockwise from upright."""
    across, down = axis[1] - axis[0]
    return math.atan2(across, -down)


def _mirrored(pixels: Points, width: int) -> Points:
    return np.asarray(pixels * (-1, 1) + (width, 0))


def _crop(picture: Picture, centre: Points, side: float, tilt: float, size: int) -> tuple[Picture, Points]:
    """A turned square of the picture at `size` pixels, and the affine map from it back to the picture."""
    turn = np.array([[math.cos(tilt), -math.sin(tilt)], [math.sin(tilt), math.cos(tilt)]]) * (side / size)
    to_picture = np.column_stack([turn, centre - turn @ (size / 2, size / 2)])
    # OpenCV counts from a pixel's centre, and the model from its corner.
    by_centres = np.column_stack([turn, to_picture @ (0.5, 0.5, 1) - 0.5])
    crop = cv2.warpAffine(picture, by_centres, (size, size), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
    return crop, to_picture


def sigmoid(logits: Points) -> Points:
    return np.asarray(1 / (1 + np.exp(-np.clip(logits, -30, 30))))
