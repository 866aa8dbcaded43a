"""What Sensei considers doing, and what each choice is worth for the look of the fight."""

from collections import deque

import numpy as np

from evenhand.engine import (
    FRAMES_PER_SECOND,
    STAGE_WIDTH,
    Action,
    AttackKind,
    Fight,
    FighterState,
    Stance,
    fighters_of,
    gap,
    moves_of,
)
from evenhand.opponents.opponent import OPPONENT
from evenhand.opponents.search import candidates
from evenhand.opponents.sensei.player_model import PlayerModel

_LEAPS = (Action.FOR_JUMP, Action.BACK_JUMP)
_FOOTWORK = (Action.STAND, Action.STAND_GUARD, Action.FORWARD_WALK, Action.BACK_STEP, *_LEAPS)
# Standing still is not among these: a strike that is to land catches Sensei doing something.
_REPLIES = (
    Action.STAND_GUARD,
    Action.CROUCH_GUARD,
    Action.FORWARD_WALK,
    Action.DASH,
    Action.BACK_STEP,
    Action.BACK_JUMP,
)
_JABS = (Action.STAND_A, Action.CROUCH_A)  # always tried, since they leave it open for the least time
_CORNERED, _NEAR, _FAR = 25, 110, 200  # pixels
_TRIED = 9  # attacks, in one decision
_A_MINUTE, _FEWEST_A_MINUTE, _MOST_OWED = 22, 15, 5
_REMEMBERED = 12
_URGE, _PRESSURE = 0.4, 0.5  # for each attack that is owed, and at full pressure
_WHIM, _STALE, _LEAP = 0.02, 0.01, 0.02
# A rollout ends too soon to see all that is drawn, so these shares of a guard's and a step's gain are added.
_DRAWS_GUARD, _DRAWS_STEP = 0.35, 1.0


class Repertoire:
    def __init__(self, random: np.random.Generator, *, jumps: bool) -> None:
        """Without `jumps`, it has no attack that a player would jump over."""
        self._random = random
        self._barred = () if jumps else (AttackKind.LOW, AttackKind.THROW)
        self._recent: deque[Action] = deque(maxlen=_REMEMBERED)  # attacks and leaps
        self._owed = 1.0  # attacks

    def tick(self, pressure: float) -> None:
        rate = max(_A_MINUTE * 2**pressure, _FEWEST_A_MINUTE)
        self._owed = min(self._owed + rate / 60 / FRAMES_PER_SECOND, _MOST_OWED)

    def options(
        self, fight: Fight, player_model: PlayerModel, pressure: float, lag: float, *, replying: bool
    ) -> dict[Action, float]:
        player, me = fighters_of(fight)
        far, keen = gap(player, me) > _FAR, min(1 + pressure, 1)
        urge = _URGE * max(self._owed - 1, 0) ** 2 + _PRESSURE * pressure * (self._owed < 1)
        if me.stance == Stance.AIR:
            values = dict.fromkeys((Action.AIR, Action.AIR_GUARD), 0.0)
        else:
            values = dict.fromkeys([*(_REPLIES if replying else _FOOTWORK), *[Action.DASH] * far], 0.0)
            values[Action.BACK_STEP] += (
                keen * _DRAWS_STEP * player_model.prospects.step_gain * player_model.walks
            )
            # When an attack is overdue, but any hit would be one too many, it makes room to miss.
            values[Action.BACK_STEP] += max(urge, 0) / 2 * (gap(player, me) < _NEAR)
            if _room_behind(me) < _CORNERED:  # It would only tread against the wall.
                del values[Action.BACK_STEP], values[Action.BACK_JUMP]
        values |= dict.fromkeys(
            self._attacks(fight, far=far),
            urge + keen * (1 - 2 * lag) * _DRAWS_GUARD * player_model.prospects.guard_gain,
        )
        leaps = sum(map(self._recent.count, _LEAPS))
        if me.action in values:  # Between equals, it keeps to what it is doing.
            values[Action(me.action)] += _WHIM * replying
        for action, whim in zip(values, self._random.random(len(values)).tolist(), strict=True):
            values[action] += _WHIM * whim - _STALE * self._recent.count(action) ** 2
            values[action] -= _LEAP * (1 + leaps) * (action in _LEAPS)
        return values

    def _attacks(self, fight: Fight, *, far: bool) -> list[Action]:
        """A few of those that suit, and none that has made up a third of the latest."""
        moves = moves_of(fight.characters[OPPONENT])
        attacks = [
            action
            for action in candidates(fight, OPPONENT)
            if moves[action].damage
            and moves[action].kind not in self._barred
            and (moves[action].shot_x or not far)
            and (far or not moves[action].shot_y)  # It would fly over the player's head.
            and self._recent.count(action) < _REMEMBERED / 3
        ]
        self._random.shuffle(attacks)
        return sorted(attacks, key=lambda action: action not in _JABS)[:_TRIED]

    def chose(self, action: Action, *, attack: bool) -> None:
        if attack or action in _LEAPS:
            self._recent.append(action)
        self._owed = max(self._owed - attack, -1)


def _room_behind(me: FighterState) -> int:
    return me.x + me.shape_left if me.front else STAGE_WIDTH - me.x - me.shape_right
