"""A fighter as plain Python numbers, for code that looks at every frame: numpy's fields are slow to read."""

from operator import itemgetter
from typing import NamedTuple

import numpy as np

from evenhand.engine.layout import STATE


class FighterState(NamedTuple):
    hp: int
    energy: int
    vx: int
    vy: int
    stance: int
    action: int
    front: int
    control: int
    remaining: int
    last_hit: int
    hit_confirm: int
    x: int
    y: int
    shape_left: int
    shape_right: int
    shape_bottom: int


def _indices(player: int) -> list[int]:
    """The index in the state array of each of `FighterState`'s fields."""
    fighter = np.arange(STATE.itemsize // 4, dtype=np.int32).view(STATE)["fighters"][0, player]
    return [
        int(fighter["shape"][name.removeprefix("shape_")] if name.startswith("shape_") else fighter[name])
        for name in FighterState._fields
    ]


_P1, _P2 = (itemgetter(*_indices(player)) for player in (0, 1))


def fighter_states(numbers: list[int]) -> tuple[FighterState, FighterState]:
    return FighterState._make(_P1(numbers)), FighterState._make(_P2(numbers))


def begins_action(before: FighterState, now: FighterState) -> bool:
    """Whether the fighter began another action, or restarted the same one, between two frames."""
    return now.action != before.action or now.remaining > before.remaining


def gap(one: FighterState, other: FighterState) -> int:
    """The horizontal distance between the two bodies, in pixels."""
    lefts = one.x + one.shape_left, other.x + other.shape_left
    return max(lefts) - min(one.x + one.shape_right, other.x + other.shape_right)
