"""The momentum that each motion adds: the paper's Motion database, and the thesis's M2Mm.

A move is what a player does at once: one motion, or several joined by "+", such as "crouch+punch_left".
docs/methods.md gives the source of each built-in row.
"""

import re
from collections.abc import Mapping
from pathlib import Path

from evenhand._errors import InputError
from evenhand._tables import Row, cells_at, find_columns, read_rows, to_number
from evenhand.body._motions import ALL_MOTIONS, SIDES
from evenhand.health._balance import Segments

MotionTable = Mapping[str, Segments]

REST = "rest"  # the move of a player who does nothing
MAX_METRES = 1_000
BUILT_IN = {name: Path(__file__).parent / "motions" / f"{name}.csv" for name in ("thesis", "measured")}
_COLUMNS = ("motion", *Segments._fields)
_MAX_LINES = 5_000
_BY_WORDS = {frozenset(name.split("_")): name for name in ALL_MOTIONS}
# A motion of the full set that has no row of its own moves as much as these do.
_STAND_INS = {
    **{f"knee_{side}": f"kick_{side}" for side in SIDES},
    **{f"{kind}_{side}": f"punch_{side}" for kind in ("uppercut", "swing", "knifehand") for side in SIDES},
    **dict.fromkeys(("fireball_left", "fireball_right", "two_handed_punch"), "punch_left+punch_right"),
    **{f"jump_{way}": f"jump+step_{way}" for way in ("forward", "back")},
    **{f"dash_{way}": f"step_{way}" for way in ("forward", "back")},
}


def momentum_of(move: str, table: MotionTable) -> Segments:
    """The sum over the motions that the move needs, unless the table has a row for the whole move."""
    if move in table:
        return table[move]
    total, parts = Segments(), _STAND_INS.get(move, move).split("+")
    for part in parts if parts != [move] else []:
        total = total.plus(momentum_of(part, table))
    return total


def load_motion_table(name: str) -> MotionTable:
    """A built-in table, or a user's file. A motion that the file leaves out keeps the thesis's row."""
    if built_in := BUILT_IN.get(name.strip().lower()):
        return _read(built_in)
    if not Path(name).is_file():
        raise InputError(f"{name}: no such motion table. Choose {', '.join(BUILT_IN)}, or a CSV file.")
    return {**THESIS_TABLE, **_read(Path(name))}


def _read(path: Path) -> dict[str, Segments]:
    rows = read_rows(path, min_columns=len(_COLUMNS) - 1, max_lines=_MAX_LINES)
    header = next(rows)
    places = find_columns(path, header, _COLUMNS, f"A motion table has the columns {', '.join(_COLUMNS)}.")
    table: dict[str, Segments] = {}
    for row in rows:
        typed, *numbers = cells_at(path, row, header, places)
        move = "+".join(sorted(motion_name(path, row, part) for part in typed.split("+")))
        if move in table:
            raise InputError(f"{path}, line {row.line}: {move} is there twice. Remove one.")
        table[move] = Segments(
            *(_metres(path, row, *cell) for cell in zip(_COLUMNS[1:], numbers, strict=True))
        )
    if not table:
        raise InputError(f"{path}: there are no rows below the header.")
    return table


def motion_name(path: Path, row: Row, typed: str) -> str:
    """The words may come in any order, so "Right Punch" is punch_right."""
    words = frozenset(re.findall(r"[^\W_]+", typed.lower()))
    if words not in _BY_WORDS:
        raise InputError(
            f"{path}, line {row.line}: there is no motion {typed[:40]!r}. "
            f"Choose from {', '.join(ALL_MOTIONS)}."
        )
    return _BY_WORDS[words]


def _metres(path: Path, row: Row, column: str, text: str) -> float:
    if not 0 <= (metres := to_number(text)) <= MAX_METRES:
        raise InputError(
            f"{path}, line {row.line}, column {column}: found {text[:40]!r}, "
            f"expected metres from 0 to {MAX_METRES:,}."
        )
    return metres


THESIS_TABLE = load_motion_table("thesis")
