"""A game as the records hold it, and back."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from pydantic import TypeAdapter

from evenhand.common import __version__
from evenhand.store import Row
from evenhand.werewolf.agents import MatchSettings, WerewolfMatch
from evenhand.werewolf.rules import PERSON, Move, Role

_MOVES = TypeAdapter(list[Move])


def rows_of(match: WerewolfMatch, game_id: str, started_at: str) -> tuple[Row, list[Row]]:
    """The game's, and its intentions'."""
    setting = match.setting
    game = {
        "id": game_id,
        "started_at": started_at,
        "program_version": __version__,
        "seats": setting.seats,
        "rate": setting.rate,
        "chosen_role": setting.role,
        "seed": setting.seed,
        "role": match.game.roles[PERSON],
        "winner": match.game.winner,
        "moves": _MOVES.dump_json(match.game.moves, exclude_defaults=True).decode(),
    }
    return game, [asdict(each) | {"prevailed": each.prevailed} for each in match.intentions]


def match_of(row: Mapping[str, Any]) -> WerewolfMatch:
    setting = MatchSettings(
        row["seats"], row["rate"], row["chosen_role"] and Role(row["chosen_role"]), row["seed"]
    )
    return WerewolfMatch(setting, _MOVES.validate_json(row["moves"]))
