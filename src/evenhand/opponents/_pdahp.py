"""PDAHP-AI (thesis, section 3.3): it holds back as often as the player's last strike evened the body."""

import numpy as np

from evenhand.body._motions import Motion
from evenhand.engine._fight import Fight
from evenhand.engine._names import Action
from evenhand.health._balance import Segments, fitness
from evenhand.health._motion_table import MOTION_MOMENTUM
from evenhand.opponents._opponent import Mcts
from evenhand.opponents._search import THESIS, Budget

_FIRST_PDR = 0.5
_HARMLESS = (Action.FORWARD_WALK, Action.DASH)


class Pdahp(Mcts):
    def __init__(self, budget: Budget, generator: np.random.Generator) -> None:
        super().__init__(THESIS, budget, generator)
        self.pdr = _FIRST_PDR  # the player dominance rate

    def begin_round(self) -> None:
        self.pdr = _FIRST_PDR

    def notice(self, motion: Motion, momentum: Segments) -> None:
        if motion.is_strike:
            self.pdr = fitness(momentum, MOTION_MOMENTUM)[motion]

    def decide(self, fight: Fight) -> Action:
        if self._generator.random() > self.pdr:
            return super().decide(fight)
        return _HARMLESS[self._generator.integers(len(_HARMLESS))]
