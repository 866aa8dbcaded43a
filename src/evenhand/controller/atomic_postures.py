"""Which of UKI's atomic postures a skeleton is in, by UKI's thresholds in metres and degrees."""

import math
from collections.abc import Mapping, Sequence

from evenhand.body import SIDES, Recent, X, Y, Z

Joints = Mapping[str, Sequence[float]]  # those that are in view, by name

_SPIN_DEGREES, _SPIN_SECONDS = 300, 4
_SPIN_PAUSE, _SPIN_STILL = 1, 30  # A spin is broken by so many seconds within so many degrees.
_SPIN_LASTS = 1


def family_values(joints: Joints, base: Joints) -> dict[str, int]:
    """By UKI's names. A family whose joints are out of view is left out."""

    def offset(joint: str, other: str, axis: int) -> float:
        start = base if other == joint else joints
        return joints[joint][axis] - start[other][axis] if joint in joints and other in start else math.nan

    def gap(part: str) -> float:
        return math.hypot(*(offset(f"{part}_left", f"{part}_right", axis) for axis in (X, Y, Z)))

    lean = _threshold(_forward_tilt(joints) - _forward_tilt(base), 12, -3)
    values = {
        "lean": lean,
        "jump": _threshold(offset("spine", "spine", Y), 0.08, -math.inf if lean == -1 else -0.15),
        "step": _threshold(offset("foot_left", "foot_right", Z), 0.35, -0.4),
        "handLR_close": _threshold(-gap("hand"), -0.4),
        "footLR_close": _threshold(-gap("foot"), -0.4),
    }
    for side, outwards in zip(SIDES, (-1, 1), strict=True):
        letter, knee = side[0].upper(), f"knee_{side}"
        x, y, z = (offset(f"hand_{side}", "shoulder_center", axis) for axis in (X, Y, Z))
        raised = _threshold(offset(knee, knee, Y), 0.12)
        values |= {
            f"hand{letter}_X": _threshold(outwards * x, 0.4, -0.15),
            f"hand{letter}_Y": _threshold(y, 0.3, -0.4),
            f"hand{letter}_Z": _threshold(-z, 0.35, -0.3),
            f"leg{letter}": raised and 1 + (offset(f"foot_{side}", knee, Z) <= -0.1),
        }
    return {family: value for family, value in values.items() if value is not None}


def _threshold(amount: float, above: float, below: float = -math.inf) -> int | None:
    return None if math.isnan(amount) else (amount > above) - (amount < below)


def _forward_tilt(joints: Joints) -> float:
    if "head" not in joints or "spine" not in joints:
        return math.nan
    x, y, z = (head - spine for head, spine in zip(joints["head"], joints["spine"], strict=True))
    return math.degrees(math.atan2(-z, math.hypot(x, y)))


class SpinDetector:
    """A Kinect cannot tell back from front, so this tracks the shoulder line's angle modulo 180°."""

    def __init__(self) -> None:
        self._heading = self._turned = 0.0
        self._spin_window, self._pause_window = Recent(_SPIN_SECONDS), Recent(_SPIN_PAUSE)
        self._spun, self._until = 0, -math.inf

    def update(self, t: float, joints: Joints) -> int:
        """1 after a full turn to the right, and −1 after one to the left."""
        if "shoulder_left" in joints and "shoulder_right" in joints:
            self._follow(t, joints["shoulder_left"], joints["shoulder_right"])
        return self._spun if t < self._until else 0

    def _follow(self, t: float, left: Sequence[float], right: Sequence[float]) -> None:
        heading = math.degrees(math.atan2(right[Z] - left[Z], right[X] - left[X]))
        self._turned += (heading - self._heading + 90) % 180 - 90
        self._heading = heading
        for recent in (self._spin_window, self._pause_window):
            recent.add(t, self._turned)
        rise = self._spin_window.rise()
        if max(rise, self._spin_window.span() - rise) >= _SPIN_DEGREES:
            self._spun, self._until = 1 if rise >= _SPIN_DEGREES else -1, t + _SPIN_LASTS
        if t < self._until or self._pause_window.span() < _SPIN_STILL:
            self._spin_window.restart()
