"""The momentum that each of this player's motions adds, learnt from the camera's running totals."""

from collections import Counter, deque

import numpy as np

from evenhand.health import MotionTable, Segments, momentum_of

_BEFORE, _AFTER = 18, 30  # frames around its detection in which movement is put down to a motion
_PRIOR_WEIGHT, _SLOWEST = 0.25, 0.15  # of the database's row, in repetitions; and of the latest repetition


class LearntMomenta:
    """Movement belongs to the motion that is nearest to it in time."""

    def __init__(self, database: MotionTable) -> None:
        self.table = dict(database)
        self._repetitions: Counter[str] = Counter()
        self.begin_round()

    def begin_round(self) -> None:
        self._totals: deque[tuple[int, Segments]] = deque([(-_BEFORE - 1, Segments())], maxlen=200)
        self._open: tuple[int, str | None, Segments] | None = None  # its frame, its name, the totals before

    def of(self, move: str) -> Segments:
        return momentum_of(move, self.table)

    def follow(self, frame: int, totals: Segments) -> None:
        if self._open and frame - self._open[0] > _AFTER:
            self._close(self._totals[-1][1])
        if totals != self._totals[-1][1]:
            self._totals.append((frame, totals))

    def begin(self, frame: int, motion: str) -> Segments:
        """Returns the totals without this motion's own movement, some of which precedes its detection."""
        if self._open and self._open[0] == frame:  # Motions that begin together cannot be told apart.
            self._open = frame, None, self._open[2]
            return self._open[2]
        since = max(frame - _BEFORE, (frame + self._open[0]) // 2) if self._open else frame - _BEFORE
        before = next((totals for at, totals in reversed(self._totals) if at <= since), self._totals[0][1])
        self._close(before)
        self._open = frame, motion, before
        return before

    def _close(self, totals: Segments) -> None:
        if self._open and (motion := self._open[1]):
            self._repetitions[motion] += 1
            share = max(1 / (self._repetitions[motion] + _PRIOR_WEIGHT), _SLOWEST)
            known, moved = np.array(self.of(motion)), np.subtract(totals, self._open[2])
            self.table[motion] = Segments(*(known + share * (moved - known)).tolist())
        self._open = None
