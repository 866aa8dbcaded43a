"""A stretch of movement with its labels, in the one form that every source is brought to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from scipy.interpolate import CubicSpline

from evenhand.body import MIRRORED_JOINTS, OTHER_SIDE, Joint, Points, X, Z

RATE = 60  # frames a second
_BLEND_SECONDS = 0.5


class Span(NamedTuple):
    """A move, or a stretch of which something else is known."""

    # A motion's kind; "strike" for an arm strike of no one kind; "upright" where a low body is no crouch
    kind: str
    side: str | None
    start: float  # seconds
    peak: float
    end: float
    sure: bool = True  # Otherwise it may or may not be that move, and counts for nothing either way.


@dataclass(frozen=True)
class Take:
    points: Points  # (frames, 20, 3), facing the sensor, with a standing ankle at y = 0
    spans: tuple[Span, ...] = ()
    child: bool = False

    @property
    def times(self) -> Points:
        return np.arange(len(self.points)) / RATE

    @property
    def seconds(self) -> float:
        return (len(self.points) - 1) / RATE

    def mirrored(self) -> "Take":
        spans = tuple(span._replace(side=OTHER_SIDE.get(span.side or "")) for span in self.spans)
        return replace(self, points=self.points[:, MIRRORED_JOINTS] * (-1, 1, 1), spans=spans)

    def cut(self, start: float, end: float) -> "Take":
        """A move that is cut through is no longer sure."""
        spans = tuple(
            _retimed(span, -start)._replace(sure=span.sure and (start <= span.start and span.peak <= end))
            if span.kind != "upright"
            else _retimed(span, -start)
            for span in self.spans
            if span.end > start and span.start < end
        )
        return replace(self, points=self.points[round(start * RATE) : round(end * RATE) + 1], spans=spans)

    def paced(self, pace: float) -> "Take":
        spans = tuple(_retimed(span, 0, 1 / pace) for span in self.spans)
        return replace(self, points=resampled(self.times / pace, self.points), spans=spans)


def resampled(times: Points, points: Points) -> Points:
    return np.asarray(CubicSpline(times, points)(np.arange(times[0], times[-1], 1 / RATE)))


def joined(takes: Sequence[Take]) -> Take:
    """One after another on one spot, with an even change of pose between them."""
    points, spans = _centred(takes[0].points), list(takes[0].spans)
    shares = np.linspace(0, 1, round(_BLEND_SECONDS * RATE))[:, None, None]
    for take in takes[1:]:
        following = _centred(take.points)
        between = points[-1] + (following[0] - points[-1]) * shares**2 * (3 - 2 * shares)
        begins = (len(points) + len(between)) / RATE
        spans += [_retimed(_within(span, take.seconds), begins) for span in take.spans]
        points = np.concatenate([points, between, following])
    return Take(points, tuple(spans), takes[0].child)


def _centred(points: Points) -> Points:
    offset = np.zeros(3)
    offset[[X, Z]] = np.median(points[:, Joint.HIP_CENTER, [X, Z]], axis=0)
    return points - offset


def _within(span: Span, seconds: float) -> Span:
    return span._replace(start=max(span.start, -_BLEND_SECONDS), end=min(span.end, seconds + _BLEND_SECONDS))


def _retimed(span: Span, shift: float, stretch: float = 1) -> Span:
    start, peak, end = (t * stretch + shift for t in (span.start, span.peak, span.end))
    return span._replace(start=start, peak=peak, end=end)
