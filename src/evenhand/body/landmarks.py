"""From BlazePose's 33 landmarks to a Kinect's 20 joints."""

import math

import numpy as np

from evenhand.body.motions import SIDES
from evenhand.body.skeleton import ANKLES, LEGS, Joint, Mask, Points, X, Y, Z

_ARM_PARTS = ("shoulder", "elbow", "wrist", "pinky", "index", "thumb")
_LEG_PARTS = ("hip", "knee", "ankle", "heel", "foot index")
LANDMARKS = (
    "nose",
    *(f"{side} {part}" for side in SIDES for part in ("eye inner", "eye", "eye outer")),
    *("left ear", "right ear", "mouth left", "mouth right"),
    *(f"{side} {part}" for part in _ARM_PARTS + _LEG_PARTS for side in SIDES),
)
# Each joint is the mean of these BlazePose landmarks.
_SOURCES = {
    Joint.HIP_CENTER: (23, 24),
    Joint.SPINE: (11, 12, 23, 24),
    Joint.SHOULDER_CENTER: (11, 12),
    Joint.HEAD: (7, 8),
    Joint.SHOULDER_LEFT: (11,),
    Joint.ELBOW_LEFT: (13,),
    Joint.WRIST_LEFT: (15,),
    Joint.HAND_LEFT: (17, 19),
    Joint.SHOULDER_RIGHT: (12,),
    Joint.ELBOW_RIGHT: (14,),
    Joint.WRIST_RIGHT: (16,),
    Joint.HAND_RIGHT: (18, 20),
    Joint.HIP_LEFT: (23,),
    Joint.KNEE_LEFT: (25,),
    Joint.ANKLE_LEFT: (27,),
    Joint.FOOT_LEFT: (31,),
    Joint.HIP_RIGHT: (24,),
    Joint.KNEE_RIGHT: (26,),
    Joint.ANKLE_RIGHT: (28,),
    Joint.FOOT_RIGHT: (32,),
}
_MEANS = np.array(
    [np.isin(np.arange(len(LANDMARKS)), _SOURCES[joint]) / len(_SOURCES[joint]) for joint in Joint]
)
_VISIBLE = 0.5
_LEG_ROOM, _LOW_FOOT = 1.2, 0.5  # trunk lengths below the hips


def joints_of(landmarks: Points) -> Points:
    return np.asarray(_MEANS @ landmarks)


def seen_joints(in_picture: Points, visibility: Points) -> Mask:
    """Which joints to trust. The model places a limb behind the body well, but invents two unseen legs.

    `in_picture` has the joints as fractions of the picture, and `visibility` is the landmarks'.
    """
    seen = np.asarray(((in_picture >= 0) & (in_picture <= 1)).all(axis=1))
    visible = joints_of(visibility)
    either_shows = np.maximum(visible[LEGS["left"]], visible[LEGS["right"]]) > _VISIBLE
    either_shows[1:] &= _standing_foot_fits(in_picture)
    for leg in LEGS.values():
        seen[leg] &= either_shows
    return seen


def _standing_foot_fits(in_picture: Points) -> bool:
    """False if the feet are below the picture: when one swings into it, the model invents the other."""
    hips = in_picture[Joint.HIP_CENTER]
    trunk = math.dist(hips, in_picture[Joint.SHOULDER_CENTER])
    lower_foot = in_picture[ANKLES, Y].max()
    return bool(1 - hips[Y] > _LEG_ROOM * trunk or lower_foot - hips[Y] > _LOW_FOOT * trunk)


def turn_of(landmarks: Points) -> float:
    """A skeleton's `turn`. The model's depth is too poor for a limb, but good enough for the trunk."""
    joints = joints_of(landmarks)
    left, right = [Joint.SHOULDER_LEFT, Joint.HIP_LEFT], [Joint.SHOULDER_RIGHT, Joint.HIP_RIGHT]
    across = (joints[left] - joints[right]).sum(0)
    return math.degrees(math.atan2(across[Z], across[X]))
