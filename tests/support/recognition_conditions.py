"""The views and rates at which recorded clips are scored."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from evenhand.body import MotionSet
from training.motion.clips import Clip
from training.skeleton_networks.views import Camera, as_webcam, at_rate


class Condition(NamedTuple):
    yaw: float | None = None  # of a webcam view, to either side in turn; None keeps the Kinect's depth
    rate: float | None = None  # pictures a second; None keeps the recording's
    uneven: float = 0
    legs_seen: bool = True
    motions: MotionSet = "basic"

    def apply(self, clip: Clip, rng: np.random.Generator) -> Clip:
        if self.rate:
            clip = at_rate(clip, self.rate, self.uneven, rng)
        if self.yaw is not None:
            clip = as_webcam(clip, Camera(self.yaw * rng.choice([-1, 1])), rng)
        if not self.legs_seen:
            kept = tuple(
                label._replace(kind="strike") if label.kind == "kick" else label for label in clip.labels
            )
            clip = replace(clip, labels=kept, legs_seen=False)
        return clip


CONDITIONS = {
    "depth": Condition(),
    "depth-15": Condition(rate=15),
    "depth-60": Condition(rate=60),
    "depth-uneven": Condition(rate=20, uneven=0.7),
    "front": Condition(yaw=0),
    "angled": Condition(yaw=35),
    "side": Condition(yaw=80),
    "front-no-legs": Condition(yaw=0, legs_seen=False),
    "front-5": Condition(yaw=0, rate=5),
    "front-15": Condition(yaw=0, rate=15),
    "front-60": Condition(yaw=0, rate=60),
    "front-uneven": Condition(yaw=0, rate=20, uneven=0.7),
    "depth-full": Condition(motions="full"),
    "front-full": Condition(yaw=0, motions="full"),
}
