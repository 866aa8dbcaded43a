"""Measure the recogniser on held-out skeletons, with no pose model: `./run benchmark recognition`."""

import argparse
import statistics
import time
from pathlib import Path

import numpy as np
from tables import header, row

from tests.support.recognition_conditions import CONDITIONS
from tests.support.recognition_score import MOVES, Score, recognise
from training.motion.clips import SHARED, Clip, read_clips

_KINDS = (*MOVES, "guard", "lean")
_COLUMNS = (
    *("Condition", "Recall", "Precision", "Side"),
    *(kind.capitalize() for kind in _KINDS),
    *("False/min, plain", "False/min, lookalike", "False steps/min", "Lead, ms (punch, kick)", "ms/frame"),
)


def _milliseconds(leads: list[float]) -> str:
    return f"{1000 * statistics.median(leads):.0f}" if leads else "-"


def _measure(name: str, clips: list[Clip]) -> Score:
    score, rng = Score(), np.random.default_rng(0)
    seconds, frames = 0.0, 0
    for recorded in clips:
        clip = CONDITIONS[name].apply(recorded, rng)
        samples = list(clip.samples())
        began = time.perf_counter()
        events = recognise(samples, CONDITIONS[name].motions)
        seconds, frames = seconds + time.perf_counter() - began, frames + len(samples)
        score.add(clip, events)
    row(
        name,
        *(f"{share:.1%}" for share in (score.recall(*MOVES), score.precision, score.side)),
        *(f"{score.found[kind]}/{score.labelled[kind]}" for kind in _KINDS),
        *(f"{score.false_a_minute(group):.2f}" for group in ("plain", "lookalike", "steps")),
        ", ".join(_milliseconds(score.leads[kind]) for kind in ("punch", "kick")),
        f"{1000 * seconds / frames:.2f}",
    )
    return score


def _list_errors(name: str, score: Score) -> None:
    for title, labels in (("missed", score.missed), ("wrong side", score.wrong_side)):
        for clip, label in labels:
            print(f"{name}: {title}: {label.kind} at {label.peak:.2f} s in {clip}")
    for group, events in score.extra.items():
        for clip, event in events:
            print(f"{name}: false ({group}): {event.motion} at {event.t:.2f} s in {clip}")


def main() -> None:
    parts = list(CONDITIONS)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--only", nargs="+", choices=parts, default=parts, metavar="PART", help=" ".join(parts)
    )
    parser.add_argument("--errors", action="store_true", help="list every miss and false trigger")
    parser.add_argument("--training", action="store_true", help="score the training people, for tuning")
    parser.add_argument("--shared", type=Path, default=SHARED, help="the folder with motion/")
    options = parser.parse_args()
    if not (options.shared / "motion" / "index.csv").is_file():
        parser.error(
            f"{options.shared} has no motion/index.csv. Name the folder of recordings with --shared."
        )
    names = options.only
    clips = list(read_clips(options.shared / "motion", held_out=not options.training))
    people = "training" if options.training else "held-out"
    print(f"{len(clips)} clips of {people} people, {sum(clip.minutes for clip in clips):.0f} minutes")
    header(*_COLUMNS)
    scores = {name: _measure(name, clips) for name in names}
    print("\nMinutes:", ", ".join(f"{k} {v:.1f}" for k, v in sorted(scores[names[0]].minutes.items())))
    if options.errors:
        for name, score in scores.items():
            _list_errors(name, score)


if __name__ == "__main__":
    main()
