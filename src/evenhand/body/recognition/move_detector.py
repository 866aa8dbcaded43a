"""The interface of the two detectors of strikes, jumps, crouches and guards: for pictures and skeletons."""

from typing import NamedTuple, Protocol

from evenhand.body.measures import Measures
from evenhand.body.motions import Motion
from evenhand.body.skeleton import Sample


class Moves(NamedTuple):
    strike: Motion | None = None  # that begins now
    takes_off: bool = False
    crouching: bool = False
    guarding: bool = False
    legs_busy: bool = False  # A kick or a jump is under way.
    unsteady: bool = False  # The person walks, lifts a foot, or dips as before a jump, so a lean is no step.


class MoveDetector(Protocol):
    def update(self, sample: Sample, body: Measures) -> Moves: ...
