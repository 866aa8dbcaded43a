"""Leading a player through calibration, the instructor's lessons and the warm-up, one step at a time."""

import math
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from evenhand.body._continuity import LOST_SECONDS
from evenhand.coach._calibration import calibration
from evenhand.coach._instructor import Try
from evenhand.coach._lessons import lessons
from evenhand.coach._step import Sight, Step
from evenhand.coach._warm_up import warm_up
from evenhand.health._profile import Profile
from evenhand.health._reading import Reading

Part = Literal["calibration", "instructor", "warm_up"]
_PRAISE_SECONDS = 1.2  # The player also needs these to come back to rest.


class Place(NamedTuple):
    part: Part
    number: int  # from 1
    of: int
    step: Step


class Course:
    """Time passes only while the player is in view. Both hands overhead skip a step."""

    def __init__(self, profile: Profile, parts: Iterable[Part]) -> None:
        self.profile = profile  # as calibration has changed it
        self._parts = iter(parts)
        self._places: Iterator[Place] = iter(())
        self._t = -math.inf
        self.skip_step()

    def feel(self, reading: Reading) -> None:
        body = reading.motions.body
        if self.place is None or body is None:
            return
        elapsed, self._t = body.t - self._t if body.t - self._t <= LOST_SECONDS else 0, body.t
        step = self.place.step
        if reading.motions.signal or self._praised >= _PRAISE_SECONDS:
            self.skip_step()
        elif step.progress >= 1:
            self._praised += elapsed
        else:
            step.watch(Sight(elapsed, body, reading.motions, reading.moved.filtered))
            if step.progress >= 1:
                self.profile = self.profile.model_copy(update={"fit": step.fitted(self.profile.fit)})

    def skip_step(self) -> None:
        self._praised = 0.0
        self.place: Place | None = next(self._places, None)  # None once the course is over
        if self.place is None and (part := next(self._parts, None)):
            self._places = self._places_of(part)
            self.place = next(self._places)

    def _places_of(self, part: Part) -> Iterator[Place]:
        steps: list[Step]
        match part:
            case "calibration":
                steps = calibration(self.profile)
            case "instructor":
                steps = [Try(lesson) for lesson in lessons(self.profile)]
            case "warm_up":
                steps = list(warm_up(self.profile))
        return (Place(part, number, len(steps), step) for number, step in enumerate(steps, 1))
