"""Finding moves in true joints, by their geometry and with hindsight. All such labels are model-labelled."""

from collections.abc import Iterator

import numpy as np
from scipy.ndimage import find_objects, label, percentile_filter
from scipy.signal import find_peaks

from evenhand.body import ANKLES, ARMS, LEGS, OTHER_SIDE, SIDES, Joint, Mask, Points, X, Y, Z, length
from training.geometry import UP, degrees_between, dot, unit
from training.motion.take import RATE, Span, Take

_SHOULDERS, _HIPS = [Joint.SHOULDER_LEFT, Joint.SHOULDER_RIGHT], [Joint.HIP_LEFT, Joint.HIP_RIGHT]
_ADULT_LEG = 0.83  # metres. The thresholds below are for such a person.
# Each pair is the least for a move that may be one, and for one that surely is.
_PUNCH_SPEED = 1.2, 1.8  # metres a second
_KICK_DEGREES, _KNEE_DEGREES = (30, 45), (52, 72)  # from hanging
_CROUCH_DEPTH, _JUMP_HEIGHT = (0.115, 0.17), (0.035, 0.08)  # metres
_SWEEP = 2.2  # metres a second across the line of the arm, at its furthest, for a hook or an uppercut
_LUNGE = 0.6  # metres by which one foot is ahead of the other
_GUARD_SECONDS, _CROUCH_SECONDS = 0.4, 0.3


def arm_strikes(take: Take) -> Iterator[Span]:
    """In a take of boxing: wherever a fist goes out quickly."""
    for side in SIDES:
        fist = take.points[:, ARMS[side]][:, 2] - take.points[:, _SHOULDERS].mean(axis=1)
        velocity, outward = np.gradient(fist, axis=0) * RATE, fist * (1, 0, 1)
        for peak in find_peaks(length(outward), prominence=0.09, wlen=RATE, distance=RATE // 4)[0]:
            speed = length(velocity[max(peak - RATE // 6, 0) : peak + 4]).max()
            across = dot(velocity[peak], np.cross(UP, unit(outward[peak]))) * (1 if side == "right" else -1)
            sweep, kind = max((_SWEEP, "punch"), (float(across), "swing"), (velocity[peak, Y], "uppercut"))
            sure = speed > _PUNCH_SPEED[1] and fist[peak, Y] > -0.3 and length(outward[peak]) > 0.4
            t = peak / RATE + 0.07 * (sweep > _SWEEP)
            if speed > _PUNCH_SPEED[0]:
                yield Span(kind, side, t - 0.22, t, t + 0.25, bool(sure))


def timed_strike(take: Take, span: Span) -> Span:
    """A recording's label begins long before its limb does. This one begins with the limb."""
    if span.kind not in ("punch", "kick") or not span.side:
        return span
    root, _, end, _ = take.points[:, (ARMS if span.kind == "punch" else LEGS)[span.side]].swapaxes(0, 1)
    peak = min(round(span.peak * RATE), len(end) - 1)
    first = max(peak - round(0.6 * RATE), 0)
    to_go = length((end - root)[first : peak + 1] - (end - root)[peak])
    start = first + np.flatnonzero(to_go >= 0.9 * to_go.max())[-1]
    return span._replace(start=start / RATE, sure=bool(to_go.max() > 0.18))


def geometric_spans(joints: Points) -> list[Span]:
    """Kicks, knee strikes, crouches, jumps and guards."""
    leg = np.median(length(np.diff(joints[:, LEGS["left"]][:, :3], axis=1)).sum(axis=1))
    adult = joints * (_ADULT_LEG / leg)
    return [*_leg_strikes(adult), *_crouches(adult), *_jumps(adult), *_guards(adult)]


def _runs(mask: Mask) -> list[slice]:
    return [run for (run,) in find_objects(label(mask)[0])]


def _span(kind: str, side: str | None, run: slice, peak: int, sure: bool) -> Span:
    return Span(kind, side, run.start / RATE, (run.start + peak) / RATE, run.stop / RATE, bool(sure))


def _leg_strikes(joints: Points) -> Iterator[Span]:
    for side in SIDES:
        hip, knee, ankle, _ = joints[:, LEGS[side]].swapaxes(0, 1)
        lifted = ankle[:, Y] - joints[:, LEGS[OTHER_SIDE[side]]][:, 2, Y]
        thigh, whole = degrees_between(knee - hip, -UP), degrees_between(ankle - hip, -UP)
        extended = np.where(length(ankle - hip) > 0.82 * _ADULT_LEG, np.minimum(whole, thigh + 15), 0)
        for run in _runs(lifted > 0.07):
            kick, knee_up = extended[run].max(), thigh[run].max()
            if kick > _KICK_DEGREES[0] and (kick > _KICK_DEGREES[1] or knee_up < _KNEE_DEGREES[1]):
                sure = kick > _KICK_DEGREES[1] and lifted[run].max() > 0.25
                yield _span("kick", side, run, int(np.argmax(extended[run] > 0.95 * kick)), sure)
            elif knee_up > _KNEE_DEGREES[0]:
                sure = knee_up > _KNEE_DEGREES[1] and lifted[run].max() > 0.3
                yield _span("knee", side, run, int(np.argmax(thigh[run] > 0.95 * knee_up)), sure)


def _sunk(joints: Points) -> Points:
    """Metres by which the hips are nearer to the lower foot than straight legs would put them."""
    return np.asarray(_ADULT_LEG - joints[:, _HIPS, Y].mean(axis=1) + joints[:, ANKLES, Y].min(axis=1))


def _crouches(joints: Points) -> Iterator[Span]:
    """A boxer's stance is low, so depth counts mostly from the person's own."""
    sunk = _sunk(joints)
    depth = sunk - np.clip(np.quantile(sunk, 0.2), 0, 0.09)
    head = joints[:, Joint.HEAD, Y]
    dropped = np.quantile(head, 0.9) - head
    ahead = unit(np.cross(UP, np.diff(joints[:, _HIPS], axis=1)[:, 0]))
    stride = np.abs(dot(np.diff(joints[:, ANKLES], axis=1)[:, 0], ahead))
    for run in _runs((depth > _CROUCH_DEPTH[0]) & (dropped > 0.06)):
        deep = depth[run] > _CROUCH_DEPTH[1]
        sure = deep.sum() > _CROUCH_SECONDS * RATE and stride[run].max() < _LUNGE
        yield _span("crouch", None, run, int(np.argmax(deep)), sure)


def _jumps(joints: Points) -> Iterator[Span]:
    foot, hips = joints[:, ANKLES, Y].min(axis=1), joints[:, _HIPS, Y].mean(axis=1)
    floor = percentile_filter(foot, 25, 3 * RATE, mode="nearest")
    height = np.minimum(foot - floor, hips - floor - 0.95 * _ADULT_LEG)
    for run in _runs(height > _JUMP_HEIGHT[0]):
        sure = height[run].max() > _JUMP_HEIGHT[1] and 0.12 < (run.stop - run.start) / RATE < 1
        yield _span("jump", None, run, int(height[run].argmax()), sure)


def _guards(joints: Points) -> Iterator[Span]:
    """Both fists rest by the chin or the face, above the elbows."""
    neck, head = joints[:, _SHOULDERS].mean(axis=1)[:, None], joints[:, [Joint.HEAD]]
    elbows, wrists = (joints[:, [arm.start + step for arm in ARMS.values()]] for step in (1, 2))
    height, speed = (wrists - neck)[..., Y], length(np.gradient(wrists - neck, axis=0)) * RATE
    away = length((wrists - head)[..., [X, Z]])
    near = (height > -0.19) & (height < 0.3) & (away < 0.42) & (wrists[..., Y] > elbows[..., Y] + 0.05)
    covers = (height > -0.07) & (height < 0.25) & (away < 0.33) & (wrists[..., Y] > elbows[..., Y] + 0.1)
    for run in _runs(near.all(axis=1)):
        if (speed[run].max(axis=1) < 0.6).sum() > _GUARD_SECONDS * RATE / 2:
            yield _span("guard", None, run, 0, sure=False)
    for run in _runs((covers & (speed < 0.9)).all(axis=1)):
        if run.stop - run.start > _GUARD_SECONDS * RATE:
            yield _span("guard", None, run, 0, sure=True)
