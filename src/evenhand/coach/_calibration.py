"""Finding how a player sits or stands, whether their camera mirrors, and how far they go in comfort."""

from dataclasses import replace
from statistics import median

from evenhand.body._fit import Fit
from evenhand.body._measures import Measures
from evenhand.body._motions import CROUCH, SIDES
from evenhand.coach._demos import Demo
from evenhand.coach._step import Sight, Step
from evenhand.health._profile import Profile

_STILL_SECONDS = 2
_STILL_SPEED, _SPEED_SECONDS = 1.0, 0.7  # metres of momentum a second, and over how long
_LEGLESS_SECONDS = 8  # Whoever has just pressed the button gets time to step back.
_SEATED_THIGH = 0.6  # The thigh's drop over the shin's is about 1 when standing, and near 0 when seated.
_LEVEL, _HANGS, _STRAIGHT = 0.45, -0.5, 0.85
_HOLD_SECONDS, _WRONG_SECONDS = 1, 3  # A wrong arm gets time to be changed, before the camera is blamed.
_PATIENCE = 12  # seconds, after which a player has gone as far as they can


def calibration(profile: Profile) -> list[Step]:
    """Without what would load a rested limb."""
    arms = [side for side in SIDES[::-1] if f"{side}_arm" not in profile.aim.rested]
    return [
        _Still(),
        *map(_ArmOut, arms[:1]),
        _Lean("right"),
        _Lean("left"),
        *[_Duck()] * profile.allows(CROUCH),
    ]


class _Still(Step):
    def __init__(self) -> None:
        super().__init__("Be still", "Stand or sit as you will play, and face the camera.", Demo("still"))
        self._thighs: list[float] = []
        self._speed = 0.0

    def watch(self, sight: Sight) -> None:
        self._speed += (sum(sight.moved) - self._speed * sight.elapsed) / _SPEED_SECONDS
        if self._speed > _STILL_SPEED:
            self.progress, self.correction = 0, "Keep still for a moment."
            return
        self.progress += sight.elapsed / (_STILL_SECONDS if sight.body.legs else _LEGLESS_SECONDS)
        self.correction = None if sight.body.legs else "Step back to show your feet, or stay to play without."
        self._thighs += [
            -leg.middle_height / max(leg.middle_height - leg.end_height, 0.1) for leg in sight.body.legs
        ]

    def fitted(self, fit: Fit) -> Fit:
        """Without legs to look at, the player's own setting stands."""
        return replace(fit, seated=median(self._thighs[-20:]) < _SEATED_THIGH) if self._thighs else fit


class _ArmOut(Step):
    def __init__(self, side: str) -> None:
        instruction = f"Hold your {side} arm straight out to the side."
        super().__init__(f"{side.capitalize()} arm out", instruction, Demo("arm_out", side))
        self._asked = self._side = side  # and as it looks
        self._lengths: list[float] = []

    def watch(self, sight: Sight) -> None:
        side = _arm_out(sight.body)
        if side != self._side:
            self.progress, self._lengths = 0, []
        self.correction = None
        if side is None:
            return
        self._side = side
        self.progress += sight.elapsed / (_HOLD_SECONDS if side == self._asked else _WRONG_SECONDS)
        self._lengths.append(sight.body.arms[SIDES.index(side)].metres / sight.body.build.trunk)
        if side != self._asked:
            self.correction = f"That looks like your {side} arm. If it is your {self._asked}, keep it there."

    def fitted(self, fit: Fit) -> Fit:
        return replace(
            fit, mirrored=fit.mirrored != (self._side != self._asked), arm=round(median(self._lengths), 2)
        )


def _arm_out(body: Measures) -> str | None:
    for side, arm, other in zip(SIDES, body.arms, body.arms[::-1], strict=True):
        if abs(arm.end_height) < _LEVEL and arm.straightness > _STRAIGHT and other.end_height < _HANGS:
            return side
    return None


class _Range(Step):
    """Done when the player has gone some way, and has come half of it back."""

    def __init__(self, title: str, instruction: str, demo: Demo, least: float) -> None:
        super().__init__(title, f"{instruction} as far as is comfortable, and come back.", demo)
        self._least = least
        self._farthest = self._seconds = 0.0

    @property
    def _moved(self) -> bool:
        return self._farthest > self._least

    def _follow(self, elapsed: float, now: float) -> None:
        self._farthest, self._seconds = max(self._farthest, now), self._seconds + elapsed
        returned = self._moved and now < self._farthest / 2
        self.progress = 1 if returned else self._seconds / _PATIENCE


class _Lean(_Range):
    def __init__(self, side: str) -> None:
        super().__init__(f"Lean {side}", f"Lean to your {side}", Demo("deep_lean", side), least=7)
        self._side = side

    def watch(self, sight: Sight) -> None:
        degrees = sight.motions.lean[0] * (1 if self._side == "right" else -1)
        self._follow(sight.elapsed, degrees)
        self.correction = f"The other way: to your {self._side}." if degrees < -2 * self._least else None

    def fitted(self, fit: Fit) -> Fit:
        if not self._moved:
            return fit
        degrees = round(self._farthest)
        return replace(fit, lean_right=degrees) if self._side == "right" else replace(fit, lean_left=degrees)


class _Duck(_Range):
    def __init__(self) -> None:
        super().__init__("Duck", "Bend your knees, or bow if you sit,", Demo("crouch"), least=0.12)
        self._top: float | None = None
        self._knee_bend = 0.0

    def watch(self, sight: Sight) -> None:
        body = sight.body
        self._top = body.shoulder_y if self._top is None else max(self._top, body.shoulder_y)
        self._follow(sight.elapsed, (self._top - body.shoulder_y) / body.build.trunk)
        self._knee_bend = max(self._knee_bend, body.knee_bend if body.legs else Fit.knee_bend)

    def fitted(self, fit: Fit) -> Fit:
        return (
            replace(fit, duck=round(self._farthest, 2), knee_bend=round(self._knee_bend, 2))
            if self._moved
            else fit
        )
