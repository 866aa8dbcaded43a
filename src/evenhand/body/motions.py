"""The motions that a body can make: a basic set, and UKI's full vocabulary on both sides."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from evenhand.common import tr

SIDES = ("left", "right")
OTHER_SIDE = {"left": "right", "right": "left"}
SIDE_WORDS = {"left": tr("left"), "right": tr("right")}
LIMB_WORDS = {
    "left_arm": tr("left arm"),
    "right_arm": tr("right arm"),
    "left_leg": tr("left leg"),
    "right_leg": tr("right leg"),
}

MotionSet = Literal["basic", "full"]


class _Kind(NamedTuple):
    title: str  # With {side} in it, there is a left and a right one.
    made_with: Literal["arm", "leg", "jump", "posture"]  # A posture lasts while it is held.
    moves_like: str = ""  # for a motion table that has no row of its own for it


_BASIC = {
    "punch": _Kind(tr("{side} punch"), "arm"),
    "kick": _Kind(tr("{side} kick"), "leg"),
    "jump": _Kind(tr("jump"), "jump"),
    "crouch": _Kind(tr("crouch"), "posture"),
    "guard": _Kind(tr("guard"), "posture"),
    "step_forward": _Kind(tr("step forward"), "posture"),
    "step_back": _Kind(tr("step back"), "posture"),
}
_KINDS = _BASIC | {
    "knee": _Kind(tr("{side} knee strike"), "leg", "kick_{side}"),
    "uppercut": _Kind(tr("{side} uppercut"), "arm", "punch_{side}"),
    "swing": _Kind(tr("{side} swing"), "arm", "punch_{side}"),
    "knifehand": _Kind(tr("{side} knifehand"), "arm", "punch_{side}"),
    "fireball": _Kind(tr("{side} fireball"), "arm", "punch_left+punch_right"),
    "two_handed_punch": _Kind(tr("two-handed punch"), "arm", "punch_left+punch_right"),
    "jump_forward": _Kind(tr("jump forward"), "jump", "jump+step_forward"),
    "jump_back": _Kind(tr("jump back"), "jump", "jump+step_back"),
    "dash_forward": _Kind(tr("dash"), "posture", "step_forward"),
    "dash_back": _Kind(tr("back step"), "posture", "step_back"),
}
_LIMBS = {name: kind.made_with for name, kind in _KINDS.items() if kind.made_with in ("arm", "leg")}

# What the networks tell apart, in the order of their outputs. The first of each is in the basic set.
STRIKE_KINDS = {
    "arm": ("punch", "uppercut", "swing", "knifehand", "fireball", "two_handed_punch"),
    "leg": ("kick", "knee"),
}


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


def _by_name(kinds: Mapping[str, _Kind]) -> dict[str, Motion]:
    sides = {name: SIDES if "{side}" in kind.title else (None,) for name, kind in kinds.items()}
    return {Motion(name, side).name: Motion(name, side) for name in kinds for side in sides[name]}


MOTIONS, ALL_MOTIONS = _by_name(_BASIC), _by_name(_KINDS)
MOTION_SETS: dict[MotionSet, dict[str, Motion]] = {"basic": MOTIONS, "full": ALL_MOTIONS}
STRIKES = tuple(motion for motion in MOTIONS.values() if motion.is_strike)
POSTURES = tuple(motion for motion in ALL_MOTIONS.values() if _KINDS[motion.kind].made_with == "posture")
MOVES_LIKE = {
    name: _KINDS[motion.kind].moves_like.format(side=motion.side) or name
    for name, motion in ALL_MOTIONS.items()
}

JUMP, JUMP_FORWARD, JUMP_BACK = Motion("jump"), Motion("jump_forward"), Motion("jump_back")
CROUCH = Motion("crouch")
GUARD = Motion("guard")
STEP_FORWARD, STEP_BACK = Motion("step_forward"), Motion("step_back")
DASH_FORWARD, DASH_BACK = Motion("dash_forward"), Motion("dash_back")
TWO_HANDED_PUNCH = Motion("two_handed_punch")
BOTH_HANDS = ("fireball", TWO_HANDED_PUNCH.kind)  # kinds

_DIRECTED = (STEP_FORWARD, STEP_BACK), (DASH_FORWARD, DASH_BACK), (JUMP_FORWARD, JUMP_BACK)
_OTHER_WAY = {one: other for pair in _DIRECTED for one, other in (pair, pair[::-1])}


def reversed_direction(motions: Iterable[Motion]) -> frozenset[Motion]:
    """The motions with forward and back exchanged, for a fighter who faces left."""
    return frozenset(_OTHER_WAY.get(motion, motion) for motion in motions)


def title(motion: Motion) -> str:
    """The motion's name in a sentence, such as "left knee strike"."""
    return _KINDS[motion.kind].title.format(side=SIDE_WORDS.get(motion.side or "", ""))


@dataclass(frozen=True)
class Event:
    """A motion, at the moment when it was recognised. A posture fires once, as it begins."""

    t: float  # seconds
    motion: str  # its kind, such as punch, kick, crouch or jump
    side: str | None  # the person's own left or right, for a strike that has one
