"""AIWolf's formats: its logs, its talk grammar and its agents' protocol."""

from evenhand.werewolf.aiwolf.guests import Guest, GuestError, GuestSeat, Packet, new_game_id
from evenhand.werewolf.aiwolf.log import format_log, log_errors, read_log

__all__ = [
    "Guest", "GuestError", "GuestSeat", "Packet", "format_log", "log_errors", "new_game_id", "read_log",
]  # fmt: skip
