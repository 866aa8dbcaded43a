"""What pad work is set to, and what is recorded of it. The store keeps both as JSON."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

PADS = "pads"  # stands for the opponent in a game of pad work
PAD_LEVELS = range(1, 11)


@dataclass(frozen=True)
class PadPlan:
    level: int  # sets the tempo and the length of a combination
    left_arm_share: float = 0.5  # of the calls for an arm
    left_leg_share: float = 0.5


class Call(NamedTuple):
    frame: int  # of its beat
    motion: str
    offset: int | None  # frames by which the strike came late, or None for a miss


@dataclass(frozen=True)
class PadWork:
    frames: int
    calls: tuple[Call, ...]

    @property
    def hits(self) -> int:
        return sum(call.offset is not None for call in self.calls)

    @property
    def best_run(self) -> int:
        """The most hits in a row."""
        runs = groupby(call.offset is not None for call in self.calls)
        return max((len(list(run)) for hit, run in runs if hit), default=0)
