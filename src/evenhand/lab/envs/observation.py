"""What an agent sees of a fight. docs/programmers/environments.md describes each number."""

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from evenhand.engine import (
    ENERGY_CAP,
    FLOOR,
    STAGE_WIDTH,
    Action,
    Fight,
    FighterState,
    arrays_of,
    fighters_of,
    moves_of,
)

ObservationVector = NDArray[np.float32]

_PER_FIGHTER = 12 + len(Action)
FIGHT_NUMBERS = 2 * _PER_FIGHTER + 1
_SPEED, _FRAMES = 30, 100  # pixels a frame, and frames, that count as 1
_ONE_HOT = np.eye(len(Action)).tolist()


def observation_space(size: int) -> Box[np.float32]:
    return Box(-1, 1, (size,), np.float32)


def observe(fight: Fight, player: int, *more: float) -> ObservationVector:
    """The player (0 or 1), the other fighter, the time left, and then `more`."""
    numbers = [*_fighter(fight, player), *_fighter(fight, 1 - player), 1 - fight.frame / fight.frames, *more]
    return np.clip(np.array(numbers, np.float32), -1, 1)


def _fighter(fight: Fight, player: int) -> list[float]:
    me = fighters_of(fight)[player]
    move = moves_of(fight.characters[player])[me.action]
    return [
        fight.hp[player] / fight.hp_limit,
        me.energy / ENERGY_CAP,
        _middle(me) / STAGE_WIDTH,
        (FLOOR - me.y - me.shape_bottom) / FLOOR,
        me.vx / _SPEED,
        -me.vy / _SPEED,
        1 if me.front else -1,
        me.control,
        me.remaining / _FRAMES,
        max(move.startup - (move.length - me.remaining), 0) / _FRAMES,
        *_nearest_shot(fight, player),
        *_ONE_HOT[me.action],
    ]


def _middle(fighter: FighterState) -> float:
    return fighter.x + (fighter.shape_left + fighter.shape_right) / 2


def _nearest_shot(fight: Fight, owner: int) -> tuple[float, float]:
    """Whether the fighter has a projectile in flight, and where the one nearest to its target is."""
    places = [
        (box[0] + box[1]) / 2
        for (_, _, box), whose, _, _ in arrays_of(fight).live_shots.tolist()
        if whose == owner
    ]
    target = _middle(fighters_of(fight)[1 - owner])
    return (1, min(places, key=lambda x: abs(x - target)) / STAGE_WIDTH) if places else (0, 0)
