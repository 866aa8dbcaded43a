"""List the labels whose side the recording contradicts: `./run benchmark recognition_labels`."""

from itertools import chain

import numpy as np
from tables import header, row

from evenhand.body import ARMS, LEGS, OTHER_SIDE
from training.motion.clips import SHARED, Clip, Label, read_clips

_CLEARLY = 1.3  # times as far


def _range(clip: Clip, label: Label, side: str) -> float:
    """The metres across which the wrist or ankle moves, from its shoulder or hip."""
    during = clip.points[(clip.times >= label.start) & (clip.times <= label.end)]
    root, _, end, _ = during[:, (ARMS if label.kind == "punch" else LEGS)[side]].swapaxes(0, 1)
    return float(np.linalg.norm(np.ptp(end - root, axis=0)))


def main() -> None:
    header("Clip", "Label", "Peak (s)", "The named limb moves (m)", "Its twin (m)")
    for clip in chain(*(read_clips(SHARED / "motion", held_out=held_out) for held_out in (False, True))):
        for label in clip.labels:
            if label.kind in ("punch", "kick") and label.side:
                named, twin = (_range(clip, label, side) for side in (label.side, OTHER_SIDE[label.side]))
                if twin > _CLEARLY * named:
                    row(clip.name, f"{label.side} {label.kind}", label.peak, f"{named:.2f}", f"{twin:.2f}")


if __name__ == "__main__":
    main()
