"""Measure when strikes are recognised, and how soon one can follow another: `./run benchmark strike_timing`.

Pad work's beat and its judging rest on these figures.
"""

import argparse
import math
import tempfile
from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from pathlib import Path
from typing import NamedTuple, get_args

import numpy as np
from tables import header, row

from evenhand.body import ANKLES, OTHER_SIDE, Event, Motion, Y
from evenhand.body.sources import RecordingFile, read_recording
from tests.support.footage import Footage, footage_of
from tests.support.labelled_videos import real_videos
from tests.support.recognition_conditions import CONDITIONS
from tests.support.recognition_score import recognise
from training.motion.clips import SHARED, Clip, read_clips
from training.motion.recordings import Split, facing_ahead, studio_recordings

_VIEWS = {"depth": "with depth", "front": "flat", "front-15": "flat, 15 a second"}
_VIDEOS_WITH_PEAKS = ("punches_side", "jabs_diagonal", "side_leg_raises", "lunge_knee_raises")
_BEFORE_PEAK, _AFTER_PEAK = 0.6, 0.2  # seconds within which a strike counts as found
_GAPS = (0, 0.45, 0.7, 1.2)  # seconds from one punch's peak to the next
_FOOT_UP = 0.3  # metres above the other foot. No punch is recognised meanwhile.


class Strike(NamedTuple):
    limb: str
    side: str
    peak: float  # seconds: the time of full extension
    lead: float | None = None  # seconds by which it was recognised before that, or None if it never was


def _with_leads(labels: Iterable[tuple[str, str | None, float]], events: list[Event]) -> list[Strike]:
    """`labels` has each move's kind, side and peak. An event is matched with one strike at most."""
    strikes, unused = [], list(events)
    for kind, side, peak in sorted(labels, key=lambda label: label[2]):
        if side and (limb := Motion(kind).limb):
            near = [
                event
                for event in unused
                if (Motion(event.motion).limb, event.side) == (limb, side)
                and -_AFTER_PEAK <= peak - event.t <= _BEFORE_PEAK
            ]
            found = min(near, key=lambda event: abs(peak - event.t), default=None)
            unused = [event for event in unused if event is not found]
            strikes.append(Strike(limb, side, peak, peak - found.t if found else None))
    return strikes


def _events(clip: Clip, view: str) -> list[Event]:
    return recognise(CONDITIONS[view].apply(clip, np.random.default_rng(0)).samples())


def _kinect(clips: list[Clip], view: str) -> Iterator[list[Strike]]:
    for clip in clips:
        yield _with_leads(((each.kind, each.side, each.peak) for each in clip.labels), _events(clip, view))


def _boxers(view: str) -> Iterator[list[Strike]]:
    recordings = (each for split in get_args(Split) for each in studio_recordings(split))
    for take in (facing_ahead(each.take) for each in recordings if each.activity == "boxing"):
        clip = Clip("", "boxing", (), complete=False, lookalike=False, times=take.times, points=take.points)
        labels = ((each.kind, each.side, each.peak) for each in take.spans if each.sure)
        yield _with_leads(labels, _events(clip, view))


def _videos(every: int) -> Iterator[list[Strike]]:
    """Through the pose model, which is given one picture in `every`."""
    for name in _VIDEOS_WITH_PEAKS:
        video = real_videos()[name]
        pictures, rate = footage_of(video.path)
        with tempfile.TemporaryDirectory() as folder:
            path = Footage(pictures[::every], rate / every).saved(Path(folder, "video.avi"))
            events = recognise(read_recording(RecordingFile(path)))
        yield _with_leads(((each.kind, each.side, each.peak) for each in video.labels if each.sure), events)


def _milliseconds(seconds: list[float]) -> str:
    return ", ".join(f"{1000 * each:.0f}" for each in np.quantile(seconds, (0.1, 0.5, 0.9)))


def _print_leads(sources: dict[str, list[list[Strike]]]) -> None:
    header("Recordings", "Limb", "Found", "ms before full extension: p10, median, p90")
    for name, recordings in sources.items():
        for limb in ("arm", "leg"):
            strikes = [strike for strikes in recordings for strike in strikes if strike.limb == limb]
            if leads := [strike.lead for strike in strikes if strike.lead is not None]:
                row(name, limb, f"{len(leads)}/{len(strikes)}", _milliseconds(leads))


def _punches_after(strikes: list[Strike], *, same_arm: bool) -> Iterator[tuple[float, bool]]:
    """For each punch, the seconds since its own arm's last, or the other's, and whether it was found."""
    latest: dict[str, float] = {}
    for punch in (strike for strike in strikes if strike.limb == "arm"):
        earlier = latest.get(punch.side if same_arm else OTHER_SIDE[punch.side], -math.inf)
        yield punch.peak - earlier, punch.lead is not None
        latest[punch.side] = punch.peak


def _print_gaps(sources: dict[str, list[list[Strike]]]) -> None:
    bands = list(pairwise(_GAPS))
    header("Punches found", "After a punch of", *(f"{low} to {high} s" for low, high in bands))
    for (name, recordings), same_arm in product(sources.items(), (False, True)):
        punches = [each for strikes in recordings for each in _punches_after(strikes, same_arm=same_arm)]
        found = ([is_found for gap, is_found in punches if low <= gap < high] for low, high in bands)
        row(
            name,
            "The same arm" if same_arm else "The other arm",
            *(f"{sum(each)}/{len(each)}" for each in found),
        )


def _print_kicks(clips: list[Clip]) -> None:
    seconds = []
    for clip in clips:
        lift = np.abs(np.diff(clip.points[:, ANKLES, Y]))[:, 0]
        for kick in (label for label in clip.labels if label.kind == "kick"):
            seconds += (clip.times[(clip.times >= kick.peak) & (lift < _FOOT_UP)][:1] - kick.peak).tolist()
    header("Kicks", "ms from full extension until the foot is down: p10, median, p90")
    row(len(seconds), _milliseconds(seconds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.parse_args()
    if not (SHARED / "motion" / "index.csv").is_file():
        parser.error(f"The recordings are not in {SHARED}.")
    held_out = read_clips(SHARED / "motion", held_out=True)
    clips = [clip for clip in held_out if any(label.kind in ("punch", "kick") for label in clip.labels)]
    sources = {"Videos, 24 to 30 a second": list(_videos(1)), "Videos, 12 to 15 a second": list(_videos(2))}
    single = {f"Kinect, {words}": list(_kinect(clips, view)) for view, words in _VIEWS.items()}
    sources |= {f"Boxers, {words}": list(_boxers(view)) for view, words in _VIEWS.items()}
    _print_leads(sources | single)
    _print_gaps(sources)
    _print_kicks(clips)


if __name__ == "__main__":
    main()
