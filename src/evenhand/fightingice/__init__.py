"""Playing in the real FightingICE, through pyftg."""

from evenhand.fightingice.body_player import BodyPlayer, action_table_at
from evenhand.fightingice.characters import character_in
from evenhand.fightingice.connection import MatchRequest
from evenhand.fightingice.forward_model import ForwardModel
from evenhand.fightingice.match import Match, MatchRound
from evenhand.fightingice.source_reader import SourceReader

__all__ = [
    "BodyPlayer", "ForwardModel", "Match", "MatchRequest", "MatchRound", "SourceReader", "action_table_at",
    "character_in",
]  # fmt: skip
