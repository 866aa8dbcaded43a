"""What each network is to report in each frame of a clip.

Targets are (frames, side, kind): above 0 where a strike is to be reported, and below 0 where none is. The
size is the frame's weight, so a frame at 0 teaches nothing.
"""

import numpy as np

from evenhand.body import ARMS, LEGS, OTHER_SIDE, SIDES, STRIKE_KINDS, Points, X, Y, Z
from training.motion.clips import Clip, Label

# Shares of a punch's or kick's full travel. Between the two, a frame teaches nothing.
_UNDER_WAY, _THROWN = 0.4, {"punch": 0.75, "kick": 0.7}
# For the other strikes, a share of the time to the peak. A raised knee could still become a kick.
_DUE, _KNEE_DUE = 0.8, 1.05
_FRESH = {"arm": 0.25, "leg": 0.35}  # seconds for which a thrown strike is to be reported
# Lookalikes that a player could well mean as a strike, and that a webcam cannot tell from one.
_NEARLY = {
    "punch": ("point", "push", "throw", "stop", "hammer", "catch", "tennis", "swim", "climb", "shoot"),
    "uppercut": ("come-here", "golf"),
    "swing": ("swipe", "tennis", "horizontal", "side-boxing", "throw"),
    "knifehand": ("hammer", "throw", "serve", "swim", "draw"),
    "fireball": ("golf",),
    "two_handed_punch": ("shoot", "swim", "push-an"),
    "kick": ("lift-your-leg", "letter-k"),
    "knee": (),
}
_NEARLY_WEIGHT = {("arm", True): 0.1, ("arm", False): 0.02, ("leg", True): 0.02, ("leg", False): 0.01}
_LOOKALIKE_WEIGHT = 0.3
_MARCHING, _KNEE_STRIKE = 45, 55  # degrees of the thigh from hanging, as a Kinect has it


def knee_labels(clip: Clip, points: Points) -> tuple[Label, ...]:
    """Kinder-Gator's raised knees stand in for knee strikes, if they are high enough. Model-labelled."""
    if "knee-while-raising" not in clip.activity:
        return ()
    thighs = _thigh_angles(points)
    side = thighs.max(axis=0).argmax()
    thigh = thighs[:, side]
    if thigh.max() < _KNEE_STRIKE:
        return ()
    up, high = clip.times[thigh > 0.4 * thigh.max()], clip.times[thigh > 0.9 * thigh.max()]
    return (Label("knee", SIDES[side], min(up[0], high[0] - 0.1), high[0], up[-1]),)


def targets_of(clip: Clip, points: Points, limb: str, *, has_depth: bool) -> Points:
    """`points` are the clip's, levelled."""
    kinds, nearly = STRIKE_KINDS[limb], _NEARLY_WEIGHT[limb, has_depth]
    targets = np.full((len(clip.times), 2, len(kinds)), -_LOOKALIKE_WEIGHT if clip.lookalike else -1.0)
    for index, kind in enumerate(kinds):
        if any(word in clip.activity.lower() for word in _NEARLY[kind]):
            targets[..., index] = -nearly
    if limb == "leg" and clip.name != "puppet" and all(label.kind != "kick" for label in clip.labels):
        targets[..., kinds.index("knee")][_thigh_angles(points) > _MARCHING] = 0
    for label in clip.labels:
        if label.kind == "strike" and limb == "arm":
            targets[(clip.times >= label.start) & (clip.times <= label.end)] = -nearly
    for label in (*clip.labels, *knee_labels(clip, points)):
        if label.kind not in kinds:
            continue
        for side in [label.side] if label.side else SIDES:
            column = targets[:, SIDES.index(side), kinds.index(label.kind)]
            if label.kind not in _THROWN:
                _mark_by_time(column, clip.times, label, _FRESH[limb])
                continue
            if not clip.complete:
                column[:] = -nearly  # It may hold repetitions that are not labelled.
            _mark_by_travel(column, clip.times, _travel(points, limb, side), label, _FRESH[limb])
    return targets


def _thigh_angles(points: Points) -> Points:
    thighs = np.stack([points[:, leg.start + 1] - points[:, leg.start] for leg in LEGS.values()], axis=1)
    return np.asarray(np.degrees(np.arctan2(np.hypot(thighs[..., X], thighs[..., Z]), -thighs[..., Y])))


def _travel(points: Points, limb: str, side: str) -> Points:
    """Metres that grow as the limb goes out and up."""
    root, middle, end, _ = points[:, (ARMS if limb == "arm" else LEGS)[side]].swapaxes(0, 1)
    if limb == "arm":
        return np.asarray(np.hypot(*(end - root)[:, [X, Z]].T) + np.minimum((middle - root)[:, Y], 0))
    outward = np.maximum((end - root)[:, X] * (1 if side == "right" else -1), 0)
    reach = np.hypot(outward, np.maximum((root - end)[:, Z], 0))
    return np.asarray(reach + 0.6 * (end[:, Y] - points[:, LEGS[OTHER_SIDE[side]].start + 2, Y]))


def _mark_by_time(targets: Points, times: Points, label: Label, fresh: float) -> None:
    out = label.peak - label.start
    due = label.start + out * (_KNEE_DUE if label.kind == "knee" else _DUE)
    targets[(times > due - 0.25 * out) & (times < due + 2 * fresh)] = 0
    targets[(times >= due) & (times <= min(due + 0.7 * fresh, label.end))] = 1


def _mark_by_travel(targets: Points, times: Points, travel: Points, label: Label, fresh: float) -> None:
    during = np.flatnonzero((times >= label.start - 0.1) & (times <= label.end))
    near = during[np.abs(times[during] - label.peak) < 0.2]
    peak = near[travel[near].argmax()]
    least = travel[during[0] : peak + 1].min()
    if travel[peak] - least < 0.15:  # The sensor lost the limb, or the label names the wrong one.
        targets[during] = 0
        return
    progress = (travel[during] - least) / (travel[peak] - least)
    first = during[(progress < _UNDER_WAY) & (during <= peak)][-1] + 1
    thrown = during[(progress >= _THROWN[label.kind]) & (during >= first)]
    since = times[during] - times[thrown[0]]
    targets[during[(progress >= _UNDER_WAY) & (since < 2 * fresh)]] = 0
    targets[thrown[times[thrown] - times[thrown[0]] <= fresh]] = 1
