"""What the networks are to report for each picture of a film.

A target of yes or no is 1 or 0, and not a number where the picture teaches nothing.
"""

from collections.abc import Iterable

import numpy as np

from evenhand.body import SIDES, STRIKE_KINDS, Joint, Mask, Points, Skeleton
from evenhand.health import MomentumMeter
from training.filming.cache import Filmed
from training.motion.labelling import geometric_spans
from training.motion.take import RATE, Span

_METER_RATE = 30  # skeletons a second, as a Kinect gives them
_UNDER_WAY, _DUE = 0.4, 0.66  # shares of the time to a strike's peak
_REPORTED = {"arm": 0.1, "leg": 0.16}  # seconds after the peak, for which it is still to be reported
_DIP_SECONDS = 0.7  # The knees bend for at most so long, before and after a jump.


def true_momentum(joints: Points) -> tuple[Points, Points]:
    """Times, and the running totals (time, pair, side) that a perfect depth sensor would give."""
    meter, seen, frames = MomentumMeter(), np.ones(len(Joint), bool), joints[:: RATE // _METER_RATE]
    times = np.arange(len(frames)) / _METER_RATE
    moved = [
        meter.update(Skeleton(t, points, seen, has_depth=True)).filtered
        for t, points in zip(times.tolist(), frames.astype(float), strict=True)
    ]
    return times, np.cumsum(moved, axis=0).reshape(-1, 2, 2)[..., ::-1]


def motion_targets(film: Filmed) -> dict[str, dict[str, Points]]:
    """For "arm" and "leg", by the output's name: (pictures, side)."""
    found, t = geometric_spans(film.joints.astype(float)), film.moments
    labelled = [span for span in film.spans if span.sure]
    spans = [*film.spans, *(span for span in found if not _is_labelled(span, labelled))]
    legs = _strikes(t, spans, "leg")
    for knee in _of(found, "knee") if "Kinect" in film.source else ():  # It often loses the shin of a kick.
        legs["kinds"][_within(t, knee.start, knee.end), SIDES.index(knee.side or "")] = np.nan
    postures = {
        "guard": _guard(t, film.spans, found, gestures="gestures" in film.source),
        "crouch": _crouch(
            t, film.spans, found, [span for span in spans if span.kind == "jump" and span.sure]
        ),
        "jump": _jump(t, _of(spans, "jump")),
    }
    guard, crouch, jump = (np.column_stack([target, target]) for target in postures.values())
    return {
        "arm": _strikes(t, spans, "arm") | {"guard": guard},
        "leg": legs | {"crouch": crouch, "jump": jump},
    }


def _is_labelled(span: Span, labelled: list[Span]) -> bool:
    """Or is part of a labelled crouch, as going down on one knee is."""
    kinds = STRIKE_KINDS["leg"] if span.side else ("jump",)
    same = [other for other in _of(labelled, *kinds) if other.side == span.side] + _of(labelled, "crouch")
    return span.kind in kinds and any(other.start < span.end and span.start < other.end for other in same)


def _of(spans: Iterable[Span], *kinds: str) -> list[Span]:
    return [span for span in spans if span.kind in kinds]


def _within(t: Points, start: float, end: float) -> Mask:
    return np.asarray((t >= start) & (t <= end))


def _sides(span: Span) -> int | slice:
    return SIDES.index(span.side) if span.side else slice(None)


def _strikes(t: Points, spans: list[Span], limb: str) -> dict[str, Points]:
    strike, kinds = np.zeros((len(t), 2)), np.full((len(t), 2), np.nan)
    own = _of(spans, *STRIKE_KINDS[limb], *["strike"] * (limb == "arm"))
    for span in own:
        out, sides = span.peak - span.start, _sides(span)
        fades = span.peak + 2.2 * _REPORTED[limb]
        doubt = (span.start + _UNDER_WAY * out, fades) if span.sure else (span.start, max(span.end, fades))
        strike[_within(t, *doubt), sides] = np.nan
    for span in (span for span in own if span.sure):
        sides = _sides(span)
        under_way, due = (
            _within(t, span.start + share * (span.peak - span.start), span.peak + _REPORTED[limb])
            for share in (_UNDER_WAY, _DUE)
        )
        strike[due, sides], kinds[under_way, sides] = 1, STRIKE_KINDS[limb].index(span.kind)
    return {"strike": strike, "kinds": kinds}


def _held(t: Points, labelled: list[Span], found: list[Span]) -> Points:
    """A recording's own label is sure only of its peak."""
    target = np.zeros(len(t))
    for span in (*labelled, *found):
        target[_within(t, span.start - 0.05, span.end + 0.05)] = np.nan
    for span in found:
        target[_within(t, span.peak + 0.05, span.end - 0.1) & span.sure] = 1
    for span in labelled:
        target[_within(t, span.peak, span.peak + 0.25) & span.sure] = 1
    return target


def _guard(t: Points, labelled: Iterable[Span], found: list[Span], *, gestures: bool) -> Points:
    guards = [span for span in _of(found, "guard") if span.sure or not gestures]
    return _held(t, _of(labelled, "guard"), guards)


def _crouch(t: Points, labelled: Iterable[Span], found: list[Span], jumps: list[Span]) -> Points:
    target = _held(t, _of(labelled, "crouch"), _of(found, "crouch"))
    for span in _of(labelled, "crouch"):
        target[_within(t, span.start, span.end) & (not span.sure)] = np.nan
    for span in _of(found, "crouch"):
        beside_a_jump = any(span.start - 0.6 < jump.peak < span.end + 0.6 for jump in jumps)
        if beside_a_jump and span.end - span.start < _DIP_SECONDS:
            target[_within(t, span.start - 0.1, span.end + 0.1)] = 0
    for span in _of(labelled, "upright"):
        target[_within(t, span.start, span.end)] = 0
    return target


def _jump(t: Points, jumps: list[Span]) -> Points:
    target = np.zeros(len(t))
    for span in jumps:
        start, end = (span.peak - 0.35, span.peak + 0.3) if span.sure else (span.start - 0.1, span.end + 0.1)
        target[_within(t, max(start, span.start - 0.1), min(end, span.end + 0.1))] = np.nan
    for span in jumps:
        target[
            _within(t, span.peak - 0.6 * min(span.peak - span.start, 0.22), span.peak + 0.06) & span.sure
        ] = 1
    return target
