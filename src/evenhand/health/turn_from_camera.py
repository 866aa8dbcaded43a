"""How far a person is turned from a webcam, and what that does to the momenta of their two sides."""

import math

import numpy as np

from evenhand.body import Points, Skeleton, blend

ANGLED = 25  # degrees. Beyond this, the bias that remains after correction deserves a warning.
_SECONDS = 2.0  # Each punch twists the trunk, so the turn is smoothed over this long.
# The log of the right limb's apparent momentum over the left's, for arms and for legs, as multiples of
# sin(turn) and sin(2 turn). `benchmarks/stance.py --fit` finds them.
_BIAS = np.array([[0.19, 0.04], [0.08, -0.04]])


class StanceTracker:
    def __init__(self) -> None:
        self.turn = 0.0  # as a skeleton's
        self._t = -math.inf

    def update(self, skeleton: Skeleton) -> None:
        self.turn += (skeleton.turn - self.turn) * blend(skeleton.t - self._t, _SECONDS)
        self._t = skeleton.t

    def weights(self) -> Points:
        """(pair, side), with the right first. The nearer limb looks larger, and so counts for less."""
        return np.exp(np.outer(_BIAS @ harmonics(self.turn), (-0.5, 0.5)))


def harmonics(degrees: float) -> tuple[float, float]:
    return math.sin(math.radians(degrees)), math.sin(math.radians(2 * degrees))
