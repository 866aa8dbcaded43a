"""One person at the controls: starting and stopping, losing them, and assessing their movement."""

import math
from collections.abc import Callable
from typing import Literal

from evenhand.body import Joint, Measures, MotionSet, Sample, Skeleton, Z
from evenhand.controller.body_state import BodyState, BodyStateTracker
from evenhand.controller.interpreter import Act, Interpreter
from evenhand.controller.maps import ExpandedMap, Named
from evenhand.controller.teaching import Teaching
from evenhand.controller.webcam_substitutes import motions_needed, webcam_notes
from evenhand.health import BodyReader, Measurement, Moved, Reading, measurement_of
from evenhand.player import Profile

State = Literal["stopped", "settling", "on"]

# Seconds until every key goes up: once a source says that nobody is there, and when it says nothing.
_BLINK, _SILENCE = 0.15, 0.45
_SETTLE_SECONDS = 0.7
_TOO_NEAR = 1  # metres from a depth sensor: the person has come to the keyboard.


class Controller:
    """The MAP always runs, so that the editor can show it. Its acts get out only while control is on."""

    def __init__(
        self,
        plan: ExpandedMap,
        act: Callable[[Act], None],
        notify: Callable[[str], None],
        *,
        watches_all: bool = False,
    ) -> None:
        """With `watches_all`, every taught motion is looked for, and not only those that the MAP uses."""
        self.plan, self.profile = plan, Profile()
        self.state: State = "stopped"
        self.follows_gestures = True
        self.on_state: Callable[[State], None] = lambda _: None
        self.lesson: Teaching | None = None
        self.interpreter: Interpreter | None = None
        self.reading: Reading | None = None
        self.moment: BodyState | None = None  # None while nobody is there
        self.moved, self.assessor = Moved(), self.profile.new_assessor()
        self._act, self._notify, self._watches_all = act, notify, watches_all
        self._told: set[str] = set()
        self._body_tracker = BodyStateTracker()
        self._reader = BodyReader()
        self._reads: MotionSet | None = None
        self._lost_at = self._settled_at = math.inf
        self._distance = 0.0

    @property
    def measurement(self) -> Measurement:
        return measurement_of(self.moved, self.assessor.tally.seconds)

    @property
    def due(self) -> float:
        return min(self._lost_at, self.interpreter.due if self.interpreter else math.inf)

    def assess_as(self, profile: Profile) -> None:
        """Before the first sample."""
        self.profile, self.assessor = profile, profile.new_assessor()

    def advance(self, now: float) -> None:
        if now >= self._lost_at:
            self._halt(now)
            self.moment, self._lost_at = None, math.inf
        elif self.interpreter:
            self.interpreter.advance(now)

    def update(self, sample: Sample, now: float) -> None:
        self.advance(now)
        skeleton = sample.skeleton
        if skeleton and not (self.interpreter and self.interpreter.has_depth == skeleton.has_depth):
            self._halt(now)
            self._prepare(has_depth=skeleton.has_depth)
        reading = self.reading = self._reader.read(sample)
        if not (skeleton and (body := reading.motions.body)):
            self._lost_at = min(self._lost_at, now + _BLINK) if self.moment else math.inf
            return
        self._lost_at = now + _SILENCE
        self.moment = self._body_tracker.update(now, skeleton, reading.motions, body)
        if self.interpreter:
            self.interpreter.update(self.moment)
        if self.state == "on":
            self.moved = self.moved.plus(reading.moved)
            self.assessor.update(reading)
        if self.lesson and not self.lesson.done:
            self.lesson.update(self.moment.frame)
        else:
            self._follow_gestures(now, skeleton, body, signalled=reading.motions.signal)

    def switch(self, state: State, now: float) -> None:
        """The MAP begins afresh, with its own variables and keys."""
        self.change(self.plan, now)
        self.state, self._settled_at = state, math.inf
        if state == "on":
            self._body_tracker.take_base()
        self.on_state(state)

    def change(self, plan: ExpandedMap, now: float) -> None:
        self._halt(now)
        self.plan, self.interpreter = plan, None

    def finish(self, now: float) -> None:
        """The recording has ended."""
        if self.interpreter:
            self.interpreter.wind_down(now)

    def _halt(self, now: float) -> None:
        if self.interpreter:
            self.interpreter.halt(now)

    def _prepare(self, *, has_depth: bool) -> None:
        plan = self.plan
        self.interpreter = Interpreter(plan, self._pass_on, has_depth=has_depth)
        if (needed := motions_needed(plan, has_depth=has_depth)) != self._reads:
            self._reads, self._reader = needed, BodyReader(needed, self.profile.calibration)
        used = {clause for _, conditions in plan.condition_lists() for clause in conditions}
        taught = plan.map.taught.items()
        self._body_tracker.watch_for(
            {name: each for name, each in taught if self._watches_all or Named(name) in used}
        )
        for note in [] if has_depth else webcam_notes(plan):
            if note not in self._told:
                self._told.add(note)
                self._notify(note)

    def _pass_on(self, act: Act) -> None:
        if self.state == "on":
            self._act(act)

    def _follow_gestures(self, now: float, skeleton: Skeleton, body: Measures, *, signalled: bool) -> None:
        """Control begins once the hands are down again, so that the base posture is the person at rest."""
        before, self._distance = self._distance, skeleton.points[Joint.SHOULDER_CENTER, Z]
        if self.follows_gestures and signalled:
            self.switch("settling" if self.state == "stopped" else "stopped", now)
        elif self.follows_gestures and self.state == "on" and self._distance < _TOO_NEAR <= before:
            self.switch("stopped", now)
        elif self.state == "settling":
            lowered = all(arm.end_height < 0.2 for arm in body.arms)
            self._settled_at = min(self._settled_at, now + _SETTLE_SECONDS) if lowered else math.inf
            if now >= self._settled_at:
                self.switch("on", now)
