"""How well a motion that is taught by three repetitions is found again. Run: ./run benchmark teaching"""

import argparse

import numpy as np
from tables import header, row

from tests.support.teaching_score import Score, score
from training.motion.clips import SHARED, read_clips
from training.skeleton_networks.views import Camera, as_webcam


def _row(view: str, kind: str, scores: list[Score]) -> None:
    rates = [rate for each in scores for rate in each.false_rates]
    repetitions, found = sum(each.repetitions for each in scores), sum(each.found for each in scores)
    row(
        *(view, kind, f"{len(rates)} + {sum(each.refused for each in scores)}"),
        f"{found}/{repetitions} ({found / repetitions:.1%})",
        sum(each.twice for each in scores),
        *(f"{np.mean(rates or [np.nan]):.2f}", sum(rate >= 1 for rate in rates)),
        f"{np.mean([rate for each in scores for rate in each.lookalike_rates] or [np.nan]):.1f}",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", choices=("held-out", "training"), default="held-out")
    clips = list(read_clips(SHARED / "motion", held_out=parser.parse_args().people == "held-out"))
    rng = np.random.default_rng(0)
    header(
        *("View", "Motion", "Taught + refused", "Others found", "Found twice"),
        *("False a minute", "Motions with 1 or more", "On lookalikes"),
    )
    for view, seen in (("Kinect", clips), ("Webcam", [as_webcam(clip, Camera(), rng) for clip in clips])):
        scores = score(seen, lookalikes=4)
        for kind, each in sorted(scores.items()):
            _row(view, kind, [each])
        _row(view, "all", list(scores.values()))


if __name__ == "__main__":
    main()
