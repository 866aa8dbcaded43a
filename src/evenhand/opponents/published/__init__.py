"""The opponents of the two publications."""

from evenhand.opponents.published.hp import WINDOW, Ddahp, Hp
from evenhand.opponents.published.mcts import Dda, Mcts, ThesisMcts
from evenhand.opponents.published.pdahp import Pdahp

__all__ = ["WINDOW", "Dda", "Ddahp", "Hp", "Mcts", "Pdahp", "ThesisMcts"]
