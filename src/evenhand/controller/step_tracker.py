"""How far the body has come through the steps of a rule's or a gate's conditions."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from evenhand.controller.body_state import MOMENTARY, BodyState
from evenhand.controller.conditions import Variables, holds
from evenhand.controller.maps import Address, Clause, Named, Recognised, Show, Within, Written
from evenhand.controller.webcam_substitutes import on_webcam


@dataclass
class _Step:
    seconds: float  # within which it must follow the step before
    boundary: Address = ()
    conditions: list[Written] = field(default_factory=list)
    anew: set[Clause] = field(
        default_factory=set
    )  # motions that the step before has too, as in a double punch

    @property
    def motions(self) -> set[Clause]:
        return {
            clause
            for clause, _ in self.conditions
            if isinstance(clause, Named) or (isinstance(clause, Recognised) and clause.motion in MOMENTARY)
        }


class StepTracker:
    def __init__(self, conditions: Iterable[Written], *, has_depth: bool) -> None:
        steps = [_Step(math.inf)]
        for clause, origin in conditions:
            if isinstance(clause, Within):
                steps.append(_Step(clause.seconds, origin))
            else:
                steps[-1].conditions.append(Written(clause if has_depth else on_webcam(clause), origin))
        while len(steps) > 1 and not steps[-1].conditions:
            steps.pop()
        for before, step in pairwise(steps):
            step.anew = before.motions & step.motions
        self._steps = steps
        self._reached: list[BodyState | None] = [None] * len(steps)  # the latest moment of each step
        self.has_steps = len(steps) > 1
        self._momentary = [clause.motion for clause in steps[-1].motions if isinstance(clause, Recognised)]

    def onset(self, moment: BodyState) -> float | None:
        """When the strike or jump began that completes the conditions, if one does."""
        return max((moment.motions[motion] for motion in self._momentary), default=None)

    def update(self, moment: BodyState, variables: Variables, *, active: bool) -> bool:
        """Whether all the conditions are met. Once `active`, they are while the last step's hold."""
        if active:
            self.forget()
            return self._met(self._steps[-1], moment, variables, lenient=not moment.has_depth)
        earlier = list(self._reached)
        for index, step in enumerate(self._steps):
            in_turn = index == 0 or _follows(
                step, (earlier if step.anew else self._reached)[index - 1], moment
            )
            if in_turn and self._met(step, moment, variables):
                self._reached[index] = moment
        return self._reached[-1] is moment

    def forget(self) -> None:
        self._reached = [None] * len(self._steps)

    def lights(self, moment: BodyState, variables: Variables, *, active: bool) -> Iterator[Address]:
        """The written conditions that hold, or that held and are remembered."""
        steps = self._steps
        lit: dict[Address, bool] = {}
        waiting = (i for i in range(1, len(steps)) if _in_time(steps[i], self._reached[i - 1], moment))
        awaited = len(steps) if active else max(waiting, default=0)
        for index, step in enumerate(steps):
            if step.boundary:
                lit[step.boundary] = lit.get(step.boundary, True) and index <= awaited
            for clause, origin in step.conditions:
                met = index < awaited or holds(clause, moment, variables)
                lit[origin] = lit.get(origin, True) and met
        return (origin for origin, met in lit.items() if met)

    def sign(self, moment: BodyState, variables: Variables) -> str | None:
        """The text of the last `show` that the conditions have been met up to."""
        shown = None
        for index, step in enumerate(self._steps):
            if index == 0 or _in_time(step, self._reached[index - 1], moment):
                for clause, _ in step.conditions:
                    if not holds(clause, moment, variables):
                        break
                    shown = clause.text if isinstance(clause, Show) else shown
        return shown

    @staticmethod
    def _met(step: _Step, moment: BodyState, variables: Variables, *, lenient: bool = False) -> bool:
        return all(holds(clause, moment, variables, lenient=lenient) for clause, _ in step.conditions)


def _in_time(step: _Step, before: BodyState | None, now: BodyState) -> bool:
    return before is not None and round(now.t - before.t, 6) <= step.seconds


def _follows(step: _Step, before: BodyState | None, now: BodyState) -> bool:
    if before is None or not _in_time(step, before, now):
        return False
    return all(_began(motion, now) != _began(motion, before) for motion in step.anew)


def _began(motion: Clause, moment: BodyState) -> float | None:
    return (moment.taught if isinstance(motion, Named) else moment.motions).get(*motion.blanks.values())
