"""The real videos in ../shared/video, split by person, and the scoring of motions against their labels.

The labels are model-labelled. The test people are scored once a model is final, and never tuned on.
"""

import csv
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from evenhand.body import POSTURES, Event
from training.motion.clips import SHARED
from training.motion.take import Span

MOVES = ("punch", "kick", "crouch", "jump")
_TEST_PEOPLE = (
    "asl2",
    "dailyburn",
    "field1",
    "field3",
    "kth15",
    "ntu001",
    "ps7b",
    "redshirt",
    "soh",
    "teal",
    "whiteshirt",
)
_IN_THE_BASIC_SET = {"swing": "punch", "uppercut": "punch", "knee": "kick"}
_HELD = {motion.kind for motion in POSTURES}
_SLACK = 0.15  # seconds by which a label may be off


class Video(NamedTuple):
    path: Path
    labels: list[Span]
    is_test: bool = False

    @property
    def has_no_move(self) -> bool:
        return self.path.name.startswith("none_")


def _peaks(kind: str, side: str | None, *peaks: float, before: float = 0.3, after: float = 0) -> list[Span]:
    return [Span(kind, side, peak - before, peak, peak + after) for peak in peaks]


def _unsure(kind: str, side: str | None, start: float) -> Span:
    return Span(kind, side, start, start, start + 1e3, sure=False)


# The videos beside people/ are listed by their peaks. Guards are not, nor a move that the end cuts off.
_LISTED = {
    "punches_side": [
        *_peaks("punch", "left", 0.71, 2.63, 4.30, 4.92, 5.42, 6.01, 6.51, 7.05, 7.59, 8.13),
        *_peaks("punch", "right", 1.79, 3.38, 4.59, 5.17, 5.76, 6.26, 6.80, 7.34, 7.88),
        _unsure("punch", "right", 8.4),
    ],
    "jab_head_on": _peaks("punch", "left", 2.5, after=0.35),  # listed by its start, and held
    "jabs_diagonal": _peaks("punch", "left", 1.20, 3.30, 4.94, 6.57, 8.21),
    "side_leg_raises": [
        *_peaks("kick", "left", 0.71, 3.84, 6.63),
        *_peaks("kick", "right", 2.46, 5.26, 8.01),
        _unsure("kick", "left", 9.05),
    ],
    "jump_knee_tucks": _peaks("jump", None, 1.33, 3.29, 5.46, 7.72, 10.26, 12.39),
    "lunge_knee_raises": [
        *_peaks(
            "knee", "right", 0.83, 2.42, 3.88, 5.34, 6.80, 8.17, 9.59, 11.09, 12.47, 13.97, 15.39, after=0.1
        ),
        _unsure("knee", "right", 16.4),
    ],
    # A crouch fires on the way down, long before the lowest point of a slow squat.
    "squats_5fps": _peaks("crouch", None, 2.0, 6.6, 11.6, before=1.35, after=0.35),
    "two_hand_chops": [],
}


def real_videos() -> dict[str, Video]:
    """By their files' names, without the ending."""
    folder = SHARED / "video"
    videos = {
        name: Video(folder / f"{name}.mp4", [*spans, _unsure("guard", None, 0)])
        for name, spans in _LISTED.items()
    }
    for row in _rows(folder / "people" / "clips.csv"):
        videos[Path(row["file"]).stem] = Video(
            folder / "people" / row["file"], [], row["person"] in _TEST_PEOPLE
        )
    for row in _rows(folder / "people" / "labels.csv"):
        if row["motion"] != "none":
            start, end = float(row["start_s"]), float(row["end_s"])
            label = Span(row["motion"], row["side"] or None, start, end, end, row["sure"] == "yes")
            videos[Path(row["file"]).stem].labels.append(label)
    return videos


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@dataclass
class Matches:
    found: list[Span] = field(default_factory=list)
    missed: list[Span] = field(default_factory=list)
    false: list[Event] = field(default_factory=list)

    @property
    def recall(self) -> float:
        return len(self.found) / max(len(self.found) + len(self.missed), 1)

    @property
    def precision(self) -> float:
        return len(self.found) / max(len(self.found) + len(self.false), 1)


def match(labels: Sequence[Span], events: Iterable[Event], *, basic: bool = True) -> Matches:
    """A label is found by an event of its kind and side. A posture may fire again while its label lasts."""
    matches, unused = Matches(), list(events)

    def during(label: Span) -> list[Event]:
        kind = _IN_THE_BASIC_SET.get(label.kind, label.kind) if basic else label.kind
        near = (event for event in unused if label.start - _SLACK <= event.t <= label.end + _SLACK)
        return [event for event in near if (event.motion, event.side) == (kind, label.side)]

    for label in sorted(labels, key=lambda label: (not label.sure, label.start)):
        hits = during(label)
        if label.sure:
            (matches.found if hits else matches.missed).append(label)
        for event in hits if label.kind in _HELD or not label.sure else hits[:1]:
            unused.remove(event)
    matches.false = unused
    return matches


def pooled(parts: Iterable[Matches]) -> Matches:
    total = Matches()
    for part in parts:
        total.found += part.found
        total.missed += part.missed
        total.false += part.false
    return total


def kinds_of(spans: Iterable[Span]) -> Counter[str]:
    return Counter(span.kind for span in spans)
