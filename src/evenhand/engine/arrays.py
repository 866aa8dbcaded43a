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
        self._hold(np.zeros(_HEAD, np.int32) if numbers is None else numbers)

    @property
    def frame(self) -> int:
        return int(self.numbers[_FRAME])

    @property
    def fighters(self) -> tuple[FighterState, FighterState]:
        self._fighters = self._fighters or fighter_states(self.numbers.tolist())
        return self._fighters

    @property
    def fighter_records(self) -> NDArray[np.void]:
        """For reading or changing any field."""
        self._fighters = None
        return cast(NDArray[np.void], self.state["fighters"][0])

    @property
    def live_shots(self) -> NDArray[np.void]:
        return cast(NDArray[np.void], self.shots[: self.numbers[_SHOT_COUNT]])

    def advance(
        self, inputs: tuple[int, int], by_keys: tuple[bool, bool], frames: int = 1
    ) -> tuple[bool, bool]:
        """Play from key masks or requested actions, given on the first frame. Returns whose took effect."""
        self.make_room(frames)
        self._fighters = None
        return step_inputs(self.state, self.shots, self.setup, inputs, by_keys, frames)

    def make_room(self, frames: int) -> None:
        """Grow the state for all the projectiles of some more frames: the rules set no limit."""
        lacking = int(self.numbers[_SHOT_COUNT]) + SHOTS_PER_FRAME * frames - len(self.shots)
        if lacking > 0:
            self._hold(np.pad(self.numbers, (0, lacking * _SHOT)))

    def copy(self) -> "FightArrays":
        twin = FightArrays(self.setup, self.numbers.copy())
        twin._fighters = self._fighters
        return twin

    def _hold(self, numbers: NDArray[np.int32]) -> None:
        self.numbers = numbers
        self.state: Any = numbers[:_HEAD].view(STATE)
        self.shots: Any = numbers[_HEAD:].view(SHOT)
