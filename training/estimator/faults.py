"""Faults of the pose model and of the picture, added to a film so that the networks learn to ignore them."""

import numpy as np
from scipy.ndimage import gaussian_filter1d

from evenhand.body import Points
from evenhand.body.pose import LEFT_PROBES, PROBE_MEANS, RIGHT_PROBES, FeatureHistory, Observation

_PATCH = 0.04  # metres. A patch that is misplaced by so much differs by all of its contrast.
# For each limb and side: the landmarks of its middle and its end, and the probes from there outwards.
_OUTER = {
    "arm": ((np.r_[13, 15, 17, 19], LEFT_PROBES[2:10]), (np.r_[14, 16, 18, 20], RIGHT_PROBES[2:10])),
    "leg": ((np.r_[25, 27, 29, 31], LEFT_PROBES[12:]), (np.r_[26, 28, 30, 32], RIGHT_PROBES[12:])),
}


def with_wandering_limb(
    now: Observation, history: FeatureHistory, limb: str, rng: np.random.Generator
) -> tuple[Observation, FeatureHistory]:
    """The landmarks move where the pixels do not, as they often do on real people."""
    count, residuals = len(now.pixels), now.residuals.copy()
    errors = np.zeros((count + 2, 33, 2))
    for landmarks, probes in (side for side in _OUTER[limb] if rng.random() < 0.7):
        slow = gaussian_filter1d(rng.normal(0, 1, (count + 2, 2, 2)), rng.uniform(0.6, 4), axis=0)
        mirror_bias = np.r_[0, 0, now.in_mirror][:, None, None] * rng.normal(0, 0.5, (2, 2))
        metres = (slow / slow.std() + mirror_bias) * rng.uniform(0.005, 0.035)
        errors[:, landmarks] = metres[:, [0, 1, 1, 1]] / now.scale.mean()
        mismatch = np.minimum(np.linalg.norm(np.diff(metres[1:, 1], axis=0), axis=-1) / _PATCH, 1)[:, None]
        residuals[:, probes, 2] = np.hypot(residuals[:, probes, 2], mismatch * residuals[:, probes, 3])
    return _displaced(now._replace(residuals=residuals), history, errors)


def with_tremble(
    now: Observation, history: FeatureHistory, rng: np.random.Generator
) -> tuple[Observation, FeatureHistory]:
    """Pixels and landmarks shake by millimetres, which is no movement. Plain cloth also gives stray flow."""
    metres = rng.normal(0, rng.uniform(0.002, 0.008), (len(now.pixels) + 2, 33, 2))
    shifts = PROBE_MEANS @ np.diff(metres[1:], axis=0)
    strays = rng.normal(0, 0.03, shifts.shape) * (rng.random((*shifts.shape[:2], 1)) < rng.uniform(0, 0.1))
    residuals = now.residuals.copy()
    changes = np.linalg.norm(shifts, axis=-1) / _PATCH * residuals[..., 3]
    residuals[..., :3] = np.hypot(residuals[..., :3], changes[..., None] * (1, 0.4, 1))
    now = now._replace(flow=now.flow + (shifts + strays) / now.scale.mean(), residuals=residuals)
    return _displaced(
        now, history, (metres + rng.normal(0, rng.uniform(0, 0.015), metres.shape)) / now.scale.mean()
    )


def _displaced(
    now: Observation, history: FeatureHistory, pixels: Points
) -> tuple[Observation, FeatureHistory]:
    """`pixels` begins two pictures before the first."""
    history = history._replace(before=history.before + pixels[1:-1], earlier=history.earlier + pixels[:-2])
    return now._replace(pixels=now.pixels + pixels[2:]), history
