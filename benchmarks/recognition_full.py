"""Measure the full set on recordings that resemble its motions: `./run benchmark recognition_full`.

Nobody in these recordings was playing, so each is only a stand-in.
"""

import numpy as np
from tables import header, row

from tests.support.recognition_conditions import CONDITIONS
from tests.support.recognition_score import recognise
from training.motion.clips import SHARED, Clip, read_clips
from training.skeleton_networks.targets import knee_labels
from training.skeleton_networks.views import levelled

_STAND_INS = {
    "knee": ("knee-while-raising",),
    "knifehand": ("hammer",),
    "swing": ("Swipe-across", "tennis-swing"),
    "two_handed_punch": ("G6 Shoot",),
}
_VIEWS = ("depth", "front", "angled")


def _resembles(clip: Clip, kind: str) -> bool:
    named = any(words in clip.activity for words in _STAND_INS[kind])
    return named and (kind != "knee" or bool(knee_labels(clip, levelled(clip.points))))


def _found(clips: list[Clip], kind: str, view: str) -> int:
    rng = np.random.default_rng(0)
    seen = (recognise(CONDITIONS[view].apply(clip, rng).samples(), "full") for clip in clips)
    return sum(any(event.motion == kind for event in events) for events in seen)


def main() -> None:
    held_out = list(read_clips(SHARED / "motion", held_out=True))
    header("Motion", "Stand-in", "Clips", *(f"Found, {view}" for view in _VIEWS))
    for kind, names in _STAND_INS.items():
        clips = [clip for clip in held_out if _resembles(clip, kind)]
        row(kind, ", ".join(names), len(clips), *(_found(clips, kind, view) for view in _VIEWS))


if __name__ == "__main__":
    main()
