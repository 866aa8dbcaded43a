"""Measure the health assessment on jitter, and on recorded people: `./run benchmark assessment`."""

from collections import Counter

import numpy as np
from tables import header, row

from evenhand.health import UNHEALTHY_POSTURES, AnalysisOptions, report_of
from tests.support.jitter import ten_right_punches
from tests.support.recognition_conditions import CONDITIONS
from training.motion.clips import SHARED, read_clips

_ACTIVITIES = ("Wave", "Walk-in-place", "Run-in-place", "Punch", "Kick", "Duck", "Touch-your-toes", "lean-to")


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
