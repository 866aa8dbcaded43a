"""Detecting strikes, jumps, crouches and guards in a skeleton alone, from a depth sensor or a table."""

from evenhand.body.calibration import Calibration
from evenhand.body.measures import Measures
from evenhand.body.motions import Motion, MotionSet
from evenhand.body.recognition.crouch_and_jump import HeightDetector
from evenhand.body.recognition.knee_or_kick import KneeOrKick
from evenhand.body.recognition.moves import Moves
from evenhand.body.recognition.postures import GuardDetector
from evenhand.body.recognition.skeleton_strikes import StrikeDetector
from evenhand.body.skeleton import Sample, Skeleton

_FOOT_UP = 0.35  # leg lengths above the other foot. Perspective alone lifts the far foot by less.


class SkeletonMoves:
    def __init__(self, motions: MotionSet, calibration: Calibration, *, has_depth: bool) -> None:
        self._arms = StrikeDetector("arm", motions, has_depth=has_depth)
        self._legs = StrikeDetector("leg", motions, has_depth=has_depth)
        self._knees = KneeOrKick() if motions == "full" else None
        self._height = HeightDetector(calibration)
        self._guard = GuardDetector()

    def update(self, sample: Sample, body: Measures) -> Moves:
        assert sample.skeleton
        raised = _raised_leg(body)
        strike = self._strike(sample.skeleton, body, raised)
        takes_off = self._height.update(body, kicking=self._legs.striking)
        return Moves(
            strike,
            takes_off,
            crouching=self._height.crouching,
            guarding=self._guard.update(body) and not self._arms.striking,
            legs_busy=self._legs.striking or raised is not None or self._height.airborne,
            unsteady=self._height.dipping,
        )

    def _strike(self, skeleton: Skeleton, body: Measures, raised: int | None) -> Motion | None:
        punch = self._arms.update(skeleton, body.build.sitting_height)
        if (kick := self._leg_strike(skeleton, body, raised)) and not self._height.crouching:
            return kick
        return punch if raised is None else None  # Arms swing out for balance.

    def _leg_strike(self, skeleton: Skeleton, body: Measures, raised: int | None) -> Motion | None:
        if not body.legs:
            self._legs.forget()
        begun = self._legs.update(skeleton, body.build.leg, raised) if body.legs else None
        return self._knees.update(body, begun) if self._knees else begun


def _raised_leg(body: Measures) -> int | None:
    gap = body.legs[0].end_y - body.legs[1].end_y if body.legs else 0
    return int(gap < 0) if abs(gap) > _FOOT_UP * body.build.leg else None
