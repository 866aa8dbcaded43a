"""The combinations that the coach calls in pad work."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from evenhand.body import OTHER_SIDE, SIDE_WORDS, SIDES, Motion
from evenhand.common import tr

# L and R are punches, and l and r are kicks. Records name a combination by these letters.
_STRIKES = {
    "L": Motion("punch", "left"),
    "R": Motion("punch", "right"),
    "l": Motion("kick", "left"),
    "r": Motion("kick", "right"),
}
_MIRROR = str.maketrans("LRlr", "RLrl")
# Each is also called in its mirror image. {side} is the side that begins. No punch follows a kick, because
# none is recognised until the foot is down.
_LEFT_FIRST = {
    "L": tr("{side} punch"),
    "LL": tr("double {side}"),
    "LR": tr("one-two, {side} first"),
    "LLL": tr("triple {side}"),
    "LLR": tr("double {side}, then {other}"),
    "LRL": tr("{side}, {other}, {side}"),
    "LRLR": tr("four punches, {side} first"),
    "LLRL": tr("double {side}, {other}, {side}"),
    "l": tr("{side} kick"),
    "lr": tr("{side} kick, {other} kick"),
    "Lr": tr("{side} punch, {other} kick"),
    "Ll": tr("{side} punch, {side} kick"),
    "LRl": tr("one-two, then {side} kick"),
    "LLr": tr("double {side}, then {other} kick"),
    "LLl": tr("double {side}, then {side} kick"),
    "LRLr": tr("{side}, {other}, {side}, then {other} kick"),
    "LLRl": tr("double {side}, {other}, then {side} kick"),
}
_BEATS_TO_KICK = 2  # from the strike before, to shift the weight
_BEATS_TO_LAND = 1  # more, after a kick


class Combination(NamedTuple):
    key: str
    title: str
    strikes: tuple[Motion, ...]
    beats: tuple[int, ...]  # on which they fall, from 0

    @property
    def has_kick(self) -> bool:
        return any(strike.limb == "leg" for strike in self.strikes)

    def period(self, breath_beats: int) -> int:
        """The beats from one repetition to the next. They are even, so that each begins on a strong beat."""
        beats = self.beats[-1] + _BEATS_TO_LAND * self.has_kick + breath_beats
        return beats + beats % 2


def _beats_between(first: Motion, second: Motion) -> int:
    return (_BEATS_TO_KICK if second.limb == "leg" else 1) + _BEATS_TO_LAND * (first.limb == "leg")


def _combination(left_first: str, side: str) -> Combination:
    key = left_first if side == "left" else left_first.translate(_MIRROR)
    title = _LEFT_FIRST[left_first].format(side=SIDE_WORDS[side], other=SIDE_WORDS[OTHER_SIDE[side]])
    strikes = tuple(_STRIKES[letter] for letter in key)
    beats = accumulate((_beats_between(*pair) for pair in pairwise(strikes)), initial=0)
    return Combination(key, title.capitalize(), strikes, tuple(beats))


COMBINATIONS = {each.key: each for each in (_combination(key, side) for key in _LEFT_FIRST for side in SIDES)}
