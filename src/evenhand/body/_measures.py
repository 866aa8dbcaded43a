"""A skeleton in the terms that recognition uses, in the person's own proportions.

Heights come first, because they look the same from any side, with or without depth.
"""

import math
from dataclasses import dataclass

import numpy as np

from evenhand.body._motions import OTHER_SIDE, SIDES
from evenhand.body._signals import Recent
from evenhand.body._skeleton import ARMS, LEGS, Joint, Points, Skeleton, X, Y, Z

_BUILD_SECONDS = 8
_BUILD_SPACING = 0.1
_MIN_TRUNK = 0.05  # metres


@dataclass(frozen=True)
class Limb:
    """Where an arm or leg is, from its shoulder or hip, in lengths of the whole limb."""

    middle_height: float  # of the elbow or knee: −0.5 when hanging, 0 when level
    end_height: float  # of the wrist or ankle: −1 when hanging
    reach: float  # the end's level distance
    forward: float  # the part of it toward the sensor; 0 without depth
    outward: float  # the part of it away from the other shoulder or hip
    extension: float  # the end's distance: 1 when straight, unless foreshortened
    end_y: float  # the end's height in the room, in metres


@dataclass(frozen=True)
class Measures:
    t: float
    has_depth: bool
    trunk: float  # its length, in metres
    sitting_height: float  # from the hips to the head, on which sources agree better than on the trunk
    leg_length: float
    shoulder_y: float
    hip_y: float
    lean_right: float  # degrees
    lean_forward: float
    shoulder_span: float  # in trunks; small when a webcam sees the person from the side
    wrist_to_head: float  # the farther wrist's level distance, in arm lengths
    arms: dict[str, Limb]
    legs: dict[str, Limb]  # empty unless both are in the picture


class Tape:
    """Measures one person, whose build it learns as it goes."""

    def __init__(self) -> None:
        self._trunk, self._sitting, self._arm, self._leg = (
            Recent(_BUILD_SECONDS, _BUILD_SPACING) for _ in range(4)
        )

    def measure(self, skeleton: Skeleton, *, upright: bool) -> Measures:
        """Lengths are learnt only from a person who is `upright`, since a crouch foreshortens them."""
        t, points = skeleton.t, skeleton.points
        shoulders = (points[Joint.SHOULDER_LEFT] + points[Joint.SHOULDER_RIGHT]) / 2
        hips = (points[Joint.HIP_LEFT] + points[Joint.HIP_RIGHT]) / 2
        spine = shoulders - hips
        legs_seen = all(skeleton.seen[leg][:3].all() for leg in LEGS.values())
        if upright:
            self._trunk.add(t, math.hypot(*spine))
            self._sitting.add(t, math.dist(points[Joint.HEAD], hips))
            self._arm.add(t, _longer(points, ARMS))
            self._leg.add(t, _longer(points, LEGS) if legs_seen else 0)
        trunk = max(self._trunk.quantile(0.6), _MIN_TRUNK)
        # A limb is seen at full length only now and then, and sources differ on where the trunk ends.
        arm = min(max(self._arm.quantile(0.7), 0.95 * trunk), 1.7 * trunk)
        leg = min(max(self._leg.quantile(0.7), 1.35 * trunk), 2.9 * trunk)
        wrists = points[[Joint.WRIST_LEFT, Joint.WRIST_RIGHT]] - points[Joint.HEAD]
        return Measures(
            t=t,
            has_depth=skeleton.has_depth,
            trunk=trunk,
            sitting_height=max(self._sitting.quantile(0.6), 1.2 * trunk),
            leg_length=leg,
            shoulder_y=shoulders[Y],
            hip_y=hips[Y],
            lean_right=math.degrees(math.atan2(spine[X], spine[Y])),
            lean_forward=math.degrees(math.atan2(-spine[Z], spine[Y])),
            shoulder_span=math.dist(points[Joint.SHOULDER_LEFT], points[Joint.SHOULDER_RIGHT]) / trunk,
            wrist_to_head=np.hypot(wrists[:, X], wrists[:, Z]).max() / arm,
            arms={side: _limb(points, ARMS, side, arm) for side in SIDES},
            legs={side: _limb(points, LEGS, side, leg) for side in SIDES if legs_seen},
        )


def _longer(points: Points, limbs: dict[str, slice]) -> float:
    joints = (points[limb].tolist() for limb in limbs.values())
    return max(math.dist(root, middle) + math.dist(middle, end) for root, middle, end, _ in joints)


def _limb(points: Points, limbs: dict[str, slice], side: str, length: float) -> Limb:
    root, middle, end, _ = points[limbs[side]]
    x, y, z = ((end - root) / length).tolist()
    across = root - points[limbs[OTHER_SIDE[side]].start]
    return Limb(
        middle_height=(middle[Y] - root[Y]) / length,
        end_height=y,
        reach=math.hypot(x, z),
        forward=-z,
        outward=(x * across[X] + z * across[Z]) / (math.hypot(across[X], across[Z]) or math.inf),
        extension=math.hypot(x, y, z),
        end_y=end[Y],
    )
