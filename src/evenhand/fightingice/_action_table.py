"""Which of FightingICE's actions each motion asks for: UKI's table, or a user's."""

from collections.abc import Iterator, Set
from dataclasses import dataclass
from pathlib import Path

from evenhand._errors import InputError
from evenhand._tables import cells_at, find_columns, plain, read_rows
from evenhand.body._motions import ALL_MOTIONS, JUMP, MOTIONS, POSTURES, Motion, MotionSet
from evenhand.engine._names import Action
from evenhand.fightingice._commands import COMMANDS
from evenhand.health._motion_table import motion_name

UKI_TABLE = Path(__file__).parent / "uki.csv"
_COLUMNS = ("motion", "action")
_MAX_LINES = 5_000
_ACTIONS = {plain(action.name): action for action in sorted(COMMANDS)}


@dataclass(frozen=True)
class ActionTable:
    """Of the rows whose motions are all being made, the one with the most counts, and then the first."""

    rows: dict[frozenset[Motion], Action]

    @property
    def motions(self) -> MotionSet:
        return "basic" if all(motion.name in MOTIONS for move in self.rows for motion in move) else "full"

    def for_posture(self, held: Set[Motion]) -> Action:
        return next(self._matching(held), Action.STAND)

    def for_motion(self, motion: Motion, held: Set[Motion]) -> list[Action]:
        """The best first. A plain punch, kick or jump stands in for one that has no row or no energy."""
        plainest = (
            Motion("punch" if motion.limb == "arm" else "kick", motion.side) if motion.is_strike else JUMP
        )
        return [action for each in (motion, plainest) for action in self._matching({each, *held}, each)]

    def _matching(self, made: Set[Motion], needed: Motion | None = None) -> Iterator[Action]:
        moves = [move for move in self.rows if move <= made and (needed is None or needed in move)]
        return (self.rows[move] for move in sorted(moves, key=len, reverse=True))


def read_action_table(path: Path) -> ActionTable:
    lines = read_rows(path, min_columns=len(_COLUMNS), max_lines=_MAX_LINES)
    header = next(lines)
    places = find_columns(path, header, _COLUMNS, "An action table has the columns motion and action.")
    rows: dict[frozenset[Motion], Action] = {}
    for row in lines:
        typed, action = cells_at(path, row, header, places)
        move = frozenset(ALL_MOTIONS[motion_name(path, row, part)] for part in typed.split("+"))
        place = f"{path}, line {row.line}"
        if plain(action) not in _ACTIONS:
            names = ", ".join(each.name for each in _ACTIONS.values())
            raise InputError(f"{place}: no keys give an action {action[:40]!r}. Choose from {names}.")
        if move in rows:
            raise InputError(f"{place}: {typed[:60]} is there twice. Remove one.")
        if len(move.difference(POSTURES)) > 1:
            raise InputError(f"{place}: a strike or a jump can be joined with postures only.")
        rows[move] = _ACTIONS[plain(action)]
    if not rows:
        raise InputError(f"{path}: there are no rows below the header.")
    return ActionTable(rows)
