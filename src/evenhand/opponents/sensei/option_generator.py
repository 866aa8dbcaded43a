"""The actions that Sensei considers, each with a starting value that keeps the fight lively and varied."""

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
from evenhand.opponents.manner import RECENT_ATTACKS, Manner
from evenhand.opponents.opponent import OPPONENT
from evenhand.opponents.search import candidates
from evenhand.opponents.sensei.player_model import PlayerModel

_JUMPS = (Action.FOR_JUMP, Action.BACK_JUMP)
_FOOTWORK = (Action.STAND, Action.STAND_GUARD, Action.FORWARD_WALK, Action.BACK_STEP, *_JUMPS)
# Standing still is not among these: a strike that is to land catches Sensei doing something.
_GUARDS, _WALKS = (Action.STAND_GUARD, Action.CROUCH_GUARD), (Action.FORWARD_WALK, Action.DASH)
_REPLIES = (*_GUARDS, *_WALKS, Action.BACK_STEP, Action.BACK_JUMP)
_JABS = (Action.STAND_A, Action.CROUCH_A)  # always tried, since they leave it open for the least time
_CORNERED, _NEAR, _FAR = 25, 110, 200  # pixels
_MAX_ATTACKS = 9  # attacks, in one decision
_FEWEST_A_MINUTE, _MAX_DUE = 15, 5
_COUNTER_FRAMES = 50  # An attack so soon after the player's strike answers it.
_IN_REACH, _STEP = 70, 30  # pixels: a gap that any punch crosses, and one too small to step for
_OVERDUE_BONUS, _PRESSURE_BONUS = 0.4, 0.5  # for each overdue attack, and at full pressure
_NOISE, _JUMP_COST = 0.02, 0.02
_REPEAT_COST = 0.16  # of an attack that it has repeated as often as its manner allows
# A rollout may end before the player guards or steps, so these shares of those gains are added.
_GUARD_SHARE, _STEP_SHARE = 0.35, 1.0


class OptionGenerator:
    def __init__(self, random: np.random.Generator, manner: Manner, *, jumps: bool) -> None:
        """Without `jumps`, it has no attack that a player would jump over."""
        self._random, self._manner = random, manner
        self._excluded = () if jumps else (AttackKind.LOW, AttackKind.THROW)
        self._recent: deque[Action] = deque(maxlen=RECENT_ATTACKS)  # attacks and jumps
        self._attacks_due = 1.0
        self.begin_round()

    def begin_round(self) -> None:
        self._counter_frames = 0  # that are left
        self._has_attacked = False  # in its latest decision

    def tick(self, pressure: float, *, struck: bool) -> None:
        self._counter_frames = _COUNTER_FRAMES if struck else max(self._counter_frames - 1, 0)
        usual = self._manner.attacks_a_minute
        rate = max(usual * 2**pressure, min(usual, _FEWEST_A_MINUTE))
        self._attacks_due = min(self._attacks_due + rate / 60 / FRAMES_PER_SECOND, _MAX_DUE)

    def options(
        self, fight: Fight, player_model: PlayerModel, pressure: float, lag: float, *, replying: bool
    ) -> dict[Action, float]:
        (player, me), next_moves = fighters_of(fight), player_model.next_moves
        far, effort = gap(player, me) > _FAR, min(1 + pressure, 1)
        overdue = max(self._attacks_due - 1, 0)
        attack_bonus = _OVERDUE_BONUS * overdue**2 + _PRESSURE_BONUS * pressure * (self._attacks_due < 1)
        if me.stance == Stance.AIR:
            values = dict.fromkeys((Action.AIR, Action.AIR_GUARD), 0.0)
        else:
            values = dict.fromkeys([*(_REPLIES if replying else _FOOTWORK), *[Action.DASH] * far], 0.0)
            values[Action.BACK_STEP] += effort * _STEP_SHARE * next_moves.step_gain * player_model.walks
            # If an attack is overdue but must not hit, Sensei steps back so that it can miss.
            values[Action.BACK_STEP] += max(attack_bonus, 0) / 2 * (gap(player, me) < _NEAR)
            if _room_behind(me) < _CORNERED:  # It would only walk against the wall.
                del values[Action.BACK_STEP], values[Action.BACK_JUMP]
        guard_bonus = effort * (1 - 2 * lag) * _GUARD_SHARE * next_moves.guard_gain
        values |= dict.fromkeys(self._attacks(fight, far=far), attack_bonus + guard_bonus)
        recent_jumps = sum(map(self._recent.count, _JUMPS))
        if me.action in values:  # Between equals, it keeps to what it is doing.
            values[Action(me.action)] += _NOISE * replying
        weights = self._manner_weights(fight, player_model, replying=replying)
        for action, noise in zip(values, self._random.random(len(values)).tolist(), strict=True):
            repeated = self._recent.count(action) / self._manner.repeats
            values[action] += _NOISE * noise - _REPEAT_COST * repeated**2 + weights.get(action, 0)
            values[action] -= _JUMP_COST * (1 + recent_jumps) * (action in _JUMPS)
        return values

    def distance(self, fight: Fight, player_model: PlayerModel) -> int:
        """The gap that its manner prefers. A player who stays put is left only to throw a projectile."""
        moves, attacks = moves_of(fight.characters[OPPONENT]), self._manner.attacks or {}
        can_shoot = any(moves[each].shot_x for each in candidates(fight, OPPONENT) if each in attacks)
        return (
            self._manner.distance
            if player_model.walks or can_shoot
            else min(self._manner.distance, _IN_REACH)
        )

    def _manner_weights(
        self, fight: Fight, player_model: PlayerModel, *, replying: bool
    ) -> dict[Action, float]:
        manner = self._manner
        reluctance = manner.restraint * max(1 - self._attacks_due, 0)
        reluctance += manner.counter * (not replying and not self._counter_frames)
        moves = moves_of(fight.characters[OPPONENT])
        attacks = manner.attacks or {action: 0 for action in Action if moves[action].damage}
        weights = {action: weight - reluctance for action, weight in attacks.items()}
        excess = gap(*fighters_of(fight)) - self.distance(fight, player_model)
        weights |= dict.fromkeys(_WALKS, manner.footwork * (excess > _STEP))
        weights[Action.BACK_STEP] = manner.footwork * (excess < -_STEP) + manner.retreat * self._has_attacked
        weights[Action.STAND_GUARD] = manner.guard
        return weights

    def _attacks(self, fight: Fight, *, far: bool) -> list[Action]:
        """A random few of the suitable attacks, without any that it has repeated too often."""
        moves = moves_of(fight.characters[OPPONENT])
        attacks = [
            action
            for action in candidates(fight, OPPONENT)
            if moves[action].damage
            and (self._manner.attacks is None or action in self._manner.attacks)
            and moves[action].kind not in self._excluded
            and (moves[action].shot_x or not far)
            and (far or not moves[action].shot_y)  # It would fly over the player's head.
            and self._recent.count(action) < self._manner.repeats
        ]
        self._random.shuffle(attacks)
        return sorted(attacks, key=lambda action: action not in _JABS)[:_MAX_ATTACKS]

    def chose(self, action: Action, *, attack: bool) -> None:
        if attack or action in _JUMPS:
            self._recent.append(action)
        self._attacks_due, self._has_attacked = max(self._attacks_due - attack, -1), attack


def _room_behind(me: FighterState) -> int:
    return me.x + me.shape_left if me.front else STAGE_WIDTH - me.x - me.shape_right
