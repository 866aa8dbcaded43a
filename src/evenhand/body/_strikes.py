"""Recognising punches and kicks: a network watches each limb, and a trigger fires once for each strike."""

import math
from collections import deque
from typing import NamedTuple

import numpy as np

from evenhand.body._motions import SIDES, Motion
from evenhand.body._signals import blend
from evenhand.body._skeleton import Points, Skeleton
from evenhand.body._strike_features import LAGS, features, pose, travel
from evenhand.body._strike_network import likelihood, load_networks, network_name

_SMOOTHING = 0.025  # seconds, so that one stray picture of many does not fire
_OVER = 0.15  # the likelihood below which a strike has ended
# A limb that has moved less than this share of the unit in these seconds is being held, not thrown.
_LEAST_TRAVEL, _TRAVEL_SECONDS = 0.08, 0.45


class _Timing(NamedTuple):
    fires: float  # the likelihood
    repeat: float  # the fewest seconds between two strikes of one limb
    alternate: float  # and between strikes of the two limbs


_TIMINGS = {"punch": _Timing(0.7, 0.28, 0.12), "kick": _Timing(0.7, 0.7, 0.35)}


class StrikeDetector:
    """The punches of both arms, or the kicks of both legs."""

    def __init__(self, kind: str, *, has_depth: bool) -> None:
        self._kind, self._has_depth = kind, has_depth
        self._layers = load_networks()[network_name(kind, has_depth=has_depth)]
        self._times: deque[float] = deque()
        self._poses: deque[Points] = deque()
        self._trigger = Trigger(_TIMINGS[kind])

    def update(self, skeleton: Skeleton, length: float) -> Motion | None:
        """`length` is the unit, in metres: from the hips to the head for a punch, and the leg for a kick."""
        self._times.append(skeleton.t)
        self._poses.append(pose(self._kind, skeleton.points[None], has_depth=self._has_depth)[0])
        while len(self._times) > 1 and self._times[1] <= skeleton.t - LAGS[-1]:
            self._times.popleft()
            self._poses.popleft()
        times, poses = np.array(self._times), np.array(self._poses)
        rows = features(times, poses, times[-1:], length, has_depth=self._has_depth)[0]
        recent = poses[times.searchsorted(skeleton.t - _TRAVEL_SECONDS) :]
        moving = travel(recent, has_depth=self._has_depth) > _LEAST_TRAVEL * length
        side = self._trigger.update(skeleton.t, (likelihood(self._layers, rows) * moving).tolist())
        return Motion(self._kind, side) if side else None

    @property
    def striking(self) -> bool:
        return self._trigger.striking

    def forget(self) -> None:
        """The limbs are out of the picture, so their places are guesses."""
        self._times.clear()
        self._poses.clear()
        self._trigger = Trigger(_TIMINGS[self._kind])


class Trigger:
    def __init__(self, timing: _Timing) -> None:
        self._timing = timing
        self._before = -math.inf
        self._levels = [0.0, 0.0]
        self._out = [False, False]
        self._fired_at = [-math.inf, -math.inf]

    @property
    def striking(self) -> bool:
        return any(self._out)

    def update(self, t: float, likelihoods: list[float]) -> str | None:
        """The side that strikes now, if one does."""
        share, self._before = blend(t - self._before, _SMOOTHING), t
        levels = self._levels = [a + (b - a) * share for a, b in zip(self._levels, likelihoods, strict=True)]
        fired = None
        for limb, other in ((0, 1), (1, 0)):
            if self._out[limb]:
                self._out[limb] = levels[limb] > _OVER or t - self._fired_at[limb] < self._timing.repeat
            elif (
                levels[limb] > max(self._timing.fires, 0 if self._out[other] else levels[other])
                and t - self._fired_at[other] >= self._timing.alternate
            ):
                self._out[limb], self._fired_at[limb], fired = True, t, SIDES[limb]
        return fired
