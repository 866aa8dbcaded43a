"""From what the player does to the fighter's input for each frame."""

from evenhand.body import CROUCH, GUARD, POSTURES, Motion, turned_round
from evenhand.body.recognition import Recognition
from evenhand.engine import Action, Character, in_air, moves_of
from evenhand.player import ActionTable

BUFFER_FRAMES = 20  # How long a strike or jump waits for a busy fighter.


class BodyControls:
    """The fighter goes the way that the mirrored player leans, also after the two have changed sides."""

    def __init__(self, character: Character, table: ActionTable) -> None:
        self.held: frozenset[Motion] = frozenset()
        self._moves, self._table = moves_of(character), table
        self._waiting: Motion | None = None
        self._thrown_from: frozenset[Motion] = frozenset()
        self._waits_until = 0

    def update(self, motions: Recognition, frame: int) -> None:
        for motion in motions.begun:
            if motion not in POSTURES:
                self._waiting, self._waits_until = motion, frame + BUFFER_FRAMES
                # A strike ends the lean or the guard that it is thrown from, but not a crouch.
                self._thrown_from = (self.held | motions.held) - {CROUCH}
        self.held = motions.held

    def request(
        self, frame: int, energy: int, *, faces_right: bool, airborne: bool = False
    ) -> tuple[Action, Motion | None]:
        """The action for the coming frame, and the strike or jump that asks for it."""
        held = self.held if faces_right else turned_round(self.held)
        if self._waiting and frame < self._waits_until:
            motion, postures = self._waiting, self._thrown_from | (held & {CROUCH})
            if not faces_right:
                (motion,), postures = turned_round({motion}), turned_round(postures)
            for action in self._table.for_motion(motion, postures):
                if energy + self._moves[in_air(action) if airborne else action].start_energy >= 0:
                    return action, self._waiting
        return self._table.for_move(held), None

    def performed(self) -> None:
        self._waiting = None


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

    def update(self, keys: int) -> None:
        self._pressed |= keys & ~self._down
        self._down = keys

    def request(self) -> int:
        keys, self._pressed = self._down | self._pressed, 0
        return keys
