"""The Gymnasium and PettingZoo environments."""

from evenhand.lab.envs.duel import Duel
from evenhand.lab.envs.spar import Spar

__all__ = ["Duel", "Spar"]
