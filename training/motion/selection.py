"""Choosing the movement for a film: by chance for training, and as rounds and clips for scoring."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from evenhand.body import Motion
from training.geometry import UP
from training.motion import animation
from training.motion.animator import LEG
from training.motion.impairment import with_impaired_arm
from training.motion.recordings import Recording, Split, facing_ahead, kinect_recordings, studio_recordings
from training.motion.shadow_boxing import shadow_box
from training.motion.take import Span, Take, joined

ROUND_SECONDS, _LONGEST_CLIP = 40, 14
_SECONDS = 10  # of a training film
_MOVES = {"punch": 0.33, "kick": 0.37, "crouch": 0.12, "jump": 0.1, "guard": 0.08}  # shares
_IMPAIRED_SHARE, _CHILD_SHARE = 0.2, 0.1
# Each series' sources, and their shares. The later ones have more of what the networks find hard.
SERIES = {
    "training": {
        "animated boxing": 0.25,
        "animated exercises": 0.11,
        "animated gestures": 0.13,
        "puppet": 0.08,
        "Kinect moves": 0.16,
        "Kinect, other": 0.1,
        "studio boxing": 0.08,
        "studio, other": 0.09,
    },
    "supplement": {
        "Kinect moves": 0.44,
        "Kinect, other": 0.12,
        "studio boxing": 0.08,
        "animated lookalikes": 0.2,
        "animated jabs": 0.16,
    },
    "sideways": {"animated jabs": 0.6, "animated walking": 0.4},
}


def training_take(series: str, rng: np.random.Generator) -> tuple[str, Take]:
    """With the name of its source."""
    shares = SERIES[series]
    source = str(rng.choice(list(shares), p=list(shares.values())))
    take = _SOURCES[source](rng)
    take = take.cut(0, min(take.seconds, _LONGEST_CLIP))
    if rng.random() < _IMPAIRED_SHARE * (0.3 if source.startswith("animated") else 1):
        take = with_impaired_arm(take, rng)
    take = replace(take, child=take.child or rng.random() < _CHILD_SHARE)
    return source, _either_way(take, rng)


def round_of(recordings: list[Recording], seconds: float, rng: np.random.Generator) -> Take:
    """Recorded moves one after another, from one-sided to even."""
    moves = [(each.take, span) for each in recordings for span in each.take.spans if span.sure]
    kinds = [span.kind for _, span in moves]
    weights = np.array([_MOVES[kind] / kinds.count(kind) for kind in kinds])
    left_share, parts = rng.random(), list[Take]()
    while sum(part.seconds + 0.5 for part in parts) < seconds:
        take, span = moves[rng.choice(len(moves), p=weights / weights.sum())]
        sure = replace(take, spans=tuple(other for other in take.spans if other.sure or other.start > 0))
        part = sure.cut(max(span.start - rng.uniform(0.3, 0.7), 0), min(span.end + 0.3, take.seconds))
        wanted = "left" if rng.random() < left_share else "right"
        parts.append(part.mirrored() if span.side not in (None, wanted) else part)
    return joined(parts)


def scored_round(split: Split, rng: np.random.Generator) -> Take:
    return round_of(kinect_recordings(split), ROUND_SECONDS, rng).cut(0, ROUND_SECONDS)


def scored_clip(split: Split, rng: np.random.Generator) -> tuple[Recording, Take]:
    """Of 2 to 14 s. Most are of moves, and the rest of other movement."""
    kinect, group = kinect_recordings(split), rng.random()
    if group < 0.45:
        recordings = [each for each in kinect if each.complete]
    elif group < 0.85:
        recordings = [each for each in kinect if bool(each.take.spans) == (group < 0.7) and not each.complete]
    else:
        recordings = studio_recordings(split)
    recordings = [each for each in recordings if each.take.seconds >= 2]
    recording = recordings[rng.integers(len(recordings))]
    take = _stretch(recording.take, rng.uniform(6, _LONGEST_CLIP), rng)
    return recording, _either_way(facing_ahead(take) if group >= 0.85 else take, rng)


def _either_way(take: Take, rng: np.random.Generator) -> Take:
    return take.mirrored() if rng.random() < 0.5 else take


def _stretch(take: Take, seconds: float, rng: np.random.Generator) -> Take:
    start = rng.uniform(0, max(take.seconds - seconds, 0))
    return take.cut(start, min(start + seconds, take.seconds))


def _sequence(recordings: list[Recording], rng: np.random.Generator, *, turns: bool) -> Take:
    weights, parts = np.sqrt([each.take.seconds for each in recordings]), list[Take]()
    while sum(part.seconds for part in parts) < _SECONDS - 2:
        take = _stretch(recordings[rng.choice(len(recordings), p=weights / weights.sum())].take, 6, rng)
        parts.append(_either_way(facing_ahead(take) if turns else take, rng).paced(rng.uniform(0.85, 1.2)))
    return joined(parts)


def _studio(rng: np.random.Generator, *, boxing: bool) -> Take:
    def boxes(recording: Recording) -> bool:
        return any(span.sure and Motion(span.kind).limb == "arm" for span in recording.take.spans)

    return _sequence(
        [each for each in studio_recordings("training") if boxes(each) == boxing], rng, turns=True
    )


def _puppet(rng: np.random.Generator) -> Take:
    clip = shadow_box(rng, _SECONDS)
    spans = [Span(*label[:5]) for label in clip.labels] + [Span("crouch", None, 0, 0, 1e3, sure=False)]
    return Take(clip.points + (LEG + 0.02) * UP, tuple(spans))


def _kinect_others(rng: np.random.Generator) -> Take:
    return _sequence([each for each in kinect_recordings("training") if not each.complete], rng, turns=False)


_SOURCES: dict[str, Callable[[np.random.Generator], Take]] = {
    "animated boxing": lambda rng: animation.box(rng, _SECONDS),
    "animated exercises": lambda rng: animation.exercise(rng, _SECONDS),
    "animated gestures": lambda rng: animation.gesture(rng, _SECONDS),
    "animated lookalikes": lambda rng: animation.resemble_strikes(rng, _SECONDS),
    "animated jabs": lambda rng: animation.jab(rng, _SECONDS / 2),
    "animated walking": animation.walk,
    "puppet": _puppet,
    "Kinect moves": lambda rng: round_of(kinect_recordings("training"), _SECONDS, rng),
    "Kinect, other": _kinect_others,
    "studio boxing": lambda rng: _studio(rng, boxing=True),
    "studio, other": lambda rng: _studio(rng, boxing=False),
}
