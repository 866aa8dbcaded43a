"""Recognising the punches of one arm. Distances are in arm lengths, and speeds in those per second."""

from evenhand.body._measures import Limb, Measures
from evenhand.body._motions import OTHER_SIDE
from evenhand.body._signals import Recent

_WINDOW = 0.5  # seconds in which a punch must happen
_SPEED_OVER = 0.06


class PunchDetector:
    def __init__(self, side: str) -> None:
        self._side = side
        self._elbow, self._wrist, self._reach, self._extension = (Recent(_WINDOW) for _ in range(4))
        self._peak: tuple[float, float] | None = None  # elbow height and reach of the punch that is out

    def update(self, body: Measures) -> bool:
        arm, other = body.arms[self._side], body.arms[OTHER_SIDE[self._side]]
        self._elbow.add(body.t, arm.middle_height)
        self._wrist.add(body.t, arm.end_height)
        self._reach.add(body.t, arm.reach)
        self._extension.add(body.t, arm.extension)
        if self._peak is not None:
            self._await_return(arm, self._peak)
            return False
        thrown = self._thrust(body, arm, other) or (
            not body.has_depth and self._elbow_came_up(body, arm, other)
        )
        if thrown:
            self._peak = arm.middle_height, arm.reach
        return thrown

    def _thrust(self, body: Measures, arm: Limb, other: Limb) -> bool:
        """The fist is seen to shoot out, alone, at about shoulder height."""
        was_bent = min(self._extension.values) < 0.75
        aimed = arm.forward > 0.6 * arm.reach if body.has_depth else not self._sideways(body, arm)
        return (
            arm.reach > 0.72
            and self._reach.rise() > 0.25
            and self._reach.speed(_SPEED_OVER) > 0.8
            and -0.4 < arm.end_height < 0.45
            and arm.middle_height > -0.25
            and (aimed or (was_bent and self._wrist.rise() < 0.45))
            and self._wrist.speed(_SPEED_OVER) < 1.2 * self._reach.speed(_SPEED_OVER)
            and self._wrist.speed(_SPEED_OVER) > -self._reach.speed(_SPEED_OVER)
            and (other.reach < arm.reach - 0.15 or other.middle_height < arm.middle_height - 0.15)
        )

    def _elbow_came_up(self, body: Measures, arm: Limb, other: Limb) -> bool:
        """A punch at the lens hardly moves the fist in the picture, but it lifts the elbow up behind it."""
        return (
            arm.middle_height > -0.22
            and self._elbow.rise() > 0.26
            and -0.35 < arm.end_height < 0.35
            and arm.end_height - arm.middle_height < 0.44
            and self._wrist.speed(_SPEED_OVER) < 1.2
            and other.middle_height < arm.middle_height - 0.1
            and not self._sideways(body, arm)
        )

    @staticmethod
    def _sideways(body: Measures, arm: Limb) -> bool:
        return body.shoulder_span > 0.5 and arm.outward > 0.55

    def _await_return(self, arm: Limb, peak: tuple[float, float]) -> None:
        elbow, reach = self._peak = max(peak[0], arm.middle_height), max(peak[1], arm.reach)
        dropped = arm.middle_height < min(elbow - 0.15, -0.25)
        pulled_in = arm.reach < min(reach - 0.3, 0.55)
        if dropped or pulled_in or arm.middle_height < -0.36:
            self._peak = None
            self._elbow.restart()
            self._reach.restart()
