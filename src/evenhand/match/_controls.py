"""From what the player does to the fighter's input for each frame."""

from evenhand.body._motions import (
    CROUCH,
    DASH_BACK,
    DASH_FORWARD,
    GUARD,
    JUMP_BACK,
    JUMP_FORWARD,
    POSTURES,
    STEP_BACK,
    STEP_FORWARD,
    TWO_HANDED_PUNCH,
    Motion,
    MotionSet,
)
from evenhand.body.recognition import Recognition
from evenhand.engine._character import Character
from evenhand.engine._glance import Glance
from evenhand.engine._names import Action, Stance
from evenhand.engine._requests import in_air

BUFFER_FRAMES = 20  # How long a strike or jump waits for a busy fighter.

# Left and right ask for the same action, so neither is stronger. The first that can be paid for is taken.
_STANDING = {
    "punch": [Action.STAND_A],
    "kick": [Action.STAND_B],
    "jump": [Action.JUMP],
    "knee": [Action.STAND_FB, Action.STAND_B],
    "uppercut": [Action.STAND_F_D_DFA, Action.STAND_A],
    "swing": [Action.STAND_D_DB_BB, Action.STAND_D_DB_BA, Action.STAND_A],
    "knifehand": [Action.STAND_F_D_DFB, Action.STAND_FA, Action.STAND_A],
    "fireball": [Action.STAND_D_DF_FA, Action.STAND_FA, Action.STAND_A],
    "two_handed_punch": [Action.THROW_A, Action.STAND_FA, Action.STAND_A],
}
_CROUCHING = _STANDING | {"punch": [Action.CROUCH_A], "kick": [Action.CROUCH_B]}


class BodyControls:
    """The fighter goes the way that the mirrored player leans, also after the two have changed sides."""

    def __init__(self, character: Character, motions: MotionSet) -> None:
        self._moves = character._moves
        self._full = motions == "full"
        self._held: frozenset[Motion] = frozenset()
        self._waiting: Motion | None = None
        self._thrown_from: frozenset[Motion] = frozenset()
        self._frames_left = 0

    def feel(self, motions: Recognition) -> None:
        for motion in motions.begun:
            if motion not in POSTURES:
                self._waiting, self._frames_left = motion, BUFFER_FRAMES
                # A strike ends the lean that it is thrown from.
                self._thrown_from = self._held | motions.held
        self._held = motions.held

    def request(self, fighter: Glance) -> tuple[Action, Motion | None]:
        """The action for the coming frame, and the strike or jump that asks for it."""
        if self._waiting and self._frames_left:
            self._frames_left -= 1
            wanted = self._wanted(self._waiting, faces_right=bool(fighter.front))
            return next((one for one in wanted if self._affords(fighter, one)), wanted[-1]), self._waiting
        return self._posture(faces_right=bool(fighter.front)), None

    def performed(self) -> None:
        self._waiting = None

    def _wanted(self, motion: Motion, *, faces_right: bool) -> list[Action]:
        if motion in (JUMP_FORWARD, JUMP_BACK):
            return [Action.FOR_JUMP if (motion == JUMP_FORWARD) == faces_right else Action.BACK_JUMP]
        wanted = (_CROUCHING if CROUCH in self._held else _STANDING)[motion.kind]
        leans_away = (STEP_BACK if faces_right else STEP_FORWARD) in self._thrown_from
        return [Action.THROW_B, *wanted] if motion == TWO_HANDED_PUNCH and leans_away else wanted

    def _affords(self, fighter: Glance, action: Action) -> bool:
        move = self._moves[in_air(action) if fighter.stance == Stance.AIR else action]
        return bool(fighter.energy + move.start_energy >= 0)

    def _posture(self, *, faces_right: bool) -> Action:
        if CROUCH in self._held:
            return Action.CROUCH_GUARD if GUARD in self._held else Action.CROUCH
        if self._held & {DASH_FORWARD, DASH_BACK}:
            return Action.DASH if (DASH_FORWARD in self._held) == faces_right else Action.BACK_STEP
        if self._held & {STEP_FORWARD, STEP_BACK}:
            away = Action.STAND_GUARD if self._full else Action.BACK_STEP  # as in UKI
            return Action.FORWARD_WALK if (STEP_FORWARD in self._held) == faces_right else away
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
