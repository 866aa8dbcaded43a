"""What the instructor teaches, in order, and in which words."""

from collections.abc import Iterator
from typing import NamedTuple

from evenhand.body._motions import ALL_MOTIONS, CROUCH, MOTION_SETS, SIDES, Motion, title
from evenhand.coach._demos import Demo
from evenhand.health._profile import Profile


class Lesson(NamedTuple):
    motion: Motion
    title: str
    instruction: str
    tip: str  # for a try that fell short
    demo: Demo
    crouching: bool = False

    @property
    def needs_legs(self) -> bool:
        return self.motion.limb == "leg"


# Each strike's instruction and tip. It is taught on both sides.
_STRIKES = {
    "punch": (
        "Punch straight ahead with your {side} fist.",
        "Punch faster, at shoulder height, to a straight arm.",
    ),
    "kick": (
        "Kick forward or sideways with your {side} leg.",
        "Lift the foot higher, and straighten the leg.",
    ),
    "knee": ("Drive your {side} knee up.", "Bring the knee to hip height, with the foot hanging below it."),
    "uppercut": (
        "Drop your {side} fist to the hip, then drive it up.",
        "Keep the elbow bent, and end above your chin.",
    ),
    "swing": (
        "Take your {side} arm out wide, then swing it to the front.",
        "Start wider, and keep the arm level.",
    ),
    "knifehand": (
        "Raise your {side} hand above your head, then chop down.",
        "Start higher, and chop to your waist.",
    ),
    "fireball": (
        "Cup both hands at your {side} hip, then thrust them forward.",
        "Take both hands right to the hip first.",
    ),
}
_HIGHER = "Jump higher: both feet must leave the floor."
_SIDEWAYS = "Take off with both feet, and leap further to the side."
_FURTHER = "Lean a little further, from the hips, and hold it."
# The other motions' titles, instructions, tips and demonstrations.
_OTHERS = {
    "guard": (
        "Guard",
        "Hold both fists in front of your face.",
        "Fists up to the chin, elbows down.",
        Demo("guard"),
    ),
    "crouch": (
        "Crouch",
        "Bend your knees, and stay down a moment.",
        "A little lower, and hold it.",
        Demo("crouch"),
    ),
    "jump": ("Jump", "Jump straight up.", _HIGHER, Demo("jump")),
    "step_forward": (
        "Step right",
        "Lean right, and your fighter goes right.",
        _FURTHER,
        Demo("lean", "right"),
    ),
    "step_back": ("Step left", "Lean left, and your fighter gives way.", _FURTHER, Demo("lean", "left")),
    "two_handed_punch": (
        "Two-handed punch",
        "Thrust both fists forward together, to throw your opponent.",
        "Start with both elbows bent, and be quick.",
        Demo("two_handed_punch"),
    ),
    "dash_forward": ("Dash", "Lean far to the right.", _FURTHER, Demo("deep_lean", "right")),
    "dash_back": ("Back step", "Lean far to the left.", _FURTHER, Demo("deep_lean", "left")),
    "jump_forward": ("Jump right", "Jump up and to your right.", _SIDEWAYS, Demo("directed_jump", "right")),
    "jump_back": ("Jump left", "Jump up and to your left.", _SIDEWAYS, Demo("directed_jump", "left")),
}


def lessons(profile: Profile) -> Iterator[Lesson]:
    """Every motion of the player's set. Nobody is asked for what they have ruled out."""
    seated = profile.fit.seated
    for motion in MOTION_SETS[profile.motions].values():
        if not profile.allows(motion):
            continue
        if seated and motion.kind == "crouch":
            yield _lesson(motion)._replace(instruction="Bow forward, and stay down a moment.")
        else:
            yield _lesson(motion)
    for side in SIDES if profile.motions == "full" and profile.allows(CROUCH) else ():
        if not profile.allows(ALL_MOTIONS[f"punch_{side}"]):
            continue
        yield _lesson(ALL_MOTIONS[f"punch_{side}"])._replace(
            title=f"Crouching {side} punch",
            instruction=f"Crouch, and punch with your {side} fist from down there.",
            demo=Demo("crouching_punch", side),
            crouching=True,
        )


def _lesson(motion: Motion) -> Lesson:
    if motion.side is None:
        return Lesson(motion, *_OTHERS[motion.kind])
    instruction, tip = _STRIKES[motion.kind]
    demo = Demo(motion.kind, motion.side)
    return Lesson(motion, title(motion).capitalize(), instruction.format(side=motion.side), tip, demo)
