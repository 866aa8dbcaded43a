"""Turns body states into key and mouse events by a MAP's rules. The caller gives the time."""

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
    ExpandedGroup,
    ExpandedMap,
    ExpandedRule,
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
from evenhand.controller.pointer import Pointer, PointerPosition
from evenhand.controller.sequence_tracker import StepTracker

OutputEvent = Stroke | PointerPosition | MoveBy | MoveTo

_CAPTION_SECONDS = 1.5


class _RunningRule:
    def __init__(self, expanded: ExpandedRule, group: "_RunningGroup", *, has_depth: bool) -> None:
        self.address, self.events, self.group = expanded.address, expanded.do, group
        self.loop, self.priority = expanded.rule.loop, expanded.rule.priority
        self.steps = StepTracker(expanded.when, has_depth=has_depth)
        self.active = False
        self.remaining: deque[Clause] = deque()  # the rest of its sequence
        self.due = math.inf  # when the sequence continues
        self.pointer: Pointer | None = None

    @property
    def running(self) -> bool:
        return self.due < math.inf

    def would_begin(self, body: BodyState) -> bool:
        """For a rule that has won its group. A strike or a jump starts only one sequence in a group."""
        onset = self.steps.onset(body)
        fresh = self.loop or not self.active if onset is None else onset > self.group.last_onset
        return fresh and not self.running


class _RunningGroup:
    def __init__(self, expanded: ExpandedGroup, *, has_depth: bool) -> None:
        self.address = expanded.address
        self.gate = StepTracker(expanded.gate, has_depth=has_depth)
        self.open = False
        self.last_onset = -math.inf  # the onset of the latest strike or jump that began a sequence
        self.rules = [_RunningRule(rule, self, has_depth=has_depth) for rule in expanded.rules]


class Interpreter:
    def __init__(
        self, expanded: ExpandedMap, output: Callable[[OutputEvent], None], *, has_depth: bool
    ) -> None:
        self.has_depth = has_depth
        self.variables: dict[str, float] = dict(expanded.map.variables)
        self.keyboard = KeyState(output)
        self._map, self._output = expanded.map, output
        self._groups = [_RunningGroup(group, has_depth=has_depth) for group in expanded.groups]
        self._rules = [rule for group in self._groups for rule in group.rules]
        self._caption = "", -math.inf

    @property
    def due(self) -> float:
        """When `advance` next has something to do."""
        return min([self.keyboard.due, *(rule.due for rule in self._rules)])

    def advance(self, now: float) -> None:
        self.keyboard.release_expired(now)
        self._run_sequences(now)

    def update(self, body: BodyState) -> None:
        now = body.t
        self.advance(now)
        if not any(rule.running and rule.priority for rule in self._rules):
            winners = [winner for group in self._groups if (winner := self._choose_rule(group, body))]
            starting = (rule for rule in winners if rule.priority and rule.would_begin(body))
            if urgent := next(starting, None):
                self._preempt(now, urgent)
            for rule in [urgent] if urgent else winners:
                self._begin(body, rule)
            self._run_sequences(now)
        for rule in self._rules:
            if rule.pointer and (place := rule.pointer.follow(body)):
                self._output(place)

    def close_gates(self, now: float) -> None:
        """Sequences that have begun continue."""
        for group in self._groups:
            self._close_gate(now, group)
            group.gate.reset()

    def halt(self, now: float) -> None:
        """Release every key and stop every sequence. Only variables and swapped keys are kept."""
        self.close_gates(now)
        for rule in self._rules:
            rule.due = math.inf
        self.keyboard.release_all(now)

    def met_addresses(self, body: BodyState) -> Iterator[Address]:
        """The open groups, the active rules and the conditions that are met."""
        for group in self._groups:
            yield from [group.address] * group.open
            yield from group.gate.met_addresses(body, self.variables, active=group.open)
        for rule in self._rules:
            yield from [rule.address] * (rule.active or rule.running)
            yield from rule.steps.met_addresses(body, self.variables, active=rule.active)

    def caption(self, body: BodyState) -> str:
        """The text of the current `show`, whether it is an event or a condition."""
        text, since = self._caption
        met = (rule.steps.caption(body, self.variables) for rule in self._rules if rule.group.open)
        return text if body.t - since < _CAPTION_SECONDS else next(filter(None, met), "")

    def _choose_rule(self, group: _RunningGroup, body: BodyState) -> _RunningRule | None:
        """Returns the group's first rule whose conditions are met, and ends its other rules."""
        if not group.gate.update(body, self.variables, active=group.open):
            if group.open:
                self._close_gate(body.t, group)
            return None
        group.open = True
        met = [rule for rule in group.rules if rule.steps.update(body, self.variables, active=rule.active)]
        winner = next(iter(met), None)
        for rule in group.rules:
            if rule is not winner:
                if rule.active:
                    self._end(body.t, rule)
                if winner and winner.steps.has_steps and self._map.renew:
                    rule.steps.reset()
        return winner

    def _close_gate(self, now: float, group: _RunningGroup) -> None:
        group.open = False
        for rule in group.rules:
            self._end(now, rule)
            rule.steps.reset()

    def _end(self, now: float, rule: _RunningRule) -> None:
        """Its sequence continues, since that may be what opens the gate again."""
        rule.active, rule.pointer = False, None
        self.keyboard.release_owned(now, rule, (Hold,) if rule.group.open else (Hold, Press))

    def _preempt(self, now: float, urgent: _RunningRule) -> None:
        """A rule that loses a held key ends, so that it begins again afterwards if its motion lasts."""
        for rule in self._rules:
            if rule is urgent:
                continue
            if rule.running:
                self.keyboard.release_owned(now, rule, (Tap, Press))
                rule.due = math.inf
            if self.keyboard.holds(rule):
                self._end(now, rule)

    def _begin(self, body: BodyState, rule: _RunningRule) -> None:
        if rule.would_begin(body):
            rule.remaining, rule.due = deque(rule.events), body.t
            if (onset := rule.steps.onset(body)) is not None:
                rule.group.last_onset = onset
        rule.active = True

    def _run_sequences(self, now: float) -> None:
        for rule in self._rules:
            while rule.due <= now:
                self._next_event(now, rule)
        self.keyboard.release_expired(now)

    def _next_event(self, now: float, rule: _RunningRule) -> None:
        if not rule.remaining:
            rule.due = math.inf
            if not rule.active:
                self._end(now, rule)
            return
        event = rule.remaining[0]
        if isinstance(event, KeyEvent) and (ready := self.keyboard.ready_at(now, event)) > now:
            rule.due = ready
        else:
            rule.due = now + self._perform(now, rule, rule.remaining.popleft())

    def _perform(self, now: float, rule: _RunningRule, event: Clause) -> float:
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
                self._output(event)
            case Show(text):
                self._caption = text, now
        return 0
