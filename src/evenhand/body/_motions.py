"""The motions that a body can make."""

from dataclasses import dataclass
from typing import NamedTuple

SIDES = ("left", "right")
OTHER_SIDE = {"left": "right", "right": "left"}


class Motion(NamedTuple):
    kind: str
    side: str | None = None

    @property
    def name(self) -> str:
        return f"{self.kind}_{self.side}" if self.side else self.kind

    @property
    def is_strike(self) -> bool:
        return self.kind in ("punch", "kick")


JUMP = Motion("jump")
CROUCH = Motion("crouch")
GUARD = Motion("guard")
STEP_FORWARD = Motion("step_forward")
STEP_BACK = Motion("step_back")
STRIKES = tuple(Motion(kind, side) for kind in ("punch", "kick") for side in SIDES)
POSTURES = (CROUCH, GUARD, STEP_FORWARD, STEP_BACK)  # These last while they are held.
MOTIONS = {motion.name: motion for motion in (*STRIKES, JUMP, *POSTURES)}


@dataclass(frozen=True)
class Event:
    """A motion, at the moment when it was recognised. A posture fires once, as it begins."""

    t: float  # seconds
    motion: str  # punch, kick, crouch, jump, guard, step_forward or step_back
    side: str | None  # the person's own left or right, for a punch or kick
