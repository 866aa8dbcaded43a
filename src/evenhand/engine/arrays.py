"""A fight's state as compiled code sees it: one array of int32, and views of it by field name."""

from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from evenhand.engine.fighter_state import FighterState, fighter_states
from evenhand.engine.layout import SHOT, STATE
from evenhand.engine.stepping import SHOTS_PER_FRAME, step_inputs

_HEAD = STATE.itemsize // 4  # in int32s
_SHOT = SHOT.itemsize // 4
_FRAME, _SHOT_COUNT = 0, 1  # the first fields of `State`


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

    def copy(self) -> "FightArrays":
        clone = FightArrays(self.setup, self.numbers.copy())
        clone._fighters = self._fighters
        return clone

    def _set_numbers(self, numbers: NDArray[np.int32]) -> None:
        self.numbers = numbers
        self.state: Any = numbers[:_HEAD].view(STATE)
        self.shots: Any = numbers[_HEAD:].view(SHOT)
