"""Planning pad work for a player: how many of the calls go to each side."""

from evenhand.body import STRIKES
from evenhand.health import CLEAR_LEAD, Aim, Measurement
from evenhand.play.fight.pad_work import PadPlan
from evenhand.player import Profile

# What the odds of a call for a lagging limb are multiplied by. From an even target they give 62% and 70%.
_LEAST_WEIGHT, _MOST_WEIGHT = 62 / 38, 70 / 30


def can_do_pad_work(profile: Profile) -> bool:
    return any(map(profile.allows, STRIKES))


def can_punch(profile: Profile) -> bool:
    return any(profile.allows(strike) for strike in STRIKES if strike.limb == "arm")


def plan_pad_work(level: int, measurement: Measurement, aim: Aim) -> PadPlan:
    """`measurement` is of the player's recent fights, and may be empty."""
    return PadPlan(level, _left_share("arm", measurement, aim), _left_share("leg", measurement, aim))


def _left_share(pair: str, measurement: Measurement, aim: Aim) -> float:
    target, against_target = aim.left_percent / 100, measurement.against(aim)
    lagging = against_target.weaker_side(pair)
    less, more = sorted(against_target.momentum.of_pair(pair))
    if lagging is None or more - less <= CLEAR_LEAD:
        return target
    weight = min(max(more / less, _LEAST_WEIGHT), _MOST_WEIGHT) if less else _MOST_WEIGHT
    odds = target / (1 - target) * (weight if lagging == "left" else 1 / weight)
    return round(odds / (1 + odds), 2)
