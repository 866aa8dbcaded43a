"""A player's target for Bal: the left side's share of the movement, and any limbs that must rest."""

from dataclasses import dataclass
from functools import reduce
from typing import Annotated, Literal

from pydantic import Field

from evenhand.body import BOTH_HANDS, LIMB_WORDS, SIDES, STRIKES, Motion
from evenhand.common import tr
from evenhand.health.error_range import clear_gaps
from evenhand.health.formulas import PAIRS, ZEROS, Segments, fitness
from evenhand.health.motion_table import MotionTable

LimbName = Literal["right_arm", "left_arm", "right_leg", "left_leg"]
LeftPercent = Annotated[int, Field(ge=20, le=80)]

CLEAR_LEAD = 3  # metres by which a left and a right limb must differ before it matters


@dataclass(frozen=True)
class Aim:
    left_percent: LeftPercent = 50
    rested: tuple[LimbName, ...] = ()

    def weighted(self, momentum: Segments) -> Segments:
        """The momenta scaled so that left and right are equal when the target is met."""
        right, left = self.left_percent / 50, 2 - self.left_percent / 50
        arms, legs = self.counts("arm"), self.counts("leg")
        right_arm, left_arm, right_leg, left_leg = momentum
        return Segments(
            arms * right * right_arm, arms * left * left_arm, legs * right * right_leg, legs * left * left_leg
        )

    def within_error(self, momentum: Segments, uncertainty: Segments) -> list[str]:
        """The pairs that are on target to within measurement error. Empty for exact momenta."""
        if not any(uncertainty):
            return []
        gaps = clear_gaps(self.weighted(momentum), self.weighted(uncertainty))
        return [pair for pair in PAIRS if not any(gaps.of_pair(pair))]

    def levelled(self, momentum: Segments, uncertainty: Segments) -> Segments:
        """The momenta to act on: a pair that is within error of the target is put exactly on it."""
        for pair in self.within_error(momentum, uncertainty):
            both, share = sum(momentum.of_pair(pair)), self.left_percent / 100
            on_target = {f"left_{pair}": both * share, f"right_{pair}": both * (1 - share)}
            momentum = momentum._replace(**on_target)
        return momentum

    def counts(self, pair: str) -> bool:
        """Whether the pair, "arm" or "leg", counts toward Bal. It does not if either limb rests."""
        return not any(limb.endswith(pair) for limb in self.rested)

    def rests(self, motion: Motion) -> bool:
        """Whether the motion is a strike with a rested limb."""
        sides = SIDES if motion.kind in BOTH_HANDS else (motion.side,)
        return any(f"{side}_{motion.limb}" in self.rested for side in sides)

    @property
    def words(self) -> str:
        left, right = self.left_percent, 100 - self.left_percent
        if not self.rested:
            return tr("Bal is measured against {left}:{right} left to right.", left=left, right=right)
        rested = reduce(
            lambda first, second: tr("{first} and {second}", first=first, second=second),
            [LIMB_WORDS[limb] for limb in self.rested],
        )
        if not any(map(self.counts, PAIRS)):
            return tr("There is no Bal while you rest your {rested}.", rested=rested)
        return tr(
            "Bal is measured against {left}:{right} left to right, on the {pair} alone, "
            "to rest your {rested}."
        ).format(left=left, right=right, pair=tr("arms") if self.counts("arm") else tr("legs"), rested=rested)


def recommend(
    momentum: Segments, table: MotionTable, aim: Aim, uncertainty: Segments = ZEROS
) -> Motion | None:
    """The motion recommender: the strike with the best fitness, if one side has clearly moved less."""
    weighted = aim.weighted(aim.levelled(momentum, uncertainty))
    if max(weighted.gaps()) <= CLEAR_LEAD:
        return None
    level = aim.within_error(momentum, uncertainty)
    strikes = [strike for strike in STRIKES if aim.counts(strike.limb or "") and strike.limb not in level]
    rated = fitness(weighted, {strike: aim.weighted(table[strike.name]) for strike in strikes})
    return max(strikes, key=rated.__getitem__)
