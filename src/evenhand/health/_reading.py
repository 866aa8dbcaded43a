"""All that is read from a body, one sample at a time. Live play and file analysis share this."""

from dataclasses import dataclass

from evenhand.body._recogniser import Recogniser, Recognition
from evenhand.body._skeleton import Sample
from evenhand.health._momentum import MomentumMeter, Moved


@dataclass(frozen=True)
class Reading:
    sample: Sample
    motions: Recognition
    moved: Moved  # since the sample before


class BodyReader:
    def __init__(self) -> None:
        self._recogniser = Recogniser()
        self._meter = MomentumMeter()

    def read(self, sample: Sample) -> Reading:
        return Reading(sample, self._recogniser.update(sample), self._meter.update(sample.skeleton))
