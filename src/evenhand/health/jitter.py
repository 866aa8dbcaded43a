"""How much a sensor's joints tremble, which sets how far one must go to count as moving."""

from collections import deque

import numpy as np

from evenhand.body import Points, blend, length

SMOOTHING_SECONDS, SETTLING_SECONDS = 0.05, 0.5

_NARROWEST, _WIDEST = 0.02, 0.08  # metres
_REMEMBERED, _RENEWED_EVERY = 96, 8  # frames
_PER_KINK = 1.3  # With white noise, this is about four standard deviations of the smoothed joint.
# Dead bands by which a joint has clearly moved, for arms and for legs. A hand's landmarks wander more.
_BANDS = np.array([2, 1])[:, None, None]


class DeadBand:
    """Places are (pair of limbs, side, joint, axis). Twins share a band, so neither side is favoured."""

    def __init__(self) -> None:
        self.metres: Points | float = _NARROWEST
        self._places: deque[Points] = deque(maxlen=3)
        self._kinks: deque[Points] = deque(maxlen=_REMEMBERED)
        self._frames = 0

    def update(self, places: Points) -> None:
        """Movement is smooth from frame to frame, and jitter is not. The calmer frames and twin decide."""
        self._places.append(places)
        if len(self._places) < 3:
            return
        first, middle, last = self._places
        self._kinks.append(length(first - 2 * middle + last))
        self._frames += 1
        if self._frames % _RENEWED_EVERY == 0:
            calm = np.sort(self._kinks, axis=0)[len(self._kinks) // 4].min(axis=1, keepdims=True)
            self.metres = np.clip(_PER_KINK * calm, _NARROWEST, _WIDEST)


class StillLimbs:
    """Holds back each limb's estimated movement until one of its joints has clearly gone somewhere."""

    def __init__(self) -> None:
        self._band = DeadBand()
        self._smooth: Points = np.zeros(0)
        self._anchors: Points = np.zeros(0)
        self._held: Points = np.zeros((2, 2))

    def update(self, places: Points, moved: Points, elapsed: float) -> Points:
        """`moved` is by pair and side. So is the result, which is the movement that now counts."""
        if not self._smooth.size:
            self._smooth, self._anchors = places.copy(), places.copy()
        self._band.update(places)
        self._smooth += (places - self._smooth) * blend(elapsed, SMOOTHING_SECONDS)
        moving = (length(self._smooth - self._anchors) > _BANDS * self._band.metres).any(axis=-1)
        settling = blend(elapsed, SETTLING_SECONDS)
        self._anchors += (self._smooth - self._anchors) * np.where(moving, 1, settling)[..., None, None]
        held = self._held * (1 - settling) + moved
        self._held = held * ~moving
        return np.asarray(held * moving)
