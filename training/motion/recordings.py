"""The Kinect clips and the studio capture as takes, split by person into training, validation and test."""

import csv
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Literal, NamedTuple

import numpy as np
from scipy.ndimage import gaussian_filter1d, median_filter, percentile_filter

from evenhand.body import ANKLES, ARMS, LEGS, Joint, Points, X, Y, Z, length
from evenhand.body.sources import RecordingFile, read_bvh
from training.geometry import FORWARD, UP, turned, unit
from training.motion.animator import LEG
from training.motion.clips import SHARED, Clip, read_clips
from training.motion.labelling import arm_strikes, timed_strike
from training.motion.take import RATE, Span, Take, resampled
from training.skeleton_networks.views import levelled

Split = Literal["training", "validation", "test"]

_PERFORMERS: dict[str, Split] = {
    **dict.fromkeys(("cmu_17", "cmu_29", "hdm05_mm"), "validation"),
    **dict.fromkeys(("cmu_02", "cmu_49", "cmu_86", "hdm05_tr"), "test"),
}
_JITTER_SECONDS = 0.04
_LEAST_FLIGHT = 0.025  # metres
_LEG_BONES = np.array([[0.43], [0.4], [0.14]])
# What a player could well mean as a strike, by the words in a recording's name.
_NEARLY_A_STRIKE = re.compile(
    "point|push|throw|stop|hammer|catch|tennis|swim|climb|shoot|golf|beat|punch", re.I
)
_BOXING = re.compile("boxing|jab|cross|hook|uppercut|extended [12]|oiduki|punches", re.I)
_MARTIAL_ART = re.compile(
    "empi|gedan|heian|syutou|form|extended 3|backfist|block|strike|victory|taunt|warm", re.I
)
_NAMED_KINDS = {"jab": "punch", "cross": "punch", "hook": "swing", "uppercut": "uppercut"}


class Recording(NamedTuple):
    person: str
    activity: str
    take: Take
    complete: bool = False  # Every punch, kick, crouch and jump in it is labelled by its makers.


@cache
def kinect_recordings(split: Split) -> list[Recording]:
    return [_from_kinect(clip) for clip in kinect_clips(split)]


def kinect_clips(split: Split) -> list[Clip]:
    """Of the people who are left out of training, every second one is kept for the test."""
    clips = list(read_clips(SHARED / "motion", held_out=split != "training"))
    people = sorted({clip.person for clip in clips})
    chosen = people if split == "training" else people[split == "test" :: 2]
    return [clip for clip in clips if clip.person in chosen and clip.minutes > 1 / 60]


@cache
def studio_recordings(split: Split) -> list[Recording]:
    folder, recordings = SHARED / "motion" / "mocap", []
    with (folder / "takes.csv").open(encoding="utf-8", newline="") as index:
        for row in csv.DictReader(index):
            if _PERFORMERS.get(row["performer"], "training") == split:
                skeletons = [s.skeleton for s in read_bvh(RecordingFile(folder / row["file"])) if s.skeleton][
                    1:
                ]
                points = resampled(
                    np.array([s.t for s in skeletons]), np.array([s.points for s in skeletons])
                )
                take = Take(_on_floor(points))
                spans = tuple(_studio_spans(take, row["what happens"]))
                recordings.append(
                    Recording(row["performer"], row["what happens"], replace(take, spans=spans))
                )
    return recordings


def facing_ahead(take: Take) -> Take:
    """Turned so that its punches, or else its hips, face the sensor."""
    points = take.points
    ahead = 0.3 * unit(np.cross(UP, points[:, Joint.HIP_RIGHT] - points[:, Joint.HIP_LEFT]).mean(axis=0))
    for span in take.spans:
        if span.kind == "punch" and span.side and span.sure:
            shoulder, _, wrist, _ = points[min(round(span.peak * RATE), len(points) - 1), ARMS[span.side]]
            ahead += wrist - shoulder
    turn = turned(*np.array([np.degrees(np.arctan2(-ahead[X], -ahead[Z])), 0, 0]))
    return replace(take, points=points @ turn)


def _from_kinect(clip: Clip) -> Recording:
    steady = median_filter(levelled(clip.points), size=(3, 1, 1), mode="nearest")
    points = gaussian_filter1d(resampled(clip.times, steady), _JITTER_SECONDS * RATE, axis=0, mode="nearest")
    # A Kinect hardly finds hands and feet, so they mostly follow their limbs.
    for limb in ARMS.values():
        _, elbow, wrist, hand = points[:, limb].swapaxes(0, 1)
        hand[:] = wrist + 0.08 * unit(unit(wrist - elbow) + 0.5 * unit(hand - wrist))
    for limb in LEGS.values():
        _, knee, ankle, foot = points[:, limb].swapaxes(0, 1)
        foot[:] = ankle + 0.14 * unit(FORWARD + 0.5 * unit(ankle - knee) + 0.2 * unit(foot - ankle))
    take, first = Take(_grounded(points), child=clip.child), clip.times[0]
    spans = [
        timed_strike(take, Span(label.kind, label.side, *(t - first for t in label[2:5])))
        if label.kind != "strike"
        else Span("strike", None, label.start - first, label.start - first, label.end - first, sure=False)
        for label in clip.labels
    ]
    if _NEARLY_A_STRIKE.search(clip.activity) and not clip.complete:
        spans.append(Span("strike", None, 0, 0, take.seconds, sure=False))
    if not clip.complete:  # It may hold repetitions that are not labelled.
        spans += [Span(label.kind, label.side, 0, 0, take.seconds, sure=False) for label in clip.labels]
    return Recording(clip.person, clip.activity, replace(take, spans=tuple(spans)), clip.complete)


def _studio_spans(take: Take, activity: str) -> Iterator[Span]:
    if _MARTIAL_ART.search(activity):
        yield Span("strike", None, 0, 0, take.seconds, sure=False)
    elif _BOXING.search(activity):
        named = next((kind for word, kind in _NAMED_KINDS.items() if word in activity.lower()), None)
        for span in arm_strikes(take):
            if not named:
                yield span
            elif span.side and span.side in activity.lower():
                yield span._replace(kind=named)
    if re.search("sit|bend|pick up|lift box", activity, re.I):
        yield Span("crouch", None, 0, 0, take.seconds, sure=False)


def _grounded(points: Points) -> Points:
    """With legs of one fixed length, on the floor. A Kinect's legs shrink in a squat, and its floor tilts."""
    bones = [np.diff(points[:, leg], axis=1) for leg in LEGS.values()]
    points = _on_floor(points) * (LEG / np.median(length(bones[0][:, :2]).sum(axis=1)))
    hips, foot = points[:, Joint.HIP_CENTER, Y], points[:, ANKLES, Y].min(axis=1)
    rises = [
        height - percentile_filter(height, share, 3 * RATE, mode="nearest")
        for height, share in ((hips, 65), (foot, 35))
    ]
    flight = np.minimum(*rises)
    flight *= np.clip(flight / _LEAST_FLIGHT - 1, 0, 1)
    for leg, directions in zip(LEGS.values(), bones, strict=True):
        points[:, leg][:, 1:] = points[:, leg][:, :1] + np.cumsum(unit(directions) * _LEG_BONES, axis=1)
    correction = gaussian_filter1d(
        flight - points[:, ANKLES, Y].min(axis=1), 2 * _JITTER_SECONDS * RATE, mode="nearest"
    )
    return np.asarray(points + correction[:, None, None] * UP)


def _on_floor(points: Points) -> Points:
    return np.asarray(points - np.quantile(points[:, ANKLES, Y].min(axis=1), 0.3) * UP)
