"""The keys that the game had from us on each frame, as far as that can be known."""

from collections import deque

from evenhand.engine import KEY_HISTORY, NO_ACTION, Fight, arrays_of, fighters_of

_KEPT = 64  # frames: the delay, and a key history before it


class KeyLog:
    def __init__(self, player: int) -> None:
        self.frame = -1  # the latest that the game has played
        self.answer = 0  # the latest that was sent
        self._player = player
        self._keys: deque[int] = deque(maxlen=_KEPT)  # newest first
        self._control: deque[bool] = deque(maxlen=_KEPT)  # after each frame

    def reach(self, frame: int, *, control: bool) -> None:
        """Log up to `frame`. While an answer is late the game skips frames, with the earlier keys held."""
        if frame < self.frame:
            self.frame = -1
            self._keys.clear()
            self._control.clear()
        if frame == self.frame:
            return
        skipped = min(frame - self.frame - 1, _KEPT)
        self._keys.extendleft([self._keys[0] if self._keys else self.answer] * skipped + [self.answer])
        self._control.extendleft([True] * skipped + [control])
        self.frame = frame

    def fill_in(self, fight: Fight) -> None:
        """Give our fighter its key history."""
        age = self.frame - (fight.frame - 1)
        history = list(self._keys)[max(age, 0) :][:KEY_HISTORY]
        arrays_of(fight).fighter_records["keys"][self._player, : len(history)] = history

    def roll_forward(self, fight: Fight) -> None:
        """To the latest frame. The other fighter carries on with what it was doing."""
        for age in reversed(range(min(self.frame + 1 - fight.frame, len(self._keys)))):
            # The game reports our control without delay. Keys sent without control did nothing.
            ignored = fighters_of(fight)[self._player].control and self._control_before(age) is False
            play(fight, self._player, 0 if ignored else self._keys[age])
        self.fill_in(fight)

    def _control_before(self, age: int) -> bool | None:
        return self._control[age + 1] if age + 1 < len(self._control) else None


def play(fight: Fight, player: int, keys: int) -> None:
    """One frame, with no input from the other player."""
    arrays_of(fight).advance((NO_ACTION, keys) if player else (keys, NO_ACTION), (not player, bool(player)))
