"""The hand signals on recorded people: `./run benchmark hand_signals [--tuning]`.

Nobody in the recordings was told to hold a signal. So a raised hand or arm is frozen for two seconds where
the wrist is farthest from where it hangs.
"""

import argparse
from collections import Counter
from dataclasses import replace

import numpy as np
from tables import header, row

from evenhand.body import ARMS, Y
from evenhand.body.recognition import HandSignalDetector, Recogniser
from tests.support.recognition_conditions import CONDITIONS
from training.motion.clips import SHARED, Clip, read_clips

_MEANT = {"Raise-your-hand": "raised", "Raise-your-other-hand": "raised"}
_MEANT |= {"Raise-your-arm-to-one-side": "out", "Raise-your-arm-to-the-other-side": "out"}
_FROZEN_PICTURES, _RATE = 60, 30


def _signals(clip: Clip, raise_seconds: float) -> list[str]:
    recogniser, detector = Recogniser(), HandSignalDetector()
    given = (detector.update(recogniser.update(sample).body, raise_seconds) for sample in clip.samples())
    return [signal for signal in given if signal]


def _frozen(clip: Clip) -> Clip:
    """The clips open with both arms out, so the moment is the one at which the wrists differ most."""
    left, right = (clip.points[:, arm][:, 2, Y] for arm in ARMS.values())
    peak = int(np.argmax(np.abs(left - right)))
    order = [*range(peak), *[peak] * _FROZEN_PICTURES]
    return replace(clip, points=clip.points[order], times=np.arange(len(order)) / _RATE)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--tuning", action="store_true", help="use the people who are not held out")
    clips = list(read_clips(SHARED / "motion", held_out=not parser.parse_args().tuning))
    header("View", "Meant", "Clips", "Read as raised", "As out", "As nothing")
    pauses, random = {}, np.random.default_rng(0)
    for view in ("depth", "front"):
        for meant in ("raised", "out"):
            made = [_frozen(clip) for clip in clips if _MEANT.get(clip.activity) == meant]
            read = Counter(
                next(iter(_signals(CONDITIONS[view].apply(clip, random), 1)), None) for clip in made
            )
            row(view, meant, len(made), read["raised"], read["out"], read[None])
        fights = [CONDITIONS[view].apply(clip, random) for clip in clips if clip.labels]
        pauses[view] = (
            sum(_signals(clip, 2).count("raised") for clip in fights),
            sum(c.minutes for c in fights),
        )
    for view, (count, minutes) in pauses.items():
        print(f"{view}: {count} false pauses in {minutes:.0f} minutes of fighting moves")


if __name__ == "__main__":
    main()
