"""The paper's Action History database: how one player has answered each action, round by round."""

from collections import deque
from collections.abc import Iterable, Mapping

Counts = Mapping[str, Mapping[str, int]]  # of one round: by the opponent's action, then the player's move

KEPT_ROUNDS = 100


class ActionHistory:
    def __init__(self, rounds: Iterable[Counts] = ()) -> None:
        self._rounds = deque(rounds, maxlen=KEPT_ROUNDS)  # oldest first

    def add(self, counts: Counts) -> None:
        self._rounds.append(counts)

    def series(self, window: int = KEPT_ROUNDS) -> dict[str, dict[str, list[float]]]:
        """For each action and counteraction: its frequency in each recent round that had the action."""
        answers: dict[str, list[Mapping[str, int]]] = {}
        for counts in self._rounds:
            for action, moves in counts.items():
                answers.setdefault(action, []).append(moves)
        return {action: _frequencies(rounds[-window:]) for action, rounds in answers.items()}


def _frequencies(rounds: list[Mapping[str, int]]) -> dict[str, list[float]]:
    moves = sorted({move for counts in rounds for move in counts})
    return {move: [counts.get(move, 0) / sum(counts.values()) for counts in rounds] for move in moves}
