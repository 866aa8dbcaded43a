"""From skeletons to motions, using only the past, so that files and live play give the same."""

import math
from dataclasses import dataclass, field

from evenhand.body._continuity import LOST_SECONDS, carries_on
from evenhand.body._fit import Fit
from evenhand.body._height import HeightDetector
from evenhand.body._knees import KneeOrKick
from evenhand.body._measures import MIN_TRUNK, Measures, Tape
from evenhand.body._motions import CROUCH, GUARD, JUMP, JUMP_BACK, JUMP_FORWARD, Motion, MotionSet
from evenhand.body._postures import GuardDetector, LeanDetector, SignalDetector
from evenhand.body._signals import Recent
from evenhand.body._skeleton import Joint, Sample, Skeleton
from evenhand.body._strikes import StrikeDetector

# Seconds for which the trunk is still recovering, and its lean means no step.
_AFTER_PUNCH, _AFTER_LEGWORK = 0.35, 0.4
_FOOT_UP = 0.35  # leg lengths above the other foot. Perspective alone lifts the far foot by less.
# A jump has a direction with this lean in degrees, or this speed to the side in trunk lengths a second.
_JUMP_LEAN, _JUMP_SPEED = 12, 1.0


@dataclass(frozen=True)
class Recognition:
    begun: tuple[Motion, ...] = ()  # strikes, jumps and postures that begin now
    held: frozenset[Motion] = frozenset()  # postures
    signal: bool = False  # Both hands have just been overhead for long enough.
    signal_progress: float = 0
    body: Measures | None = field(default=None, compare=False)
    lean: tuple[float, float] = (0, 0)  # degrees from the person's own upright: to the right, and forward


class Recogniser:
    def __init__(self, motions: MotionSet = "basic", fit: Fit | None = None) -> None:
        self._motions, self._fit = motions, fit or Fit()
        self._person: _Person | None = None
        self._before: Skeleton | None = None

    def update(self, sample: Sample) -> Recognition:
        skeleton, person = sample.skeleton, self._person
        if skeleton is None or _is_collapsed(skeleton):
            blink = self._before and sample.t - self._before.t <= LOST_SECONDS
            return Recognition(held=person.held) if person and blink else Recognition()
        if person is None or not carries_on(self._before, skeleton):
            person = self._person = _Person(self._motions, self._fit, has_depth=skeleton.has_depth)
        self._before = skeleton
        return person.update(skeleton)


class _Person:
    """All that is known of someone while they stay in view."""

    def __init__(self, motions: MotionSet, fit: Fit, *, has_depth: bool) -> None:
        self.held: frozenset[Motion] = frozenset()
        self._directs_jumps = motions == "full"
        self._tape = Tape(fit.arm)
        self._arms = StrikeDetector("arm", motions, has_depth=has_depth)
        self._legs = StrikeDetector("leg", motions, has_depth=has_depth)
        self._knees = KneeOrKick() if motions == "full" else None
        self._height = HeightDetector(fit)
        self._guard = GuardDetector()
        self._lean = LeanDetector(motions, fit)
        self._signal = SignalDetector()
        self._place = Recent(0.3)
        self._busy_until = -math.inf

    def update(self, skeleton: Skeleton) -> Recognition:
        body = self._tape.measure(skeleton, upright=not self._height.crouching)
        self._place.add(body.t, body.hip_x)
        begun = self._strikes(skeleton, body)
        if self._height.update(body, kicking=self._legs.striking):
            begun.append(self._jump(body))
        held = self._postures(body)
        begun += sorted(held - self.held)
        self.held = held
        signal = self._signal.update(body)
        return Recognition(tuple(begun), held, signal, self._signal.progress, body, self._lean.lean)

    def _strikes(self, skeleton: Skeleton, body: Measures) -> list[Motion]:
        punch, raised = self._arms.update(skeleton, body.build.sitting_height), _raised_leg(body)
        if (kick := self._leg_strike(skeleton, body, raised)) and not self._height.crouching:
            return [kick]
        if not punch or raised is not None:  # Arms swing out for balance.
            return []
        self._busy_until = max(self._busy_until, body.t + _AFTER_PUNCH)
        return [punch]

    def _leg_strike(self, skeleton: Skeleton, body: Measures, raised: int | None) -> Motion | None:
        if not body.legs:
            self._legs.forget()
        begun = self._legs.update(skeleton, body.build.leg, raised) if body.legs else None
        return self._knees.update(body, begun) if self._knees else begun

    def _jump(self, body: Measures) -> Motion:
        speed = self._place.speed(0.15) / body.build.trunk
        direction = max(self._lean.lean[0] / _JUMP_LEAN, speed / _JUMP_SPEED, key=abs)
        if not self._directs_jumps or abs(direction) < 1:
            return JUMP
        return JUMP_FORWARD if direction > 0 else JUMP_BACK

    def _postures(self, body: Measures) -> frozenset[Motion]:
        legwork = self._legs.striking or _raised_leg(body) is not None
        if legwork or self._height.crouching or self._height.airborne:
            self._busy_until = body.t + _AFTER_LEGWORK
        postures = (
            CROUCH if self._height.crouching else None,
            GUARD if self._guard.update(body) and not self._arms.striking else None,
            *self._lean.update(body, busy=body.t < self._busy_until, dipping=self._height.dipping),
        )
        return frozenset(filter(None, postures))


def _is_collapsed(skeleton: Skeleton) -> bool:
    """Some trackers put every joint on one spot when they have lost the person."""
    return math.dist(skeleton.points[Joint.SHOULDER_CENTER], skeleton.points[Joint.HIP_CENTER]) < MIN_TRUNK


def _raised_leg(body: Measures) -> int | None:
    gap = body.legs[0].end_y - body.legs[1].end_y if body.legs else 0
    return int(gap < 0) if abs(gap) > _FOOT_UP * body.build.leg else None
