"""From skeletons to motions, using only the past, so that files and live play give the same."""

import math
from dataclasses import dataclass

from evenhand.body._height import HeightDetector
from evenhand.body._kick import KickDetector
from evenhand.body._measures import Measures, Tape
from evenhand.body._motions import CROUCH, GUARD, JUMP, SIDES, Motion
from evenhand.body._postures import GuardDetector, LeanDetector, SignalDetector
from evenhand.body._punch import PunchDetector
from evenhand.body._skeleton import Sample, Skeleton

LOST_SECONDS = 0.6  # After a longer gap, nothing of the earlier movement is carried over.
_STRIKE_SECONDS = 0.35  # how long a strike keeps the trunk busy


@dataclass(frozen=True)
class Recognition:
    begun: tuple[Motion, ...] = ()  # strikes, jumps and postures that begin now
    held: frozenset[Motion] = frozenset()  # postures
    signal: bool = False  # Both hands have just been overhead for long enough.
    signal_progress: float = 0


class Recogniser:
    def __init__(self) -> None:
        self._person = _Person()
        self._seen_at = -math.inf

    def update(self, sample: Sample) -> Recognition:
        if sample.t - self._seen_at > LOST_SECONDS:
            self._person = _Person()
        if sample.skeleton is None:
            return Recognition(held=self._person.held)
        self._seen_at = sample.t
        return self._person.update(sample.skeleton)


class _Person:
    """All that is known of someone while they stay in view."""

    def __init__(self) -> None:
        self.held: frozenset[Motion] = frozenset()
        self._tape = Tape()
        self._punches = {Motion("punch", side): PunchDetector(side) for side in SIDES}
        self._kicks = {Motion("kick", side): KickDetector(side) for side in SIDES}
        self._height = HeightDetector()
        self._guard = GuardDetector()
        self._lean = LeanDetector()
        self._signal = SignalDetector()
        self._struck_at = -math.inf

    def update(self, skeleton: Skeleton) -> Recognition:
        body = self._tape.measure(skeleton, upright=not self._height.crouching)
        begun = [JUMP] if self._height.update(body) else []
        begun += self._strikes(body)
        if begun:
            self._struck_at = body.t
        held = self._postures(body)
        begun += sorted(held - self.held)
        self.held = held
        return Recognition(tuple(begun), held, self._signal.update(body), self._signal.progress)

    def _strikes(self, body: Measures) -> list[Motion]:
        kicks = [motion for motion, kick in self._kicks.items() if kick.update(body)]
        punches = [motion for motion, punch in self._punches.items() if punch.update(body)]
        if self._height.crouching:
            return punches
        # Arms swing out for balance while a foot is up.
        return kicks or ([] if _on_one_leg(body) else punches)

    def _postures(self, body: Measures) -> frozenset[Motion]:
        striking = body.t - self._struck_at < _STRIKE_SECONDS
        busy = striking or self._height.crouching or self._height.airborne or _on_one_leg(body)
        postures = (
            CROUCH if self._height.crouching else None,
            GUARD if self._guard.update(body) else None,
            self._lean.update(body, busy=busy),
        )
        return frozenset(filter(None, postures))


def _on_one_leg(body: Measures) -> bool:
    return bool(body.legs) and abs(body.legs["left"].end_y - body.legs["right"].end_y) > 0.3 * body.leg_length
