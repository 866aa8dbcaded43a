"""Turns a joint's position into the mouse pointer's position."""

import math
from typing import NamedTuple

from evenhand.body import X, Y, blend
from evenhand.controller.body_state import BodyState

_WIDTH, _HEIGHT = 0.6, 0.4  # metres that stand for the screen
# A joint at rest is followed slowly, to hide its jitter, and one on the move at once.
_SLOWEST_SECONDS, _JITTER = 0.3, 0.02


class PointerPosition(NamedTuple):
    """Shares of the screen's width and height, from its top left."""

    x: float
    y: float


class Pointer:
    """An arm's joint is measured from its shoulder, and any other from its place in the base posture."""

    def __init__(self, joint: str) -> None:
        self.joint = joint
        part, _, side = joint.partition("_")
        self._shoulder = f"shoulder_{side}" if part in ("elbow", "wrist", "hand") else None
        self._place, self._before = PointerPosition(0.5, 0.5), -math.inf

    def follow(self, body: BodyState) -> PointerPosition | None:
        joint = body.joints.get(self.joint)
        centre = body.joints.get(self._shoulder) if self._shoulder else body.base.get(self.joint)
        if joint is None or centre is None:
            return None
        aimed = 0.5 + (joint[X] - centre[X]) / _WIDTH, 0.5 - (joint[Y] - centre[Y]) / _HEIGHT
        share = blend(body.t - self._before, _SLOWEST_SECONDS / (1 + math.dist(aimed, self._place) / _JITTER))
        moved = (old + (new - old) * share for old, new in zip(self._place, aimed, strict=True))
        self._place, self._before = PointerPosition(*(min(max(each, 0), 1) for each in moved)), body.t
        return self._place
