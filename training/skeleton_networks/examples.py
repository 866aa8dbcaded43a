"""Training examples: clips labelled frame by frame, then seen on other bodies through other cameras."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from evenhand.body import ARMS, LEGS, STRIKE_KINDS, Joint, Points, X, Y, Z
from evenhand.body.recognition import features, interpolate, pose
from training.motion.clips import Clip, Label
from training.skeleton_networks.targets import targets_of
from training.skeleton_networks.views import (
    HIPS,
    Camera,
    levelled,
    picture_times,
    projected,
    turn,
    with_blazepose_joints,
)


@dataclass(frozen=True)
class Take:
    times: Points
    points: Points  # levelled
    targets: dict[str, Points]  # for "arm" and "leg"

    def around(self, label: Label) -> "Take":
        near = (self.times > label.start - 1.2) & (self.times < label.end + 0.5)
        return Take(self.times[near], self.points[near], {k: v[near] for k, v in self.targets.items()})


def take_of(clip: Clip, *, has_depth: bool) -> Take:
    points = clip.points if clip.name == "puppet" else levelled(clip.points)
    targets = {limb: targets_of(clip, points, limb, has_depth=has_depth) for limb in STRIKE_KINDS}
    return Take(clip.times, points, targets)


def examples(
    take: Take, share: float, rng: np.random.Generator, *, has_depth: bool
) -> Iterator[tuple[str, Points, Points]]:
    """For arms and for legs, features and targets from one random view of about `share` of the frames."""
    rate, pace = rng.choice([6, 10, 15, 24, 30, 30, 30, 30]), np.exp(rng.uniform(-0.2, 0.4))
    source = picture_times(take.times[0] + rng.uniform(0, 0.1), take.times[-1], rate / pace, 0.3, rng)
    points = interpolate(take.times, take.points.reshape(len(take.times), -1), source)
    times = source / pace
    points = _viewed(times, _rebuilt(points.reshape(len(times), -1, 3), rng), rng, has_depth)
    nearest = np.rint(np.interp(source, take.times, np.arange(len(take.times)))).astype(int)
    for limb, length in _lengths(points).items():
        targets = take.targets[limb][nearest]
        chosen = (rng.random(len(times)) < share) | (targets > 0).any(axis=(1, 2))
        if chosen.any():
            poses = pose(limb, points, has_depth=has_depth)
            rows = features(times, poses, times[chosen], length * rng.uniform(0.9, 1.1), has_depth=has_depth)
            yield limb, rows.reshape(-1, rows.shape[-1]), targets[chosen].reshape(-1, targets.shape[-1])


def _lengths(points: Points) -> dict[str, float]:
    """The units that `Tape` would have learnt."""
    head = np.linalg.norm(points[:, Joint.HEAD] - points[:, HIPS].mean(axis=1), axis=-1)
    bones = (np.diff(points[:, leg][:, :3], axis=1) for leg in LEGS.values())
    leg = np.maximum(*(np.linalg.norm(bone, axis=-1).sum(axis=1) for bone in bones))
    return {
        "arm": float(np.sort(head)[len(head) * 6 // 10]),
        "leg": float(np.sort(leg)[len(leg) * 7 // 10]),
    }


def _rebuilt(points: Points, rng: np.random.Generator) -> Points:
    """The same movement by a body of other proportions."""
    points = with_blazepose_joints(points, *np.clip(rng.uniform(-0.1, 0.24) + rng.normal(0, 0.03, 2), 0, 1))
    for limbs, widest in ((ARMS, 1.15), (LEGS, 1.5)):
        middle = (points[:, limbs["left"].start] + points[:, limbs["right"].start])[:, None] / 2
        stretch = np.array([rng.uniform(0.8, widest), *rng.uniform(0.85, 1.15, 2), 1])
        for limb in limbs.values():
            bones = np.diff(points[:, limb], axis=1, prepend=middle)
            points[:, limb] = middle + np.cumsum(bones * (stretch + rng.normal(0, 0.03, 4))[:, None], axis=1)
    return points


def _sagged(points: Points, metres: float) -> Points:
    """A pose model puts an elbow that is hidden behind its fist too low, nearer where elbows usually are."""
    for arm in ARMS.values():
        reach = points[:, arm.start + 2] - points[:, arm.start]
        at_lens = np.clip(-reach[:, Z] / 0.45, 0, 1) * np.clip(1.3 - np.hypot(*reach[:, :Z].T) / 0.3, 0, 1)
        points[:, arm.start + 1, Y] -= metres * at_lens**2
    return points


def _viewed(times: Points, points: Points, rng: np.random.Generator, has_depth: bool) -> Points:
    yaw = rng.normal(0, 25) if rng.random() < (0.9 if has_depth else 0.65) else rng.uniform(-100, 100)
    if has_depth:
        points = points @ (turn(yaw, X, Z) @ turn(rng.normal(0, 8), Y, Z))
    else:
        points = _sagged(points @ turn(yaw, X, Z), max(rng.uniform(-0.08, 0.1), 0))
        points = projected(times, points, Camera(0, rng.uniform(1.7, 4), rng.uniform(-0.6, 1)))
    # A tracker's errors: a bias for each joint, a slow wander, jitter, and a joint misplaced for a frame.
    knots = np.arange(times[0], times[-1] + 0.3, 0.3)
    wander = rng.normal(0, rng.uniform(0, 0.015), (len(knots), points[0].size))
    errors = interpolate(knots, wander, times).reshape(points.shape) + rng.normal(0, 0.01, points.shape[1:])
    slips = np.where(rng.random((*points.shape[:2], 1)) < 0.004, 0.1, rng.uniform(0, 0.012))
    errors += rng.standard_normal(points.shape) * slips
    return np.asarray(points @ turn(rng.normal(0, 3), X, Y) + errors * (1, 1, has_depth))
