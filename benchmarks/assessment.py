"""Measure the health assessment on jitter, and on recorded people: `./run benchmark assessment`."""

from collections import Counter
from collections.abc import Iterator

import numpy as np
from recognition import CONDITIONS
from tables import header, row

from evenhand.body import SIGN, Joint, Sample, Skeleton, bones
from evenhand.health import UNHEALTHY_POSTURES, AnalysisOptions, report_of
from training.motion.clips import SHARED, read_clips
from training.motion.puppet import Puppet

_RATE = 30
_ACTIVITIES = ("Wave", "Walk-in-place", "Run-in-place", "Punch", "Kick", "Duck", "Touch-your-toes", "lean-to")


def ten_right_punches(jitter: float, *, has_depth: bool) -> Iterator[Sample]:
    """A minute of a body that is otherwise still. `jitter` is in metres, on each axis of each joint."""
    rng = np.random.default_rng(0)
    figure = Puppet(rng)
    figure.move("trunk", np.zeros(3), 0, 0.01)
    for side in SIGN:
        figure.move(f"{side} arm", bones((0.2, -1, 0.2), (-0.15, 0.45, 1)), 0, 0.01)
        figure.move(f"{side} leg", bones((0.14, -1, 0), (0.14, -1, 0)), 0, 0.01)
    for figure.t in range(3, 60, 6):
        figure.visit("right arm", bones((-0.1, 0, 1), (-0.15, 0.1, 1)), 0.2, 0.1, 0.3)
    times = np.arange(60 * _RATE) / _RATE
    for t, points in zip(times.tolist(), figure.points(times), strict=True):
        shaken = (points + rng.normal(0, jitter, points.shape)) * (1, 1, has_depth)
        yield Sample(t, Skeleton(t, shaken, np.ones(len(Joint), bool), has_depth))


def _jitter() -> None:
    header("Jitter (mm)", "Bal, depth", "Bal, webcam", "Unfiltered, depth", "Unfiltered, webcam")
    for mm in (2, 5, 10, 20):
        both = [
            report_of(ten_right_punches(mm / 1000, has_depth=d), AnalysisOptions(), []) for d in (True, False)
        ]
        row(
            mm,
            *(f"{report.bal:.2f}" for report in both),
            *(f"{report.unfiltered_bal:.2f}" for report in both),
        )


def _people() -> None:
    clips, rng = list(read_clips(SHARED / "motion", held_out=True)), np.random.default_rng(0)
    header("Activity", "View", "Clips", "Median METs", "Clips with a posture warning")
    for activity in _ACTIVITIES:
        for view in ("depth", "front"):
            seen = [CONDITIONS[view].apply(clip, rng) for clip in clips if activity in clip.activity]
            healths = [report_of(clip.samples(), AnalysisOptions(), []).health for clip in seen]
            warned = Counter(name for h in healths for name in {*h.postures_held, *h.postures_repeated})
            listed = ", ".join(f"{count} {UNHEALTHY_POSTURES[name].title}" for name, count in warned.items())
            row(
                activity, view, len(seen), f"{np.median([h.met or 1 for h in healths]):.1f}", listed or "none"
            )


if __name__ == "__main__":
    _jitter()
    _people()
