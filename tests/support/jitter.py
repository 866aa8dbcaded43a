"""A one-sided player, as a jittery sensor sees them."""

from collections.abc import Iterator

import numpy as np

from evenhand.body import SIGN, Joint, Sample, Skeleton, bones
from training.motion.puppet import Puppet

_RATE = 30


def ten_right_punches(jitter: float, *, has_depth: bool) -> Iterator[Sample]:
    """A minute of a body that is otherwise still. `jitter` is in metres, on each axis of each joint."""
    rng = np.random.default_rng(0)
    figure = Puppet(rng)
    figure.move("trunk", np.zeros(3), 0, 0.01)
    for side in SIGN:
        figure.move(f"{side} arm", bones((0.2, -1, 0.2), (-0.15, 0.45, 1)), 0, 0.01)
        figure.move(f"{side} leg", bones((0.14, -1, 0), (0.14, -1, 0)), 0, 0.01)
    for figure.t in range(3, 60, 6):
        figure.visit("right arm", bones((-0.1, 0, 1), (-0.15, 0.1, 1)), 0.2, 0.1, 0.3)
    times = np.arange(60 * _RATE) / _RATE
    for t, points in zip(times.tolist(), figure.points(times), strict=True):
        shaken = (points + rng.normal(0, jitter, points.shape)) * (1, 1, has_depth)
        yield Sample(t, Skeleton(t, shaken, np.ones(len(Joint), bool), has_depth))
