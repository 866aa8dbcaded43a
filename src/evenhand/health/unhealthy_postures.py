"""Unhealthy postures. Any punch or squat passes through some, so only held and repeated ones count."""

import math
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from evenhand.body import Joint, Latch, Measures, Points, Skeleton, X, Z
from evenhand.body.recognition import Recognition
from evenhand.common import tr
from evenhand.health.turn_from_camera import ANGLED

HELD_SECONDS = 4
_REPEAT_SECONDS = 60
_HEAD_AHEAD = 15  # degrees. A depth sensor finds an upright person's head this far ahead of the trunk's line.
_LASTS = 0.8  # of the limit, once a posture has begun


class PostureAngles(NamedTuple):
    """Angles are in degrees, and 0 where the sensor cannot show them."""

    trunk: float  # from upright
    neck: float  # from the trunk's line
    twist: float  # of the shoulders against the hips
    squat: float  # the hips' drop, in leg lengths
    elbow: float  # the higher one's height over its shoulder, in arm lengths


class UnhealthyPosture(NamedTuple):
    title: str
    advice: str
    measure: Callable[[PostureAngles], float]
    limit: float
    too_often: int | None = None  # times a minute


UNHEALTHY_POSTURES = {
    "trunk_leaning": UnhealthyPosture(
        tr("trunk leaning over 20°"), tr("Straighten up."), lambda a: a.trunk, 20
    ),
    "trunk_bent": UnhealthyPosture(
        tr("trunk bent over 60°"), tr("Bend your knees, not your back."), lambda a: a.trunk, 60, 5
    ),
    "neck_bent": UnhealthyPosture(tr("neck bent over 20°"), tr("Keep your head up."), lambda a: a.neck, 20),
    "trunk_twisted": UnhealthyPosture(
        tr("trunk twisted over 20°"), tr("Turn your hips too."), lambda a: a.twist, 20
    ),
    "deep_squat": UnhealthyPosture(
        tr("deep squat"), tr("A half squat is enough."), lambda a: a.squat, 0.5, 10
    ),
    "arm_overhead": UnhealthyPosture(
        tr("elbow above the shoulder"), tr("Lower your arms."), lambda a: a.elbow, 0.2
    ),
}


def posture_angles(
    skeleton: Skeleton, motions: Recognition, body: Measures, *, seated: bool
) -> PostureAngles:
    points = skeleton.points
    shoulders = points[[Joint.SHOULDER_LEFT, Joint.SHOULDER_RIGHT]].mean(axis=0)
    neck = _angle(points[Joint.HEAD] - shoulders, shoulders - points[Joint.HIP_CENTER])
    lines = points[[Joint.SHOULDER_RIGHT, Joint.HIP_RIGHT]] - points[[Joint.SHOULDER_LEFT, Joint.HIP_LEFT]]
    hips_seen = bool(skeleton.seen[Joint.HIP_CENTER])
    # Seen from the side, a pose model's ears are ahead of its shoulders on anybody.
    neck_shows = hips_seen and skeleton.seen[Joint.HEAD] and abs(skeleton.turn) < ANGLED
    return PostureAngles(
        trunk=math.hypot(*motions.lean) if hips_seen else 0,
        neck=max(neck - _HEAD_AHEAD * skeleton.has_depth, 0) if neck_shows else 0,
        twist=_angle(*lines[:, [X, Z]]) if hips_seen and skeleton.has_depth else 0,
        squat=body.knee_bend if body.legs and not seated else 0,
        elbow=max(arm.middle_height for arm in body.arms),
    )


def _angle(first: Points, second: Points) -> float:
    cosine = float(first @ second) / (math.hypot(*first) * math.hypot(*second) or math.inf)
    return math.degrees(math.acos(min(max(cosine, -1), 1)))


class PostureMonitor:
    def __init__(self, posture: UnhealthyPosture) -> None:
        self.posture = posture
        self._latch = Latch(on_after=0.2, off_after=0.3)
        self._entered: deque[float] = deque()
        self._seconds = 0.0  # for which it has lasted
        self.warns = False

    def update(self, t: float, elapsed: float, angles: PostureAngles) -> tuple[float, int]:
        """Returns what to add to the tally: seconds held too long, and entries that came too often."""
        share, was_on = self.posture.measure(angles) / self.posture.limit, self._latch.on
        if not self._latch.update(t, share > 1, share > _LASTS):
            self._seconds, self.warns = 0, False
            return 0, 0
        before, self._seconds = self._seconds, self._seconds + elapsed
        held = elapsed if before >= HELD_SECONDS else self._seconds if self._seconds >= HELD_SECONDS else 0
        repeated = 0 if was_on else self._enter(t)
        self.warns |= bool(held or repeated)
        return held, repeated

    def _enter(self, t: float) -> int:
        while self._entered and t - self._entered[0] > _REPEAT_SECONDS:
            self._entered.popleft()
        self._entered.append(t)
        return int(len(self._entered) >= (self.posture.too_often or math.inf))
