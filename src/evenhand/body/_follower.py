"""Keeping to one person from picture to picture, while others walk through.

The player is told from them by size, by the colours of the trunk, which are never stored, and by staying put.
"""

import math
from collections import deque
from typing import NamedTuple

import cv2
import numpy as np

from evenhand.body._blazepose import Axis, BlazePose, Landmarks
from evenhand.body._network import Picture
from evenhand.body._signals import blend
from evenhand.body._skeleton import Points, X

_PATIENCE = 3.0  # seconds without the player, after which whoever is there takes over
_LOOK_SECONDS = 2.0  # The look follows the light, and the player's turning, this slowly.
_SAME_COLOURS = 0.45  # the least overlap
_SAME_SIZE = 1.35  # the greatest ratio
_HOME_SECONDS, _PROBE_SECONDS = 4.0, 0.12
_STRAYED = 0.25  # from the player's usual place, in shares of the axis
# Where the trunk is sampled, in shares of the axis: along it from the hips, and across it.
_ALONG, _ACROSS = (
    grid.reshape(-1, 1) for grid in np.meshgrid(np.linspace(0, 0.5, 16), np.linspace(-0.1, 0.1, 9))
)
# Lab colours. Lightness has the widest bins, since it changes with the camera's exposure.
_BINS = np.stack(np.meshgrid(np.arange(0, 256, 85), *[np.arange(68, 189, 20)] * 2), axis=-1).reshape(-1, 3)
_SPREAD = np.array([60, 12, 12])


class _Look(NamedTuple):
    colours: Points  # shares of each bin
    size: float  # the axis's length, in pixels

    def resembles(self, other: "_Look") -> bool:
        overlap = np.minimum(self.colours, other.colours).sum()
        return bool(overlap > _SAME_COLOURS) and 1 / _SAME_SIZE < self.size / other.size < _SAME_SIZE


class Follower:
    def __init__(self, model: BlazePose) -> None:
        self._model = model
        self._look: _Look | None = None
        self._axis = np.zeros((2, 2))
        self._tracking = False
        self._seen_at = self._probed_at = -math.inf
        self._places: deque[tuple[float, Axis]] = deque()

    def follow(self, t: float, picture: Picture, *, both_ways: bool) -> Landmarks | None:
        if t - self._seen_at > _PATIENCE:
            self._look = None
            self._places.clear()
        found = self._player_at(picture, self._axis, both_ways) if self._tracking else None
        # Whoever is found afresh comes after a picture with nobody, so the leap is not taken for movement.
        if not self._tracking:
            found = self._search(picture, both_ways)
        if found and self._left_behind(t, picture, found[0].axis):
            found = None
        self._tracking = found is not None
        if found is None:
            return None
        landmarks, look = found
        known, share = self._look or look, blend(t - self._seen_at, _LOOK_SECONDS)
        self._look = _Look(known.colours + (look.colours - known.colours) * share, look.size)
        self._axis, self._seen_at = landmarks.axis, t
        self._places.append((t, self._axis))
        while t - self._places[0][0] > _HOME_SECONDS:
            self._places.popleft()
        return landmarks

    def _left_behind(self, t: float, picture: Picture, axis: Axis) -> bool:
        """Whoever passes in the same colours can carry the crop away. The player is then still at home."""
        if not self._places or t - self._probed_at < _PROBE_SECONDS:
            return False
        _, home = sorted(self._places, key=lambda place: place[1][0, X])[len(self._places) // 2]
        far = _STRAYED * math.dist(*home)
        if abs(axis[0, X] - home[0, X]) < far:
            return False
        self._probed_at = t
        found = self._player_at(picture, home, both_ways=False)
        x = found[0].axis[0, X] if found else math.nan
        if not (found and abs(x - home[0, X]) < far < abs(x - axis[0, X])):
            return False
        self._axis = found[0].axis
        return True

    def _search(self, picture: Picture, both_ways: bool) -> tuple[Landmarks, _Look] | None:
        """A known player is sought nearest to where they were. A new one is the largest in the picture."""
        axes = [axis for _, axis in self._model.detect(picture)]
        if self._look:
            axes = sorted([*axes, self._axis], key=lambda axis: math.dist(axis[0], self._axis[0]))
        else:
            axes.sort(key=lambda axis: -math.dist(*axis))
        for axis in axes:
            # The detector's crop is rough, and landmarks from it would jump on the next picture.
            rough = self._model.locate(picture, axis, both_ways=both_ways)
            if rough and (found := self._player_at(picture, rough.axis, both_ways)):
                return found
        return None

    def _player_at(self, picture: Picture, axis: Axis, both_ways: bool) -> tuple[Landmarks, _Look] | None:
        landmarks = self._model.locate(picture, axis, both_ways=both_ways)
        if landmarks is None:
            return None
        look = _look_of(picture, landmarks.axis)
        return (landmarks, look) if self._look is None or look.resembles(self._look) else None


def _look_of(picture: Picture, axis: Axis) -> _Look:
    up = axis[1] - axis[0]
    places = axis[0] + _ALONG * up + _ACROSS * (up[1], -up[0])
    columns, rows = np.clip(places, 0, (picture.shape[1] - 1, picture.shape[0] - 1)).astype(int).T
    colours = cv2.cvtColor(picture[rows, columns][:, None], cv2.COLOR_BGR2Lab)
    nearness = np.exp(-np.square((colours - _BINS) / _SPREAD).sum(axis=-1) / 2)
    return _Look((nearness / nearness.sum(axis=1, keepdims=True)).mean(axis=0), max(math.hypot(*up), 1))
