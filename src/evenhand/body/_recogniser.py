"""From skeletons to motions, using only the past, so that files and live play give the same."""

import math
from dataclasses import dataclass

from evenhand.body._height import HeightDetector
from evenhand.body._measures import MIN_TRUNK, Measures, Tape
from evenhand.body._motions import CROUCH, GUARD, JUMP, Motion
from evenhand.body._postures import GuardDetector, LeanDetector, SignalDetector
from evenhand.body._skeleton import Joint, Sample, Skeleton
from evenhand.body._strikes import StrikeDetector

LOST_SECONDS = 0.6  # After a longer gap, nothing of the earlier movement is carried over.
# Seconds for which the trunk is still recovering, and its lean means no step.
_AFTER_PUNCH, _AFTER_LEGWORK = 0.35, 0.4
_FOOT_UP = 0.35  # leg lengths above the other foot. Perspective alone lifts the far foot by less.


@dataclass(frozen=True)
class Recognition:
    begun: tuple[Motion, ...] = ()  # strikes, jumps and postures that begin now
    held: frozenset[Motion] = frozenset()  # postures
    signal: bool = False  # Both hands have just been overhead for long enough.
    signal_progress: float = 0


class Recogniser:
    def __init__(self) -> None:
        self._person: _Person | None = None
        self._seen_at = -math.inf

    def update(self, sample: Sample) -> Recognition:
        if sample.t - self._seen_at > LOST_SECONDS:
            self._person = None
        if sample.skeleton is None or _is_collapsed(sample.skeleton):
            return Recognition(held=self._person.held) if self._person else Recognition()
        if self._person is None or self._person.has_depth != sample.skeleton.has_depth:
            self._person = _Person(has_depth=sample.skeleton.has_depth)
        self._seen_at = sample.t
        return self._person.update(sample.skeleton)


class _Person:
    """All that is known of someone while they stay in view."""

    def __init__(self, *, has_depth: bool) -> None:
        self.has_depth = has_depth
        self.held: frozenset[Motion] = frozenset()
        self._tape = Tape()
        self._punches = StrikeDetector("punch", has_depth=has_depth)
        self._kicks = StrikeDetector("kick", has_depth=has_depth)
        self._height = HeightDetector()
        self._guard = GuardDetector()
        self._lean = LeanDetector()
        self._signal = SignalDetector()
        self._busy_until = -math.inf

    def update(self, skeleton: Skeleton) -> Recognition:
        body = self._tape.measure(skeleton, upright=not self._height.crouching)
        begun = self._strikes(skeleton, body)
        if self._height.update(body, kicking=self._kicks.striking):
            begun.append(JUMP)
        held = self._postures(body)
        begun += sorted(held - self.held)
        self.held = held
        return Recognition(tuple(begun), held, self._signal.update(body), self._signal.progress)

    def _strikes(self, skeleton: Skeleton, body: Measures) -> list[Motion]:
        punch = self._punches.update(skeleton, body.build.sitting_height)
        if not body.legs:
            self._kicks.forget()
        elif (kick := self._kicks.update(skeleton, body.build.leg)) and not self._height.crouching:
            return [kick]
        if not punch or (self._kicks.striking and _on_one_leg(body)):  # Arms swing out for balance.
            return []
        self._busy_until = max(self._busy_until, body.t + _AFTER_PUNCH)
        return [punch]

    def _postures(self, body: Measures) -> frozenset[Motion]:
        if self._height.crouching or self._height.airborne or self._kicks.striking or _on_one_leg(body):
            self._busy_until = body.t + _AFTER_LEGWORK
        postures = (
            CROUCH if self._height.crouching else None,
            GUARD if self._guard.update(body) and not self._punches.striking else None,
            self._lean.update(body, busy=body.t < self._busy_until, dipping=self._height.dipping),
        )
        return frozenset(filter(None, postures))


def _is_collapsed(skeleton: Skeleton) -> bool:
    """Some trackers put every joint on one spot when they have lost the person."""
    return math.dist(skeleton.points[Joint.SHOULDER_CENTER], skeleton.points[Joint.HIP_CENTER]) < MIN_TRUNK


def _on_one_leg(body: Measures) -> bool:
    return bool(body.legs) and abs(body.legs[0].end_y - body.legs[1].end_y) > _FOOT_UP * body.build.leg
