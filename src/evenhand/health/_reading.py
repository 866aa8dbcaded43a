"""All that is read from a body, one sample at a time. Live play and file analysis share this."""

from dataclasses import dataclass

from evenhand.body._fit import Fit
from evenhand.body._motions import MotionSet
from evenhand.body._recogniser import Recogniser, Recognition
from evenhand.body._skeleton import Sample
from evenhand.health._momentum import MomentumMeter, Moved


@dataclass(frozen=True)
class Reading:
    sample: Sample
    motions: Recognition
    moved: Moved  # since the sample before
    turn: float = 0  # degrees: the stance, as a skeleton's `turn`


class BodyReader:
    def __init__(self, motions: MotionSet = "basic", fit: Fit | None = None) -> None:
        self._recogniser = Recogniser(motions, fit)
        self._meter = MomentumMeter()

    def read(self, sample: Sample) -> Reading:
        motions = self._recogniser.update(sample)
        moved = self._meter.update(sample.skeleton if motions.body else None)
        return Reading(sample, motions, moved, self._meter.stance.turn)
