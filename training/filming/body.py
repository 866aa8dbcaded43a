"""A body of random sex, age and build, posed from the positions of a recording's joints."""

from typing import NamedTuple

import numpy as np

from evenhand.body import ARMS, LEGS, SIDES, Joint, Points, Y, length
from training.filming.makehuman import base_mesh, shape
from training.geometry import FORWARD, UP, frame_of, least_rotation, rotated, turned, unit


class _Bone(NamedTuple):
    parent: str
    joint: str  # at which it begins
    skin: tuple[str, ...]  # MakeHuman's bones, whose weights it takes


def _side_bones(side: str) -> dict[str, _Bone]:
    word, letter = side.title(), side[0]
    hand = f"{word}Hand", f"{word}FingerBase", f"{word}HandFinger1", f"{letter.upper()}Thumb"
    return {
        f"{side} collar": _Bone("chest", f"{letter}-clavicle", (f"{word}Shoulder",)),
        f"{side} arm": _Bone(f"{side} collar", f"{letter}-shoulder", (f"{word}Arm",)),
        f"{side} forearm": _Bone(f"{side} arm", f"{letter}-elbow", (f"{word}ForeArm",)),
        f"{side} hand": _Bone(f"{side} forearm", f"{letter}-hand", hand),
        f"{side} knuckles": _Bone(f"{side} hand", f"{letter}-finger-3-1", ()),
        f"{side} thigh": _Bone("pelvis", f"{letter}-upper-leg", (f"{word}UpLeg",)),
        f"{side} shin": _Bone(f"{side} thigh", f"{letter}-knee", (f"{word}Leg",)),
        f"{side} foot": _Bone(f"{side} shin", f"{letter}-ankle", (f"{word}Foot", f"{word}ToeBase")),
        f"{side} toes": _Bone(f"{side} foot", f"{letter}-foot-1", ()),
    }


BONES = {
    "pelvis": _Bone("", "pelvis", ("Hips", "LHipJoint", "RHipJoint")),
    "waist": _Bone("pelvis", "spine-4", ("LowerBack",)),
    "ribs": _Bone("waist", "spine-2", ("Spine",)),
    "chest": _Bone("ribs", "spine-1", ("Spine1",)),
    "neck": _Bone("chest", "neck", ("Neck", "Neck1")),
    "head": _Bone("neck", "head", ("Head",)),
    **_side_bones("left"),
    **_side_bones("right"),
}
_ARM, _LEG = ("arm", "forearm", "hand", "knuckles"), ("thigh", "shin", "foot", "toes")
_SKELETON = [
    list(BONES).index(name)
    for name in (
        *("pelvis", "ribs", "neck", "head"),
        *(f"{side} {part}" for limb in (_ARM, _LEG) for side in SIDES for part in limb),
    )
]
_HIPS, _SHOULDERS = [Joint.HIP_LEFT, Joint.HIP_RIGHT], [Joint.SHOULDER_LEFT, Joint.SHOULDER_RIGHT]
_ANKLE_HEIGHT = 0.07  # metres


class Poses(NamedTuple):
    rotations: Points  # (frames, bones, 3, 3), from the rest pose
    places: Points  # (frames, bones, 3): where each bone begins

    @property
    def joints(self) -> Points:
        """(frames, 20, 3): the true skeleton, as a Kinect's joints."""
        return self.places[:, _SKELETON]


class Body:
    def __init__(self, rng: np.random.Generator, *, child: bool) -> None:
        self.vertices = _shaped(rng, child)
        cubes = (base_mesh().triangles[f"joint-{bone.joint}"] for bone in BONES.values())
        self.rest = {
            name: self.vertices[np.unique(cube)].mean(axis=0) for name, cube in zip(BONES, cubes, strict=True)
        }
        self._shrug = rng.uniform(0, 0.22)  # the share of the arm's turn that the collarbone follows
        self._gaze = rng.uniform(0, 0.9)  # how much the head keeps facing ahead while the chest turns
        self._nod = rng.uniform(-8, 20)  # degrees

    def pose(self, points: Points) -> Poses:
        """Each bone takes the direction of the recorded one. `points` has its lowest ankles at y = 0."""
        turns = self._trunk(points)
        for side in SIDES:
            arm, leg = (np.diff(points[:, limbs[side]], axis=1) for limbs in (ARMS, LEGS))
            hanging = rotated(turns["chest"], self._along(f"{side} arm", f"{side} forearm"))
            turns[f"{side} collar"] = least_rotation(hanging, arm[:, 0], self._shrug) @ turns["chest"]
            for parts, directions in ((_ARM, arm), (_LEG, leg)):
                names = [f"{side} {part}" for part in parts]
                for index, name in enumerate(names[:-1]):
                    above = turns[BONES[name].parent]
                    carried = rotated(above, self._along(name, names[index + 1]))
                    turns[name] = least_rotation(carried, directions[:, index]) @ above
                turns[names[-1]] = turns[names[-2]]
        legs = length(np.diff(points[:, LEGS["left"]][:, :3], axis=1)).sum(axis=1)
        own = length(self._along("left thigh", "left shin")) + length(self._along("left shin", "left foot"))
        places = {"pelvis": points[:, _HIPS].mean(axis=1) * own / np.median(legs) + _ANKLE_HEIGHT * UP}
        for name, bone in list(BONES.items())[1:]:
            places[name] = places[bone.parent] + rotated(turns[bone.parent], self._along(bone.parent, name))
        return Poses(*(np.stack([parts[name] for name in BONES], axis=1) for parts in (turns, places)))

    def _along(self, start: str, end: str) -> Points:
        return np.asarray(self.rest[end] - self.rest[start])

    def _trunk(self, points: Points) -> dict[str, Points]:
        hips, shoulders = points[:, _HIPS], points[:, _SHOULDERS]
        up = unit(shoulders.mean(axis=1) - hips.mean(axis=1))
        low, high = unit(hips[:, 1] - hips[:, 0]), unit(shoulders[:, 1] - shoulders[:, 0])
        rolled = up - high * (up * high).sum(axis=1, keepdims=True)
        ahead = unit(np.median(np.cross(UP, low), axis=0) + 0.6 * FORWARD)
        facing = high * (1 - self._gaze) + np.cross(ahead, UP) * self._gaze
        head = frame_of(facing + 0.1 * high, up + 0.5 * UP) @ turned(*np.array([0, self._nod, 0]))
        return {
            "pelvis": frame_of(low, up + 0.4 * UP),
            "waist": frame_of(2 * low + high, up),
            "ribs": frame_of(low + 2 * high, up),
            "chest": frame_of(high, rolled + up),
            "neck": frame_of(facing + high, up) @ turned(*np.array([0, self._nod, 0])),
            "head": head,
        }


def _shaped(rng: np.random.Generator, child: bool) -> Points:
    sex = rng.choice(["female", "male"])
    age = "child" if child else rng.choice(["young", "old"], p=(0.8, 0.2))
    vertices = base_mesh().vertices.copy()
    for ancestry, share in zip(("african", "asian", "caucasian"), rng.dirichlet([0.5] * 3), strict=True):
        vertices += share * shape(f"{ancestry}-{sex}-{age}")
    muscle, weight = rng.choice(["min", "average", "max"], 2)
    vertices += rng.random() * shape(f"universal-{sex}-{age}-{muscle}muscle-{weight}weight")
    stature = rng.uniform(1.15, 1.45) if child else rng.normal(1.77 if sex == "male" else 1.65, 0.06)
    skin = np.unique(base_mesh().triangles["body"])
    vertices *= stature / np.ptp(vertices[skin, Y])
    return np.asarray(vertices * (rng.uniform(0.95, 1.1), 1, rng.uniform(0.95, 1.15)))
