"""Whether a skeleton carries on from the one before, or the tracker has lost its person in between."""

import math

from evenhand.body.skeleton import Joint, Skeleton

LOST_SECONDS = 0.6  # After a longer gap, nothing of the earlier movement is carried over.
_LEAP, _TOP_SPEED = 0.3, 4.0  # A trunk moves at most these metres, and these metres a second more.


def carries_on(before: Skeleton | None, now: Skeleton) -> bool:
    """False after an absence, and when the skeleton leaps, as it does to a second person."""
    if before is None or before.has_depth != now.has_depth or now.t - before.t > LOST_SECONDS:
        return False
    leap = math.dist(before.points[Joint.SHOULDER_CENTER], now.points[Joint.SHOULDER_CENTER])
    return leap < _LEAP + _TOP_SPEED * (now.t - before.t)
