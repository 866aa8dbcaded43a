"""From what the player does to the fighter's input for each frame."""

from evenhand.body._motions import CROUCH, GUARD, JUMP, POSTURES, STEP_BACK, STEP_FORWARD, Motion
from evenhand.body._recogniser import Recognition
from evenhand.engine._names import Action

BUFFER_FRAMES = 20  # How long a strike or jump waits for a busy fighter.

# Left and right ask for the same action, so neither side is stronger.
_STANDING = {"punch": Action.STAND_A, "kick": Action.STAND_B, JUMP.kind: Action.JUMP}
_CROUCHING = {"punch": Action.CROUCH_A, "kick": Action.CROUCH_B, JUMP.kind: Action.JUMP}


class BodyControls:
    def __init__(self) -> None:
        self._held: frozenset[Motion] = frozenset()
        self._waiting: Motion | None = None
        self._frames_left = 0

    def feel(self, motions: Recognition) -> None:
        self._held = motions.held
        for motion in motions.begun:
            if motion not in POSTURES:
                self._waiting, self._frames_left = motion, BUFFER_FRAMES

    def request(self, *, faces_right: bool) -> tuple[Action, Motion | None]:
        """The action for the coming frame, and the strike or jump that asks for it."""
        if self._waiting and self._frames_left:
            self._frames_left -= 1
            return (_CROUCHING if CROUCH in self._held else _STANDING)[self._waiting.kind], self._waiting
        return self._posture(faces_right), None

    def performed(self) -> None:
        self._waiting = None

    def _posture(self, faces_right: bool) -> Action:
        if CROUCH in self._held:
            return Action.CROUCH_GUARD if GUARD in self._held else Action.CROUCH
        if self._held & {STEP_FORWARD, STEP_BACK}:
            # The fighter goes the way that the mirrored player leans, also after the two have changed sides.
            return Action.FORWARD_WALK if (STEP_FORWARD in self._held) == faces_right else Action.BACK_STEP
        return Action.STAND_GUARD if GUARD in self._held else Action.STAND


def move_begun(motions: Recognition) -> str | None:
    """The move that starts now: its motion, with a crouch if the action needs one."""
    if not motions.begun:
        return None
    motion = next((motion for motion in motions.begun if motion not in POSTURES), motions.begun[0])
    if motion in (CROUCH, GUARD) and motions.held >= {CROUCH, GUARD}:
        return "crouch+guard"
    return f"crouch+{motion.name}" if motion.is_strike and CROUCH in motions.held else motion.name


class KeyControls:
    """A tap that begins and ends between two frames still counts for one."""

    def __init__(self) -> None:
        self._down = 0
        self._pressed = 0

    def feel(self, keys: int) -> None:
        self._pressed |= keys & ~self._down
        self._down = keys

    def request(self) -> int:
        keys, self._pressed = self._down | self._pressed, 0
        return keys
