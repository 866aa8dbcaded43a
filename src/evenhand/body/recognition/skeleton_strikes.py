"""Recognising strikes in skeletons that came with no picture: a perceptron watches each limb."""

from collections import deque

import numpy as np

from evenhand.body.motions import STRIKE_KINDS, Motion, MotionSet
from evenhand.body.recognition.strike_features import LAGS, features, pose, travel
from evenhand.body.recognition.strike_network import likelihood, load_networks, network_name
from evenhand.body.recognition.strike_trigger import Sensitivity, StrikeTrigger
from evenhand.body.skeleton import Points, Skeleton

_SENSITIVITY = Sensitivity(fires=0.7, over=0.15)
# A limb that has moved less than this share of the unit in these seconds is being held, not thrown.
_LEAST_TRAVEL, _TRAVEL_SECONDS = 0.08, 0.45


class StrikeDetector:
    """The strikes of both arms, or of both legs."""

    def __init__(self, limb: str, motions: MotionSet, *, has_depth: bool) -> None:
        self._limb, self._has_depth = limb, has_depth
        self._kinds = STRIKE_KINDS[limb][: 1 if motions == "basic" else None]
        self._layers = load_networks()[network_name(limb, has_depth=has_depth)]
        self._times: deque[float] = deque()
        self._poses: deque[Points] = deque()
        self._trigger = StrikeTrigger(limb, self._kinds, _SENSITIVITY)

    def update(self, skeleton: Skeleton, length: float, raised: int | None = None) -> Motion | None:
        """`length` is the unit, in metres: from the hips to the head for an arm, and its own for a leg.

        `raised` is the index of a leg that is off the floor. Its kick lasts until it comes down.
        """
        self._times.append(skeleton.t)
        self._poses.append(pose(self._limb, skeleton.points[None], has_depth=self._has_depth)[0])
        while len(self._times) > 1 and self._times[1] <= skeleton.t - LAGS[-1]:
            self._times.popleft()
            self._poses.popleft()
        times, poses = np.array(self._times), np.array(self._poses)
        rows = features(times, poses, times[-1:], length, has_depth=self._has_depth)[0]
        recent = poses[times.searchsorted(skeleton.t - _TRAVEL_SECONDS) :]
        moving = travel(recent, has_depth=self._has_depth) > _LEAST_TRAVEL * length
        likely = likelihood(self._layers, rows)[:, : len(self._kinds)]
        return self._trigger.update(skeleton.t, likely * moving[:, None], raised)

    @property
    def striking(self) -> bool:
        return self._trigger.striking

    def forget(self) -> None:
        """Start afresh, because the limbs are out of the picture and their positions are only guesses."""
        self._times.clear()
        self._poses.clear()
        self._trigger = StrikeTrigger(self._limb, self._kinds, _SENSITIVITY)
