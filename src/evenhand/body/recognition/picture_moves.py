"""Detecting strikes, jumps, crouches and guards in the networks' estimate of a camera picture."""

import math

import numpy as np

from evenhand.body.calibration import Calibration
from evenhand.body.filters import Latch, Recent
from evenhand.body.measures import Measures
from evenhand.body.motions import BOTH_HANDS, STRIKE_KINDS, Motion, MotionSet
from evenhand.body.recognition.arm_rules import UppercutRule, hands_joined, open_arms
from evenhand.body.recognition.crouch_and_jump import HeightDetector
from evenhand.body.recognition.knee_or_kick import KneeOrKick
from evenhand.body.recognition.move_detector import Moves
from evenhand.body.recognition.strike_trigger import Sensitivity, StrikeTrigger
from evenhand.body.skeleton import ANKLES, Estimate, Points, Sample, Y

_SENSITIVITY = {"arm": Sensitivity(0.7, 0.25, max_wait=0.07), "leg": Sensitivity(0.65, 0.2, max_wait=0.2)}
# In the basic set, a hook or an uppercut is a punch, and a knee strike is a kick.
_BASIC_KINDS = {
    "arm": [STRIKE_KINDS["arm"].index(kind) for kind in ("punch", "uppercut", "swing")],
    "leg": [0, 1],
}
_TWO_HANDED = np.isin(STRIKE_KINDS["arm"], list(BOTH_HANDS))
# The likelihoods at which each begins and ends.
_GUARD, _CROUCH, _JUMP = (0.8, 0.3), (0.75, 0.3), (0.65, 0.2)
_SIDE_ON = 45  # degrees
_BETWEEN_JUMPS = 0.3  # seconds
_FOOT_OFF_FLOOR, _FOOT_UP = 0.1, 0.3  # metres above the other foot


class PictureMoves:
    def __init__(self, motions: MotionSet, calibration: Calibration) -> None:
        self._basic, self._seated = motions == "basic", calibration.seated
        self._triggers = {
            limb: StrikeTrigger(limb, kinds[: 1 if self._basic else None], _SENSITIVITY[limb])
            for limb, kinds in STRIKE_KINDS.items()
        }
        self._uppercuts, self._knees = UppercutRule(), KneeOrKick()
        self._height = HeightDetector(calibration)
        self._lift = Recent(0.5)  # of the left foot above the right
        self._guard, self._crouch = Latch(on_after=0.12, off_after=0.1), Latch(on_after=0.1, off_after=0.05)
        self._airborne, self._took_off_at = False, -math.inf

    def update(self, sample: Sample, body: Measures) -> Moves:
        estimate, skeleton = sample.estimate, sample.skeleton
        assert estimate
        assert skeleton
        arms, legs = self._triggers["arm"], self._triggers["leg"]
        lift = _foot_lift(estimate) * bool(body.legs)
        self._lift.add(body.t, lift[0])
        raised = int(lift.argmax()) if lift.max() > _FOOT_UP else None
        takes_off = self._takes_off(body.t, estimate.jump, on_one_leg=raised is not None)
        punch = self._arm_strike(body.t, estimate)
        may_kick = (lift > _FOOT_OFF_FLOOR) & (not self._airborne)
        kick = self._strike("leg", body.t, estimate.strikes["leg"] * may_kick[:, None], raised)
        kick = kick if self._basic else self._knee_or_kick(body, kick, skeleton.turn)
        balancing = raised is not None and legs.striking  # The arms swing out for balance in a kick.
        raises_guard = estimate.guard > _GUARD[0] and not self._airborne  # The arms also rise in a jump.
        guarding = self._guard.update(body.t, raises_guard, estimate.guard > _GUARD[1])
        return Moves(
            strike=kick or (None if balancing else punch),
            takes_off=takes_off,
            crouching=self._crouches(body, estimate.crouch),
            guarding=guarding and not arms.striking,
            legs_busy=legs.striking or raised is not None or self._airborne,
            unsteady=self._height.dipping or self._height.walks(body) or self._lift.span() > _FOOT_OFF_FLOOR,
        )

    def _arm_strike(self, t: float, estimate: Estimate) -> Motion | None:
        kinds = _TWO_HANDED | (not hands_joined(estimate.points))
        begun = self._strike("arm", t, estimate.strikes["arm"] * np.outer(open_arms(estimate.points), kinds))
        return begun if self._basic else self._uppercuts.update(t, estimate, begun)

    def _knee_or_kick(self, body: Measures, begun: Motion | None, turn: float) -> Motion | None:
        """From the side the shin is clearly visible, and the rule for skeletons beats the network."""
        if begun and abs(turn) < _SIDE_ON:
            return begun
        return self._knees.update(body, begun)

    def _strike(self, limb: str, t: float, likely: Points, raised: int | None = None) -> Motion | None:
        if self._basic:
            likely = likely[:, _BASIC_KINDS[limb]].sum(axis=1, keepdims=True)
        return self._triggers[limb].update(t, likely, raised)

    def _takes_off(self, t: float, likely: float, *, on_one_leg: bool) -> bool:
        self._airborne &= likely > _JUMP[1] or t - self._took_off_at < _BETWEEN_JUMPS
        if self._airborne or self._seated or on_one_leg or likely < _JUMP[0]:
            return False
        self._airborne, self._took_off_at = True, t
        return True

    def _crouches(self, body: Measures, likely: float) -> bool:
        """The network detects an ordinary crouch. A seated or stiff player's is measured by height."""
        self._height.update(body, kicking=self._triggers["leg"].striking)
        ordinary = self._crouch.update(body.t, likely > _CROUCH[0], likely > _CROUCH[1]) and not self._seated
        shallow = self._height.has_lower_threshold and self._height.crouching
        return (ordinary or shallow) and not self._airborne


def _foot_lift(estimate: Estimate) -> Points:
    """By side, in metres above the other foot."""
    ankles = estimate.points[ANKLES, Y]
    return np.asarray(ankles - ankles[::-1])
