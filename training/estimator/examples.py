"""A film as examples for one limb's network, seen a little differently each time."""

from typing import NamedTuple

import numpy as np

from evenhand.body import ANKLES, Joint, Points, Z, joints_of, seen_joints
from evenhand.body.pose import (
    MIRRORED_LANDMARKS,
    OFFSET_JOINTS,
    UNMIRROR,
    FeatureHistory,
    Observation,
    features,
    flat_points,
    history_for,
    sigmoid,
    steady_landmarks,
)
from training.estimator.faults import with_tremble, with_wandering_limb
from training.estimator.targets import motion_targets, true_momentum
from training.filming.cache import Filmed
from training.motion.take import RATE

_FEWEST_PICTURES = 15
_LOST = 0.16  # metres between the true trunk and the pose model's, beyond which it follows something else
_TRUNK = [Joint.SHOULDER_LEFT, Joint.SHOULDER_RIGHT, Joint.HIP_LEFT, Joint.HIP_RIGHT, Joint.HEAD]

_WANDERING_SHARE, _TREMBLING_SHARE = 0.25, 0.12  # of the films

Targets = dict[str, Points]  # each (pictures, side, ...)


class Examples(NamedTuple):
    now: Observation
    history: FeatureHistory
    joints: Points  # the true ones, along the skeleton's axes, at the size that the pose model gave them
    targets: dict[str, Targets]  # by limb


def examples_of(film: Filmed) -> Examples | None:
    """None if the pose model hardly found the person."""
    found = [index for index, observation in enumerate(film.observations) if observation]
    observations = list(filter(None, film.observations))
    if len(found) < _FEWEST_PICTURES:
        return None
    histories: list[FeatureHistory] = []
    for index, observation in enumerate(observations):
        histories.append(
            history_for(observation, (observations[index - 1], histories[-1]) if index else None)
        )
    now = Observation(*(np.array(column, np.float32) for column in zip(*observations, strict=True)))
    history = FeatureHistory(*(np.array(column, np.float32) for column in zip(*histories, strict=True)))
    frames = np.minimum(np.rint(film.moments[found] * RATE).astype(int), len(film.joints) - 1)
    joints = film.joints[frames] @ film.rotation.T * (-1, -1, 1)
    flat = flat_points(joints_of(now.pixels), now.size, now.scale)
    seen = np.array(
        [seen_joints(joints_of(o.pixels) / o.size, sigmoid(o.confidence[:, 0])) for o in observations]
    )
    true_trunk, flat_trunk = (
        x[:, _TRUNK, :Z] - x[:, _TRUNK, :Z].mean(axis=1, keepdims=True) for x in (joints, flat)
    )
    size = float(
        np.median(np.sqrt(np.square(true_trunk).sum(axis=(1, 2)) / np.square(flat_trunk).sum(axis=(1, 2))))
    )
    if np.median(np.linalg.norm(true_trunk / size - flat_trunk, axis=-1).mean(axis=1)) > _LOST:
        return None
    times, totals = true_momentum(film.joints)
    at_pictures = np.column_stack([np.interp(film.moments[found], times, x) for x in totals.reshape(-1, 4).T])
    moved = (
        np.diff(at_pictures, axis=0, prepend=0).reshape(-1, 2, 2) * (now.elapsed > 0)[:, None, None] / size
    )
    hidden, targets = film.hidden[found].reshape(-1, 2, 2), motion_targets(film)
    for pair, limb in enumerate(targets):
        targets[limb] = {name: target[found] for name, target in targets[limb].items()}
        targets[limb] |= {
            "moved": moved[:, pair],
            "hidden": hidden[:, pair],
            "size": np.full((len(found), 2), np.log(size)),
        }
    for name in ("moved", "strike", "kinds"):
        targets["leg"][name][~seen[:, ANKLES].any(axis=1)] = np.nan
    return Examples(now, history, joints / size, targets)


def varied(examples: Examples, limb: str, rng: np.random.Generator, *, flow: bool) -> tuple[Points, Targets]:
    """Features and targets at another pace and size, with a bias on each landmark as real people give."""
    now, history = examples.now, examples.history
    if rng.random() < _WANDERING_SHARE:
        now, history = with_wandering_limb(now, history, limb, rng)
    if rng.random() < _TREMBLING_SHARE:
        now, history = with_tremble(now, history, rng)
    pace, zoom = np.exp(rng.uniform(-0.2, 0.25)), np.exp(rng.normal(0, 0.05))
    stretch = np.exp(rng.normal(0, 0.04, 2))
    bias = rng.normal(0, 0.011, (33, 2))
    bias = (0.6 * bias + bias[MIRRORED_LANDMARKS] * (-1, 1) + bias) / (1.6 * now.scale.mean())
    now = now._replace(
        elapsed=now.elapsed / pace,
        scale=now.scale * zoom,
        size=now.size * stretch,
        pixels=(now.pixels + bias) * stretch,
        depth=now.depth * rng.uniform(0.7, 1.3) + rng.normal(0, 0.04, 33) / now.scale.mean(),
        metres=now.metres * rng.uniform(0.7, 1.3) + rng.normal(0, 0.04, (33, 3)),
        confidence=now.confidence + rng.normal(0, 0.8, (33, 2)),
        flow=now.flow * stretch * flow,
        residuals=now.residuals * np.exp(rng.normal(0, 0.3)) * flow,
    )
    before, earlier = ((pixels + bias) * stretch for pixels in (history.before, history.earlier))
    history = FeatureHistory(before, earlier, history.elapsed / pace, history.heights * stretch[1])
    flat = flat_points(joints_of(steady_landmarks(now, history)), now.size, now.scale)
    offsets = (examples.joints * zoom - flat)[:, OFFSET_JOINTS[limb]]
    targets = examples.targets[limb]
    return features(limb, now, history), targets | {
        "offsets": ((offsets[:, :, 1:] - offsets[:, :, :1]) * UNMIRROR).reshape(len(flat), 2, -1),
        "moved": targets["moved"] * zoom,
        "size": targets["size"] - np.log(zoom),
        "elapsed": np.column_stack([now.elapsed, now.elapsed]),
    }
