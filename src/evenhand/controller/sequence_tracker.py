"""Tracks progress through a rule's or a gate's conditions, which `within` divides into steps."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from evenhand.controller.body_state import MOMENTARY, BodyState
from evenhand.controller.conditions import Variables, holds
from evenhand.controller.maps import Address, Clause, ExpandedClause, Named, Recognised, Show, Within
from evenhand.controller.webcam_substitutes import on_webcam


@dataclass
class _Step:
    seconds: float  # within which it must follow the step before
    boundary: Address = ()  # of the `within` that begins it
    conditions: list[ExpandedClause] = field(default_factory=list)
    repeated: set[Clause] = field(default_factory=set)  # motions also in the step before: a double punch

    @property
    def motions(self) -> set[Clause]:
        return {
            clause
            for clause, _ in self.conditions
            if isinstance(clause, Named) or (isinstance(clause, Recognised) and clause.motion in MOMENTARY)
        }


class StepTracker:
    def __init__(self, conditions: Iterable[ExpandedClause], *, has_depth: bool) -> None:
        steps = [_Step(math.inf)]
        for clause, origin in conditions:
            if isinstance(clause, Within):
                steps.append(_Step(clause.seconds, origin))
            else:
                steps[-1].conditions.append(
                    ExpandedClause(clause if has_depth else on_webcam(clause), origin)
                )
        while len(steps) > 1 and not steps[-1].conditions:
            steps.pop()
        for before, step in pairwise(steps):
            step.repeated = before.motions & step.motions
        self._steps = steps
        self._reached: list[BodyState | None] = [None] * len(steps)  # when each step was last met
        self.has_steps = len(steps) > 1
        self._momentary = [clause.motion for clause in steps[-1].motions if isinstance(clause, Recognised)]

    def onset(self, body: BodyState) -> float | None:
        """When the strike or jump began that completes the conditions, if one does."""
        return max((body.motions[motion] for motion in self._momentary), default=None)

    def update(self, body: BodyState, variables: Variables, *, active: bool) -> bool:
        """Whether all the conditions are met. Once `active`, only the last step is tested."""
        if active:
            self.reset()
            return self._met(self._steps[-1], body, variables, lenient=not body.has_depth)
        earlier = list(self._reached)
        for index, step in enumerate(self._steps):
            before = (earlier if step.repeated else self._reached)[index - 1]
            if (index == 0 or _follows(step, before, body)) and self._met(step, body, variables):
                self._reached[index] = body
        return self._reached[-1] is body

    def reset(self) -> None:
        self._reached = [None] * len(self._steps)

    def met_addresses(self, body: BodyState, variables: Variables, *, active: bool) -> Iterator[Address]:
        """The conditions that hold now, or that held in a step already passed."""
        steps = self._steps
        lit: dict[Address, bool] = {}
        waiting = (i for i in range(1, len(steps)) if _in_time(steps[i], self._reached[i - 1], body))
        awaited = len(steps) if active else max(waiting, default=0)
        for index, step in enumerate(steps):
            if step.boundary:
                lit[step.boundary] = lit.get(step.boundary, True) and index <= awaited
            for clause, origin in step.conditions:
                met = index < awaited or holds(clause, body, variables)
                lit[origin] = lit.get(origin, True) and met
        return (origin for origin, met in lit.items() if met)

    def caption(self, body: BodyState, variables: Variables) -> str | None:
        """The text of the last `show` whose preceding conditions are met."""
        shown = None
        for index, step in enumerate(self._steps):
            if index == 0 or _in_time(step, self._reached[index - 1], body):
                for clause, _ in step.conditions:
                    if not holds(clause, body, variables):
                        break
                    shown = clause.text if isinstance(clause, Show) else shown
        return shown

    @staticmethod
    def _met(step: _Step, body: BodyState, variables: Variables, *, lenient: bool = False) -> bool:
        return all(holds(clause, body, variables, lenient=lenient) for clause, _ in step.conditions)


def _in_time(step: _Step, before: BodyState | None, now: BodyState) -> bool:
    return before is not None and round(now.t - before.t, 6) <= step.seconds


def _follows(step: _Step, before: BodyState | None, now: BodyState) -> bool:
    if before is None or not _in_time(step, before, now):
        return False
    return all(_start_time(motion, now) != _start_time(motion, before) for motion in step.repeated)


def _start_time(motion: Clause, body: BodyState) -> float | None:
    return (body.taught if isinstance(motion, Named) else body.motions).get(*motion.blanks.values())
