"""A Kinect clip as a webcam would give it, or at another rate."""

import math
from dataclasses import dataclass, replace

import numpy as np

from evenhand.body import Joint, Points, X, Y, Z
from evenhand.body.recognition import interpolate
from training.motion.clips import Clip

HIPS = [Joint.HIP_LEFT, Joint.HIP_RIGHT]
SHOULDERS = [Joint.SHOULDER_LEFT, Joint.SHOULDER_RIGHT]
ANKLES = [Joint.ANKLE_LEFT, Joint.ANKLE_RIGHT]

_JITTER = 0.006  # metres; BlazePose's, on a person who stands still
_SCALE_SECONDS = 3  # The pose reader follows the person's distance about as slowly as a mean over this.


@dataclass(frozen=True)
class Camera:
    yaw: float = 0  # degrees that the person is turned away
    distance: float = 2.5  # metres
    height: float = 0.2  # metres above the hips, at which it is aimed


def turn(degrees: float, first: int, second: int) -> Points:
    """A rotation in the plane of two axes, to multiply points by from the right."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    matrix = np.eye(3)
    matrix[[first, first, second, second], [first, second, first, second]] = cos, sin, -sin, cos
    return matrix


def levelled(points: Points) -> Points:
    """About the usual place of the hips, and without the sensor's pitch."""
    tall = points[points[:, Joint.HEAD, Y] >= np.median(points[:, Joint.HEAD, Y])]
    up = np.median(tall[:, SHOULDERS].mean(axis=1) - tall[:, ANKLES].mean(axis=1), axis=0)
    centred = points - np.median(tall[:, HIPS].mean(axis=1), axis=0)
    return np.asarray(centred @ turn(-math.degrees(math.atan2(up[Z], up[Y])), Y, Z))


def with_blazepose_joints(points: Points, head: float = 0.15, hips: float = 0.14) -> Points:
    """BlazePose's head and hips sit lower than a Kinect's, by these shares of the distance between them."""
    spine = points[:, Joint.HEAD] - points[:, HIPS].mean(axis=1)
    moved = points.copy()
    moved[:, Joint.HEAD] -= head * spine
    moved[:, HIPS] -= hips * spine[:, None]
    return moved


def projected(times: Points, points: Points, camera: Camera) -> Points:
    """Levelled points in perspective: flat, and in metres at the person's distance."""
    pitch = math.degrees(math.atan2(camera.height, camera.distance))
    seen = points @ (turn(camera.yaw, X, Z) @ turn(-pitch, Y, Z))
    depth = np.maximum(seen[..., Z] + camera.distance, 0.5)
    sums = np.concatenate([[0], np.cumsum(depth[:, Joint.HIP_CENTER])])
    first, last = np.searchsorted(times, times - _SCALE_SECONDS), np.arange(len(times)) + 1
    scale = (sums[last] - sums[first]) / (last - first)
    return np.asarray(seen * (scale[:, None] / depth)[..., None] * (1, 1, 0))


def as_webcam(clip: Clip, camera: Camera, rng: np.random.Generator) -> Clip:
    level = with_blazepose_joints(levelled(clip.points))
    points = projected(clip.times, level, camera)
    points[..., :Z] += rng.normal(0, _JITTER, points[..., :Z].shape)
    left, right = (level[:, [HIPS[side], SHOULDERS[side]]].sum(axis=1) for side in (0, 1))
    across = (right - left) @ turn(camera.yaw, X, Z)
    turns = np.degrees(np.arctan2(-across[:, Z], across[:, X]))
    return replace(clip, points=points, has_depth=False, turns=turns)


def picture_times(start: float, end: float, rate: float, uneven: float, rng: np.random.Generator) -> Points:
    """Each gap is off by up to the share `uneven`."""
    gaps = rng.uniform(1 - uneven, 1 + uneven, int(2 * (end - start) * rate) + 2) / rate
    times = start + np.cumsum(gaps) - gaps[0]
    return np.asarray(times[times <= end])


def at_rate(clip: Clip, rate: float, uneven: float, rng: np.random.Generator) -> Clip:
    times = picture_times(clip.times[0], clip.times[-1], rate, uneven, rng)
    points = interpolate(clip.times, clip.points.reshape(len(clip.times), -1), times)
    return replace(clip, times=times, points=points.reshape(len(times), -1, 3))
