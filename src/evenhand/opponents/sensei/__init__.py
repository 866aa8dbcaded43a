"""Sensei, the default opponent: it plans which of the player's strikes land. See docs/sensei.md."""

from evenhand.opponents.sensei.sensei import Sensei

__all__ = ["Sensei"]
