"""Counting how the player answers each of the opponent's actions."""

from collections import Counter, defaultdict

from evenhand.health import REST
from evenhand.opponents import Counts

ANSWER_FRAMES = 60


class Counteractions:
    """An action's counteraction is the first move that the player starts within 60 frames, or rest."""

    def __init__(self) -> None:
        self._open: list[tuple[int, str]] = []  # actions with no answer yet, and when they began
        self._counts: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def opponent_began(self, frame: int, action: str) -> None:
        self._open.append((frame, action))

    def player_began(self, frame: int, move: str) -> None:
        self._expire(frame)
        for _, action in self._open:
            self._counts[action][move] += 1
        self._open.clear()

    def counts(self, frame: int) -> Counts:
        """An action whose time to be answered was cut short by the round's end is left out."""
        self._expire(frame)
        return {action: dict(moves) for action, moves in self._counts.items()}

    def _expire(self, frame: int) -> None:
        while self._open and frame - self._open[0][0] > ANSWER_FRAMES:
            self._counts[self._open.pop(0)[1]][REST] += 1
