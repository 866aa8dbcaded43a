"""The recorded Kinect clips, their labels, and the split of their people."""

import csv
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from evenhand.body import Joint, Points, Sample, Skeleton

SHARED = Path(__file__).resolve().parents[3] / "shared"


class Label(NamedTuple):
    kind: str  # punch, kick, crouch, jump, guard, or strike for a back fist or an elbow
    side: str | None
    start: float  # seconds
    peak: float  # NaN for a `strike`
    end: float
    activity: str = ""  # the data set's own name for it


@dataclass(frozen=True)
class Clip:
    name: str
    activity: str  # the data set's own name for the motion
    labels: tuple[Label, ...]
    complete: bool  # Every punch, kick, crouch and jump in it is labelled.
    lookalike: bool  # It has no labels, but resembles a move, as throwing does.
    times: Points  # (frames,)
    points: Points  # (frames, 20, 3)
    has_depth: bool = True
    legs_seen: bool = True
    turns: Points | None = None  # (frames,): each skeleton's `turn`
    person: str = ""
    child: bool = False

    @property
    def minutes(self) -> float:
        return float(self.times[-1] - self.times[0]) / 60

    def samples(self) -> Iterator[Sample]:
        seen = np.array([self.legs_seen or joint < Joint.HIP_LEFT for joint in Joint])
        turns = np.zeros(len(self.times)) if self.turns is None else self.turns
        for t, points, turn in zip(self.times.tolist(), self.points, turns.tolist(), strict=True):
            yield Sample(t, Skeleton(t, points, seen, self.has_depth, turn))


def read_clips(folder: Path, *, held_out: bool) -> Iterator[Clip]:
    """Every third person of each source, in sorted order, is held out of training."""
    files = defaultdict(list)
    with (folder / "index.csv").open(encoding="utf-8", newline="") as index:
        for row in csv.DictReader(index):
            files[row["file"]].append(row)
    left_out = _every_third(rows[0] for rows in files.values())
    for name, rows in files.items():
        first = rows[0]
        if (first["subject"] in left_out) == held_out:
            table = np.loadtxt(folder / name, delimiter=",", skiprows=1)
            yield Clip(
                name=name,
                activity=first["source_label"],
                labels=tuple(_label(row) for row in rows if row["label"] != "other"),
                complete=first["all_events_listed"] == "yes",
                lookalike=first["lookalike"] == "yes",
                times=table[:, 0],
                points=table[:, 1:].reshape(-1, len(Joint), 3),
                person=first["subject"],
                child=first["age_group"] == "child",
            )


def _every_third(rows: Iterable[dict[str, str]]) -> set[str]:
    people = defaultdict(set)
    for row in rows:
        people[row["source"]].add(row["subject"])
    return {person for source in people.values() for person in sorted(source)[2::3]}


def _label(row: dict[str, str]) -> Label:
    start, peak, end = (float(row[column] or "nan") for column in ("start", "peak", "end"))
    return Label(row["label"], row["side"] or None, start, peak, end, row["source_label"])
