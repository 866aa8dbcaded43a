"""The input features of the arm and leg networks, from an observation. Training and play share this.

Each network judges a right limb. A left limb is mirrored first, so neither side can be favoured. Every array
has the pictures as its first axis. Positions are along the picture's axes: right, and down.
"""

from typing import NamedTuple

import numpy as np

from evenhand.body.pose.model import MIRRORED_LANDMARKS
from evenhand.body.pose.optical_flow import CENTRE_PROBES, LEFT_PROBES, PROBES_AN_ARM, RIGHT_PROBES
from evenhand.body.pose.picture_measurement import Observation
from evenhand.body.skeleton import Indices, Points

HEIGHT_SECONDS = np.array([0.4, 2.5])  # over which the body's usual height in the picture is followed

_USUAL_ELAPSED = 1 / 24
_LONGEST_SMOOTHED = 0.11  # seconds between pictures
_SLOW = 0.3  # metres a second, above which speeds count by their logarithm


class _Selection(NamedTuple):
    landmarks: Indices  # (side, count): those for the left limb, which are mirrored, and for the right
    probes: Indices  # the same for the probes. The first three are on the trunk.


def _selection(landmarks: list[int], probes: slice, centre: Indices) -> _Selection:
    """`landmarks` begins with both shoulders or hips, then this limb's middle and end, then the other's."""
    left, right = LEFT_PROBES[probes], RIGHT_PROBES[probes]
    sides = [
        np.r_[own[0], other[0], centre, own[1:], other[1:]] for own, other in ((left, right), (right, left))
    ]
    return _Selection(np.array([MIRRORED_LANDMARKS[landmarks], landmarks]), np.array(sides))


_SELECTIONS = {
    "arm": _selection(
        [12, 11, 14, 16, 13, 15, 20, 19, 0, 8, 7, 24, 23, 26, 25, 28, 27],
        slice(PROBES_AN_ARM),
        CENTRE_PROBES[[1, 2, 0]],
    ),
    "leg": _selection(
        [24, 23, 26, 28, 25, 27, 32, 31, 12, 11, 0, 16, 15],
        slice(PROBES_AN_ARM, None),
        CENTRE_PROBES[[2, 1, 0]],
    ),
}
_BONES = np.array([(0, 2), (2, 3), (0, 3), (1, 4), (4, 5), (1, 5), (0, 1), (3, 5), (3, 8), (0, 11)]).T
_FLIP = np.array([[[-1, 1]], [[1, 1]]], np.float32)  # by side
_LEVELS = np.array([(11, 12), (23, 24), (27, 28)])  # shoulders, hips and ankles


class FeatureHistory(NamedTuple):
    """What is kept of the pictures before. After a break, the person is taken to have been still."""

    before: Points  # (33, 2): the landmarks in the last picture
    earlier: Points  # and in the one before that
    elapsed: Points  # seconds between those two
    heights: Points  # (2, 3): the usual rows of the shoulders, the hips and the lower ankle


def history_for(now: Observation, last: tuple[Observation, FeatureHistory] | None) -> FeatureHistory:
    """The history for this picture, from the last picture and its history."""
    if last is None or not now.elapsed:
        return FeatureHistory(
            now.pixels, now.pixels, np.array(_USUAL_ELAPSED), np.tile(_levels(now.pixels), (2, 1))
        )
    before, history = last
    shares = -np.expm1(-now.elapsed / HEIGHT_SECONDS)[:, None]
    heights = history.heights + (_levels(before.pixels) - history.heights) * shares
    return FeatureHistory(before.pixels, history.before, _elapsed(before), heights)


def steady_landmarks(now: Observation, history: FeatureHistory) -> Points:
    """The landmarks without the wobble from mirroring every second picture. Steady motion has no lag."""
    wobble = (now.pixels - 2 * history.before + history.earlier) / 4
    return np.asarray(now.pixels - wobble * (now.elapsed < _LONGEST_SMOOTHED)[..., None, None])


def features(limb: str, now: Observation, history: FeatureHistory) -> Points:
    """(pictures, side, features), with the left side first."""
    landmarks, probes = _SELECTIONS[limb]
    scale, elapsed = now.scale[:, None, None, None], _elapsed(now)[:, None, None, None]
    pixels = np.stack([steady_landmarks(now, history), now.pixels, history.before, history.earlier])
    metres = pixels[:, :, landmarks] * scale * _FLIP
    origins = metres[..., :2, :].mean(axis=-2, keepdims=True)
    steady, places, before, earlier = metres - origins
    both_gaps = elapsed + history.elapsed[:, None, None, None]
    flow = now.flow[:, probes] * (scale / elapsed) * _FLIP
    trunk_flow = np.sort(flow[:, :, :3], axis=2)[:, :, 1:2]  # the median, which a passing hand does not sway
    velocities = [(places - before)[:, :, :8] / elapsed, (places - earlier) / both_gaps, flow - trunk_flow]
    velocities += [trunk_flow, (origins[1] - origins[3]) / both_gaps]
    velocity = np.concatenate(velocities, axis=2)
    speed = np.hypot(velocity[..., :1], velocity[..., 1:]) + 1e-6
    depths = np.stack([now.depth * scale[:, 0, 0], now.metres[..., 2]], axis=-1)[:, landmarks]
    inside = np.minimum(now.pixels, now.size[:, None] - now.pixels).min(axis=-1)[:, landmarks] * scale[..., 0]
    rises = (history.heights - _levels(now.pixels)[:, None]) * scale[:, 0]
    shared = np.column_stack(
        [np.arcsinh(12 * rises).reshape(-1, 6), np.log(elapsed[:, 0, 0] * 24), now.elapsed == 0]
    )
    parts = (
        4 * steady,
        np.arcsinh(15 * (places - steady)[:, :, :8]),
        5 * np.linalg.norm(steady[:, :, _BONES[0]] - steady[:, :, _BONES[1]], axis=-1) - 1.5,
        2 * (depths - depths[:, :, :2].mean(axis=2, keepdims=True)),
        np.tanh(now.confidence[:, landmarks, 0] / 4),
        np.tanh(8 * inside),
        velocity * (np.arcsinh(speed / _SLOW) / speed),
        np.arcsinh(speed / _SLOW) - 1,
        np.log(now.residuals[:, probes] + 1) / 1.5 - 1,
        now.in_mirror[:, None] * _FLIP[:, 0, 0],
        np.repeat(shared[:, None], 2, axis=1),
    )
    return np.concatenate([part.reshape(len(part), 2, -1) for part in parts], axis=-1, dtype=np.float32)


def _elapsed(observation: Observation) -> Points:
    return np.where(observation.elapsed > 0, observation.elapsed, _USUAL_ELAPSED)


def _levels(pixels: Points) -> Points:
    rows = pixels[..., _LEVELS, 1]
    return np.concatenate([rows[..., :2, :].mean(axis=-1), rows[..., 2:, :].max(axis=-1)], axis=-1)
