"""A map of where the picture has recently been changing, to tell who is moving."""

import math

import cv2
import numpy as np

from evenhand.body.filters import blend
from evenhand.body.pose.model import Axis, Picture
from evenhand.body.skeleton import Points

_CELLS = 64  # across the picture's longer side
_CHANGED = 14  # grey levels, beyond a camera's noise
_SECONDS = 4.0  # over which movement is forgotten
_EXTENT = np.array([0.75, 1.05])  # of a person from their hips, across and down, in lengths of their axis


class Activity:
    """Amounts are seconds of change, averaged over the area that a person covers."""

    def __init__(self) -> None:
        self._t = -math.inf
        self._zoom = 1.0
        self._small: Picture = np.zeros((0, 0), np.uint8)
        self._seconds: Points = np.zeros((0, 0))  # for which each cell has been changing

    def update(self, t: float, grey: Picture) -> None:
        self._zoom = _CELLS / max(grey.shape)
        width, height = (max(round(side * self._zoom), 1) for side in grey.shape[::-1])
        small = cv2.resize(cv2.resize(grey, (2 * width, 2 * height)), (width, height))
        if small.shape == self._small.shape:
            elapsed, changes = t - self._t, small.astype(float) - self._small
            changed = np.abs(changes - np.median(changes)) > _CHANGED  # Exposure changes every cell alike.
            self._seconds += changed * min(elapsed, 0.1) - self._seconds * blend(elapsed, _SECONDS)
        else:
            self._seconds = np.zeros(small.shape)
        self._t, self._small = t, small

    def around(self, axis: Axis) -> float:
        corners = (axis[0] + np.outer((-1, 1), _EXTENT) * math.dist(*axis)) * self._zoom
        (left, top), (right, bottom) = np.maximum(np.rint(corners), 0).astype(int)
        return float(self._seconds[top:bottom, left:right].sum()) / self._area(axis)

    def beyond(self, axis: Axis) -> float:
        """The activity in the rest of the picture, as if it all came from one person of this size."""
        return float(self._seconds.sum()) / self._area(axis) - self.around(axis)

    def _area(self, axis: Axis) -> float:
        return max(float(np.prod(2 * _EXTENT * math.dist(*axis) * self._zoom)), 1)
