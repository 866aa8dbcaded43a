"""Which action each motion asks of the fighter: our own tables, and those that users bring as files."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from pathlib import Path

from evenhand.body import ALL_MOTIONS, JUMP, MOTIONS, POSTURES, Motion, MotionSet
from evenhand.common import InputError, plain, read_table
from evenhand.engine import Action
from evenhand.health import motion_name

_Combination = frozenset[Motion]  # motions that are made together

# Both sides request the same actions, so neither is stronger. The first with enough energy is used.
_ACTIONS = {
    "punch": [Action.STAND_A],
    "crouch+punch": [Action.CROUCH_A],
    "kick": [Action.STAND_B],
    "crouch+kick": [Action.CROUCH_B],
    "knee": [Action.STAND_FB, Action.STAND_B],
    "uppercut": [Action.STAND_F_D_DFA, Action.STAND_A],
    "swing": [Action.STAND_D_DB_BB, Action.STAND_D_DB_BA, Action.STAND_A],
    "knifehand": [Action.STAND_F_D_DFB, Action.STAND_FA, Action.STAND_A],
    "fireball": [Action.STAND_D_DF_FA, Action.STAND_FA, Action.STAND_A],
    "two_handed_punch": [Action.THROW_A, Action.STAND_FA, Action.STAND_A],
    "step_back+two_handed_punch": [Action.THROW_B],
    "jump": [Action.JUMP],
    "jump_forward": [Action.FOR_JUMP],
    "jump_back": [Action.BACK_JUMP],
    "crouch+guard": [Action.CROUCH_GUARD],
    "crouch": [Action.CROUCH],
    "dash_forward": [Action.DASH],
    "dash_back": [Action.BACK_STEP],
    "step_forward": [Action.FORWARD_WALK],
    "step_back": [Action.BACK_STEP],
    "guard": [Action.STAND_GUARD],
}


class ActionTable:
    """Among the rows whose motions are all being made, the one with the most wins; on a tie, the first."""

    def __init__(self, rows: Mapping[_Combination, Sequence[Action]]) -> None:
        self.rows = dict(sorted(rows.items(), key=lambda row: -len(row[0])))
        self._by_move: dict[_Combination, Action] = {}  # It is asked for in every frame.

    @property
    def motions(self) -> MotionSet:
        return "basic" if all(motion.name in MOTIONS for move in self.rows for motion in move) else "full"

    def for_motion(self, motion: Motion, held: _Combination) -> list[Action]:
        """The actions to try, best first. Those of a plain punch, kick or jump come last, as a fallback."""
        basic_kind = "punch" if motion.limb == "arm" else "kick"
        fallback = Motion(basic_kind, motion.side) if motion.is_strike else JUMP
        return [
            action
            for each in (motion, fallback)
            for move, actions in self.rows.items()
            if each in move and move <= held | {each}
            for action in actions
        ]

    def for_move(self, held: _Combination) -> Action:
        """The first choice for these motions, or else standing still."""
        if held not in self._by_move:
            matching = (actions[0] for move, actions in self.rows.items() if move <= held)
            self._by_move[held] = next(matching, Action.STAND)
        return self._by_move[held]


def _on_both_sides(rows: Mapping[str, Sequence[Action]]) -> ActionTable:
    def of_kind(kind: str) -> list[Motion]:
        return [motion for motion in ALL_MOTIONS.values() if motion.kind == kind]

    moves = ((product(*map(of_kind, kinds.split("+"))), actions) for kinds, actions in rows.items())
    return ActionTable({frozenset(move): actions for sided, actions in moves for move in sided})


ACTION_TABLES: dict[MotionSet, ActionTable] = {
    "basic": _on_both_sides(_ACTIONS),
    "full": _on_both_sides(_ACTIONS | {"step_back": [Action.STAND_GUARD]}),  # as in UKI
}


def read_action_table(path: Path, possible: Iterable[Action]) -> ActionTable:
    by_name = {plain(action.name): action for action in sorted(possible)}
    rows: dict[_Combination, list[Action]] = {}
    for line, cells in read_table(path, ("motion", "action")):
        place, typed, action = f"{path}, line {line}", cells["motion"], cells["action"]
        move = frozenset(ALL_MOTIONS[motion_name(place, part)] for part in typed.split("+"))
        if plain(action) not in by_name:
            names = ", ".join(each.name for each in by_name.values())
            raise InputError(f"{place}: no keys give an action {action[:40]!r}. Choose from {names}.")
        if move in rows:
            raise InputError(f"{place}: {typed[:60]} is there twice. Remove one.")
        if len(move.difference(POSTURES)) > 1:
            raise InputError(f"{place}: a strike or a jump can be joined with postures only.")
        rows[move] = [by_name[plain(action)]]
    if not rows:
        raise InputError(f"{path}: there are no rows below the header.")
    return ActionTable(rows)
