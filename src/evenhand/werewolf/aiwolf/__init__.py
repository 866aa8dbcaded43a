"""AIWolf's formats: its logs, its talk grammar and its agents' protocol."""

from evenhand.werewolf.aiwolf.guests import Guest, GuestError, GuestSeat, Packet, new_game_id
from evenhand.werewolf.aiwolf.log import faults, log_of, read_log

__all__ = ["Guest", "GuestError", "GuestSeat", "Packet", "faults", "log_of", "new_game_id", "read_log"]
