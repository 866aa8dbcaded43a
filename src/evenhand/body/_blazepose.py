"""BlazePose: 33 landmarks of one person in a picture. Each picture's crop comes from the one before."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from evenhand._errors import ModelError
from evenhand.body._model_files import ModelFiles
from evenhand.body._skeleton import Points

Picture = NDArray[Any]  # (height, width, 3) bytes, blue first, as OpenCV has them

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


class _Network:
    def __init__(self, path: Path) -> None:
        try:
            from ai_edge_litert.interpreter import Interpreter
        except ImportError as error:
            raise ModelError(
                f"The pose model cannot run here: {error}. Its runtime, ai-edge-litert, has no build for "
                "Intel Macs; on other machines, install Evenhand again."
            ) from None
        self._interpreter = Interpreter(model_path=str(path), num_threads=1)
        self._interpreter.allocate_tensors()
        self._input = self._interpreter.get_input_details()[0]["index"]
        self._outputs = {math.prod(out["shape"]): out["index"] for out in self._interpreter.get_output_details()}

    def run(self, picture: Picture, low: float) -> None:
        """Give it the picture with colours scaled to `low`…1."""
        colours = cv2.cvtColor(picture, cv2.COLOR_BGR2RGB).astype(np.float32)
        self._interpreter.set_tensor(self._input, (colours * np.float32((1 - low) / 255) + np.float32(low))[None])
        self._interpreter.invoke()

    def output(self, *shape: int) -> Points:
        """The outputs are told apart by their sizes."""
        return np.array(self._interpreter.get_tensor(self._outputs[math.prod(shape)]), float).reshape(shape)


class BlazePose:
    def __init__(self, files: ModelFiles) -> None:
        self._detector = _Network(files.detector)
        self._landmarker = _Network(files.landmarks)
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
        self._detector.run(square, low=-1)
        logits = self._detector.output(len(_ANCHORS))
        best = logits.argmax()
        if _sigmoid(logits[best]) < _LIKELY:
            return None
        offsets = self._detector.output(len(_ANCHORS), 6, 2)[best, 2:4]
        return np.asarray(corner + (_ANCHORS[best] + offsets / _DETECTOR_SIZE) * side)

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
        self._landmarker.run(crop, low=0)
        if self._landmarker.output(1)[0] < _LIKELY:
            return None
        found = self._landmarker.output(39, 5)
        pixels = found[:, :2] @ to_picture[:, :2].T + to_picture[:, 2]
        metres = self._landmarker.output(39, 3)[:, :2] @ to_picture[:, :2].T * (_CROP_SIZE / side)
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
    return 1 / (1 + np.exp(-np.clip(logits, -30, 30)))
