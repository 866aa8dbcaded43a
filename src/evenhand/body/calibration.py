"""What calibration finds out about a player and their camera. The defaults suit a standing adult."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Calibration:
    mirrored: bool = False  # The camera swaps left and right.
    seated: bool = False
    arm: float | None = None  # its length, in trunk lengths
    # The player's comfortable range. A small one lowers a motion's threshold; a large one changes nothing.
    lean_left: float = 30  # degrees
    lean_right: float = 30
    duck: float = 1  # the shoulders' drop, in trunk lengths
    knee_bend: float = 0.5  # the hips' drop, in leg lengths
