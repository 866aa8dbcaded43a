"""One thing that the coach asks of a player."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from evenhand.body._fit import Fit
from evenhand.body._measures import Measures
from evenhand.body.recognition import Recognition
from evenhand.coach._demos import Demo
from evenhand.health._balance import Segments


class Sight(NamedTuple):
    """One picture of a player who is in view."""

    elapsed: float  # seconds since the picture before
    body: Measures
    motions: Recognition
    moved: Segments


class Step(ABC):
    def __init__(self, title: str, instruction: str, demo: Demo) -> None:
        self.title, self.instruction, self.demo = title, instruction, demo
        self.correction: str | None = None
        self.progress = 0.0  # It is done at 1.

    @abstractmethod
    def watch(self, sight: Sight) -> None: ...

    def fitted(self, fit: Fit) -> Fit:
        """With what this step has found, once it is done."""
        return fit
