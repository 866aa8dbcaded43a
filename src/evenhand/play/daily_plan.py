"""What Today's session consists of."""

from dataclasses import dataclass
from typing import Literal

from evenhand.opponents import Rival
from evenhand.play.fight import GameRecord, PadPlan

PartKind = Literal["lessons", "warm_up", "pads", "fight", "cool_down"]


@dataclass(frozen=True)
class Part:
    kind: PartKind
    seconds: int  # of a routine, or of each round
    rounds: int = 0  # 0 for a routine
    rival: Rival | None = None
    pad_plan: PadPlan | None = None


@dataclass(frozen=True)
class DailyPlan:
    minutes: int
    parts: tuple[Part, ...]
    break_seconds: int  # before each round
    # Of a session that was interrupted, and goes on:
    first_part: int = 0
    games: tuple[GameRecord, ...] = ()
