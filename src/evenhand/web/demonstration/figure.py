"""The figure in the mirror's place, which makes the simulated player's motions in the instructor's poses."""

import math
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from evenhand.body import POSTURES, STEP_BACK, STEP_FORWARD, Joint, Motion, Points, blend, length
from evenhand.engine import FRAMES_PER_SECOND
from evenhand.play.coach import Demo, demo_frames
from evenhand.web.records import KeptSkeletonView

_LEANS = {STEP_FORWARD: Demo("lean", "right"), STEP_BACK: Demo("lean", "left")}
_STRIKE_FRAMES = 18  # for which a strike or a jump is held
_EASING = blend(1 / FRAMES_PER_SECOND, 0.06)
_TURN = 0.7  # radians toward the opponent. Seen from the front, a punch would hide behind its fist.
_PROJECTION = np.array([[math.cos(_TURN), 0], [0, 1], [-math.sin(_TURN), 0]])
_EVERY = 2  # frames from one skeleton to the next


def figure_views(motions: Sequence[Motion | None]) -> list[KeptSkeletonView]:
    """`motions` has what the body does on each frame."""
    return [
        {"frame": frame, "joints": (points @ _PROJECTION).round(3).tolist(), "seen": [True] * len(Joint)}
        for frame, points in enumerate(_eased_poses(motions))
        if frame % _EVERY == 0
    ]


def _eased_poses(motions: Sequence[Motion | None]) -> Iterator[Points]:
    points = target = _pose(None)
    held_until = 0
    for frame, motion in enumerate(motions):
        if motion and motion not in POSTURES:
            target, held_until = _pose(motion), frame + _STRIKE_FRAMES
        elif frame >= held_until:
            target = _pose(motion)
        points = points + _EASING * (target - points)
        yield points


@cache
def _pose(motion: Motion | None) -> Points:
    """The instructor at the height of the motion, or else ready to punch."""
    if motion is None:
        return np.asarray(demo_frames(Demo("punch"), seated=False)[0])
    frames = demo_frames(_LEANS.get(motion) or Demo(motion.kind, motion.side or "right"), seated=False)
    return np.asarray(frames[length(frames - frames[0]).sum(axis=1).argmax()])
