"""The sums behind a health assessment. They add up from rounds to games and weeks."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from evenhand.health.repetition import Run

_Number = TypeVar("_Number", int, float)


@dataclass
class Tally:
    seconds: float = 0  # with the person in view
    legs_seconds: float = 0  # with their legs in view too
    angled_seconds: float = 0  # turned from a webcam, where only a flat skeleton was measured
    one_way_seconds: float = 0  # Only in version 1 of the measure: too slow to read pictures in a mirror too.
    crowded_seconds: float = 0  # with somebody else in the picture
    hidden_seconds: dict[str, float] = field(default_factory=dict)  # by limb
    met_seconds: float = 0
    kcal: float = 0
    weight_assumed: bool = False
    intensity_seconds: dict[str, float] = field(default_factory=dict)
    motions: dict[str, int] = field(default_factory=dict)  # strikes, jumps and crouches
    sizes: dict[str, list[float]] = field(default_factory=dict)  # metres, for each repetition of a strike
    longest_run: Run = field(default_factory=Run)
    held_seconds: dict[str, float] = field(default_factory=dict)  # by posture
    repeated: dict[str, int] = field(default_factory=dict)


def total_tally(tallies: Iterable[Tally | None]) -> Tally:
    parts = [tally for tally in tallies if tally]
    sizes: dict[str, list[float]] = {}
    for part in parts:
        for strike, metres in part.sizes.items():
            sizes.setdefault(strike, []).extend(metres)
    return Tally(
        seconds=sum(part.seconds for part in parts),
        legs_seconds=sum(part.legs_seconds for part in parts),
        angled_seconds=sum(part.angled_seconds for part in parts),
        one_way_seconds=sum(part.one_way_seconds for part in parts),
        crowded_seconds=sum(part.crowded_seconds for part in parts),
        hidden_seconds=_added(part.hidden_seconds for part in parts),
        met_seconds=sum(part.met_seconds for part in parts),
        kcal=sum(part.kcal for part in parts),
        weight_assumed=any(part.weight_assumed for part in parts),
        intensity_seconds=_added(part.intensity_seconds for part in parts),
        motions=_added(part.motions for part in parts),
        sizes=sizes,
        longest_run=max((part.longest_run for part in parts), default=Run()),
        held_seconds=_added(part.held_seconds for part in parts),
        repeated=_added(part.repeated for part in parts),
    )


def _added(parts: Iterable[dict[str, _Number]]) -> dict[str, _Number]:
    total: dict[str, _Number] = {}
    for part in parts:
        for name, amount in part.items():
            add_to(total, name, amount)
    return total


def add_to(sums: dict[str, _Number], name: str, amount: _Number) -> None:
    if amount:
        sums[name] = sums.get(name, 0) + amount
