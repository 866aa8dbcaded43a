"""From observations to samples: a flat skeleton, and the networks' estimate of the body behind it."""

from pathlib import Path

import numpy as np

from evenhand.body.filters import blend
from evenhand.body.landmarks import joints_of, seen_joints, turn_of
from evenhand.body.pose.limb_features import FeatureHistory, features, history_for, steady_landmarks
from evenhand.body.pose.lstm import WEIGHTS, LimbNetwork
from evenhand.body.pose.model import sigmoid
from evenhand.body.pose.picture_measurement import Observation
from evenhand.body.skeleton import ARMS, LEGS, Estimate, Joint, Points, Sample, Skeleton, Z

# For each network and side: the joint from which offsets are measured, and then the five that have one.
OFFSET_JOINTS = {
    "arm": np.array([np.r_[Joint.SHOULDER_CENTER, arm, Joint.HEAD] for arm in ARMS.values()]),
    "leg": np.array([np.r_[Joint.HIP_CENTER, leg, Joint.SHOULDER_CENTER] for leg in LEGS.values()]),
}
UNMIRROR = np.array([[[-1, 1, 1]], [[1, 1, 1]]])  # by side

_SIZE_SECONDS = 4.0
_GAIN = 1.1  # Averaging logarithms and ignoring still limbs both lose some metres. This restores them.
_MAX_LOG_SPEED = 4.0


class Estimator:
    def __init__(self, weights: Path = WEIGHTS) -> None:
        self._weights = weights
        self._last: tuple[Observation, FeatureHistory] | None = None
        self._networks: dict[str, LimbNetwork] = {}
        self._seconds = self._log_size = 0.0

    def sample(self, t: float, observation: Observation | None) -> Sample:
        if observation is None:
            return Sample(t, None)
        if not (observation.elapsed and self._networks):
            self._networks = {limb: LimbNetwork(limb, self._weights) for limb in OFFSET_JOINTS}
        history = history_for(observation, self._last)
        self._last = observation, history
        now, past = Observation(*(x[None] for x in observation)), FeatureHistory(*(x[None] for x in history))
        arm, leg = (network.step(features(limb, now, past)[0]) for limb, network in self._networks.items())
        pixels = joints_of(steady_landmarks(observation, history))
        in_picture = pixels / observation.size
        seen = seen_joints(in_picture, sigmoid(observation.confidence[:, 0]))
        flat = flat_points(pixels, observation.size, observation.scale)
        skeleton = Skeleton(t, flat, seen, has_depth=False, turn=turn_of(observation.metres))
        return Sample(t, skeleton, in_picture, self._estimate(flat, float(observation.elapsed), arm, leg))

    def _estimate(
        self, flat: Points, elapsed: float, arm: dict[str, Points], leg: dict[str, Points]
    ) -> Estimate:
        def of_both(name: str) -> Points:
            return np.array([arm[name][:, 0], leg[name][:, 0]])

        self._seconds += elapsed
        share = max(blend(elapsed, _SIZE_SECONDS), elapsed / self._seconds) if self._seconds else 1
        self._log_size += (leg["size"].mean() - self._log_size) * share
        size = np.exp(self._log_size)
        speeds, uncertainty = (
            np.exp(np.minimum(of_both(name), _MAX_LOG_SPEED)) for name in ("speed", "uncertainty")
        )
        return Estimate(
            seconds=elapsed,
            points=_with_depth(flat, arm["offsets"], leg["offsets"]) * size,
            moved=_GAIN * speeds * elapsed * size,
            uncertainty=uncertainty * elapsed * size,
            hidden=sigmoid(of_both("hidden")),
            strikes={"arm": _by_kind(arm), "leg": _by_kind(leg)},
            guard=float(sigmoid(arm["guard"].mean())),
            crouch=float(sigmoid(leg["crouch"].mean())),
            jump=float(sigmoid(leg["jump"].mean())),
        )


def flat_points(pixels: Points, size: Points, scale: Points) -> Points:
    """In metres from the picture's centre. The person's right is the picture's left."""
    points = np.zeros((*pixels.shape[:-1], 3))
    points[..., :Z] = (size[..., None, :] / 2 - pixels) * scale[..., None, None]
    return points


def _with_depth(flat: Points, arm: Points, leg: Points) -> Points:
    points = flat.copy()
    for limb, offsets in (("leg", leg), ("arm", arm)):
        joints, moves = OFFSET_JOINTS[limb], offsets.reshape(2, 5, 3) * UNMIRROR
        origin, trunk = joints[0, 0], joints[0, -1]
        carried = points[origin] - flat[origin]
        points[joints[:, 1:5]] += moves[:, :4] + carried
        points[trunk] += moves[:, 4].mean(axis=0) + carried
    points[Joint.SPINE] = points[[Joint.HIP_CENTER, Joint.SHOULDER_CENTER]].mean(axis=0)
    return points


def _by_kind(outputs: dict[str, Points]) -> Points:
    odds = np.exp(outputs["kinds"] - outputs["kinds"].max(axis=1, keepdims=True))
    return np.asarray(sigmoid(outputs["strike"]) * odds / odds.sum(axis=1, keepdims=True))
