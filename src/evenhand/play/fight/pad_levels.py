"""What each level of pad work asks for. docs/figures.md has the measurements that limit the tempo."""

from typing import NamedTuple


class PadLevel(NamedTuple):
    beat_frames: int
    fewest_strikes: int  # in a combination
    most_strikes: int
    breath_beats: int  # at least, from the end of a combination to its repetition
    kick_share: float  # of the calls
    window_beats: float  # A strike counts from this long before its beat until this long after.


LEVELS = (
    PadLevel(54, 1, 1, 4, 0, 1),
    PadLevel(48, 1, 1, 4, 0, 1),
    PadLevel(45, 1, 2, 3, 0, 0.8),
    PadLevel(42, 1, 2, 3, 0.2, 0.75),
    PadLevel(39, 2, 2, 3, 0.2, 0.7),
    PadLevel(37, 2, 3, 3, 0.2, 0.7),
    PadLevel(35, 2, 3, 2, 0.2, 0.7),
    PadLevel(33, 2, 4, 2, 0.2, 0.7),
    PadLevel(31, 3, 4, 2, 0.2, 0.7),
    PadLevel(30, 3, 4, 2, 0.2, 0.7),
)
PAD_LEVELS = range(1, len(LEVELS) + 1)
