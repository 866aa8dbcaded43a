"""Moves from the networks' estimate of a picture."""

import math

from evenhand.body._fit import Fit
from evenhand.body._height import HeightDetector
from evenhand.body._measures import Measures
from evenhand.body._motions import STRIKE_KINDS, Motion, MotionSet
from evenhand.body._signals import Latch
from evenhand.body._skeleton import Estimate, Joint, Sample, Y
from evenhand.body.recognition.moves import Moves
from evenhand.body.recognition.trigger import Sensitivity, StrikeTrigger

_SENSITIVITY = {"arm": Sensitivity(0.6, 0.25, patience=0.07), "leg": Sensitivity(0.65, 0.2, patience=0.2)}
# In the basic set, a hook or an uppercut is a punch, and a knee strike is a kick.
_BASIC_KINDS = {
    "arm": [STRIKE_KINDS["arm"].index(kind) for kind in ("punch", "uppercut", "swing")],
    "leg": [0, 1],
}
# The likelihoods at which each begins and ends.
_GUARD, _CROUCH, _JUMP = (0.8, 0.3), (0.75, 0.3), (0.65, 0.2)
_BETWEEN_JUMPS = 0.3  # seconds
_FOOT_UP = 0.3  # metres above the other foot


class PictureMoves:
    def __init__(self, motions: MotionSet, fit: Fit) -> None:
        self._basic, self._seated = motions == "basic", fit.seated
        self._triggers = {
            limb: StrikeTrigger(limb, kinds[: 1 if self._basic else None], _SENSITIVITY[limb])
            for limb, kinds in STRIKE_KINDS.items()
        }
        self._height = HeightDetector(fit)
        self._guard, self._crouch = Latch(on_after=0.12, off_after=0.1), Latch(on_after=0.1, off_after=0.05)
        self._airborne, self._took_off_at = False, -math.inf

    def update(self, sample: Sample, body: Measures) -> Moves:
        estimate, arms, legs = sample.estimate, self._triggers["arm"], self._triggers["leg"]
        assert estimate
        takes_off = self._takes_off(body.t, estimate.jump)
        raised = _raised_leg(estimate) if body.legs else None
        punch = self._strike("arm", body.t, estimate, possible=True)
        kick = self._strike(
            "leg", body.t, estimate, possible=bool(body.legs) and not self._airborne, raised=raised
        )
        raises_guard = estimate.guard > _GUARD[0] and not self._airborne  # Arms fly up in a jump.
        guarding = self._guard.update(body.t, raises_guard, estimate.guard > _GUARD[1])
        return Moves(
            strike=kick
            or (None if raised is not None and legs.striking else punch),  # Arms swing out for balance.
            takes_off=takes_off,
            crouching=self._crouches(body, estimate.crouch),
            guarding=guarding and not arms.striking,
            legwork=legs.striking or raised is not None or self._airborne,
            unsteady=self._height.dipping or self._height.walks(body),
        )

    def _strike(
        self, limb: str, t: float, estimate: Estimate, *, possible: bool, raised: int | None = None
    ) -> Motion | None:
        likely = estimate.strikes[limb] * possible
        if self._basic:
            likely = likely[:, _BASIC_KINDS[limb]].sum(axis=1, keepdims=True)
        return self._triggers[limb].update(t, likely, raised)

    def _takes_off(self, t: float, likely: float) -> bool:
        self._airborne &= likely > _JUMP[1] or t - self._took_off_at < _BETWEEN_JUMPS
        if self._airborne or self._seated or likely < _JUMP[0]:
            return False
        self._airborne, self._took_off_at = True, t
        return True

    def _crouches(self, body: Measures, likely: float) -> bool:
        """The network knows an ordinary crouch. A seated or stiff player's is measured as calibrated."""
        self._height.update(body, kicking=self._triggers["leg"].striking)
        ordinary = self._crouch.update(body.t, likely > _CROUCH[0], likely > _CROUCH[1]) and not self._seated
        return (ordinary or (self._height.is_eased and self._height.crouching)) and not self._airborne


def _raised_leg(estimate: Estimate) -> int | None:
    gap = estimate.points[Joint.ANKLE_LEFT, Y] - estimate.points[Joint.ANKLE_RIGHT, Y]
    return int(gap < 0) if abs(gap) > _FOOT_UP else None
