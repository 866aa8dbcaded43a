"""What a player's Bal is measured against: a share for the left side, and any limbs that rest."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from evenhand.body._motions import BOTH_HANDS, SIDES, STRIKES, Motion
from evenhand.health._balance import Segments, bal_so_far, fitness
from evenhand.health._motion_table import MotionTable

LimbName = Literal["right_arm", "left_arm", "right_leg", "left_leg"]
LeftPercent = Annotated[int, Field(ge=20, le=80)]

CLEAR_LEAD = 3  # metres, by which a limb must lead or trail its twin before it is judged


@dataclass(frozen=True)
class Aim:
    left_percent: LeftPercent = 50
    rested: tuple[LimbName, ...] = ()

    def weighed(self, momentum: Segments) -> Segments:
        """Momenta that are level when the aim is met."""
        right, left = self.left_percent / 50, 2 - self.left_percent / 50
        arms, legs = self.counts("arm"), self.counts("leg")
        right_arm, left_arm, right_leg, left_leg = momentum
        return Segments(
            arms * right * right_arm, arms * left * left_arm, legs * right * right_leg, legs * left * left_leg
        )

    def bal(self, momentum: Segments) -> float | None:
        return bal_so_far(self.weighed(momentum))

    def counts(self, pair: str) -> bool:
        return not any(limb.endswith(pair) for limb in self.rested)

    def rests(self, motion: Motion) -> bool:
        """Whether the motion is a strike with a rested limb."""
        sides = SIDES if motion.kind in BOTH_HANDS else (motion.side,)
        return any(f"{side}_{motion.limb}" in self.rested for side in sides)

    @property
    def words(self) -> str:
        pairs = " and ".join(f"{pair}s" for pair in ("arm", "leg") if self.counts(pair))
        rested = " and ".join(limb.replace("_", " ") for limb in self.rested)
        if not pairs:
            return f"There is no Bal while you rest your {rested}."
        measured = f"Bal is measured against {self.left_percent}:{100 - self.left_percent} left to right"
        return f"{measured}, on the {pairs} alone, to rest your {rested}." if rested else f"{measured}."


def recommend(momentum: Segments, table: MotionTable, aim: Aim) -> Motion | None:
    """The motion recommender: the strike with the best fitness, while a limb clearly trails its twin."""
    weighed = aim.weighed(momentum)
    if max(weighed.gaps()) <= CLEAR_LEAD:
        return None
    strikes = [strike for strike in STRIKES if aim.counts(strike.limb or "")]
    rated = fitness(weighed, {strike: aim.weighed(table[strike.name]) for strike in strikes})
    return max(strikes, key=rated.__getitem__)
