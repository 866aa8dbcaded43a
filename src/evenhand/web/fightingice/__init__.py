"""The page that shows the player's balance beside the real FightingICE."""

from evenhand.web.fightingice.connection import fightingice_site

__all__ = ["fightingice_site"]
