"""Reading a sample's motions and momentum together. Live play and file analysis share this."""

from dataclasses import dataclass

from evenhand.body import SIDES, Calibration, MotionSet, Sample
from evenhand.body.recognition import Recogniser, Recognition
from evenhand.health.formulas import PAIRS
from evenhand.health.momentum import MomentumMeter, Moved


@dataclass(frozen=True)
class Reading:
    sample: Sample
    motions: Recognition
    moved: Moved  # since the sample before
    turn: float = 0  # degrees: the stance of a flat skeleton with no picture, as its `turn`


class BodyReader:
    def __init__(self, motions: MotionSet = "basic", calibration: Calibration | None = None) -> None:
        self._recogniser = Recogniser(motions, calibration)
        self._meter = MomentumMeter()

    def read(self, sample: Sample) -> Reading:
        motions = self._recogniser.update(sample)
        skeleton = sample.skeleton if motions.body else None
        if skeleton and sample.estimate:
            return Reading(sample, motions, self._meter.update_from(skeleton, sample.estimate))
        moved = self._meter.update(skeleton)
        return Reading(sample, motions, moved, self._meter.stance.turn)


def hidden_limbs(reading: Reading) -> list[str]:
    """The limbs behind the body or out of the picture. With both legs out of it, neither is listed."""
    if not (reading.sample.estimate and reading.motions.body):
        return []
    hidden = reading.sample.estimate.hidden[: 2 if reading.motions.body.legs else 1] > 0.5
    return [f"{SIDES[side]}_{PAIRS[pair]}" for pair, side in zip(*hidden.nonzero(), strict=True)]
