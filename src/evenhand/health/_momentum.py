"""How far each limb moves: its joints' paths, measured from the shoulder centre or the hip centre."""

import math
from typing import NamedTuple

import numpy as np

from evenhand.body._recogniser import LOST_SECONDS
from evenhand.body._signals import blend
from evenhand.body._skeleton import ARMS, LEGS, Joint, Points, Skeleton
from evenhand.health._balance import Segments

_SMOOTHING_SECONDS = 0.05
_DEAD_BAND = 0.02  # metres. Jitter adds the same to every limb, which would flatter Bal.

# (4, 4): the joints of each segment, in the order of `Segments`.
_JOINTS = np.array([np.r_[limbs[side]] for limbs in (ARMS, LEGS) for side in ("right", "left")])
_CENTRES = np.array([Joint.SHOULDER_CENTER] * 2 + [Joint.HIP_CENTER] * 2)[:, None]
_TWINS = list(Segments(0, 1, 2, 3).mirrored())


class Moved(NamedTuple):
    filtered: Segments = Segments()
    unfiltered: Segments = Segments()  # as the publications measure it

    def plus(self, other: "Moved") -> "Moved":
        return Moved(self.filtered.plus(other.filtered), self.unfiltered.plus(other.unfiltered))


class MomentumMeter:
    def __init__(self) -> None:
        self._t = -math.inf
        self._seen = np.zeros(_JOINTS.shape, bool)
        self._raw, self._smooth, self._settled = (np.zeros((*_JOINTS.shape, 3)) for _ in range(3))

    def update(self, skeleton: Skeleton | None) -> Moved:
        """What has moved since the skeleton before. Nothing is counted across a loss of tracking."""
        if skeleton is None:
            self._t = -math.inf
            return Moved()
        elapsed, self._t = skeleton.t - self._t, skeleton.t
        raw = skeleton.points[_JOINTS] - skeleton.points[_CENTRES]
        seen = skeleton.seen[_JOINTS] & skeleton.seen[_CENTRES]
        seen &= seen[_TWINS]  # Otherwise the side that leaves the picture would look idle.
        fresh = ~(seen & self._seen & (elapsed <= LOST_SECONDS))
        for place in (self._raw, self._smooth, self._settled):
            place[fresh] = raw[fresh]

        unfiltered = _length(raw - self._raw)
        self._raw, self._seen = raw, seen
        self._smooth += (raw - self._smooth) * blend(elapsed, _SMOOTHING_SECONDS)
        # The settled point is dragged along on a leash as long as the dead band.
        pull = self._smooth - self._settled
        distance = _length(pull)
        dragged = np.maximum(distance - _DEAD_BAND, 0)
        self._settled += pull * (dragged / np.maximum(distance, _DEAD_BAND))[..., None]
        return Moved(Segments(*dragged.sum(axis=1).tolist()), Segments(*unfiltered.sum(axis=1).tolist()))


def _length(vectors: Points) -> Points:
    return np.asarray(np.sqrt(np.square(vectors).sum(axis=-1)))
