"""Planning Today's session from where the player stands."""

from itertools import cycle, islice
from typing import Literal, NamedTuple

from evenhand.play import DailyPlan, Part
from evenhand.play.fight import PAD_LEVELS, PadPlan, can_do_pad_work, plan_pad_work
from evenhand.progression.ladder import rivals_in_turn
from evenhand.progression.standing import Standing

Minutes = Literal[5, 10, 20]


class _Outline(NamedTuple):
    exercise_seconds: int  # of the warm-up, and again of the cool-down
    pad_rounds: int
    fights: int
    fight_rounds: int
    fight_seconds: int


_OUTLINES: dict[Minutes, _Outline] = {
    5: _Outline(exercise_seconds=35, pad_rounds=1, fights=1, fight_rounds=2, fight_seconds=45),
    10: _Outline(exercise_seconds=60, pad_rounds=2, fights=1, fight_rounds=3, fight_seconds=60),
    20: _Outline(exercise_seconds=100, pad_rounds=4, fights=2, fight_rounds=3, fight_seconds=60),
}
_LONGEST_BREAK, _SHORTEST_BREAK = 25, 10  # seconds, at the lowest level and at the highest
_AROUND_A_ROUND = 5  # seconds of countdown and finish


def pad_plan_for(standing: Standing) -> PadPlan:
    return plan_pad_work(standing.level.number, standing.recent.measurement, standing.profile.aim)


def plan_session(standing: Standing, minutes: Minutes) -> DailyPlan:
    """A higher level has faster pad work, and more of it, since its breaks are shorter.

    A new player's lessons come on top of the time.
    """
    outline, profile = _OUTLINES[minutes], standing.profile
    hardness = PAD_LEVELS.index(standing.level.number) / (len(PAD_LEVELS) - 1)
    break_seconds = round(_LONGEST_BREAK - hardness * (_LONGEST_BREAK - _SHORTEST_BREAK))
    between = break_seconds + _AROUND_A_ROUND
    fighting = outline.fights * outline.fight_rounds * (outline.fight_seconds + between)
    pad_seconds = (60 * minutes - 2 * outline.exercise_seconds - fighting) // outline.pad_rounds - between
    pads = Part("pads", pad_seconds, outline.pad_rounds, pad_plan=pad_plan_for(standing))
    rivals = islice(cycle(rivals_in_turn(standing.ladder)), outline.fights)
    parts = (
        *([] if profile.instructed else [Part("lessons", 0)]),
        Part("warm_up", outline.exercise_seconds),
        *([pads] if can_do_pad_work(profile) else []),
        *(Part("fight", outline.fight_seconds, outline.fight_rounds, rival) for rival in rivals),
        Part("cool_down", outline.exercise_seconds),
    )
    return DailyPlan(minutes, parts, break_seconds)
