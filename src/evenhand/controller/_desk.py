"""One run of the controller, with all that goes on around it: its files, the record, and advice."""

import copy
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from evenhand._errors import InputError
from evenhand.body._feed import Feed
from evenhand.controller._adviser import Announcer, neglected
from evenhand.controller._clock import Clock, run_at_once
from evenhand.controller._controller import Controller, State
from evenhand.controller._draft import Draft
from evenhand.controller._interpreter import Act
from evenhand.controller._keyboard import Stroke
from evenhand.controller._map._expansion import Plan
from evenhand.controller._map._files import MapFile, import_map
from evenhand.controller._map._model import MapError
from evenhand.controller._output._hands import Hands
from evenhand.controller._taught import learn
from evenhand.store._logbook import Logbook
from evenhand.store._workouts import Workout

_CHORE_SECONDS, _SAVE_SECONDS = 0.25, 15
_STATES = {"stopped": "Control is off.", "settling": "Lower your hands.", "on": "Control is on."}
_HOW = "Hold both hands above your head to start and to stop. Ctrl+C quits."


class Desk:
    def __init__(
        self, file: MapFile, tap: float | None, tell: Callable[[str], None], *, editing: bool
    ) -> None:
        self.notice = ""  # the latest thing that was told
        self.announcer = Announcer(self.tell)
        self.on_stroke: Callable[[Stroke], None] = lambda _: None
        self.logbook: Logbook | None = None
        self.hands: Hands | None = None
        self._tell, self._editing = tell, editing
        self._states: deque[State] = deque()  # yet to be announced
        if editing and file.is_uki:
            file = import_map(file)
            self.tell(f"UKI's files stay as they are. You are editing a copy, {file.path}.")
        self.draft = Draft(file, tap, self.tell)
        self.draft.on_change = self._change
        self.controller = Controller(self.draft.plan, self._act, tell, watches_all=editing)
        self.clock = Clock(self.controller)

    def tell(self, text: str) -> None:
        self.notice = text
        self._tell(text)

    def record_for(self, player: str) -> None:
        self.logbook = Logbook(player, self.tell)
        self.controller.assess_as(self.logbook.profile)

    def connect(self, hands: Hands) -> None:
        hands.check(self.draft.plan)
        self.hands = hands

    def run_at_once(self, feed: Feed) -> None:
        with self._running(feed):
            run_at_once(self.controller, feed.samples)

    def run(self, feed: Feed) -> None:
        chores = threading.Thread(target=self._do_chores, name="chores", daemon=True)
        with self._running(feed):
            chores.start()
            try:
                self.clock.run(feed.samples, recorded=feed.recorded)
            finally:
                chores.join()

    @contextmanager
    def _running(self, feed: Feed) -> Iterator[None]:
        self.controller.heeds_gestures = not feed.recorded
        if not feed.recorded:
            self.tell(_HOW)
        elif not self._editing:
            self.controller.switch("on", 0)
        self.controller.on_state = self._states.append
        try:
            yield
        finally:
            self._save(self._workout())
            if self.logbook:
                self.logbook.close()
            self.draft.close()

    def _act(self, act: Act) -> None:
        if self.hands:
            self.hands.perform(act)
        if isinstance(act, Stroke):
            self.on_stroke(act)

    def _change(self, plan: Plan) -> None:
        if self.hands:
            self.hands.check(plan)
        self.clock.ask(lambda: self.controller.change(plan, self.clock.now))

    def _do_chores(self) -> None:
        """All that might be slow, and so must not stand between a skeleton and its key."""
        controller, saved_at = self.controller, self.clock.now
        workouts: deque[Workout | None] = deque()
        while not self.clock.stopping.wait(_CHORE_SECONDS):
            self.draft.follow_files()
            self._finish_lesson()
            while self._states:
                self.announcer.announce(_STATES[self._states.popleft()])
            if controller.state == "on":
                self.announcer.advise(
                    self.clock.now, neglected(controller.measurement, controller.profile.aim)
                )
            if self.clock.now - saved_at >= _SAVE_SECONDS:
                saved_at = self.clock.now
                self.clock.ask(lambda: workouts.append(self._workout()))
            while workouts:
                self._save(workouts.popleft())

    def _finish_lesson(self) -> None:
        if (lesson := self.controller.lesson) and lesson.done:
            try:
                self.draft.add_taught(lesson.name, learn(lesson.performances))
                self.tell(f"“{lesson.name}” is in the Motion database. Try it, then use it in a rule.")
            except (InputError, MapError) as error:
                self.tell(f"“{lesson.name}” was not learnt. {error}")
            self.controller.lesson = None

    def _workout(self) -> Workout | None:
        controller, tally = self.controller, self.controller.assessor.tally
        if not (self.logbook and tally.seconds):
            return None
        # Only the lists of sizes are long, and a deep copy would visit each of their numbers.
        sizes = {id(metres): list(metres) for metres in tally.sizes.values()}
        return Workout(
            program=self.draft.file.path.stem,
            started_at=self.logbook.started_at,
            ended_at=datetime.now(UTC),
            seconds=tally.seconds,
            profile=controller.profile,
            moved=controller.moved,
            tally=copy.deepcopy(tally, sizes),
        )

    def _save(self, workout: Workout | None) -> None:
        if self.logbook and workout:
            self.logbook.save(workout)
