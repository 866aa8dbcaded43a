"""What is found of strikes, jumps, crouches and guards at one moment, by either of two detectors."""

from typing import NamedTuple, Protocol

from evenhand.body.measures import Measures
from evenhand.body.motions import Motion
from evenhand.body.skeleton import Sample


class Moves(NamedTuple):
    strike: Motion | None = None  # that begins now
    takes_off: bool = False
    crouching: bool = False
    guarding: bool = False
    legwork: bool = False  # A kick or a jump is under way.
    unsteady: bool = False  # The person walks, lifts a foot, or dips as before a jump, so a lean is no step.


class MoveDetector(Protocol):
    def update(self, sample: Sample, body: Measures) -> Moves: ...
