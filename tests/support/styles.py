"""How the opponent fought a round, measured from the round's record alone."""

from array import array
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from evenhand.engine import (
    FRAMES_PER_SECOND,
    Action,
    FighterState,
    Stance,
    arrays_of,
    begins_action,
    fighters_of,
    gap,
    is_in_block,
    moves_of,
)
from evenhand.play.fight import GameSettings, RoundRecord

_GROUND_KICKS = (Action.STAND_B, Action.STAND_FB, Action.CROUCH_B, Action.CROUCH_FB)
_KICKS = (*_GROUND_KICKS, Action.AIR_B, Action.AIR_DB, Action.AIR_FB, Action.AIR_UB)
_GUARDS = (Action.STAND_GUARD, Action.CROUCH_GUARD, Action.AIR_GUARD)
_BY_ATTACK = ("punches", "kicks", "fireballs", "airborne", "answers", "startup")
_ANSWER_FRAMES = FRAMES_PER_SECOND


class Style(NamedTuple):
    attacks_a_minute: float
    punches: float  # a share of the attacks, as are the next four. It includes throws.
    kicks: float
    fireballs: float
    airborne: float
    answers: float  # begun within a second of the start of a strike of the player's
    startup: float  # the attacks' mean, in frames
    steps_back_a_minute: float
    guarding: float  # a share of the time
    distance: float  # the mean, in pixels


def style_of(settings: GameSettings, record: RoundRecord) -> Style:
    moves, count = moves_of(settings.character), Counter[str]()
    before, struck_at = fighters_of(settings.new_fight()), -_ANSWER_FRAMES
    for frame, now in enumerate(_fighters_by_frame(settings, record)):
        player, opponent = now
        if begins_action(before[0], player) and moves[player.action].damage:
            struck_at = frame
        if begins_action(before[1], opponent):
            count["steps back"] += opponent.action == Action.BACK_STEP
            if (move := moves[opponent.action]).damage:
                kind = "fireballs" if move.shot_x else "kicks" if opponent.action in _KICKS else "punches"
                count.update(["attacks", kind])
                count["airborne"] += move.stance == Stance.AIR
                count["answers"] += frame - struck_at < _ANSWER_FRAMES
                count["startup"] += move.startup
        count["guarding"] += opponent.action in _GUARDS or is_in_block(opponent.action)
        count["distance"] += gap(player, opponent)
        count["frames"] += 1
        before = now
    minutes, attacks = count["frames"] / FRAMES_PER_SECOND / 60, max(count["attacks"], 1)
    return Style(
        attacks_a_minute=count["attacks"] / minutes,
        steps_back_a_minute=count["steps back"] / minutes,
        **{name: count[name] / attacks for name in _BY_ATTACK},
        **{name: count[name] / count["frames"] for name in ("guarding", "distance")},
    )


def _fighters_by_frame(
    settings: GameSettings, record: RoundRecord
) -> Iterator[tuple[FighterState, FighterState]]:
    fight, inputs = settings.new_fight(), array("b", record.inputs)
    for pair in zip(inputs[::2], inputs[1::2], strict=True):
        arrays_of(fight).advance(pair, settings.by_keys)
        yield fighters_of(fight)
