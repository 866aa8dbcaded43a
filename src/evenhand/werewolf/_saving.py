"""A game as the records hold it, and back."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from pydantic import TypeAdapter

from evenhand._version import __version__
from evenhand.store._store import Row
from evenhand.werewolf._events import PERSON, Role
from evenhand.werewolf._rules import Move
from evenhand.werewolf._table import Setting, Table

_MOVES = TypeAdapter(list[Move])


def rows_of(table: Table, game_id: str, started_at: str) -> tuple[Row, list[Row]]:
    """The game's, and its intentions'."""
    setting = table.setting
    game = {
        "id": game_id,
        "started_at": started_at,
        "program_version": __version__,
        "seats": setting.seats,
        "rate": setting.rate,
        "chosen_role": setting.role,
        "seed": setting.seed,
        "role": table.game.roles[PERSON],
        "winner": table.game.winner,
        "moves": _MOVES.dump_json(table.game.moves, exclude_defaults=True).decode(),
    }
    return game, [asdict(each) | {"prevailed": each.prevailed} for each in table.intentions]


def table_of(row: Mapping[str, Any]) -> Table:
    setting = Setting(row["seats"], row["rate"], row["chosen_role"] and Role(row["chosen_role"]), row["seed"])
    return Table(setting, _MOVES.validate_json(row["moves"]))
