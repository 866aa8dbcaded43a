"""Every kind of condition and event: how a MAP spells it, and how it reads. None is ever run as code."""

import re
from dataclasses import dataclass, fields
from functools import cache
from typing import Any, ClassVar, Self

from evenhand.controller.maps.slots import SLOTS, spelt

MAX_CHARACTERS = 500


@dataclass(frozen=True)
class Clause:
    """Each field is a blank in `spelling` and `sentence`, and has its entry in `SLOTS`."""

    spelling: ClassVar[str]
    sentence: ClassVar[str]
    title: ClassVar[str]  # in the editor's menu

    def __init_subclass__(cls, *, text: str, words: str, title: str) -> None:
        cls.spelling, cls.sentence, cls.title = text, words, title

    @property
    def blanks(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @property
    def words(self) -> str:
        return self.sentence.format(**{name: SLOTS[name].words(value) for name, value in self.blanks.items()})

    def __str__(self) -> str:
        return self.spelling.format(**{name: spelt(value) for name, value in self.blanks.items()}).strip()

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """None if the text has another shape."""
        match = _shape(cls.spelling).fullmatch(text)
        return match and cls(**{name: SLOTS[name].read(part) for name, part in match.groupdict().items()})


@cache
def _shape(spelling: str) -> re.Pattern[str]:
    spaced = spelling.replace(" {comparison} ", " ?{comparison} ?").replace(" {text}", "(?: |$){text}")
    blanks = {name: f"(?P<{name}>{slot.pattern})" for name, slot in SLOTS.items()}
    # Spaces beside a comparison are optional, so its neighbours must not take its signs.
    return re.compile(spaced.format(**blanks).replace(r"\S", "[^ <>=!]"), re.IGNORECASE)


@dataclass(frozen=True)
class Recognised(Clause, text="{motion}", words="you {motion}", title="A recognised motion"):
    motion: str


@dataclass(frozen=True)
class NotRecognised(Clause, text="not {motion}", words="you do not {motion}", title="Not a motion"):
    motion: str


@dataclass(frozen=True)
class Named(
    Clause,
    text="motion {motion_name}",
    words="you perform “{motion_name}”",
    title="A taught or stored motion",
):
    motion_name: str


@dataclass(frozen=True)
class Posture(Clause, text="posture {posture}", words="{posture}", title="A posture"):
    posture: str


@dataclass(frozen=True)
class NotPosture(
    Clause, text="not posture {posture}", words="it is not so that {posture}", title="Not a posture"
):
    posture: str


@dataclass(frozen=True)
class Place(
    Clause,
    text="{joint} {comparison} {metres} {direction} {other}",
    words="{joint} is {comparison} {metres} m {direction} {other}",
    title="Where a joint is",
):
    joint: str
    comparison: str
    metres: float
    direction: str
    other: str


@dataclass(frozen=True)
class Bend(
    Clause,
    text="angle at {hinge} {comparison} {degrees}",
    words="the angle at {hinge} is {comparison} {degrees}°",
    title="How far an elbow or knee is bent",
):
    hinge: str
    comparison: str
    degrees: float


@dataclass(frozen=True)
class Tilt(
    Clause,
    text="tilt from {start} to {joint} {comparison} {degrees}",
    words="the line from {start} to {joint} is {comparison} {degrees}° from straight up",
    title="How a line between joints tilts",
):
    start: str
    joint: str
    comparison: str
    degrees: float


@dataclass(frozen=True)
class Azimuth(
    Clause,
    text="azimuth from {start} to {joint} {comparison} {degrees}",
    words="seen from above, the line from {start} to {joint} is turned by {comparison} {degrees}°",
    title="How a line between joints is turned",
):
    start: str
    joint: str
    comparison: str
    degrees: float


@dataclass(frozen=True)
class Variable(
    Clause,
    text="variable {variable} {comparison} {number}",
    words="{variable} is {comparison} {number}",
    title="A variable's value",
):
    variable: str
    comparison: str
    number: float


@dataclass(frozen=True)
class Within(Clause, text="within {seconds}", words="then, within {seconds} s,", title="A next step"):
    seconds: float


@dataclass(frozen=True)
class Show(Clause, text="show {text}", words="show “{text}”", title="Show a sign"):
    text: str


@dataclass(frozen=True)
class Note(Clause, text="note {text}", words="({text})", title="A note"):
    text: str


@dataclass(frozen=True)
class Tap(Clause, text="tap {key}", words="tap {key}", title="Tap a key, or click"):
    key: str


@dataclass(frozen=True)
class Hold(Clause, text="hold {key}", words="hold {key} while it lasts", title="Hold while the motion lasts"):
    key: str


@dataclass(frozen=True)
class Press(Clause, text="press {key}", words="hold {key} until it is released", title="Hold until released"):
    key: str


@dataclass(frozen=True)
class Release(Clause, text="release {key}", words="release {key}", title="Release"):
    key: str


@dataclass(frozen=True)
class Wait(Clause, text="wait {seconds}", words="wait {seconds} s", title="Wait"):
    seconds: float


@dataclass(frozen=True)
class Play(Clause, text="event {event_name}", words="play “{event_name}”", title="A stored event"):
    event_name: str


@dataclass(frozen=True)
class Send(
    Clause,
    text="send {other_key} for {key}",
    words="from now on send {other_key} in place of {key}",
    title="Send one key for another",
):
    other_key: str
    key: str


@dataclass(frozen=True)
class Swap(
    Clause, text="swap {key} and {other_key}", words="swap {key} and {other_key}", title="Swap two keys"
):
    key: str
    other_key: str


@dataclass(frozen=True)
class Assign(
    Clause, text="set {variable} to {number}", words="set {variable} to {number}", title="Set a variable"
):
    variable: str
    number: float


@dataclass(frozen=True)
class Add(
    Clause, text="add {number} to {variable}", words="add {number} to {variable}", title="Add to a variable"
):
    number: float
    variable: str


@dataclass(frozen=True)
class Point(Clause, text="point with {joint}", words="let the pointer follow {joint}", title="Point"):
    joint: str


@dataclass(frozen=True)
class MoveBy(
    Clause,
    text="move by {x} {y}",
    words="move the pointer {x} pixels right and {y} down",
    title="Nudge the pointer",
):
    x: float
    y: float


@dataclass(frozen=True)
class MoveTo(
    Clause, text="move to {x} {y}", words="put the pointer at pixel {x}, {y}", title="Place the pointer"
):
    x: float
    y: float


KeyEvent = Tap | Hold | Press | Release

CONDITIONS: tuple[type[Clause], ...] = (
    *(Recognised, NotRecognised, Named, Posture, NotPosture, Place, Bend, Tilt, Azimuth, Variable),
    *(Within, Show, Note),
)
EVENTS: tuple[type[Clause], ...] = (
    *(Tap, Hold, Press, Release, Wait, Play, Send, Swap, Assign, Add, Point, MoveBy, MoveTo, Show, Note),
)


def parse_condition(text: object) -> Clause:
    return _parse(text, CONDITIONS, "a condition", "'punch_left' or 'hand_right > 0.1 above head'")


def parse_event(text: object) -> Clause:
    return _parse(text, EVENTS, "an event", "'tap Z', 'hold Left' or 'wait 0.05'")


def _parse(text: object, kinds: tuple[type[Clause], ...], noun: str, examples: str) -> Clause:
    if isinstance(text, kinds):
        return text
    if not isinstance(text, str) or len(text) > MAX_CHARACTERS:
        raise ValueError(f"{noun} is a text of up to {MAX_CHARACTERS} characters, such as {examples}.")
    # A kind that begins with a blank could take another's first word for it, so those come last.
    for kind in sorted(kinds, key=lambda kind: kind.spelling.startswith("{")):
        if clause := kind.parse(" ".join(text.split())):
            return clause
    raise ValueError(f"{text[:60]!r} is not {noun}. Write one such as {examples}.")
