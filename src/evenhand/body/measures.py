"""The heights, lengths and angles that recognition uses, relative to the person's own size.

They are mostly heights, because those look the same from any side, with or without depth.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from evenhand.body.filters import Recent
from evenhand.body.skeleton import ARMS, LEGS, Joint, Skeleton, X, Y, Z

_BUILD_SECONDS = 8
_BUILD_SPACING = 0.1
MIN_TRUNK = 0.05  # metres
_LEG_JOINTS = [joint for leg in LEGS.values() for joint in range(leg.start, leg.start + 3)]

_Xyz = list[float]  # Plain numbers are several times faster than arrays of three.


class Build(NamedTuple):
    """The person's proportions, in metres."""

    trunk: float
    sitting_height: float  # from the hips to the head, on which sources agree better than on the trunk
    arm: float
    leg: float


class Limb(NamedTuple):
    """Heights are from the shoulder or hip, in lengths of the whole limb."""

    middle_height: float  # of the elbow or knee: −0.5 when hanging, 0 when level
    end_height: float  # of the wrist or ankle: −1 when hanging
    end_y: float  # the end's height in the room, in metres
    straightness: float  # 1 when straight. Without depth, a limb bent toward the lens looks straight too.
    metres: float  # along both bones, as they look now
    beyond: float  # how much farther from the body the end is than the middle, horizontally


@dataclass(frozen=True)
class Measures:
    t: float
    has_depth: bool
    build: Build
    shoulder_y: float  # metres
    hip_x: float
    hip_y: float
    lean_right: float  # degrees
    lean_forward: float  # 0 without depth
    shoulder_tilt: float  # degrees that the shoulders' line has turned, in the sense of `lean_right`
    wrist_to_head: float  # the farther wrist's horizontal distance, in arm lengths
    arms: list[Limb]
    legs: list[Limb]  # empty unless both are in the picture

    @property
    def knee_bend(self) -> float:
        """How far the hips have sunk toward the lower foot, in leg lengths: 0 when upright."""
        return 1 + min(leg.end_height for leg in self.legs)


class BodyMeasurer:
    """Measures one person, whose build it learns as it goes."""

    def __init__(self, arm: float | None = None) -> None:
        """`arm` is in trunk lengths, if calibration has seen one stretched out."""
        self._arm = arm
        self._lengths = [Recent(_BUILD_SECONDS) for _ in Build._fields]
        self._build = Build(0, 0, 0, 0)
        self._learnt_at = -math.inf

    def measure(self, skeleton: Skeleton, *, upright: bool) -> Measures:
        """Lengths are learnt only from a person who is `upright`, since a crouch foreshortens them."""
        t, points = skeleton.t, skeleton.points.tolist()
        left, right, head = points[Joint.SHOULDER_LEFT], points[Joint.SHOULDER_RIGHT], points[Joint.HEAD]
        shoulders, hips = _midpoint(left, right), _midpoint(points[Joint.HIP_LEFT], points[Joint.HIP_RIGHT])
        arms = [points[arm] for arm in ARMS.values()]
        legs = [points[leg] for leg in LEGS.values()] if skeleton.seen[_LEG_JOINTS].all() else []
        if (upright or not self._build.trunk) and t - self._learnt_at >= _BUILD_SPACING:
            trunk, sitting_height = math.dist(shoulders, hips), math.dist(head, hips)
            self._learn(t, Build(trunk, sitting_height, _longer_limb(arms), _longer_limb(legs)))
        build, rise = self._build, shoulders[Y] - hips[Y]
        span = math.copysign(_horizontal_distance(left, right), right[X] - left[X])
        return Measures(
            t=t,
            has_depth=skeleton.has_depth,
            build=build,
            shoulder_y=shoulders[Y],
            hip_x=hips[X],
            hip_y=hips[Y],
            lean_right=math.degrees(math.atan2(shoulders[X] - hips[X], rise)),
            lean_forward=math.degrees(math.atan2(hips[Z] - shoulders[Z], rise)),
            # Seen from the side, the shoulders nearly coincide, and their line means nothing.
            shoulder_tilt=math.degrees(math.atan((left[Y] - right[Y]) / span))
            if abs(span) > 0.4 * build.trunk
            else 0,
            wrist_to_head=max(_horizontal_distance(wrist, head) for _, _, wrist, _ in arms) / build.arm,
            arms=[_limb(arm, build.arm) for arm in arms],
            legs=[_limb(leg, build.leg) for leg in legs],
        )

    def _learn(self, t: float, seen: Build) -> None:
        self._learnt_at = t
        for recent, length in zip(self._lengths, seen, strict=True):
            if length or not recent.values:
                recent.add(t, length)
        trunks, sitting_heights, arms, legs = self._lengths
        trunk = max(trunks.quantile(0.6), MIN_TRUNK)
        # A limb is seen at full length only now and then, and sources differ on where the trunk ends.
        self._build = Build(
            trunk=trunk,
            sitting_height=max(sitting_heights.quantile(0.6), 1.2 * trunk),
            arm=min(max(self._arm * trunk if self._arm else arms.quantile(0.7), 0.95 * trunk), 1.7 * trunk),
            leg=min(max(legs.quantile(0.7), 1.2 * trunk), 2.9 * trunk),
        )


def _midpoint(first: _Xyz, second: _Xyz) -> _Xyz:
    return [(first[X] + second[X]) / 2, (first[Y] + second[Y]) / 2, (first[Z] + second[Z]) / 2]


def _horizontal_distance(first: _Xyz, second: _Xyz) -> float:
    return math.hypot(first[X] - second[X], first[Z] - second[Z])


def _longer_limb(limbs: list[list[_Xyz]]) -> float:
    return max(map(_along_bones, limbs), default=0)


def _along_bones(joints: list[_Xyz]) -> float:
    root, middle, end, _ = joints
    return math.dist(root, middle) + math.dist(middle, end)


def _limb(joints: list[_Xyz], length: float) -> Limb:
    root, middle, end, _ = joints
    metres = _along_bones(joints)
    heights = (middle[Y] - root[Y]) / length, (end[Y] - root[Y]) / length
    beyond = (_horizontal_distance(root, end) - _horizontal_distance(root, middle)) / length
    return Limb(*heights, end[Y], math.dist(root, end) / (metres or 1), metres, beyond)
