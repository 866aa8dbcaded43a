"""Choosing the next combination, so that each limb gets its share of the calls."""

import math
import random
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from evenhand.body import MOTIONS, STRIKES
from evenhand.engine import FRAMES_PER_SECOND
from evenhand.play.fight.combinations import COMBINATIONS, Combination
from evenhand.play.fight.pad_planning import can_punch
from evenhand.play.fight.pad_work import Call, PadPlan
from evenhand.player import Profile

LEAD_IN_FRAMES = 2 * FRAMES_PER_SECOND  # at least, from a combination's name to its first call
_BAR_BEATS = 4
_FEWEST_REPEATS, _MOST_REPEATS = 3, 5
# Costs, in squared calls off the shares: of a combination for each time that it has been called already,
# and the most that chance adds.
_USED_COST, _CHANCE_COST = 2, 3
_KICK_WEIGHT = 0.5  # The kicks' share of the calls matters less than the sides' shares do.


class _Set(NamedTuple):
    """A combination, repeated."""

    combination: Combination
    repeats: int


class PadCaller:
    """It lasts for a game, so that one round makes up for what another left uneven."""

    def __init__(self, plan: PadPlan, profile: Profile, seed: int) -> None:
        self.plan, self._random = plan, random.Random(seed)
        self._allowed = frozenset(filter(profile.allows, STRIKES))
        self._has_kicks = plan.demands.kick_share > 0 or not can_punch(profile)
        self._called = Counter[str]()  # by motion
        self._used = Counter[str]()  # by combination
        self._latest: Combination | None = None

    def next_calls(self, frame: int, last_frame: int, *, legs_in_view: bool) -> list[Call]:
        """The calls of a set that is announced now, or none if no set fits before `last_frame`."""
        beat = self.plan.beat_frames
        first = _BAR_BEATS * math.ceil((frame + LEAD_IN_FRAMES) / (_BAR_BEATS * beat))
        sets = self._sets(self._combinations(legs_in_view=legs_in_view), last_frame // beat - first)
        if not sets:
            return []
        combination, repeats = min(sets, key=self._cost)
        period = combination.period(self.plan.demands.breath_beats)
        calls = [
            Call((first + repeat * period + at) * beat, strike.name, None, None, combination.key, frame)
            for repeat in range(repeats)
            for at, strike in zip(combination.beats, combination.strikes, strict=True)
        ]
        self._called.update(call.motion for call in calls)
        self._used[combination.key] += 1
        self._latest = combination
        return calls

    def withdraw(self, calls: Iterable[Call]) -> None:
        self._called.subtract(call.motion for call in calls)

    def _combinations(self, *, legs_in_view: bool) -> list[Combination]:
        """A player who can make none of the level's own gets shorter ones."""
        demands = self.plan.demands
        may_kick = legs_in_view and self._has_kicks
        possible = [
            each
            for each in COMBINATIONS.values()
            if self._allowed.issuperset(each.strikes)
            and len(each.strikes) <= demands.most_strikes
            and (may_kick or not each.has_kick)
        ]
        long_enough = [each for each in possible if len(each.strikes) >= demands.fewest_strikes]
        choice = long_enough if len(long_enough) > 1 else possible
        # With single strikes, a change every time would share the calls evenly, whatever the plan.
        return [each for each in choice if each != self._latest or len(choice) <= len(STRIKES)]

    def _sets(self, combinations: list[Combination], beats_left: int) -> list[_Set]:
        """Those that fit. A set is cut short only by the end of the round."""
        sets = []
        for each in combinations:
            fit = (beats_left - each.beats[-1]) // each.period(self.plan.demands.breath_beats) + 1
            repeats = range(max(min(fit, _FEWEST_REPEATS), 1), min(fit, _MOST_REPEATS) + 1)
            sets += [_Set(each, count) for count in repeats]
        return sets

    def _cost(self, candidate: _Set) -> float:
        combination, repeats = candidate
        called = self._called + Counter(strike.name for strike in repeats * combination.strikes)
        kicks = sum(count for name, count in called.items() if MOTIONS[name].limb == "leg")
        off_kicks = kicks - self.plan.demands.kick_share * called.total()
        used = self._used[combination.key]
        return (
            self._off_share(called, "punch", self.plan.left_arm_share) ** 2
            + self._off_share(called, "kick", self.plan.left_leg_share) ** 2
            + (_KICK_WEIGHT * off_kicks) ** 2
            + _USED_COST * used * (len(combination.strikes) > 1)
            + _CHANCE_COST * self._random.random()
        )

    def _off_share(self, called: Counter[str], kind: str, left_share: float) -> float:
        """In calls. With one limb of a pair at rest, the other has them all."""
        if sum(strike.kind == kind for strike in self._allowed) == 1:
            return 0
        left, right = called[f"{kind}_left"], called[f"{kind}_right"]
        return left - left_share * (left + right)
