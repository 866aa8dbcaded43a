"""What every opponent is, and the ones that need no knowledge of the player's body."""

from abc import ABC, abstractmethod

import numpy as np

from evenhand.body._motions import Motion
from evenhand.engine._fight import Fight
from evenhand.engine._names import Action
from evenhand.health._balance import Segments
from evenhand.opponents._search import Budget, TreePolicy, run_search

OPPONENT = 1  # An opponent is P2.


class Opponent(ABC):
    """One lasts for a whole game. `decide` may run on another thread, but only one call at a time."""

    def begin_round(self) -> None:
        return

    def notice(self, motion: Motion, momentum: Segments) -> None:
        """Learn of a motion as it is detected, and of the round's momentum so far."""
        return

    @abstractmethod
    def decide(self, fight: Fight) -> Action:
        """The next action, from the fight as the opponent sees it."""


class Idle(Opponent):
    def decide(self, fight: Fight) -> Action:
        return Action.STAND


class Mcts(Opponent):
    """MctsAi: the most visited action of the search."""

    def __init__(self, policy: TreePolicy, budget: Budget, generator: np.random.Generator) -> None:
        self._policy = policy
        self._budget = budget
        self._generator = generator

    def decide(self, fight: Fight) -> Action:
        return Action[run_search(fight, OPPONENT, self._policy, self._budget, self._generator).action]
