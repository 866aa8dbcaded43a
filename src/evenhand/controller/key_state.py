"""Which keys are down, for whom and until when. A key is down while any rule holds it."""

import math
from collections.abc import Callable, Collection, Hashable
from typing import NamedTuple

from evenhand.controller.maps import DesktopKey, Hold, KeyEvent, Release, Tap, key_named

DWELL = 0.025  # Seconds that a key stays down, or up, at the least. A 60 Hz game looks every 0.017.


class Stroke(NamedTuple):
    t: float
    key: str  # as the MAP spells it
    down: bool


class _HeldKey(NamedTuple):
    owner: Hashable
    kind: type[KeyEvent]
    asked: DesktopKey
    sent: DesktopKey


class KeyState:
    def __init__(self, send: Callable[[Stroke], None]) -> None:
        self.down: dict[DesktopKey, str] = {}  # with the spelling that each went down under
        self._send = send
        self._grips: dict[_HeldKey, float] = {}  # when each ends
        self._changed: dict[DesktopKey, float] = {}
        self._replaced: dict[DesktopKey, str] = {}

    @property
    def due(self) -> float:
        return min(self._grips.values(), default=math.inf)

    def sent_for(self, key: str) -> str:
        return self._replaced.get(key_named(key), key)

    def replace(self, key: str, by: str) -> None:
        """A key that is down stays as it is."""
        self._replaced[key_named(key)] = by

    def ready_at(self, now: float, event: KeyEvent) -> float:
        """When the key has been as it is for long enough."""
        if isinstance(event, Tap):
            self.settle(now)
        key = key_named(self.sent_for(event.key))
        changes = (key in self.down) == isinstance(event, Release)
        return self._changed.get(key, -math.inf) + DWELL if changes else now

    def press(self, now: float, owner: Hashable, event: KeyEvent, until: float = math.inf) -> None:
        spelling = self.sent_for(event.key)
        key = key_named(spelling)
        self._grips[_HeldKey(owner, type(event), key_named(event.key), key)] = until
        self.settle(now)
        if key not in self.down:
            self.down[key], self._changed[key] = spelling, now
            self._send(Stroke(now, spelling, True))

    def release(self, now: float, key: str) -> None:
        asked, sent = key_named(key), key_named(self.sent_for(key))
        self._end(now, lambda grip: grip.asked == asked or grip.sent == sent)
        self.settle(now)

    def holds(self, owner: Hashable) -> bool:
        return any(grip.owner is owner and grip.kind is Hold for grip in self._grips)

    def let_go(self, now: float, owner: Hashable, kinds: Collection[type[KeyEvent]]) -> None:
        """The keys go up at the next `settle`, unless another rule has taken them over."""
        self._end(now, lambda grip: grip.owner is owner and grip.kind in kinds)

    def settle(self, now: float) -> None:
        self._grips = {grip: until for grip, until in self._grips.items() if until > now}
        gripped = {grip.sent for grip in self._grips}
        for key in [key for key in self.down if key not in gripped]:
            self._changed[key] = now
            self._send(Stroke(now, self.down.pop(key), False))

    def drop_all(self, now: float) -> None:
        self._grips.clear()
        self.settle(now)

    def _end(self, now: float, chosen: Callable[[_HeldKey], bool]) -> None:
        for grip in filter(chosen, self._grips):
            self._grips[grip] = min(self._grips[grip], max(now, self._changed[grip.sent] + DWELL))
