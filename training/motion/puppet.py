"""A mannequin that acts at random, and labels its own strikes. It is for training only."""

from collections.abc import Callable

import numpy as np

from evenhand.body import SIDES, Direction, Mannequin, Points, X, Y, Z, bones
from training.motion.clips import Clip, Label

_RATE = 60

Acts = dict[Callable[["Puppet"], None], float]


class Puppet(Mannequin):
    def __init__(self, rng: np.random.Generator) -> None:
        super().__init__()
        self.rng = rng
        self.labels: list[Label] = []

    @property
    def still_at(self) -> float:
        """The time at which its last move ends."""
        return max(self.t, *(keys[-1][0] for keys in self._keys.values()))

    def visit(self, part: str, pose: Points, out: float, hold: float, back: float) -> None:
        """Take a pose from now, hold it and return."""
        home = self.pose(part)
        self.move(part, pose, self.t, out)
        self.move(part, home, self.t + out + hold, back)

    def between(self, low: float, high: float) -> float:
        return self.rng.uniform(low, high)

    def side(self) -> str:
        return SIDES[self.rng.integers(2)]

    def bones(self, upper: Direction, lower: Direction, spread: float = 0.1) -> Points:
        return bones(*(np.array([upper, lower]) + self.rng.normal(0, spread, (2, 3))))

    def label(self, kind: str, side: str | None, start: float, out: float, after: float) -> None:
        self.labels.append(Label(kind, side, start, start + out, start + out + after))

    def perform(self, acts: Acts, seconds: float) -> Clip:
        """Acts drawn by their weights, until the time is up."""
        weights = np.array(list(acts.values()))
        while self.t < seconds:
            list(acts)[self.rng.choice(len(acts), p=weights / weights.sum())](self)
            self.t = self.still_at + self.between(0, 0.4)
        times = np.arange(0, self.t, 1 / _RATE)
        points = self.points(times, shrug=self.between(0, 0.05))
        for axis, sway in ((X, 0.05), (Y, 0.015), (Z, 0.05)):
            points[..., axis] += self.between(0, sway) * np.sin(times * self.between(2, 12))[:, None]
        return Clip("puppet", "", tuple(self.labels), True, False, times, points)
