"""Recognising strikes: a network watches each limb, and a trigger fires once for each strike."""

import math
from collections import deque
from typing import NamedTuple

import numpy as np

from evenhand.body._motions import BOTH_HANDS, SIDES, STRIKE_KINDS, TWO_HANDED_PUNCH, Motion, MotionSet
from evenhand.body._signals import blend
from evenhand.body._skeleton import Points, Skeleton
from evenhand.body._strike_features import LAGS, features, pose, travel
from evenhand.body._strike_network import likelihood, load_networks, network_name

_SMOOTHING = 0.025  # seconds, so that one stray picture of many does not fire
_FIRES, _OVER = 0.7, 0.15  # the likelihoods at which a strike has begun, and has ended
# A limb that has moved less than this share of the unit in these seconds is being held, not thrown.
_LEAST_TRAVEL, _TRAVEL_SECONDS = 0.08, 0.45
_LONGEST_KICK = 2.0  # seconds


class _Timing(NamedTuple):
    repeat: float  # the fewest seconds between two strikes of one limb
    alternate: float  # and between strikes of the two limbs


_TIMINGS = {"arm": _Timing(0.28, 0.12), "leg": _Timing(0.7, 0.35)}


class StrikeDetector:
    """The strikes of both arms, or of both legs."""

    def __init__(self, limb: str, motions: MotionSet, *, has_depth: bool) -> None:
        self._limb, self._has_depth = limb, has_depth
        self._kinds = STRIKE_KINDS[limb][: 1 if motions == "basic" else None]
        self._layers = load_networks()[network_name(limb, has_depth=has_depth)]
        self._times: deque[float] = deque()
        self._poses: deque[Points] = deque()
        self._trigger = _Trigger(_TIMINGS[limb], self._kinds)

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
        """The limbs are out of the picture, so their places are guesses."""
        self._times.clear()
        self._poses.clear()
        self._trigger = _Trigger(_TIMINGS[self._limb], self._kinds)


class _Trigger:
    def __init__(self, timing: _Timing, kinds: tuple[str, ...]) -> None:
        self._timing, self._kinds = timing, kinds
        self._before = -math.inf
        self._likely = np.zeros((2, len(kinds)))
        self._out = [False, False]
        self._fired_at = [-math.inf, -math.inf]

    @property
    def striking(self) -> bool:
        return any(self._out)

    def update(self, t: float, likely: Points, raised: int | None) -> Motion | None:
        """The strike that begins now, if one does. `likely` is by side, and then by kind."""
        self._likely += (likely - self._likely) * blend(t - self._before, _SMOOTHING)
        self._before = t
        # The kinds exclude each other, so doubt between two of them is no doubt that the limb strikes.
        levels = self._likely.sum(axis=1).tolist()
        for limb in (0, 1):
            lasts = _LONGEST_KICK if limb == raised else self._timing.repeat
            self._out[limb] &= levels[limb] > _OVER or t - self._fired_at[limb] < lasts
        for limb, other in ((0, 1), (1, 0)):
            leads = levels[limb] > max(_FIRES, 0 if self._out[other] else levels[other])
            if leads and not self._out[limb] and t - self._fired_at[other] >= self._timing.alternate:
                return self._fire(t, limb)
        return None

    def _fire(self, t: float, limb: int) -> Motion:
        kind = self._kinds[self._likely[limb].argmax()]
        for used in (0, 1) if kind in BOTH_HANDS else (limb,):
            self._out[used], self._fired_at[used] = True, t
        return TWO_HANDED_PUNCH if kind == TWO_HANDED_PUNCH.kind else Motion(kind, SIDES[limb])
