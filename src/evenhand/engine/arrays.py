"""A fight's state: one array of int32 for compiled code, and views of it by field name for Python."""

from operator import itemgetter
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from evenhand.engine.record_layout import SHOT, STATE
from evenhand.engine.stepping import SHOTS_PER_FRAME, step_inputs

_HEAD = STATE.itemsize // 4  # in int32s
_SHOT = SHOT.itemsize // 4
_FRAME, _SHOT_COUNT = 0, 1  # the first fields of `State`


class FighterState(NamedTuple):
    """A fighter as plain Python numbers, for code that runs every frame: numpy's fields are slow to read."""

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


class FightArrays:
    def __init__(self, setup: NDArray[np.void], numbers: NDArray[np.int32] | None = None) -> None:
        self.setup: Any = setup
        self._fighters: tuple[FighterState, FighterState] | None = None
        self._set_numbers(np.zeros(_HEAD, np.int32) if numbers is None else numbers)

    @property
    def frame(self) -> int:
        return int(self.numbers[_FRAME])

    @property
    def fighters(self) -> tuple[FighterState, FighterState]:
        self._fighters = self._fighters or fighter_states(self.numbers.tolist())
        return self._fighters

    @property
    def fighter_records(self) -> NDArray[np.void]:
        """Both fighters as writable records. This drops the cached `fighters`, since they may change."""
        self._fighters = None
        return cast(NDArray[np.void], self.state["fighters"][0])

    @property
    def live_shots(self) -> NDArray[np.void]:
        return cast(NDArray[np.void], self.shots[: self.numbers[_SHOT_COUNT]])

    def advance(
        self, inputs: tuple[int, int], by_keys: tuple[bool, bool], frames: int = 1
    ) -> tuple[bool, bool]:
        """Play frames, with the inputs (key masks or actions) on the first. Returns whose took effect."""
        self.make_room(frames)
        self._fighters = None
        return step_inputs(self.state, self.shots, self.setup, inputs, by_keys, frames)

    def make_room(self, frames: int) -> None:
        """Grow the array to fit every projectile that these frames could add. The rules set no limit."""
        missing = int(self.numbers[_SHOT_COUNT]) + SHOTS_PER_FRAME * frames - len(self.shots)
        if missing > 0:
            self._set_numbers(np.pad(self.numbers, (0, missing * _SHOT)))

    def scratch_shots(self, frames: int) -> NDArray[np.void]:
        """An empty array that fits the projectiles of a rollout of this many frames."""
        return np.zeros(len(self.shots) + SHOTS_PER_FRAME * frames, SHOT)

    def copy(self) -> "FightArrays":
        clone = FightArrays(self.setup, self.numbers.copy())
        clone._fighters = self._fighters
        return clone

    def _set_numbers(self, numbers: NDArray[np.int32]) -> None:
        self.numbers = numbers
        self.state: Any = numbers[:_HEAD].view(STATE)
        self.shots: Any = numbers[_HEAD:].view(SHOT)
