"""The momentum that each motion adds: the thesis's M2Mm. docs/methods.md gives each row's source."""

from evenhand.body._motions import CROUCH, GUARD, JUMP, STEP_BACK, STEP_FORWARD, Motion
from evenhand.health._balance import Segments

_RIGHT_PUNCH = Segments(5.83, 0.49, 0.51, 0.38)
_LEFT_KICK = Segments(1.47, 1.68, 1.08, 6.42)
_LEAN = Segments(1.93, 1.93, 0.83, 0.83)

MOTION_MOMENTUM = {
    Motion("punch", "right"): _RIGHT_PUNCH,
    Motion("punch", "left"): _RIGHT_PUNCH.mirrored(),
    Motion("kick", "left"): _LEFT_KICK,
    Motion("kick", "right"): _LEFT_KICK.mirrored(),
    CROUCH: Segments(2.25, 2.11, 2.95, 3.04),
    JUMP: Segments(6.63, 6.63, 5.32, 5.32),
    GUARD: Segments(6.23, 6.23, 1.18, 1.18),
    STEP_FORWARD: _LEAN,
    STEP_BACK: _LEAN,
}
