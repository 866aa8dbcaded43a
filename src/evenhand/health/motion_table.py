"""The momentum that each motion adds: the paper's Motion database, and the thesis's M2Mm.

A move is what a player does at once: one motion, or several joined by "+", such as "crouch+punch_left".
docs/researchers/methods.md gives the source of each built-in row.
"""

import re
from collections.abc import Mapping
from functools import reduce
from pathlib import Path

from evenhand.body import ALL_MOTIONS, MOVES_LIKE
from evenhand.common import InputError, read_table, to_number
from evenhand.health.formulas import Segments

MotionTable = Mapping[str, Segments]

REST = "rest"  # the move of a player who does nothing
MAX_METRES = 1_000
BUILT_IN = {name: Path(__file__).parent / "motions" / f"{name}.csv" for name in ("thesis", "measured")}
_COLUMNS = ("motion", *Segments._fields)
_BY_WORDS = {frozenset(name.split("_")): name for name in ALL_MOTIONS}


def momentum_of(move: str, table: MotionTable) -> Segments:
    """The sum over the motions that the move needs, unless the table has a row for the whole move."""
    if move in table:
        return table[move]
    parts = MOVES_LIKE.get(move, move).split("+")
    return reduce(Segments.plus, (momentum_of(part, table) for part in parts if part != move), Segments())


def load_motion_table(name: str) -> MotionTable:
    """A built-in table, or a user's file. A motion that the file leaves out keeps the thesis's row."""
    if built_in := BUILT_IN.get(name.strip().lower()):
        return _read(built_in)
    if not Path(name).is_file():
        raise InputError(f"{name}: no such motion table. Choose {', '.join(BUILT_IN)}, or a CSV file.")
    return {**THESIS_TABLE, **_read(Path(name))}


def _read(path: Path) -> dict[str, Segments]:
    table: dict[str, Segments] = {}
    for line, cells in read_table(path, _COLUMNS):
        place = f"{path}, line {line}"
        move = "+".join(sorted(motion_name(place, part) for part in cells["motion"].split("+")))
        if move in table:
            raise InputError(f"{place}: {move} is there twice. Remove one.")
        metres = (_metres(f"{place}, column {limb}", cells[limb]) for limb in Segments._fields)
        table[move] = Segments(*metres)
    if not table:
        raise InputError(f"{path}: there are no rows below the header.")
    return table


def motion_name(place: str, typed: str) -> str:
    """The words may come in any order, so "Right Punch" is punch_right."""
    words = frozenset(re.findall(r"[^\W_]+", typed.lower()))
    if words not in _BY_WORDS:
        raise InputError(f"{place}: there is no motion {typed[:40]!r}. Choose from {', '.join(ALL_MOTIONS)}.")
    return _BY_WORDS[words]


def _metres(place: str, text: str) -> float:
    if not 0 <= (metres := to_number(text)) <= MAX_METRES:
        raise InputError(f"{place}: found {text[:40]!r}, expected metres from 0 to {MAX_METRES:,}.")
    return metres


THESIS_TABLE = load_motion_table("thesis")
