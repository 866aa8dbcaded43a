"""Running a MAP: moments in, strokes out. It has no clock of its own. docs/maps.md has the behaviour."""

import math
from collections import deque
from collections.abc import Callable, Iterator

from evenhand.controller.body_state import BodyState
from evenhand.controller.key_state import KeyState, Stroke
from evenhand.controller.maps import (
    Add,
    Address,
    Assign,
    Clause,
    ExpandedMap,
    FullGroup,
    FullRule,
    Hold,
    KeyEvent,
    MoveBy,
    MoveTo,
    Point,
    Press,
    Release,
    Send,
    Show,
    Swap,
    Tap,
    Wait,
)
from evenhand.controller.pointer import Pointer, Pointing
from evenhand.controller.step_tracker import StepTracker

Act = Stroke | Pointing | MoveBy | MoveTo

_SIGN_SECONDS = 1.5


class _Rule:
    def __init__(self, full: FullRule, group: "_Group", *, has_depth: bool) -> None:
        self.full, self.group = full, group
        self.progress = StepTracker(full.when, has_depth=has_depth)
        self.active = False
        self.waiting: deque[Clause] = deque()  # the rest of its sequence
        self.due = math.inf  # when that goes on
        self.pointer: Pointer | None = None

    @property
    def running(self) -> bool:
        return self.due < math.inf

    def would_begin(self, moment: BodyState) -> bool:
        """Once it has won. A strike or a jump begins one sequence in a group, however long it counts."""
        onset = self.progress.onset(moment)
        fresh = self.full.rule.loop or not self.active if onset is None else onset > self.group.answered
        return fresh and not self.running


class _Group:
    def __init__(self, full: FullGroup, *, has_depth: bool) -> None:
        self.full = full
        self.gate = StepTracker(full.gate, has_depth=has_depth)
        self.open = False
        self.answered = -math.inf  # the onset of the latest strike or jump that began a sequence
        self.rules = [_Rule(rule, self, has_depth=has_depth) for rule in full.rules]


class Interpreter:
    def __init__(self, plan: ExpandedMap, act: Callable[[Act], None], *, has_depth: bool) -> None:
        self.has_depth = has_depth
        self.variables: dict[str, float] = dict(plan.map.variables)
        self.keyboard = KeyState(act)
        self._map, self._act = plan.map, act
        self._groups = [_Group(group, has_depth=has_depth) for group in plan.groups]
        self._rules = [rule for group in self._groups for rule in group.rules]
        self._sign = "", -math.inf

    @property
    def due(self) -> float:
        """When `advance` next has something to do."""
        return min([self.keyboard.due, *(rule.due for rule in self._rules)])

    def advance(self, now: float) -> None:
        self.keyboard.settle(now)
        self._go_on(now)

    def update(self, moment: BodyState) -> None:
        now = moment.t
        self.advance(now)
        if not any(rule.running and rule.full.rule.priority for rule in self._rules):
            winners = [winner for group in self._groups if (winner := self._choose(group, moment))]
            if urgent := next(
                (rule for rule in winners if rule.full.rule.priority and rule.would_begin(moment)), None
            ):
                self._make_way(now, urgent)
            for rule in [urgent] if urgent else winners:
                self._begin(moment, rule)
            self._go_on(now)
        for rule in self._rules:
            if rule.pointer and (place := rule.pointer.follow(moment)):
                self._act(place)

    def wind_down(self, now: float) -> None:
        """Every gate closes. Sequences that have begun run on."""
        for group in self._groups:
            self._close(now, group)
            group.gate.forget()

    def halt(self, now: float) -> None:
        """Nothing stays down, running or remembered, but for variables and swapped keys."""
        self.wind_down(now)
        for rule in self._rules:
            rule.due = math.inf
        self.keyboard.drop_all(now)

    def lights(self, moment: BodyState) -> Iterator[Address]:
        """The open groups, the active rules and the conditions that are met."""
        for group in self._groups:
            yield from [group.full.address] * group.open
            yield from group.gate.lights(moment, self.variables, active=group.open)
        for rule in self._rules:
            yield from [rule.full.address] * (rule.active or rule.running)
            yield from rule.progress.lights(moment, self.variables, active=rule.active)

    def sign(self, moment: BodyState) -> str:
        """What a `show` among the events or the conditions shows now."""
        text, since = self._sign
        met = (rule.progress.sign(moment, self.variables) for rule in self._rules if rule.group.open)
        return text if moment.t - since < _SIGN_SECONDS else next(filter(None, met), "")

    def _choose(self, group: _Group, moment: BodyState) -> _Rule | None:
        """The group's first rule whose conditions are met. Its others end."""
        if not group.gate.update(moment, self.variables, active=group.open):
            if group.open:
                self._close(moment.t, group)
            return None
        group.open = True
        met = [
            rule for rule in group.rules if rule.progress.update(moment, self.variables, active=rule.active)
        ]
        winner = next(iter(met), None)
        for rule in group.rules:
            if rule is not winner:
                if rule.active:
                    self._end(moment.t, rule)
                if winner and winner.progress.has_steps and self._map.renew:
                    rule.progress.forget()
        return winner

    def _close(self, now: float, group: _Group) -> None:
        group.open = False
        for rule in group.rules:
            self._end(now, rule)
            rule.progress.forget()

    def _end(self, now: float, rule: _Rule) -> None:
        """Its sequence runs on, since that may be what opens the gate again."""
        rule.active, rule.pointer = False, None
        self.keyboard.let_go(now, rule, (Hold,) if rule.group.open else (Hold, Press))

    def _make_way(self, now: float, urgent: _Rule) -> None:
        """A rule that loses a held key ends, so that it begins again afterwards if its motion lasts."""
        for rule in self._rules:
            if rule is urgent:
                continue
            if rule.running:
                self.keyboard.let_go(now, rule, (Tap, Press))
                rule.due = math.inf
            if self.keyboard.holds(rule):
                self._end(now, rule)

    def _begin(self, moment: BodyState, rule: _Rule) -> None:
        if rule.would_begin(moment):
            rule.waiting, rule.due = deque(rule.full.do), moment.t
            if (onset := rule.progress.onset(moment)) is not None:
                rule.group.answered = onset
        rule.active = True

    def _go_on(self, now: float) -> None:
        for rule in self._rules:
            while rule.due <= now:
                self._next_event(now, rule)
        self.keyboard.settle(now)

    def _next_event(self, now: float, rule: _Rule) -> None:
        if not rule.waiting:
            rule.due = math.inf
            if not rule.active:
                self._end(now, rule)
        elif (
            isinstance(event := rule.waiting[0], KeyEvent)
            and (ready := self.keyboard.ready_at(now, event)) > now
        ):
            rule.due = ready
        else:
            rule.due = now + self._perform(now, rule, rule.waiting.popleft())

    def _perform(self, now: float, rule: _Rule, event: Clause) -> float:
        """Returns the seconds that it takes."""
        keyboard = self.keyboard
        match event:
            case Tap():
                keyboard.press(now, rule, event, until=now + self._map.tap)
                return self._map.tap
            case Wait(seconds):
                return seconds
            case Hold() | Press():
                keyboard.press(now, rule, event)
            case Release(key):
                keyboard.release(now, key)
            case Send(other, key):
                keyboard.replace(key, other)
            case Swap(key, other):
                for asked, sent in ((key, keyboard.sent_for(other)), (other, keyboard.sent_for(key))):
                    keyboard.replace(asked, sent)
            case Assign(variable, number):
                self.variables[variable] = number
            case Add(number, variable):
                self.variables[variable] += number
            case Point(joint) if not rule.pointer or rule.pointer.joint != joint:
                rule.pointer = Pointer(joint)
            case MoveBy() | MoveTo():
                self._act(event)
            case Show(text):
                self._sign = text, now
        return 0
