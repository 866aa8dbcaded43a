"""One round of FightingICE, as a Python object around the compiled step."""

import operator
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from evenhand._errors import InputError
from evenhand.engine._character import Character
from evenhand.engine._glance import Glance, glances
from evenhand.engine._names import ALL_KEYS, NO_ACTION, ROUND_FRAMES
from evenhand.engine._records import SETUP, SHOT, STATE
from evenhand.engine._step import SHOTS_PER_FRAME, shape_fighters, step_inputs

RULE_SETS = ("7.0", "7.1")
_MAX_HP = 1_000_000_000
_START_X = (100, 460)
_START_Y = 335
_HEAD = STATE.itemsize // 4  # in int32s
_SHOT = SHOT.itemsize // 4
_FRAME, _SHOT_COUNT = 0, 1  # the first fields of `State`
_EDGES = ("left", "right", "top", "bottom")


class Fight:
    """A round between two characters, frame for frame as FightingICE plays it.

    `hp` is each fighter's HP at the start. With 0 there is no limit: HP starts at 0 and goes negative.
    `frames` is the length of the round.
    """

    def __init__(
        self, p1: Character, p2: Character, rules: str = "7.1", hp: int = 400, *, frames: int = ROUND_FRAMES
    ) -> None:
        if rules not in RULE_SETS:
            raise InputError(f"rules must be '7.0' or '7.1', not {rules!r}.")
        if not 0 <= operator.index(hp) <= _MAX_HP:
            raise InputError(f"hp must be from 0 (no limit) to {_MAX_HP:,}, not {hp}.")
        if operator.index(frames) < 1:
            raise InputError(f"frames must be at least 1, not {frames}.")
        self._characters = (p1, p2)
        self._hp_limit = hp
        self._frames = frames
        setup: Any = np.array([*p1._numbers, *p2._numbers, rules == "7.1"], np.int32)
        self._setup = setup.view(SETUP)
        self._glances: tuple[Glance, Glance] | None = None
        self._hold(np.zeros(_HEAD, np.int32))
        self._fighters["hp"] = hp
        self._fighters["x"] = _START_X[0] + p1._table.p1_offset, _START_X[1] + p2._table.p2_offset
        self._fighters["y"] = _START_Y
        self._fighters["front"] = 1, 0
        self._fighters["remaining"] = 1
        self._fighters["attack"]["row"] = NO_ACTION
        shape_fighters(self._state, self._setup)

    def step(self, p1_keys: int, p2_keys: int) -> None:
        """Play one frame. Keys are bit masks: A 1, B 2, C 4, up 8, down 16, left 32, right 64."""
        keys = operator.index(p1_keys), operator.index(p2_keys)
        if (keys[0] | keys[1]) & ~ALL_KEYS:
            raise InputError(f"keys must be masks from 0 to {ALL_KEYS}, not {p1_keys} and {p2_keys}.")
        self._advance(keys, (True, True))

    @property
    def frame(self) -> int:
        """How many frames have been played."""
        return int(self._numbers[_FRAME])

    @property
    def hp(self) -> tuple[int, int]:
        """Both fighters' HP as a result reports it: with a limit, never below 0."""
        p1, p2 = self._glance()
        return (max(p1.hp, 0), max(p2.hp, 0)) if self._hp_limit else (p1.hp, p2.hp)

    @property
    def over(self) -> bool:
        """Whether a knock-out or the clock has ended the round. `step` does not stop there by itself."""
        return self.frame >= self._frames or (self._hp_limit > 0 and 0 in self.hp)

    def copy(self) -> "Fight":
        """An independent fight in the same state."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._hold(self._numbers.copy())
        return twin

    def snapshot(self) -> dict[str, Any]:
        """The state as the columns of FightingICE's traces: whole numbers, and `projectiles` as text."""
        columns: dict[str, Any] = {
            f"p{player + 1}_{name}": value
            for player in (0, 1)
            for name, value in self._describe(player).items()
        }
        columns["projectiles"] = "|".join(
            ":".join(map(str, (owner + 1, self._characters[owner]._attack_rows[row], age, *box, vx, vy)))
            for (row, age, box), owner, vx, vy in self._live_shots().tolist()
        )
        return columns

    def __getstate__(self) -> tuple[Any, ...]:
        return self._characters, self._hp_limit, self._frames, self._setup, self._numbers.copy()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._characters, self._hp_limit, self._frames, setup, numbers = state
        self._setup, self._glances = setup.view(SETUP), None
        self._hold(numbers)

    def _advance(
        self, inputs: tuple[int, int], by_keys: tuple[bool, bool], frames: int = 1
    ) -> tuple[bool, bool]:
        """Play from key masks or requested actions, given on the first frame. Returns whose took effect."""
        self._make_room(frames)
        self._glances = None
        return step_inputs(self._state, self._shots, self._setup, inputs, by_keys, frames)

    def _glance(self) -> tuple[Glance, Glance]:
        self._glances = self._glances or glances(self._numbers.tolist())
        return self._glances

    def _hold(self, numbers: NDArray[np.int32]) -> None:
        """Take `numbers` as the state. The other attributes are views of it."""
        self._numbers = numbers
        self._state: Any = numbers[:_HEAD].view(STATE)
        self._shots: Any = numbers[_HEAD:].view(SHOT)

    @property
    def _fighters(self) -> NDArray[np.void]:
        """For reading or changing any field."""
        self._glances = None
        return cast(NDArray[np.void], self._state["fighters"][0])

    def _make_room(self, frames: int) -> None:
        """Grow the state for all the projectiles of some more frames: the rules set no limit."""
        lacking = int(self._numbers[_SHOT_COUNT]) + SHOTS_PER_FRAME * frames - len(self._shots)
        if lacking > 0:
            self._hold(np.pad(self._numbers, (0, lacking * _SHOT)))

    def _live_shots(self) -> NDArray[np.void]:
        return cast(NDArray[np.void], self._shots[: self._numbers[_SHOT_COUNT]])

    def _describe(self, player: int) -> dict[str, int]:
        character = self._characters[player]
        fighter = dict(zip(self._fighters.dtype.names or (), self._fighters[player].item(), strict=True))
        del fighter["keys"]
        fighter["state"] = fighter.pop("stance")

        left, right, top, bottom = fighter.pop("shape")
        x, y = fighter["x"], fighter["y"]
        fighter |= zip(_EDGES, (x + left, x + right, y + top, y + bottom), strict=True)

        row, age, box = fighter.pop("attack")
        attack = (NO_ACTION, 0, 0, 0, 0, 0) if row == NO_ACTION else (character._attack_rows[row], age, *box)
        return fighter | {
            f"atk_{name}": value for name, value in zip(("row", "age", *_EDGES), attack, strict=True)
        }
