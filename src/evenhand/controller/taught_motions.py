"""Learning a motion from a few performances, and spotting it afterwards.

A performance is kept as a few poses, evenly spaced along its way to the farthest point. The motion is
spotted when the body has lately passed near those poses in order, at any speed.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from evenhand.body import Joint, Measures, Points, Recent, Skeleton, Y
from evenhand.common import InputError, tr
from evenhand.controller.maps import KEY_POSES, PARTS, Taught

LEAST_REACH = 0.2  # of the distance from the hips to the head, by which some part must move

# The parts: elbows and wrists from the neck; knees, ankles and the neck from the hips; the hips' rise.
_ARMS = [Joint.ELBOW_LEFT, Joint.WRIST_LEFT, Joint.ELBOW_RIGHT, Joint.WRIST_RIGHT]
_LEGS = [Joint.KNEE_LEFT, Joint.ANKLE_LEFT, Joint.KNEE_RIGHT, Joint.ANKLE_RIGHT]
_LEG_PARTS = np.array([False] * 4 + [True] * 4 + [False] * 2)
_MIRRORED_PARTS = [2, 3, 0, 1, 6, 7, 4, 5, 8, 9]
_STANDING_SECONDS = 3

_STILL_WEIGHT = 0.2  # A part that stays put still counts a little, which tells one arm from both.
_ONSET, _PEAK = 0.15, 0.9  # shares of the farthest point, between which a performance is kept
_POSE_SHARES = np.array([1] * (KEY_POSES - 1) + [3]) / (KEY_POSES + 2)
# Distances below are shares of the way from a motion's first pose to its last.
_MATCH_DISTANCE = 0.33
_TIME_COST = 0.02  # the cost of taking the motion's own time, and as much again for each time over
_EXIT_DISTANCE = 0.85
_OUTLIER_DISTANCE = 1.0  # between the ends of two performances
_DEBOUNCE_SECONDS = 0.25  # after it has ended, in which it does not begin again
_NEEDS_LEGS = 0.5  # of the weight


class PoseFrame(NamedTuple):
    t: float
    parts: Points  # (PARTS, 3), in distances from the hips to the head
    has_legs: bool
    has_depth: bool


class PoseNormaliser:
    def __init__(self) -> None:
        self._hips = Recent(_STANDING_SECONDS, spacing=0.05)

    def frame(self, skeleton: Skeleton, measures: Measures) -> PoseFrame:
        points = skeleton.points
        neck = (points[Joint.SHOULDER_LEFT] + points[Joint.SHOULDER_RIGHT]) / 2
        hips = (points[Joint.HIP_LEFT] + points[Joint.HIP_RIGHT]) / 2
        self._hips.add(skeleton.t, hips[Y])
        rise = 0, hips[Y] - self._hips.quantile(0.5), 0
        has_legs = bool(measures.legs)
        parts = np.vstack([points[_ARMS] - neck, (points[_LEGS] - hips) * has_legs, neck - hips, rise])
        return PoseFrame(skeleton.t, parts / measures.build.sitting_height, has_legs, skeleton.has_depth)


def learn(performances: Sequence[Sequence[PoseFrame]]) -> Taught:
    """Each performance begins at rest."""
    frames = [frame for performance in performances for frame in performance]
    has_legs = np.mean([frame.has_legs for frame in frames]) > 0.8
    kept = [[frame for frame in each if frame.has_legs or not has_legs] or each for each in performances]
    paths = [_median_filtered(np.array([frame.parts for frame in each])) for each in kept]
    counted = ~_LEG_PARTS | has_legs
    reaches = np.array([_from_rest(path).max(axis=0) for path in paths]) * counted
    if np.median(reaches.max(axis=1)) < LEAST_REACH:
        raise InputError(tr("The motion was too small to tell from standing still. Make it larger."))
    reach = np.median(reaches, axis=0)
    weights = ((reach / (reach.max() or 1)) ** 2 + _STILL_WEIGHT) * counted / (1 + _STILL_WEIGHT)
    found = [_key_poses(each, path, weights) for each, path in zip(kept, paths, strict=True)]
    takes = np.array([poses for poses, _ in found])
    gaps = _distance(takes[:, None, -1], takes[:, -1], weights)
    alike = gaps <= _OUTLIER_DISTANCE * _extent(takes, weights)
    takes = takes[alike.sum(axis=1) > 1]  # Drop a take that resembles no other.
    if not len(takes):
        raise InputError(
            tr("The performances differed too much. Make the same motion each time, from the same rest.")
        )
    return _packed(takes, weights, frames[0].has_depth, float(np.mean([seconds for _, seconds in found])))


def mirrored(motion: Taught) -> Taught:
    takes = _unpacked(motion)[:, :, _MIRRORED_PARTS] * (-1, 1, 1)
    return _packed(takes, np.array(motion.weights)[_MIRRORED_PARTS], motion.depth, motion.seconds)


class MotionSpotter:
    """Detects one taught motion. It is active from its farthest point until the body moves away from that."""

    def __init__(self, motion: Taught) -> None:
        self.active = False
        self._motion = motion
        self._weights, self._takes = np.array(motion.weights), _unpacked(motion)
        self._extents = {axes: _extent(self._takes[..., :axes], self._weights) for axes in (2, 3)}
        self._needs_legs = self._weights[_LEG_PARTS].sum() > _NEEDS_LEGS * self._weights.sum()
        self._before = self._active_at = -math.inf
        # The least cost at which each take's poses, up to each one, have been passed.
        self._costs = np.full(self._takes.shape[:2], math.inf)

    def update(self, frame: PoseFrame) -> None:
        time_cost = _TIME_COST * (frame.t - self._before) / (self._motion.seconds + 0.3)
        self._before = frame.t
        if self._needs_legs and not frame.has_legs:
            self.active = False
            return
        axes = 3 if frame.has_depth and self._motion.depth else 2
        weights = self._weights * (~_LEG_PARTS | frame.has_legs)
        distances = _distance(self._takes[..., :axes], frame.parts[:, :axes], weights) / self._extents[axes]
        from_first, from_last = distances[:, [0, -1]].min(axis=0)
        if self.active:
            self._active_at = frame.t
            self.active = bool(from_last < min(from_first + 0.1, _EXIT_DISTANCE))
            return
        passed = np.zeros(len(distances))
        for pose, share in enumerate(_POSE_SHARES):
            now = passed + share * distances[:, pose]
            passed = self._costs[:, pose] = np.minimum(self._costs[:, pose] + time_cost, now)
        matches = now.min() < _MATCH_DISTANCE and from_last < from_first
        if matches and frame.t - self._active_at > _DEBOUNCE_SECONDS:
            self.active = True
            self._costs.fill(math.inf)


def _median_filtered(path: Points) -> Points:
    """This removes a tracker's one-frame glitches."""
    padded = np.concatenate([path[:1], path, path[-1:]])
    return np.asarray(np.median([padded[:-2], padded[1:-1], padded[2:]], axis=0))


def _from_rest(path: Points) -> Points:
    return np.asarray(np.linalg.norm(path - np.median(path[:4], axis=0), axis=-1))


def _key_poses(frames: Sequence[PoseFrame], path: Points, weights: Points) -> tuple[Points, float]:
    """Returns the poses, and the seconds from the first to the last."""
    far = _from_rest(path) @ weights
    last = int(np.argmax(far >= _PEAK * far.max()))
    first = int(np.flatnonzero(far[:last] < _ONSET * far.max()).max(initial=0))
    way = path[first : last + 1]
    along = np.concatenate([[0], np.cumsum(_distance(way[1:], way[:-1], weights))])
    marks = np.linspace(0, along[-1], KEY_POSES)
    poses = np.apply_along_axis(lambda values: np.interp(marks, along, values), 0, way)
    return poses, frames[last].t - frames[first].t


def _distance(first: Points, second: Points, weights: Points) -> Points:
    return np.asarray(np.sqrt(np.square(first - second).sum(axis=-1)) @ weights)


def _extent(takes: Points, weights: Points) -> float:
    """The mean distance from the first pose to the last. It is never 0, whatever a file says."""
    return max(float(_distance(takes[:, -1], takes[:, 0], weights).mean()) / (_PEAK - _ONSET / 2), 0.01)


def _packed(takes: Points, weights: Points, depth: bool, seconds: float) -> Taught:
    hundredths = np.rint(100 * takes).clip(-1000, 1000).astype(int).reshape(len(takes), KEY_POSES, -1)
    seconds = round(min(seconds, 60), 2)
    return Taught(depth=depth, seconds=seconds, weights=weights.round(2).tolist(), takes=hundredths.tolist())


def _unpacked(motion: Taught) -> Points:
    return np.asarray(np.divide(motion.takes, 100).reshape(-1, KEY_POSES, PARTS, 3))
