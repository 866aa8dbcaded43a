"""One run of the controller, with all that goes on around it: its files, the record, and advice."""

import copy
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from evenhand.body.sources import Feed
from evenhand.common import InputError, message_of, tr
from evenhand.controller.announcer import Announcer, neglected
from evenhand.controller.controller import Controller, State
from evenhand.controller.interpreter import Act
from evenhand.controller.key_state import Stroke
from evenhand.controller.loop import ControlLoop, run_at_once
from evenhand.controller.map_draft import MapDraft
from evenhand.controller.maps import ExpandedMap, MapFile, convert_map
from evenhand.controller.output import InputSender
from evenhand.controller.taught_motions import learn
from evenhand.store import Workout, WorkoutRecorder

_POLL_SECONDS, _SAVE_SECONDS = 0.25, 15
_STATES = {"stopped": tr("Control is off."), "settling": tr("Lower your hands."), "on": tr("Control is on.")}
_HOW = tr("Hold both hands above your head to start and to stop. Ctrl+C quits.")


class ControllerRunner:
    def __init__(
        self, file: MapFile, tap: float | None, notify: Callable[[str], None], *, editing: bool
    ) -> None:
        self.notice = ""  # the latest thing that was told
        self.announcer = Announcer(self.notify)
        self.on_stroke: Callable[[Stroke], None] = lambda _: None
        self.recorder: WorkoutRecorder | None = None
        self.sender: InputSender | None = None
        self._notify, self._editing = notify, editing
        self._states: deque[State] = deque()  # yet to be announced
        if editing and file.is_uki:
            file = convert_map(file)
            self.notify(tr("UKI's files stay as they are. You are editing a copy, {path}.", path=file.path))
        self.draft = MapDraft(file, tap, self.notify)
        self.draft.on_change = self._change
        self.controller = Controller(self.draft.plan, self._act, notify, watches_all=editing)
        self.loop = ControlLoop(self.controller)

    def notify(self, text: str) -> None:
        self.notice = text
        self._notify(text)

    def record_for(self, player: str) -> None:
        self.recorder = WorkoutRecorder(player, self.notify)
        self.controller.assess_as(self.recorder.profile)

    def connect(self, sender: InputSender) -> None:
        sender.check(self.draft.plan)
        self.sender = sender

    def run_at_once(self, feed: Feed) -> None:
        with self._running(feed):
            run_at_once(self.controller, feed.samples)

    def run(self, feed: Feed) -> None:
        background = threading.Thread(target=self._do_background_work, name="background", daemon=True)
        with self._running(feed):
            background.start()
            try:
                self.loop.run(feed.samples, recorded=feed.recorded)
            finally:
                background.join()

    @contextmanager
    def _running(self, feed: Feed) -> Iterator[None]:
        self.controller.follows_gestures = not feed.recorded
        if not feed.recorded:
            self.notify(_HOW)
        elif not self._editing:
            self.controller.switch("on", 0)
        self.controller.on_state = self._states.append
        try:
            yield
        finally:
            self._save()
            if self.recorder:
                self.recorder.close()
            self.draft.close()

    def _act(self, act: Act) -> None:
        if self.sender:
            self.sender.perform(act)
        if isinstance(act, Stroke):
            self.on_stroke(act)

    def _change(self, plan: ExpandedMap) -> None:
        if self.sender:
            self.sender.check(plan)
        self.loop.ask(lambda: self.controller.change(plan, self.loop.now))

    def _do_background_work(self) -> None:
        """All that might be slow, and so must not stand between a skeleton and its key."""
        controller, saved_at = self.controller, self.loop.now
        while not self.loop.stopping.wait(_POLL_SECONDS):
            self.draft.follow_files()
            self._finish_lesson()
            while self._states:
                self.announcer.announce(_STATES[self._states.popleft()])
            if controller.state == "on":
                advice = neglected(controller.measurement, controller.profile.aim)
                self.announcer.advise(self.loop.now, advice)
            if self.loop.now - saved_at >= _SAVE_SECONDS:
                saved_at = self.loop.now
                self.loop.ask(self._save)

    def _finish_lesson(self) -> None:
        if (lesson := self.controller.lesson) and lesson.done:
            try:
                self.draft.add_taught(lesson.name, learn(lesson.performances))
                notice = tr(
                    "“{name}” is in the Motion database. Try it, then use it in a rule.", name=lesson.name
                )
            except InputError as error:
                notice = tr("“{name}” was not learnt. {cause}", name=lesson.name, cause=message_of(error))
            self.notify(notice)
            self.controller.lesson = None

    def _save(self) -> None:
        controller, tally = self.controller, self.controller.assessor.tally
        if not (self.recorder and tally.seconds):
            return
        # Only the lists of sizes are long, and a deep copy would visit each of their numbers.
        sizes = {id(metres): list(metres) for metres in tally.sizes.values()}
        workout = Workout(
            program=self.draft.file.path.stem,
            started_at=self.recorder.started_at,
            ended_at=datetime.now(UTC),
            seconds=tally.seconds,
            profile=controller.profile,
            moved=controller.moved,
            tally=copy.deepcopy(tally, sizes),
        )
        self.recorder.save(workout)
