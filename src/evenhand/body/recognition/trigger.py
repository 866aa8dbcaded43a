"""Firing once for each strike, from how likely a network says that each limb is striking."""

import math
from typing import NamedTuple

import numpy as np

from evenhand.body.filters import blend
from evenhand.body.motions import BOTH_HANDS, SIDES, TWO_HANDED_PUNCH, Motion
from evenhand.body.skeleton import Points

_SMOOTHING = 0.025  # seconds, so that one stray picture of many does not fire
_LONGEST_KICK = 2.0  # seconds
_CLEAR = 0.9  # the share of the likelihood that leaves no doubt of a strike's kind


class Sensitivity(NamedTuple):
    fires: float  # the likelihood at which a strike has begun
    over: float  # and at which it has ended
    patience: float = 0  # the most seconds to wait until its kind is clear


class _Timing(NamedTuple):
    repeat: float  # the fewest seconds between two strikes of one limb
    alternate: float  # and between strikes of the two limbs


_TIMINGS = {"arm": _Timing(0.28, 0.12), "leg": _Timing(0.7, 0.35)}


class StrikeTrigger:
    """For both arms, or both legs."""

    def __init__(self, limb: str, kinds: tuple[str, ...], sensitivity: Sensitivity) -> None:
        self._timing, self._kinds, self._sensitivity = _TIMINGS[limb], kinds, sensitivity
        self._before = -math.inf
        self._likely = np.zeros((2, len(kinds)))
        self._out = [False, False]
        self._begun_at = [-math.inf, -math.inf]
        self._unnamed: int | None = None  # the side of a strike whose kind is not clear yet

    @property
    def striking(self) -> bool:
        return any(self._out)

    def update(self, t: float, likely: Points, raised: int | None = None) -> Motion | None:
        """The strike to report now, if there is one. `likely` is by side, and then by kind.

        `raised` is the index of a leg that is off the floor. Its kick lasts until it comes down.
        """
        self._likely += (likely - self._likely) * blend(t - self._before, _SMOOTHING)
        self._before = t
        # The kinds exclude each other, so doubt between two of them is no doubt that the limb strikes.
        levels, (fires, over, patience) = self._likely.sum(axis=1).tolist(), self._sensitivity
        for side in (0, 1):
            lasts = _LONGEST_KICK if side == raised else self._timing.repeat
            self._out[side] &= levels[side] > over or t - self._begun_at[side] < lasts
        for side, other in ((0, 1), (1, 0)):
            leads = levels[side] > max(fires, 0 if self._out[other] else levels[other])
            rested = t - self._begun_at[other] >= self._timing.alternate
            if leads and rested and not self._out[side] and self._unnamed is None:
                self._out[side], self._begun_at[side], self._unnamed = True, t, side
        if (unnamed := self._unnamed) is None:
            return None
        clear = self._likely[unnamed].max() >= _CLEAR * levels[unnamed]
        overdue = t - self._begun_at[unnamed] >= patience or levels[unnamed] < fires
        return self._named(t, unnamed) if clear or overdue else None

    def _named(self, t: float, side: int) -> Motion:
        kind, self._unnamed = self._kinds[self._likely[side].argmax()], None
        if kind in BOTH_HANDS:
            self._out, self._begun_at = [True, True], [t, t]
        return TWO_HANDED_PUNCH if kind == TWO_HANDED_PUNCH.kind else Motion(kind, SIDES[side])
