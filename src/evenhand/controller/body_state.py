"""The state of the body in one frame, on which a MAP's conditions are tested."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from evenhand.body import ALL_MOTIONS, BOTH_HANDS, POSTURES, SIDES, Joint, Measures, Motion, Points, Skeleton
from evenhand.body.recognition import Recognition
from evenhand.controller.atomic_postures import Joints, SpinDetector, family_values
from evenhand.controller.maps import FAMILIES, FAMILY_OF, Taught
from evenhand.controller.taught_motions import MotionSpotter, PoseFrame, PoseNormaliser
from evenhand.controller.webcam_substitutes import POSTURE_MOTIONS

_NAMES = [joint.name.lower() for joint in Joint]
_ABOVE_THE_LEGS = np.arange(len(Joint)) < Joint.HIP_LEFT
_BASE_SECONDS = 0.15
_STRIKE_SECONDS, _JUMP_SECONDS = 0.2, 0.4  # for which one counts, from when it is recognised
_SUBSTITUTED_FAMILIES = {FAMILY_OF[posture] for posture in POSTURE_MOTIONS}


@dataclass(frozen=True)
class BodyState:
    t: float
    has_depth: bool
    joints: Joints
    base: Joints
    postures: Mapping[str, str]  # the atomic one of each family whose joints are in view
    motions: Mapping[str, float]  # the recognised ones that count now, and when each began
    taught: Mapping[str, float]  # likewise
    frame: PoseFrame


def _names_of(motion: Motion) -> set[str]:
    sides = SIDES if motion.kind in BOTH_HANDS else (motion.side,)
    wider = [f"{motion.limb}_{side}" for side in sides] if motion.is_strike else []
    return {motion.name, motion.kind, *wider, *["jump"] * motion.kind.startswith("jump")}


# The recognised motions that are over at once (strikes and jumps), unlike postures, which are held.
MOMENTARY = {name for motion in ALL_MOTIONS.values() if motion not in POSTURES for name in _names_of(motion)}


class BodyStateTracker:
    def __init__(self) -> None:
        self._base_frames: list[Points] = []
        self._base_until: float | None = None
        self._base: Joints = {}
        self._begun: dict[Motion, float] = {}
        self._spin, self._normaliser = SpinDetector(), PoseNormaliser()
        self._spotters: dict[str, MotionSpotter] = {}
        self._spotted: dict[str, float] = {}

    def watch_for(self, taught: Mapping[str, Taught]) -> None:
        self._spotters = {name: MotionSpotter(motion) for name, motion in taught.items()}

    def reset_base(self) -> None:
        """Measure the base posture again, from the next frames."""
        self._base_frames, self._base_until = [], None

    def update(self, now: float, skeleton: Skeleton, motions: Recognition, measures: Measures) -> BodyState:
        # A pose model places an arm well beyond the picture's edge, but invents legs.
        known = skeleton.seen if skeleton.has_depth else skeleton.seen | _ABOVE_THE_LEGS
        points = np.where(known[:, None], skeleton.points, np.nan)
        self._learn_base(skeleton.t, points)
        joints, frame = _by_name(points), self._normaliser.frame(skeleton, measures)
        recognised = self._recognised(skeleton.t, motions)
        values = family_values(joints, self._base) | {"spin": self._spin.update(skeleton.t, joints)}
        postures = {family: FAMILIES[family][value][0] for family, value in values.items()}
        if not skeleton.has_depth:
            postures |= {family: FAMILIES[family][0][0] for family in _SUBSTITUTED_FAMILIES}
            postures |= {
                FAMILY_OF[name]: name for name, motion in POSTURE_MOTIONS.items() if motion in recognised
            }
        taught = self._spot(frame)
        return BodyState(now, skeleton.has_depth, joints, self._base, postures, recognised, taught, frame)

    def _learn_base(self, t: float, points: Points) -> None:
        """A joint that was out of view gets its place when it first shows."""
        if self._base_until is None:
            self._base_until = t + _BASE_SECONDS
        if t <= self._base_until:
            self._base_frames.append(points)
            self._base = _by_name(np.median(self._base_frames, axis=0))
        elif len(self._base) < len(Joint):
            self._base = {**_by_name(points), **self._base}

    def _recognised(self, t: float, motions: Recognition) -> dict[str, float]:
        """A new strike ends the one before it."""
        struck = any(motion.is_strike for motion in motions.begun)

        def counts(motion: Motion, since: float) -> bool:
            if motion in POSTURES:
                return motion in motions.held
            if motion.is_strike:
                return t - since < _STRIKE_SECONDS and not struck
            return t - since < _JUMP_SECONDS

        self._begun = {motion: since for motion, since in self._begun.items() if counts(motion, since)}
        self._begun |= dict.fromkeys(motions.begun, t)
        return {name: since for motion, since in self._begun.items() for name in _names_of(motion)}

    def _spot(self, frame: PoseFrame) -> dict[str, float]:
        for spotter in self._spotters.values():
            spotter.update(frame)
        lasting = (name for name, spotter in self._spotters.items() if spotter.active)
        self._spotted = {name: self._spotted.get(name, frame.t) for name in lasting}
        return self._spotted


def _by_name(points: Points) -> Joints:
    named = zip(_NAMES, points.tolist(), strict=True)
    return {name: point for name, point in named if not math.isnan(point[0])}
