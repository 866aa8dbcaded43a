"""Who is playing: their name, settings and calibration."""

from evenhand.player.action_table import ACTION_TABLES, ActionTable, read_action_table
from evenhand.player.names import MAX_NAME_LENGTH, name_key, player_name
from evenhand.player.profile import Percent, Profile, with_choices, with_findings

__all__ = [
    "ACTION_TABLES", "MAX_NAME_LENGTH", "ActionTable", "Percent", "Profile", "name_key", "player_name",
    "read_action_table", "with_choices", "with_findings",
]  # fmt: skip
