"""What this player tends to do, and when: discounted counts, which back off to their overall habits."""

from collections import deque
from statistics import median

import numpy as np
from numpy.typing import NDArray

from evenhand.body import MOTIONS, STRIKES, Motion
from evenhand.engine import Action
from evenhand.health import REST
from evenhand.player import ACTION_TABLES

Odds = NDArray[np.float64]

# The moves that are modelled, each with its action. The strikes come first.
MOVES = {
    move: ACTION_TABLES["basic"].for_move(
        frozenset(MOTIONS[name] for name in move.split("+") if name != REST)
    )
    for move in (
        *(strike.name for strike in STRIKES),
        "guard",
        "crouch+guard",
        "crouch",
        "jump",
        "step_back",
        REST,
    )
}
_PLACES = {move: place for place, move in enumerate(MOVES)}
_QUICKEST, _SLOWEST = 12, 60  # frames. Nobody answers sooner, and what comes later is no answer.
_KEPT, _KEPT_OVERALL = 0.9, 0.97  # of the counts, at each new one
_BACK_OFF = 3  # the weight of the overall habits, in answers
_REMEMBERED = 24
_DUE = 0.6  # of the usual pause


class Habits:
    def __init__(self) -> None:
        self._answers = np.zeros((len(Action), len(MOVES)))
        self._overall = np.array([0.1] * len(STRIKES) + [1, 0.1, 0.1, 0.1, 0.1, 1])
        self._strikes = np.ones(len(STRIKES))
        self.delays = deque((20, 26, 32), _REMEMBERED)  # of answers, in frames
        self._pauses = deque((45, 70, 95, 130), _REMEMBERED)  # between strikes
        self.begin_round()

    def begin_round(self) -> None:
        self._attack: tuple[int, int] | None = None  # the one that awaits its answer, and its frame
        self._struck_at: int | None = None

    def attacked(self, frame: int, attack: int) -> None:
        self._answered(frame, REST)
        self._attack = attack, frame

    def moved(self, frame: int, motion: Motion, *, crouching: bool) -> None:
        move = _modelled(motion, crouching=crouching)
        if motion.is_strike:
            if self._struck_at is not None:
                if frame - self._struck_at > _DUE * median(self._pauses):
                    self._attack = None  # It would have come anyway.
                self._pauses.append(frame - self._struck_at)
            self._struck_at = frame
            if move:
                self._strikes *= _KEPT
                self._strikes[_PLACES[move]] += 1
        if move:
            self._answered(frame, move)

    def answers(self, attacks: list[Action]) -> Odds:
        """(attack, move)"""
        counts = self._answers[attacks] + _BACK_OFF * self._overall / self._overall.sum()
        return np.asarray(counts / counts.sum(axis=1, keepdims=True))

    def strikes(self) -> Odds:
        return np.asarray(self._strikes / self._strikes.sum())

    def waits(self, frame: int) -> list[int]:
        """For the next strike, in order: what is left of each recent pause that was at least this long."""
        elapsed = frame - (self._struck_at or 0)
        return sorted([pause - elapsed for pause in self._pauses if pause > elapsed] + [elapsed // 2])

    def _answered(self, frame: int, move: str) -> None:
        if not self._attack:
            return
        (attack, began), self._attack = self._attack, None
        if frame - began < _QUICKEST:
            return
        if frame - began > _SLOWEST:
            move = REST
        if move != REST:
            self.delays.append(frame - began)
        for counts, kept in ((self._answers[attack], _KEPT), (self._overall, _KEPT_OVERALL)):
            counts *= kept
            counts[_PLACES[move]] += 1


def _modelled(motion: Motion, *, crouching: bool) -> str | None:
    """A strike of the full set counts as its limb's plain one."""
    if motion.side:
        return f"{'punch' if motion.limb == 'arm' else 'kick'}_{motion.side}"
    if motion.kind == "guard" and crouching:
        return "crouch+guard"
    name = "jump" if motion.kind.startswith("jump") else motion.name
    return name if name in MOVES else None
