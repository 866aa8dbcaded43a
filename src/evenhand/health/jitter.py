"""Measuring a sensor's jitter, which sets how far a joint must move before the movement counts."""

from collections import deque

import numpy as np

from evenhand.body import Points, blend, length

SMOOTHING_SECONDS, SETTLING_SECONDS = 0.05, 0.5

_NARROWEST, _WIDEST = 0.02, 0.08  # metres
_WINDOW, _RENEWED_EVERY = 96, 8  # frames
_PER_ACCELERATION = 1.3  # With white noise, this is about four standard deviations of the smoothed joint.
# Dead bands by which a joint has clearly moved, for arms and for legs. A hand's landmarks wander more.
_BANDS = np.array([2, 1])[:, None, None]


class DeadBand:
    """Positions are (pair of limbs, side, joint, axis). Both sides share a band, so neither is favoured."""

    def __init__(self) -> None:
        self.metres: Points | float = _NARROWEST
        self._positions: deque[Points] = deque(maxlen=3)
        self._accelerations: deque[Points] = deque(maxlen=_WINDOW)
        self._frames = 0

    def update(self, places: Points) -> None:
        """Jitter shows in second differences. Their lower quartile, on the calmer side, sets the band."""
        self._positions.append(places)
        if len(self._positions) < 3:
            return
        first, middle, last = self._positions
        self._accelerations.append(length(first - 2 * middle + last))
        self._frames += 1
        if self._frames % _RENEWED_EVERY == 0:
            ordered = np.sort(self._accelerations, axis=0)
            quartile = ordered[len(ordered) // 4].min(axis=1, keepdims=True)
            self.metres = np.clip(_PER_ACCELERATION * quartile, _NARROWEST, _WIDEST)


class StillLimbFilter:
    """Withholds each limb's estimated movement until one of its joints has clearly moved."""

    def __init__(self) -> None:
        self._band = DeadBand()
        self._smooth: Points = np.zeros(0)
        self._anchors: Points = np.zeros(0)
        self._pending: Points = np.zeros((2, 2))

    def update(self, places: Points, moved: Points, elapsed: float) -> Points:
        """`moved` is by pair and side. So is the result, which is the movement that now counts."""
        if not self._smooth.size:
            self._smooth, self._anchors = places.copy(), places.copy()
        self._band.update(places)
        self._smooth += (places - self._smooth) * blend(elapsed, SMOOTHING_SECONDS)
        moving = (length(self._smooth - self._anchors) > _BANDS * self._band.metres).any(axis=-1)
        settling = blend(elapsed, SETTLING_SECONDS)
        self._anchors += (self._smooth - self._anchors) * np.where(moving, 1, settling)[..., None, None]
        pending = self._pending * (1 - settling) + moved
        self._pending = pending * ~moving
        return np.asarray(pending * moving)
