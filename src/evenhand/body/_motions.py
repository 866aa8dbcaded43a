"""The motions that a body can make: a basic set, and UKI's full vocabulary on both sides."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

SIDES = ("left", "right")
OTHER_SIDE = {"left": "right", "right": "left"}

# In the order of the networks' outputs. The first of each is in the basic set.
STRIKE_KINDS = {
    "arm": ("punch", "uppercut", "swing", "knifehand", "fireball", "two_handed_punch"),
    "leg": ("kick", "knee"),
}
_LIMBS = {kind: limb for limb, kinds in STRIKE_KINDS.items() for kind in kinds}

MotionSet = Literal["basic", "full"]


class Motion(NamedTuple):
    kind: str
    side: str | None = None

    @property
    def name(self) -> str:
        return f"{self.kind}_{self.side}" if self.side else self.kind

    @property
    def is_strike(self) -> bool:
        return self.limb is not None

    @property
    def limb(self) -> str | None:
        """Of a strike: "arm" or "leg"."""
        return _LIMBS.get(self.kind)


JUMP, JUMP_FORWARD, JUMP_BACK = Motion("jump"), Motion("jump_forward"), Motion("jump_back")
CROUCH = Motion("crouch")
GUARD = Motion("guard")
STEP_FORWARD, STEP_BACK = Motion("step_forward"), Motion("step_back")
DASH_FORWARD, DASH_BACK = Motion("dash_forward"), Motion("dash_back")
TWO_HANDED_PUNCH = Motion("two_handed_punch")
BOTH_HANDS = ("fireball", TWO_HANDED_PUNCH.kind)  # kinds

STRIKES = tuple(Motion(kind, side) for kind in ("punch", "kick") for side in SIDES)
# These last while they are held.
POSTURES = (CROUCH, GUARD, STEP_FORWARD, STEP_BACK, DASH_FORWARD, DASH_BACK)

_BASIC = (*STRIKES, JUMP, CROUCH, GUARD, STEP_FORWARD, STEP_BACK)
_MORE = (
    *(
        Motion(kind, side)
        for kind in ("knee", "uppercut", "swing", "knifehand", "fireball")
        for side in SIDES
    ),
    *(TWO_HANDED_PUNCH, JUMP_FORWARD, JUMP_BACK, DASH_FORWARD, DASH_BACK),
)
MOTIONS = {motion.name: motion for motion in _BASIC}
ALL_MOTIONS = MOTIONS | {motion.name: motion for motion in _MORE}
MOTION_SETS: dict[MotionSet, dict[str, Motion]] = {"basic": MOTIONS, "full": ALL_MOTIONS}

_TITLES = {
    "knee": "knee strike",
    "two_handed_punch": "two-handed punch",
    "dash_forward": "dash",
    "dash_back": "back step",
}


def title(motion: Motion) -> str:
    """As a sentence would name it: "left knee strike"."""
    return f"{motion.side or ''} {_TITLES.get(motion.kind, motion.kind.replace('_', ' '))}".strip()


@dataclass(frozen=True)
class Event:
    """A motion, at the moment when it was recognised. A posture fires once, as it begins."""

    t: float  # seconds
    motion: str  # its kind, such as punch, kick, crouch or jump
    side: str | None  # the person's own left or right, for a strike that has one
