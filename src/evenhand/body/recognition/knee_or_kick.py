"""Telling a knee strike from a kick.

The leg's network fires as the knee rises, and takes any quick rise for a kick. So the full set waits, and
sees whether the foot goes out.
"""

import math

from evenhand.body.measures import Limb, Measures
from evenhand.body.motions import SIDES, Motion

# In leg lengths.
_FOOT_OUT = 0.15  # beyond the knee
_SHIN_HANGS = 0.38  # Toward a lens, a foot that goes out is only seen to rise toward the knee's height.
_HIGH_KNEE, _RISING = 0, 0.02
_AT_THE_TOP = 0.12  # seconds


class KneeOrKick:
    def __init__(self) -> None:
        self._begun: Motion | None = None
        self._rose_at = self._top = -math.inf

    def update(self, body: Measures, begun: Motion | None) -> Motion | None:
        """Returns the strike to report now. `begun` is what the network has just detected."""
        if begun and begun.kind == "knee":
            return begun
        if begun:
            self._begun, self._top = begun, -math.inf
        waiting = self._begun
        if not (waiting and waiting.side):
            return None
        kind = self._kind(body.t, body.legs[SIDES.index(waiting.side)]) if body.legs else "kick"
        if kind is None:
            return None
        self._begun = None
        return Motion(kind, waiting.side)

    def _kind(self, t: float, leg: Limb) -> str | None:
        if leg.middle_height > self._top + _RISING:
            self._top, self._rose_at = leg.middle_height, t
        if leg.beyond > _FOOT_OUT or leg.middle_height - leg.end_height < _SHIN_HANGS:
            return "kick"
        if t - self._rose_at < _AT_THE_TOP:
            return None
        return "knee" if self._top > _HIGH_KNEE else "kick"
