"""PDAHP-AI (thesis, section 3.3): the better the player's last strike was for Bal, the less it attacks."""

from typing import Annotated

from pydantic import Field

from evenhand.body import Motion
from evenhand.common import tr
from evenhand.engine import Fight
from evenhand.opponents.published.mcts import ThesisMcts

_HARMLESS = ("FORWARD_WALK", "DASH")


class Pdahp(ThesisMcts):
    title = "PDAHP-AI"
    blurb = tr("Eases off when you strike with the side that has done less.")

    first_pdr: Annotated[float, Field(ge=0, le=1)] = 0.5

    def begin_round(self) -> None:
        self.pdr = self.first_pdr  # the player dominance rate

    def notice(self, motion: Motion) -> None:
        if motion.is_strike:
            self.pdr = self.fitness(motion)

    def decide(self, fight: Fight) -> str:
        if self.random.random() > self.pdr:
            return super().decide(fight)
        return _HARMLESS[self.random.integers(len(_HARMLESS))]
