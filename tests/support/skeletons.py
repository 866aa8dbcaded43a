"""Skeleton sequences made by hand. They share nothing with the puppet that the networks were trained on."""

import math
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal

import numpy as np

from evenhand.body import ARMS, FLOOR, LEGS, Joint, Points, Sample, Skeleton
from evenhand.body.recognition import Recogniser, Recognition
from evenhand.body.sources import skeleton_lines

_View = Literal["depth"] | float

# Metres. x is the person's right, y is up from the floor, and they face −z.
_RIGHT_HALF = {
    "shoulder": (0.18, 1.4, 0),
    "elbow": (0.22, 1.13, 0),
    "wrist": (0.23, 0.89, -0.04),
    "hip": (0.1, 0.92, 0),
    "knee": (0.12, 0.5, -0.02),
    "ankle": (0.13, 0.08, 0),
}
_LENS = np.array([0, 1.1, -2.6])


def placed(pose: Points, *sides: str, **joints: tuple[float, float, float]) -> Points:
    """The pose with some joints of these sides moved. Places are given as for the right side."""
    pose = pose.copy()
    for side in sides:
        for name, (x, y, z) in joints.items():
            pose[Joint[f"{name}_{side}".upper()]] = (x if side == "right" else -x), y, z
        for limb in (ARMS[side], LEGS[side]):
            pose[limb][3] = pose[limb][2]
    return pose


def leaning(degrees: float, toward: int = 0) -> Points:
    """Turned about the hips, to the person's right (`toward` x) or away from the sensor (z)."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    pose = STANDING.copy()
    level, up = STANDING[: Joint.HIP_LEFT, toward], STANDING[: Joint.HIP_LEFT, 1] - 0.92
    pose[: Joint.HIP_LEFT, toward] = level * cos + up * sin
    pose[: Joint.HIP_LEFT, 1] = 0.92 + up * cos - level * sin
    return pose


def squatting(metres: float) -> Points:
    pose = STANDING - (0, metres, 0)
    knee = 0.16, 0.5 - metres / 2, -math.sqrt(0.42**2 - (0.42 - metres / 2) ** 2)
    return placed(pose, "left", "right", knee=knee, ankle=_RIGHT_HALF["ankle"])


def punching(pose: Points, side: str) -> Points:
    return placed(
        pose, side, shoulder=(0.16, 1.42, -0.08), elbow=(0.14, 1.41, -0.35), wrist=(0.08, 1.44, -0.59)
    )


def kicking(side: str) -> Points:
    return placed(STANDING, side, knee=(0.12, 0.9, -0.42), ankle=(0.12, 0.8, -0.82))


def side_kicking(side: str) -> Points:
    return placed(STANDING, side, knee=(0.5, 0.82, -0.05), ankle=(0.9, 0.72, -0.05))


STANDING: Points = np.zeros((len(Joint), 3))
STANDING[:4, 1] = 0.95, 1.15, 1.44, 1.6
STANDING = placed(STANDING, "left", "right", **_RIGHT_HALF)
GUARDING = placed(STANDING, "left", "right", elbow=(0.2, 1.17, -0.13), wrist=(0.11, 1.39, -0.22))
HANDS_UP = placed(STANDING, "left", "right", elbow=(0.26, 1.65, 0), wrist=(0.24, 1.89, 0))


def animate(
    start: Points,
    *moves: tuple[float, Points],
    view: _View = "depth",
    rate: float = 30,
    uneven: float = 0,
    legs: bool = True,
    seed: int = 0,
) -> list[Sample]:
    """A second of `start`, then each (seconds, pose), then a second of the last pose.

    `view` is "depth", or the degrees by which the person is turned from a webcam.
    """
    rng = np.random.default_rng(seed)
    keys = [(0, start), (1, start), *moves, (1, moves[-1][1] if moves else start)]
    ends = np.cumsum([seconds for seconds, _ in keys])
    seen = np.array([legs or joint < Joint.HIP_LEFT for joint in Joint])
    samples, t = [], 0.0
    while t < ends[-1]:
        index = np.searchsorted(ends, t, side="right")
        share = (1 - math.cos(math.pi * (t - ends[index - 1]) / keys[index][0])) / 2
        points = keys[index - 1][1] * (1 - share) + keys[index][1] * share + rng.normal(0, 0.004, start.shape)
        points = points - _LENS if view == "depth" else _pictured(points, view)
        samples.append(Sample(t, Skeleton(t, points, seen, has_depth=view == "depth")))
        t += rng.uniform(1 - uneven, 1 + uneven) / rate
    return samples


def samples_of_demo(frames: Points, view: _View, size: float = 1) -> Iterator[Sample]:
    """Frames of the instructor's figure, at 30 a second. `size` is a share of an adult's."""
    jitter = np.random.default_rng(0).normal(0, 0.004 * size, frames.shape)
    for index, points in enumerate((frames - (0, FLOOR - 0.08, 0)) * size + jitter):
        points = points - _LENS if view == "depth" else _pictured(points, view)
        yield Sample(index / 30, Skeleton(index / 30, points, np.ones(len(Joint), bool), view == "depth"))


def _pictured(points: Points, degrees: float) -> Points:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    x, y, z = (points @ [[cos, 0, sin], [0, 1, 0], [-sin, 0, cos]] - _LENS).T
    pictured: Points = np.column_stack([x, y, 0 * z]) * (-_LENS[2] / z)[:, None]
    return pictured


def mirrored(samples: Iterable[Sample]) -> list[Sample]:
    return [Sample(s.t, s.skeleton and s.skeleton.mirrored()) for s in samples]


def recognitions(samples: Iterable[Sample]) -> list[Recognition]:
    recogniser = Recogniser()
    return [recogniser.update(sample) for sample in samples]


def motions_begun(samples: Iterable[Sample], but: str | None = "guard") -> list[str]:
    names = [motion.name for recognition in recognitions(samples) for motion in recognition.begun]
    return [name for name in names if name != but]


def skeleton_file(path: Path, samples: Iterable[Sample]) -> Path:
    path.write_text("".join(skeleton_lines((0, sample) for sample in samples)))
    return path
