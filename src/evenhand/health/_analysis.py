"""A recording's motions and balance."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from evenhand._errors import InputError
from evenhand.body._model_files import ModelFiles, Progress, find_models
from evenhand.body._motions import Event
from evenhand.body._skeleton import Sample
from evenhand.body._skeleton_file import read_skeletons
from evenhand.health._balance import balance
from evenhand.health._momentum import Moved
from evenhand.health._reading import BodyReader

_TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".gz")


@dataclass(frozen=True)
class Report:
    """Momentum is in metres, for `right_arm`, `left_arm`, `right_leg` and `left_leg`."""

    events: list[Event]
    momentum: dict[str, float]
    bal: float
    unfiltered_momentum: dict[str, float]  # with the sensor's jitter, as the publications measure it
    unfiltered_bal: float
    seconds: float  # from the first frame to the last
    frames: int
    frames_with_person: int


def analyze(path: str | os.PathLike[str]) -> Report:
    """Run a video or a skeleton file (`.csv`, `.csv.gz`) through the recogniser that live play uses."""
    return analyze_file(Path(path), find_models, lambda _: None)


def analyze_file(path: Path, models: Callable[[], ModelFiles], progress: Progress) -> Report:
    if not path.is_file():
        cause = "this is a folder" if path.is_dir() else "no such file"
        raise InputError(f"{path}: {cause}. Give a video, or a skeleton file (.csv or .csv.gz).")
    is_table = path.suffix.lower() in _TABLE_SUFFIXES
    report = _report(read_skeletons(path) if is_table else _video(path, models, progress))
    if report.frames_with_person:
        return report
    if is_table:
        raise InputError(
            f"{path}: nobody is in it; the shoulders are zero or blank in every row. Record again."
        )
    raise InputError(f"{path}: nobody was found in it. Film one person, well lit, from the head to the feet.")


def _video(path: Path, models: Callable[[], ModelFiles], progress: Progress) -> Iterator[Sample]:
    from evenhand.body._video import read_video  # OpenCV is slow to load, and a table does without it.

    return read_video(path, models, progress)


def _report(samples: Iterator[Sample]) -> Report:
    reader, events, moved = BodyReader(), [], Moved()
    first = last = 0.0
    frames = with_person = 0
    for sample in samples:
        reading = reader.read(sample)
        events += [Event(sample.t, motion.kind, motion.side) for motion in reading.motions.begun]
        moved = moved.plus(reading.moved)
        first, last = first if frames else sample.t, sample.t
        frames += 1
        with_person += sample.skeleton is not None
    return Report(
        events=events,
        momentum=moved.filtered._asdict(),
        bal=balance(*moved.filtered),
        unfiltered_momentum=moved.unfiltered._asdict(),
        unfiltered_bal=balance(*moved.unfiltered),
        seconds=last - first,
        frames=frames,
        frames_with_person=with_person,
    )
