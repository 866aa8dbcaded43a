"""Characters, and FightingICE's two files that describe one."""

import math
import os
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from types import SimpleNamespace
from typing import Any, cast

import numpy as np

from evenhand.common import InputError, Row, read_rows, to_number
from evenhand.engine.constants import Action, AttackKind, Stance
from evenhand.engine.record_layout import MOVE, TABLE, CharacterTable, MoveRow

_BUILTIN = Path(__file__).parent / "builtin"
_MAX_LINES = 5_000
_MAX_NUMBER = 100_000
_FLAGS = ("knockdown", "free", "lands")
_COLUMNS = tuple(f"{name} {edge}".strip() for name in MOVE.names or () for edge in MOVE[name].names or ("",))
_ATTACK_COLUMNS = slice(_COLUMNS.index("reach left"), _COLUMNS.index("knockdown") + 1)


@dataclass(frozen=True)
class Character:
    """A fighter's table of actions. Get one from `load_character`."""

    name: str
    _numbers: tuple[int, ...] = field(repr=False)  # in the order of `CharacterTable`'s fields

    @cached_property
    def _table(self) -> CharacterTable:
        return cast(CharacterTable, np.array(self._numbers, np.int32).view(TABLE).view(np.recarray)[0])

    @cached_property
    def _moves(self) -> list[MoveRow]:
        """The table's rows as plain objects, which Python reads many times faster."""
        return [cast(MoveRow, _as_namespace(move)) for move in cast(Any, self._table.moves)]

    @cached_property
    def _attack_rows(self) -> list[int]:
        """For each row, the first row with an identical attack. FightingICE's traces name attacks so."""
        moves = np.array(self._numbers[-len(Action) * len(_COLUMNS) :]).reshape(len(Action), -1)
        attacks = moves[:, _ATTACK_COLUMNS].tolist()
        return [attacks.index(attack) for attack in attacks]


# `Character` is public, so other packages read its private attributes through these functions.


def numbers_of(character: Character) -> tuple[int, ...]:
    return character._numbers


def table_of(character: Character) -> CharacterTable:
    return character._table


def moves_of(character: Character) -> list[MoveRow]:
    return character._moves


def attack_rows(character: Character) -> list[int]:
    return character._attack_rows


def _as_namespace(record: np.void) -> SimpleNamespace | int:
    names = record.dtype.names
    return SimpleNamespace(**{name: _as_namespace(record[name]) for name in names}) if names else int(record)


def load_character(folder: str | os.PathLike[str] | None = None) -> Character:
    """Load a FightingICE character folder (`Motion.csv` and `gSetting.txt`), or the built-in fighter."""
    path = _BUILTIN if folder is None else Path(folder)
    if not path.is_dir():
        raise InputError(f"{path}: no such folder. Give the folder that holds Motion.csv and gSetting.txt.")
    moves = _read_moves(_find(path, "Motion.csv"))
    settings = _read_settings(_find(path, "gSetting.txt"))
    return Character("EVEN" if folder is None else path.resolve().name, (*settings, *moves))


def _find(folder: Path, name: str) -> Path:
    for path in (folder / name, *sorted(folder.glob("*"))):
        if path.name.lower() == name.lower() and path.is_file():
            return path
    raise InputError(
        f"{folder}: there is no {name}. Give the folder of one character, such as characters/ZEN."
    )


def _read_settings(path: Path) -> list[int]:
    rows = list(read_rows(path, min_columns=2, max_lines=_MAX_LINES))
    if len(rows) < 2 or len(rows[1].cells) < 4:
        raise InputError(
            f"{path}, line {rows[0].line + 1}: expected four numbers: the pivot, an unused one, "
            "and the start offsets as P1 and as P2."
        )
    wanted = ((0, 0, "width"), (1, 0, "pivot"), (1, 2, "P1's offset"), (1, 3, "P2's offset"))
    return [_cell(path, rows[row], column, name) for row, column, name in wanted]


def _read_moves(path: Path) -> list[int]:
    """Rows and columns count by position, as in FightingICE: their names are ignored."""
    rows = list(read_rows(path, min_columns=len(_COLUMNS) // 2, max_lines=_MAX_LINES))
    if not any(cell.isdecimal() for cell in rows[0].cells):
        del rows[0]  # the header
    for row in rows:
        if len(row.cells) <= len(_COLUMNS):
            raise InputError(
                f"{path}, line {row.line}: has {len(row.cells)} columns, and an action needs "
                f"{len(_COLUMNS) + 1}. Restore the missing ones."
            )
    if len(rows) != len(Action):
        raise InputError(
            f"{path}: has {len(rows)} actions, and a character needs exactly {len(Action)}, "
            f"from {Action.NEUTRAL.name} to {Action.STAND_D_DF_FC.name}, one to a row."
        )
    return [_cell(path, row, column, name) for row in rows for column, name in enumerate(_COLUMNS, 1)]


def _cell(path: Path, row: Row, column: int, name: str) -> int:
    text = row.cells[column]
    try:
        return _parse(text, name)
    except ValueError as expected:
        raise InputError(
            f"{path}, line {row.line}, column {column + 1} ({name}): "
            f"found {text[:40]!r}, expected {expected}. Columns count by position, as in FightingICE."
        ) from None


def _parse(text: str, name: str) -> int:
    if name in _FLAGS:
        return int(text.upper() == "TRUE")  # FightingICE takes anything else as false.
    if name == "stance":
        if text.upper() not in Stance.__members__:
            raise ValueError("STAND, CROUCH, AIR or DOWN")
        return Stance[text.upper()]
    low, high = (min(AttackKind), max(AttackKind)) if name == "kind" else (-_MAX_NUMBER, _MAX_NUMBER)
    number = math.nan if "," in text else to_number(text)  # 1,000 could be one or a thousand.
    if number.is_integer() and low <= number <= high:
        return int(number)
    raise ValueError(f"a whole number from {low:,} to {high:,}")
