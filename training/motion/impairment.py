"""Making one arm of a take weak, slow or still."""

from dataclasses import replace

import numpy as np
from scipy.ndimage import gaussian_filter1d

from evenhand.body import ARMS, OTHER_SIDE, SIDES, SIGN, Joint, Motion, Points, length
from training.geometry import frame_of, unit
from training.motion.take import RATE, Span, Take

# An arm's three bones, as outward, up and back from the chest.
_AT_THE_CHIN = np.array([[-0.1, -0.75, -0.65], [-0.3, 0.95, 0.05], [-0.2, 1, 0]])
_STILL_A_STRIKE, _NO_STRIKE = 0.7, 0.3  # shares of its movement that the arm keeps


def with_impaired_arm(take: Take, rng: np.random.Generator) -> Take:
    """The arm is held at the chin, moves less far, or moves more slowly."""
    struck = [span.side for span in take.spans if span.side and span.sure and Motion(span.kind).limb == "arm"]
    side = OTHER_SIDE[rng.choice(struck)] if struck else str(rng.choice(SIDES))
    points = take.points.copy()
    across = points[:, Joint.SHOULDER_RIGHT] - points[:, Joint.SHOULDER_LEFT]
    chest = frame_of(across, points[:, Joint.SHOULDER_CENTER] - points[:, Joint.HIP_CENTER])
    bones = np.diff(points[:, ARMS[side]], axis=1)
    directions, kept = _impaired(unit(bones) @ chest, SIGN[side], rng)
    bones = unit(directions) @ chest.swapaxes(1, 2) * length(bones)[..., None]
    points[:, ARMS[side]][:, 1:] = points[:, ARMS[side]][:, :1] + np.cumsum(bones, axis=1)

    def weakened(span: Span) -> bool:
        return span.kind == "guard" or (span.side in (side, None) and Motion(span.kind).limb == "arm")

    spans = [
        span._replace(sure=span.sure and kept > _STILL_A_STRIKE) if weakened(span) else span
        for span in take.spans
        if kept > _NO_STRIKE or span.side != side or not weakened(span)
    ]
    return replace(take, points=points, spans=tuple(spans))


def _impaired(directions: Points, sign: int, rng: np.random.Generator) -> tuple[Points, float]:
    """With the share of its movement that is left."""
    way = rng.random()
    if way < 0.45:
        return 0 * directions + (_AT_THE_CHIN + rng.normal(0, 0.12, (3, 3))) * (sign, 1, 1), 0
    if way < 0.85:
        usual, share = np.median(directions, axis=0), rng.uniform(0, 0.85)
        return usual + share * (directions - usual), share
    return gaussian_filter1d(directions, rng.uniform(0.08, 0.2) * RATE, axis=0, mode="nearest"), 0.5
