"""The interface of a pose model. Another model needs only the two methods of `PoseModel`."""

import math
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from evenhand.body.skeleton import Points

Picture = NDArray[Any]  # (height, width, 3) bytes, blue first, as OpenCV has them
Axis = Points  # (2, 2) pixels: a person's hip centre, and a point beyond the head

LANDMARKS = 33  # in MediaPipe's order
_UPRIGHT = math.radians(45)
# For each landmark, the same one on the other side: the nose, the eyes, then left-right pairs.
MIRRORED_LANDMARKS = np.r_[0, 4:7, 1:4, np.arange(7, LANDMARKS).reshape(-1, 2)[:, ::-1].ravel()]


@dataclass(frozen=True)
class Landmarks:
    pixels: Points  # (33, 2)
    depth: Points  # (33,): pixels beyond the hip centre
    metres: Points  # (33, 3): the model's estimate from the hip centre, along the picture's axes and away
    confidence: Points  # (33, 2): the logits of being visible, and of being inside the picture
    axis: Axis  # for the next picture's crop
    likelihood: float  # that this is a person

    @property
    def visibility(self) -> Points:
        return sigmoid(self.confidence[:, 0])

    def mirrored(self, width: int) -> "Landmarks":
        return Landmarks(
            pixels=mirrored_pixels(self.pixels[MIRRORED_LANDMARKS], width),
            depth=self.depth[MIRRORED_LANDMARKS],
            metres=self.metres[MIRRORED_LANDMARKS] * (-1, 1, 1),
            confidence=self.confidence[MIRRORED_LANDMARKS],
            axis=mirrored_pixels(self.axis, width),
            likelihood=self.likelihood,
        )


class PoseModel(Protocol):
    """For one thread at a time. With `in_mirror`, the picture is mirrored, and the result mirrored back."""

    def detect(self, picture: Picture, *, in_mirror: bool = False) -> list[tuple[float, Axis]]:
        """The people in the picture, each with a likelihood. The likeliest comes first."""

    def locate(self, picture: Picture, axis: Axis, *, in_mirror: bool = False) -> Landmarks | None:
        """The landmarks of the person at `axis`, in one pass of the model."""


def is_upright(axis: Axis) -> bool:
    return abs(tilt_of(axis)) < _UPRIGHT


def tilt_of(axis: Axis) -> float:
    """Radians clockwise from upright."""
    across, down = axis[1] - axis[0]
    return math.atan2(across, -down)


def mirrored_pixels(pixels: Points, width: int) -> Points:
    return np.asarray(pixels * (-1, 1) + (width, 0))


def sigmoid(logits: Points) -> Points:
    return np.asarray(1 / (1 + np.exp(-np.clip(logits, -30, 30))))
